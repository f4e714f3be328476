//! A scene as SVG. A finished square with its hole in a corner is defined once and used many times.

use std::fmt::Write;

use super::outline::write_l;
use super::scene::Window;
use super::viewport::coarse;
use super::{Camera, DEPTH_COLOURS, Figure, Ink, Palette, Scene, Viewport};
use crate::{Cell, Frame};

/// Drawing units to a drawn cell, which keep every coordinate whole.
const UNIT: i32 = 100;
/// Smaller squares are written out flat: renderers cap how many elements `<use>` may expand to.
const SMALLEST_REUSED_LEVEL: u32 = 4;
/// A wider view shows its top depths, enlarged, as the canvas does.
const WIDEST_EXACT_VIEW: f64 = 1024.0;

/// In drawn cells, well out of view. Renderers wrap coordinates that are much larger back into sight.
const FARTHEST: i32 = 2048;

/// Tiles merged into one path for each colour, and references to squares.
#[derive(Default)]
struct Group {
    outlines: String,
    fills: [String; DEPTH_COLOURS as usize],
    uses: String,
}

struct Writer<'a> {
    scene: &'a Scene,
    palette: &'a Palette,
    window: Window,
    line: i32,
    radius: i32,
    /// Differs between pictures whose squares differ, so that they can share an HTML page.
    id: u32,
    defined: u128,
    defs: String,
}

impl Writer<'_> {
    /// Where the drawn cell that holds `cell` starts, counted from the one that holds `origin`.
    fn offset(&self, cell: Cell, origin: Cell) -> (i32, i32) {
        let (cell, origin) = (coarse(cell, self.window.coarseness), coarse(origin, self.window.coarseness));
        let units = |to: u32, from: u32| (to as i32 - from as i32).clamp(-FARTHEST, FARTHEST) * UNIT;
        (units(cell.col, origin.col), units(cell.row, origin.row))
    }

    /// Adds a call's tiles to `group`. A definition must be whole, so only the picture is `cropped`.
    fn collect(&mut self, frame: &Frame, origin: Cell, cropped: bool, group: &mut Group) {
        if frame.place() <= self.scene.step {
            let tile = frame.call.tile();
            let (x, y) = self.offset(tile.origin, origin);
            let lines = [x, y].map(|start| [start, start + UNIT, start + 2 * UNIT]);
            write_l(&mut group.outlines, tile.missing, lines, 0, 0);
            let fill = &mut group.fills[(frame.depth % DEPTH_COLOURS) as usize];
            write_l(fill, tile.missing, lines, self.line / 2, self.radius);
        }
        if frame.call.square.level <= self.scene.lowest_level(&self.window) {
            return;
        }
        for child in frame.children() {
            let square = child.call.square;
            if child.enter > self.scene.step || (cropped && !self.window.meets(square)) {
                continue;
            }
            let level = square.level - self.window.coarseness;
            let reusable = child.leave() <= self.scene.step && (SMALLEST_REUSED_LEVEL..10).contains(&level);
            let Some(corner) = child.call.corner().filter(|_| reusable) else {
                self.collect(&child, origin, cropped, group);
                continue;
            };
            let (kind, top_left) = (4 * level + corner as u32, Cell::new(square.top, square.left));
            if self.defined >> kind & 1 == 0 {
                self.defined |= 1 << kind;
                let body = self.group(&child, top_left, false);
                let _ = writeln!(self.defs, r#"<g id="t{:x}-{kind}">{body}</g>"#, self.id);
            }
            let (x, y) = self.offset(top_left, origin);
            let _ = write!(group.uses, r##"<use xlink:href="#t{:x}-{kind}" x="{x}" y="{y}"/>"##, self.id);
        }
    }

    fn group(&mut self, frame: &Frame, origin: Cell, cropped: bool) -> String {
        let mut group = Group::default();
        self.collect(frame, origin, cropped, &mut group);
        // Stroked, not widened: mirrored tiles wind opposite ways, so overlapping fills would cancel.
        let (colour, line, path) = (self.palette.css(Ink::OUTLINE), self.line, &group.outlines);
        let _ = write!(
            group.uses,
            r#"<path fill="{colour}" stroke="{colour}" stroke-width="{line}" d="{path}"/>"#
        );
        for (depth, path) in (0..).zip(&group.fills) {
            self.fill(&mut group.uses, path, Ink::of_depth(depth));
        }
        group.uses
    }

    fn fill(&self, out: &mut String, path: &str, ink: Ink) {
        if !path.is_empty() {
            let _ = write!(out, r#"<path fill="{}" d="{path}"/>"#, self.palette.css(ink));
        }
    }

    fn square(&self, out: &mut String, top_left: Cell, cells: u32, ink: Ink) {
        let past = Cell::new(top_left.row + cells, top_left.col + cells);
        let ((left, top), (right, bottom)) =
            (self.offset(top_left, self.window.first), self.offset(past, self.window.first));
        self.fill(out, &format!("M{left} {top}H{right}V{bottom}H{left}z"), ink);
    }

    /// Everything under the marks, in drawing units from the window's first cell.
    fn board(&mut self) -> String {
        let (Window { first, last, coarseness }, mut out) = (self.window, String::new());
        let cells = (last.row - first.row).max(last.col - first.col) + 1;
        self.square(&mut out, first, cells, Ink::EMPTY);
        if let Some(square) =
            self.scene.event().map(|e| e.frame.call.square).filter(|s| s.level >= coarseness)
        {
            self.square(&mut out, Cell::new(square.top, square.left), square.size(), Ink::ACTIVE);
        }
        let (length, line, mut grid) = ((cells >> coarseness) as i32 * UNIT, self.line, String::new());
        for at in (0..=length).step_by(UNIT as usize).map(|at| at - line / 2) {
            let _ = write!(grid, "M{at} 0h{line}V{length}h-{line}zM0 {at}H{length}v{line}H0z");
        }
        self.fill(&mut out, &grid, Ink::GRID);
        self.square(&mut out, self.scene.run.board.defect(), 1 << coarseness, Ink::DEFECT);
        out + &self.group(&self.scene.run.root(), first, true)
    }
}

impl Scene {
    /// A standalone SVG document of what `camera` sees.
    pub fn svg(&self, camera: Camera, palette: &Palette) -> String {
        let size =
            if camera.span > WIDEST_EXACT_VIEW { 768 } else { (4.0 * camera.span).ceil().max(768.0) as u32 };
        let viewport = Viewport { camera, width: size, height: size, ratio: 1.0 };
        let window = Window::of(&self.blank_sheet(&viewport));
        let units = |pixels: f64| (pixels / viewport.cell() * f64::from(UNIT)).round() as i32;
        let (line, radius) = (2 * units(viewport.line() / 2.0).max(1), units(viewport.rounding()));
        let looks = [self.run.board.k(), self.depth, window.coarseness, line as u32, radius as u32];
        let id = looks
            .into_iter()
            .chain(palette.0.map(u32::from_le_bytes))
            .fold(0u32, |id, n| id.wrapping_mul(1_000_003) ^ n);
        let mut writer =
            Writer { scene: self, palette, window, line, radius, id, defined: 0, defs: String::new() };
        let board = writer.board();

        let (side, defect) = (self.run.board.side(), self.run.board.defect());
        let (x, y) =
            (-viewport.x(f64::from(window.first.col - 1)), -viewport.y(f64::from(window.first.row - 1)));
        let (x, y, span) = (units(x), units(y), units(size.into()));
        // Half a line of margin keeps the outermost outlines whole, and puts every line on whole pixels.
        let margin = viewport.line() as u32;
        let (outer, half) = (size + margin, format!("-{}.{}", margin / 2, margin % 2 * 5));
        let enlarged = if window.coarseness > 0 { "; the top depths, enlarged" } else { "" };
        let mut out = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{outer}" height="{outer}" viewBox="{half} {half} {outer} {outer}" role="img">
<title>L-tromino tiling of the {side} × {side} board with its defect at ({}, {}), step {}{enlarged}</title>
<defs>{}</defs>
<svg width="{size}" height="{size}" viewBox="{x} {y} {span} {span}" overflow="visible">{board}</svg>
<g fill="none" stroke-linejoin="round">"#,
            defect.row, defect.col, self.step, writer.defs
        );
        for Figure { path, ink, width, dash } in
            self.marks().into_iter().flat_map(|m| m.figures(&viewport, Ink::DEFECT))
        {
            let colour = palette.css(ink);
            let _ = write!(
                out,
                r#"<path stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dash}" d="{path}"/>"#
            );
        }
        if let Some(lettering) = self.lettering(&viewport) {
            let (colour, size) = (palette.css(Ink::OUTLINE), lettering.size);
            let _ = write!(
                out,
                r#"</g><g fill="{colour}" font-family="sans-serif" font-weight="600" font-size="{size}" text-anchor="middle">"#
            );
            for label in &lettering.labels {
                let _ = write!(
                    out,
                    r#"<text x="{}" y="{}">{}</text>"#,
                    label.x,
                    lettering.baseline(label),
                    label.number
                );
            }
        }
        out + "</g>\n</svg>\n"
    }
}
