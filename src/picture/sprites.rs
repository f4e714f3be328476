//! How a piece looks, and each kind of cell as a small picture whose middle row and column stretch.

use super::palette::{mix, opaque};
use super::sheet::{ARRIVING, DIMMED, INK};
use super::{Colours, Ink, Patch, Picture, Rgba, Theme};

/// In CSS pixels. Smaller cells have no room for both a gap and an edge, so one line does for the two.
const SMALLEST_EDGED: f64 = 11.0;
const SMALLEST_ROUNDED_BLANK: f64 = 16.0;
/// The smallest cells that show inside an empty piece.
const SMALLEST_RULED: f64 = 7.0;
/// A tile of cells this large would be one slab without a faint line between them.
const SMALLEST_RULED_TILE: f64 = 100.0;

/// A piece is a fill inside an edge, with half a gap of ground around it. Lengths are in device pixels.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    pub fill: Rgba,
    pub edge: Rgba,
    pub ground: Rgba,
    /// The lines between the cells of a piece.
    pub ruling: Option<Rgba>,
    pub gap: f64,
    pub edge_width: f64,
    pub radius: f64,
}

impl Picture {
    /// For a piece with the ink and the veils in `look`, which is `alone` if it is one cell.
    pub(super) fn brush(&self, look: u16, alone: bool) -> Brush {
        let (viewport, colours, ink) = (&self.sheet.viewport, &self.colours, Patch(look as u8).ink());
        let (cell, blank) = (viewport.css_cell(), ink.is_blank());
        let mut strength = if look & DIMMED != 0 && !blank { self.sheet.dimmed } else { 1.0 };
        if look & ARRIVING != 0 {
            strength *= self.sheet.arrived;
        }
        let (empty, full) = (colours.of(Ink::EMPTY), colours.of(ink));
        let edge = if blank { mix(full, colours.of(Ink::DEFECT), 0.3) } else { colours.edge(full) };
        let mut brush = Brush {
            fill: mix(empty, full, strength),
            edge: mix(empty, edge, strength.sqrt()),
            ground: colours.of(Ink::GRID),
            ruling: None,
            gap: viewport.px(0.33 * cell.sqrt()),
            edge_width: if blank && alone { 0.0 } else { viewport.px(0.16 * cell.sqrt()) },
            radius: (0.16 * cell).min(0.95 * cell.sqrt()) * viewport.ratio,
        };
        let mut ruling = mix(brush.fill, brush.ground, 0.75);
        if colours.palette.theme == Theme::Print {
            ruling = opaque(0x999999);
            let (line, gap) = (viewport.px(0.75), 2.0 * viewport.px(0.24 * cell.sqrt()));
            brush.edge = if blank { ruling } else { brush.edge };
            brush.gap = if (blank && alone) || cell < SMALLEST_RULED { line } else { gap };
            (brush.ground, brush.edge_width, brush.radius) = (brush.edge, 0.0, 0.0);
        } else if cell < SMALLEST_EDGED && brush.edge_width > 0.0 {
            if colours.palette.theme == Theme::Dark && !blank {
                brush.edge = mix(brush.fill, brush.ground, 0.7);
            } else if !blank {
                // The smaller the cells, the more of the picture is line.
                brush.edge = mix(brush.fill, brush.edge, 0.4 + 0.05 * cell);
            }
            (brush.ground, brush.edge_width, brush.radius) = (brush.edge, 0.0, 0.0);
        } else if ink == Ink::DEFECT || (blank && cell < SMALLEST_ROUNDED_BLANK) {
            brush.radius = 0.0;
        }
        if blank && !alone && cell >= SMALLEST_RULED {
            brush.ruling = Some(ruling);
        } else if cell >= SMALLEST_RULED_TILE && colours.palette.theme != Theme::Print {
            brush.ruling = Some(mix(brush.fill, Colours::writing(brush.fill), 0.2));
        }
        brush
    }
}

/// The bits of a cell's outline: which sides it is joined on, and which corners its piece surrounds.
pub(super) const LEFT_SIDE: usize = 1;
pub(super) const TOP_SIDE: usize = 4;
pub(super) const TOP_LEFT_CORNER: usize = 16;

/// The sprites of one picture, each drawn when first needed.
pub(super) struct Sprites<'a> {
    picture: &'a Picture,
    /// A sprite's pixels on each side of its middle one.
    pub border: usize,
    /// One more than each sprite's place, by its look and outline.
    places: Vec<u16>,
    /// Sprite after sprite, row by row. The first is bare ground.
    pub pixels: Vec<Rgba>,
}

impl<'a> Sprites<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        let Brush { gap, edge_width, radius, .. } = picture.brush(Ink::PLAIN.0.into(), false);
        let border = ((gap / 2.0).ceil() + radius.max(edge_width)).ceil() as usize;
        let pixels = vec![picture.colours.of(Ink::GRID); (2 * border + 1).pow(2)];
        Self { picture, border, places: vec![0; 1 << 16], pixels }
    }

    /// Where a cell's sprite starts among the pixels.
    #[inline(always)]
    pub fn start(&mut self, cell: u16, outline: usize) -> usize {
        let key = usize::from(cell & INK | (cell & (DIMMED | ARRIVING)) >> 2) << 8 | outline;
        let side = 2 * self.border + 1;
        if self.places[key] == 0 {
            self.places[key] = (self.pixels.len() / (side * side)) as u16;
            self.draw(cell, outline);
        }
        usize::from(self.places[key]) * side * side
    }

    /// A zoom draws every sprite anew in each frame. Most pixels are plain fill, or lie as deep in their
    /// piece as the last one that was shaded, so few colours are mixed.
    #[inline(never)]
    fn draw(&mut self, cell: u16, outline: usize) {
        let (brush, border) = (self.picture.brush(cell, outline == 0), self.border);
        let (side, start, radius) = (2 * border + 1, self.pixels.len(), brush.radius);
        // An odd gap has its extra pixel at the top and on the left, which keeps every line crisp.
        let (first, last) = (0.5 - (brush.gap / 2.0).ceil(), side as f64 - 0.5 - (brush.gap / 2.0).floor());
        let edge = if brush.edge_width > 0.0 { brush.edge } else { brush.ground };
        let shade = |fill: Rgba, depth: f64| {
            mix(mix(brush.ground, edge, depth + 0.5), fill, depth + 0.5 - brush.edge_width)
        };
        self.pixels.resize(start + side * side, brush.fill);
        let pixels = &mut self.pixels[start..];
        let (mut known, mut colour) = (f64::MAX, brush.fill);
        for y in 0..side {
            let bottom = usize::from(y > border);
            let dy = if y > border { last - y as f64 } else { first + y as f64 };
            let mut x = 0;
            while x < side {
                let right = usize::from(x > border);
                let dx = if x > border { last - x as f64 } else { first + x as f64 };
                let (across, down) = (outline & LEFT_SIDE << right != 0, outline & TOP_SIDE << bottom != 0);
                let depth = match (across, down) {
                    _ if outline & TOP_LEFT_CORNER << (2 * bottom + right) != 0 => f64::MAX,
                    (true, true) if dx > 0.0 && dy > 0.0 => length(dx, dy),
                    (false, false) if dx < radius && dy < radius => radius - length(radius - dx, radius - dy),
                    (true, false) => dy,
                    (false, true) => dx,
                    _ if (dx > dy) == across => dx,
                    _ => dy,
                };
                match brush.ruling {
                    Some(ruling) if (across && x == 0) || (down && y == 0) => {
                        pixels[y * side + x] = shade(ruling, depth);
                    }
                    _ if depth >= brush.edge_width + 0.5 => {}
                    _ => {
                        if depth != known {
                            (known, colour) = (depth, shade(brush.fill, depth));
                        }
                        pixels[y * side + x] = colour;
                    }
                }
                x += 1;
            }
        }
    }
}

#[inline(always)]
fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}
