//! What is drawn over the tiles to point things out. Marks have no hue, since hue means depth.

use super::outline::write_l;
use super::viewport::coarse;
use super::{Ink, Viewport};
use crate::{Cell, Square, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A bold frame, never too small to see.
    Square(Square),
    /// A dotted frame, for a call that waits for its child.
    Waiting(Square),
    /// The lines between a square's quadrants.
    Split(Square),
    /// The same, stopping short of the centre tile so that it still reads as one piece.
    SplitAround(Square),
    /// A tile's bold outline.
    Tile(Tile),
    /// A tile's whole area.
    Cover(Tile),
    /// A ring.
    Hole(Cell),
    /// A ring on the defect's solid cell, or around it if that is small.
    Defect(Cell),
    /// An ×.
    Cross(Cell),
}

/// A path in device pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub path: String,
    pub ink: Ink,
    /// The stroke's width, or 0 to fill.
    pub width: i32,
    /// The length of a dash, or 0 for an unbroken line.
    pub dash: i32,
}

/// Device-pixel geometry for one viewport.
struct Pen<'a>(&'a Viewport);

impl Pen<'_> {
    fn px(&self, css: f64) -> i32 {
        (css * self.0.ratio).round().max(1.0) as i32
    }

    /// Grid lines `step` cells apart from the top left of `cell`: xs, then ys. Far lines are pulled
    /// in to just out of sight, as rasterizers lose precision on huge coordinates.
    fn lines(&self, cell: Cell, step: f64) -> [[i32; 3]; 2] {
        let reach = 4.0 * f64::from(self.0.width.max(self.0.height));
        let at = |first: u32, n: f64| f64::from(first - 1) + n * step;
        let near = |pixel: f64| pixel.max(-reach).min(reach) as i32;
        [
            [0.0, 1.0, 2.0].map(|n| near(self.0.x(at(cell.col, n)))),
            [0.0, 1.0, 2.0].map(|n| near(self.0.y(at(cell.row, n)))),
        ]
    }

    /// Grid lines from the drawn cell that holds `cell`, `cells` drawn cells apart.
    fn drawn_lines(&self, cell: Cell, cells: f64) -> [[i32; 3]; 2] {
        let by = self.0.coarseness();
        let drawn = coarse(cell, by);
        self.lines(
            Cell::new(((drawn.row - 1) << by) + 1, ((drawn.col - 1) << by) + 1),
            cells * f64::from(1u32 << by),
        )
    }

    fn square_lines(&self, square: Square) -> [[i32; 3]; 2] {
        self.lines(Cell::new(square.top, square.left), f64::from(square.size()) / 2.0)
    }

    fn frame(&self, square: Square, least: i32, margin: i32) -> String {
        let [xs, ys] = self.square_lines(square);
        let edges = |[start, middle, end]: [i32; 3], limit: u32| {
            let (start, end, limit) =
                (start.min(middle - least / 2), end.max(middle + least / 2), limit as i32);
            // An edge on the picture's border moves in, so that all of its stroke shows.
            let inward = |at: i32| {
                if (-least / 2..=limit + least / 2).contains(&at) {
                    at.max(margin).min(limit - margin)
                } else {
                    at
                }
            };
            (inward(start), inward(end))
        };
        let ((left, right), (top, bottom)) = (edges(xs, self.0.width), edges(ys, self.0.height));
        format!("M{left} {top}H{right}V{bottom}H{left}z")
    }

    fn ring(&self, cell: Cell, radius: f64) -> String {
        let ([[_, x, _], [_, y, _]], r) = (self.drawn_lines(cell, 0.5), radius as i32);
        format!("M{} {y}a{r} {r} 0 0 0 {} 0a{r} {r} 0 0 0 {} 0z", x - r, 2 * r, -2 * r)
    }

    fn l(&self, tile: Tile, inset: i32, radius: i32) -> String {
        let mut path = String::new();
        write_l(&mut path, tile.missing, self.drawn_lines(tile.origin, 1.0), inset, radius);
        path
    }
}

impl Mark {
    /// The figures to draw, in sequence.
    pub fn figures(self, viewport: &Viewport, ink: Ink) -> Vec<Figure> {
        let pen = Pen(viewport);
        let (cell, line, coarseness) = (viewport.cell(), viewport.line() as i32, viewport.coarseness());
        let bold = line + pen.px(1.5);
        let ring_width = ((cell * 0.08) as i32).max(pen.px(2.0));
        let plain = |path, ink, width| Figure { path, ink, width, dash: 0 };
        let haloed = |path: String, width: i32, dash| {
            vec![plain(path.clone(), Ink::HALO, width + 2 * pen.px(1.5)), Figure { path, ink, width, dash }]
        };
        // A tile of a call too small to draw would not line up with the enlarged tiles around it.
        let is_drawn = |tile: Tile| (tile.origin.row | tile.origin.col).trailing_zeros() >= coarseness;
        match self {
            Self::Square(square) => haloed(pen.frame(square, pen.px(12.0), bold / 2), bold, 0),
            Self::Waiting(square) if square.level > coarseness => {
                vec![Figure { path: pen.frame(square, 0, 0), ink, width: pen.px(1.5), dash: pen.px(3.0) }]
            }
            Self::Split(square) | Self::SplitAround(square) if square.level > coarseness => {
                let [[left, x, right], [top, y, bottom]] = pen.square_lines(square);
                let gap = if matches!(self, Self::Split(_)) { 0 } else { cell as i32 };
                let (up, down, back, on) = (y - gap, y + gap, x - gap, x + gap);
                let path = format!("M{x} {up}V{top}M{x} {down}V{bottom}M{back} {y}H{left}M{on} {y}H{right}");
                haloed(path, line.max(pen.px(2.0)), 2 * bold)
            }
            Self::Tile(tile) if is_drawn(tile) => haloed(pen.l(tile, 0, 0), bold, 0),
            Self::Cover(tile) if is_drawn(tile) => {
                vec![plain(pen.l(tile, line / 2, viewport.rounding() as i32), ink, 0)]
            }
            Self::Hole(hole) => {
                haloed(pen.ring(hole, (cell * 0.27).max(3.0 * viewport.ratio)), ring_width, 0)
            }
            Self::Defect(defect) if cell >= 14.0 * viewport.ratio => {
                vec![plain(pen.ring(defect, cell * 0.27), Ink::HALO, ring_width)]
            }
            Self::Defect(defect) => {
                haloed(pen.ring(defect, cell * 0.5 + 7.0 * viewport.ratio), pen.px(2.5), 0)
            }
            Self::Cross(at) => {
                let ([[_, x, _], [_, y, _]], arm) =
                    (pen.drawn_lines(at, 0.5), ((cell * 0.2) as i32).max(pen.px(3.0)));
                haloed(format!("M{} {}l{2} {2}m0 -{2}l-{2} {2}", x - arm, y - arm, 2 * arm), ring_width, 0)
            }
            _ => Vec::new(),
        }
    }
}
