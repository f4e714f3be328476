//! A picture as SVG. On a large board, a square that repeats is defined once and used many times.

use std::fmt::Write;

use super::path::{Path, Point};
use super::pieces::TAKEN;
use super::pixels::{fold, fold_cells};
use super::{Ink, Patch, Picture, Shape, Subject, View, css};
use crate::Cell;

/// Drawing units to a pixel, so that whole numbers are exact enough.
const UNITS: u32 = 8;
/// A picture up to this many cells across is written out flat, as sanitizers strip `<use>`.
const WIDEST_FLAT: usize = 64;
/// Smaller squares are flat in any picture: renderers cap how many elements `<use>` may expand to.
const SMALLEST_REUSED: u32 = 16;

/// A standalone document, and what had to be left out of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Svg {
    pub text: String,
    /// Each drawn cell stands for 2^coarseness real cells each way.
    pub coarseness: u32,
    /// Whether there was room for the subject's labels, if it has any.
    pub labelled: bool,
}

/// Pieces merged into one path for each look, and references to squares.
struct Group {
    origin: Point,
    /// By whether the pieces are single cells, and by their look.
    paths: Vec<((bool, u16), Path)>,
    ruling: Path,
    uses: String,
}

struct Writer {
    picture: Picture,
    /// Differs between pictures whose squares differ, so that they can share an HTML page.
    salt: u64,
    defined: Vec<u64>,
    defs: String,
}

impl Writer {
    fn take(&mut self, at: usize, group: &mut Group) {
        let piece = self.picture.sheet.take_piece(at);
        let key = (piece.cells.len() == 1, piece.look);
        let brush = self.picture.brush(key.1, key.0);
        let nth = group
            .paths
            .iter()
            .position(|(known, _)| known.1 > key.1 || *known == key)
            .unwrap_or(group.paths.len());
        if group.paths.get(nth).is_none_or(|(known, _)| *known != key) {
            group.paths.insert(nth, (key, Path::new()));
        }
        // Where the ground is the edge, neighbours share one line.
        let inset = if brush.ground == brush.edge { 0.0 } else { (brush.gap + brush.edge_width) / 2.0 };
        if brush.ruling.is_some() && Patch(piece.look as u8).ink().is_blank() {
            self.picture.sheet.rule(&piece, group.origin, &mut group.ruling);
        }
        for mut corners in piece.loops {
            corners.iter_mut().for_each(|[x, y]| (*x, *y) = (*x - group.origin[0], *y - group.origin[1]));
            group.paths[nth]
                .1
                .polygon(&corners, inset, &|_| (brush.radius - brush.edge_width / 2.0).max(0.0));
        }
    }

    /// Adds the pieces in a square of drawn cells, but for those that an enclosing square took.
    fn collect(&mut self, first: Cell, size: u32, group: &mut Group) {
        let (top_left, bottom_right) = self.picture.sheet.bounds();
        if first.row > bottom_right.row
            || first.col > bottom_right.col
            || first.row + size <= top_left.row
            || first.col + size <= top_left.col
        {
            return;
        }
        let half = size / 2;
        // With the pieces across its middle lines taken, its quadrants are boards of their own.
        for (side, line, from, to) in [
            (
                1,
                first.col + half - 1,
                top_left.row.max(first.row),
                bottom_right.row.min(first.row + size - 1),
            ),
            (
                2,
                first.row + half - 1,
                top_left.col.max(first.col),
                bottom_right.col.min(first.col + size - 1),
            ),
        ] {
            for along in from..to + 1 {
                let sheet = &self.picture.sheet;
                let cell = if size == 1 {
                    first
                } else if side == 1 {
                    Cell::new(along, line)
                } else {
                    Cell::new(line, along)
                };
                let is_wanted =
                    |&at: &usize| sheet.cells[at] != TAKEN && (size == 1 || sheet.across(at, side).is_some());
                if let Some(at) = sheet.index(cell).filter(is_wanted) {
                    self.take(at, group);
                }
            }
        }
        for nth in 0..if size > 1 { 4 } else { 0 } {
            let quadrant = Cell::new(first.row + half * (nth / 2), first.col + half * (nth % 2));
            let sheet = &self.picture.sheet;
            let is_reused = half >= SMALLEST_REUSED && sheet.cols.max(sheet.rows) > WIDEST_FLAT + 2;
            match sheet.locate(quadrant, half).filter(|_| is_reused) {
                Some(at) => self.reuse(at, half, group),
                None => self.collect(quadrant, half, group),
            }
        }
    }

    fn reuse(&mut self, at: usize, size: u32, group: &mut Group) {
        let sheet = &self.picture.sheet;
        let (first, origin) = (sheet.cell(at), sheet.corner(at, 0));
        let row = |nth: usize| &sheet.cells[at + nth * sheet.cols..][..size as usize];
        let id = (0..size as usize).fold(self.salt, |id, nth| fold_cells(id, row(nth)));
        let name = (id >> 32) as u32;
        if !self.defined.contains(&id) {
            self.defined.push(id);
            let body = self.group(first, size, origin);
            let _ = writeln!(self.defs, r#"<g id="t{name:x}">{body}</g>"#);
        }
        let [x, y] = [0, 1].map(|axis| (origin[axis] - group.origin[axis]) as i32);
        let _ = write!(group.uses, r##"<use xlink:href="#t{name:x}" x="{x}" y="{y}"/>"##);
    }

    fn group(&mut self, first: Cell, size: u32, origin: Point) -> String {
        let mut group = Group { origin, paths: Vec::new(), ruling: Path::new(), uses: String::new() };
        self.collect(first, size, &mut group);
        let mut out = group.uses;
        for ((alone, look), path) in group.paths {
            let brush = self.picture.brush(look, alone);
            let width = if brush.ground == brush.edge { brush.gap } else { brush.edge_width } as i32;
            let (fill, edge, path) = (css(brush.fill), css(brush.edge), path.data);
            let _ = write!(out, r#"<path fill="{fill}" stroke="{edge}" stroke-width="{width}" d="{path}"/>"#);
            if let Some(ruling) = brush.ruling.filter(|_| Patch(look as u8).ink().is_blank()) {
                write_shape(&mut out, &group.ruling.shape(ruling, f64::from(UNITS) * 0.75, 0.0));
            }
        }
        out
    }
}

fn write_shape(out: &mut String, Shape { path, colour, width, dash, .. }: &Shape) {
    let (paint, thousandths) = (css(*colour), i32::from(colour[3]) * 1000 / 255);
    let _ = match width {
        0 => write!(out, r#"<path fill="{paint}""#),
        _ => write!(
            out,
            r#"<path fill="none" stroke="{paint}" stroke-width="{width}" stroke-dasharray="{dash}""#
        ),
    };
    if thousandths < 1000 {
        let _ = write!(out, r#" opacity="{thousandths}e-3""#);
    }
    let _ = write!(out, r#" d="{path}"/>"#);
}

/// Text stays text, and loses the control characters that XML forbids.
fn write_text(out: &mut String, text: &str) {
    for character in text.chars() {
        match character {
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '&' => out.push_str("&amp;"),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => out.push(char::REPLACEMENT_CHARACTER),
            _ => out.push(character),
        }
    }
}

/// What `view` sees of a subject. It has the view's proportions, and a size of its own.
pub fn svg(subject: &dyn Subject, view: &View) -> Svg {
    let span = view.camera.span;
    let width = (subject.svg_cell(span) * span).max(view.svg_width.into()).ceil() as u32;
    let height = (u64::from(width) * u64::from(view.height) / u64::from(view.width)).max(1) as u32;
    let (across, down) = (width * UNITS, height * UNITS);
    let mut picture =
        Picture::new(subject, &View { width: across, height: down, ratio: UNITS.into(), ..view.clone() });
    let viewport = picture.sheet.viewport;
    picture.sheet.take_off_board();
    let salt = fold(picture.fingerprint(), view.explode.to_bits());
    let mut writer = Writer { picture, salt, defined: Vec::new(), defs: String::new() };
    let board = writer.group(Cell::new(1, 1), 1 << (viewport.k - viewport.coarseness), [0.0; 2]);

    let Writer { picture, defs, .. } = writer;
    let mut out = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {across} {down}" role="img" stroke-linejoin="round" font-family="sans-serif" font-weight="600" text-anchor="middle">
<title>"#
    );
    write_text(&mut out, &subject.title());
    let enlarged = if viewport.coarseness > 0 { "; the top depths, enlarged" } else { "" };
    let ground = css(picture.colours.of(Ink::GRID));
    let _ = write!(
        out,
        r#"{enlarged}</title>
<defs>{defs}</defs>
<path fill="{ground}" d="M0 0H{across}V{down}H0z"/>{board}
"#
    );
    picture.shapes.iter().for_each(|shape| write_shape(&mut out, shape));
    for lettering in &picture.texts {
        let (colour, size) = (css(lettering.colour), lettering.size);
        let turn = if lettering.turned { r#" transform="rotate(-90)""# } else { "" };
        let _ = write!(out, r#"<g fill="{colour}" font-size="{size}"{turn}>"#);
        for text in &lettering.texts {
            let [x, y] = lettering.anchor(text);
            let _ = write!(out, r#"<text x="{x}" y="{y}">"#);
            write_text(&mut out, &text.text);
            out.push_str("</text>");
        }
        out.push_str("</g>");
    }
    Svg { text: out + "\n</svg>\n", coarseness: viewport.coarseness, labelled: picture.labelled }
}
