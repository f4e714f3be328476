//! What is drawn over the tiles to point things out. Marks have no hue, since hue means depth.

use super::path::{Path, Point};
use super::{Axis, Ink, Picture, Rgba, Theme};
use crate::{Cell, Quadrant, Square, Tile};

/// In CSS pixels: the smallest defect that is hatched, and the smallest that is found without a ring.
const SMALLEST_HATCHED: f64 = 8.0;
const SMALLEST_UNRINGED: f64 = 15.0;

/// In real cells. A mark may stick out of the board, as far as row or column 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// A bold frame, never too small to see.
    Square(Square),
    /// The same around a square of any side, from its top-left cell.
    Frame(Cell, u32),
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
    /// A tile that has yet to turn clockwise into place by this many quarter turns, from −2 to 2.
    Turning(Tile, f64),
    /// A ring.
    Hole(Cell),
    /// Hatching, as on a part that is cut away; and a ring around the cell if that is small.
    Defect(Cell),
    /// An ×.
    Cross(Cell),
    #[cfg(feature = "tools")]
    Dot(Cell),
    /// A square's whole area.
    #[cfg(feature = "tools")]
    Wash(Square),
    /// A few characters on a lozenge, in the middle of a square.
    #[cfg(feature = "tools")]
    Badge(Square, String),
}

/// A mark, and what it is drawn with.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    pub mark: Mark,
    pub ink: Ink,
    pub alpha: f64,
}

impl Mark {
    pub fn inked(self, ink: Ink) -> Overlay {
        Overlay { mark: self, ink, alpha: 1.0 }
    }
}

impl From<Mark> for Overlay {
    fn from(mark: Mark) -> Self {
        mark.inked(Ink::DEFECT)
    }
}

impl Overlay {
    pub fn faint(self, alpha: f64) -> Self {
        Self { alpha, ..self }
    }

    /// A tile that should not be where it is.
    pub fn wrong_tile(tile: Tile) -> [Self; 2] {
        [Mark::Cover(tile).inked(Ink::FAULT).faint(0.3), Mark::Tile(tile).inked(Ink::FAULT)]
    }
}

impl Picture {
    /// Far places are pulled in to just out of sight, as rasterizers lose precision on huge coordinates.
    pub(super) fn near(&self, pixel: f64) -> f64 {
        let [width, height] = self.sheet.viewport.size;
        let reach = 4.0 * f64::from(width.max(height));
        pixel.max(-reach).min(reach)
    }

    /// Where a square starts, has its middle and ends: across, then down.
    fn square_lines(&self, (corner, size): (Cell, u32)) -> [[f64; 3]; 2] {
        let (viewport, size) = (&self.sheet.viewport, f64::from(size));
        Axis::BOTH.map(|axis| {
            let first = f64::from(axis.of(corner)) - 1.0;
            let (start, end) = (viewport.pixel(axis, first), viewport.pixel_before(axis, first + size));
            [self.near(start), self.near((start + end) / 2.0), self.near(end)]
        })
    }

    fn centre(&self, cell: Cell) -> Point {
        let [x, y] = self.sheet.viewport.middle(self.sheet.viewport.drawn(cell));
        [self.near(x), self.near(y)]
    }

    /// An edge on the picture's border moves in by `inset`, so that all of its stroke shows.
    fn frame(&self, path: &mut Path, square: (Cell, u32), least: f64, inset: f64) {
        let (viewport, lines) = (&self.sheet.viewport, self.square_lines(square));
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let ([start, middle, end], half) =
                (lines[axis], ((lines[axis][2] - lines[axis][0]).max(least)) / 2.0);
            let (low, high) = (viewport.margin, f64::from(viewport.size[axis]));
            let inward = |at: f64| match at >= low - least / 2.0 && at <= high + least / 2.0 {
                true => at.max(low + inset).min(high - inset),
                false => at,
            };
            if end - start < least {
                [inward(middle - half), inward(middle + half)]
            } else {
                [inward(start), inward(end)]
            }
        });
        let radius = self.brush(Ink::PLAIN.0.into(), false).radius;
        path.rectangle([left, top], [right, bottom], radius.min((right - left).min(bottom - top) / 2.0));
    }

    /// The corners of a tile as it is drawn, clockwise.
    pub(super) fn corners(&self, tile: Tile) -> Vec<Point> {
        let viewport = &self.sheet.viewport;
        let (origin, missing) = (viewport.drawn(tile.origin), [tile.missing.across(), tile.missing.down()]);
        // The outer edge on the side of the missing cell, the inner edge, and the other outer edge.
        let [xs, ys] = Axis::BOTH.map(|axis| {
            let ([a, b], [c, d]) =
                (viewport.extent(axis, axis.of(origin)), viewport.extent(axis, axis.of(origin) + 1));
            if missing[axis as usize] == 0 { [a, c, d] } else { [d, b, a] }
        });
        let corner = |&(x, y): &(usize, usize)| [self.near(xs[x]), self.near(ys[y])];
        let mut corners: Vec<_> =
            [(1, 0), (2, 0), (2, 2), (0, 2), (0, 1), (1, 1)].iter().map(corner).collect();
        if matches!(tile.missing, Quadrant::TopRight | Quadrant::BottomLeft) {
            corners.reverse();
        }
        corners
    }

    /// A ring that would cross the picture's border moves in, and points back at its cell with a corner.
    fn pin(&self, path: &mut Path, centre: Point, radius: f64, inset: f64) {
        let viewport = &self.sheet.viewport;
        let [x, y] = [0, 1].map(|axis| {
            let (at, low, high) = (centre[axis], viewport.margin, f64::from(viewport.size[axis]));
            if at < low || at > high {
                at
            } else {
                at.max(low + radius + inset).min(high - radius - inset).floor()
            }
        });
        let signs = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let toward = |nth: usize| {
            let (across, down) = ((centre[0] - x) * signs[nth][0], (centre[1] - y) * signs[nth][1]);
            if across.min(down) > -1.0 { across.max(down) } else { 0.0 }
        };
        let corners = signs.map(|[across, down]| [x + across * radius, y + down * radius]);
        path.polygon(&corners, 0.0, &|nth| (radius - toward(nth).floor()).max(0.0).min(radius));
    }

    pub(super) fn add(&mut self, path: &Path, colour: Rgba, width: f64) {
        self.shapes.push(path.shape(colour, width, 0.0));
    }

    pub(super) fn add_mark(&mut self, &Overlay { ref mark, ink, alpha }: &Overlay) {
        let viewport = self.sheet.viewport;
        let (cell, brush) = (viewport.cell(), self.brush(ink.0.into(), false));
        let [mut colour, mut halo] = [ink, Ink::HALO].map(|ink| self.colours.of(ink));
        (colour[3], halo[3]) = ((alpha * 255.0) as u8, (alpha * 255.0) as u8);
        let (bold, rim) = (viewport.px(1.3 + 0.2 * viewport.css_cell().sqrt()), viewport.px(1.2));
        let ring = viewport.px((viewport.css_cell() * 0.07).max(2.0));
        let disc = |path: &mut Path, [x, y]: Point, radius: f64| {
            let radius = radius.floor();
            path.rectangle([x - radius, y - radius], [x + radius, y + radius], radius);
        };
        let area = |square: Square| (Cell::new(square.top, square.left), square.size());
        // A tile of a call too small to draw would not line up with the enlarged tiles around it.
        let is_drawn =
            |tile: Tile| (tile.origin.row | tile.origin.col).trailing_zeros() >= viewport.coarseness;

        let mut path = Path::new();
        let (width, dash) = match *mark {
            Mark::Square(square) => {
                let (corner, size) = area(square);
                return self.add_mark(&Overlay { mark: Mark::Frame(corner, size), ink, alpha });
            }
            Mark::Frame(corner, size) => {
                self.frame(&mut path, (corner, size), viewport.px(12.0), bold / 2.0);
                (bold, 0.0)
            }
            Mark::Waiting(square) if square.level > viewport.coarseness => {
                self.frame(&mut path, area(square), 0.0, rim / 2.0);
                return self.shapes.push(path.shape(colour, rim, viewport.px(3.0)));
            }
            Mark::Split(square) | Mark::SplitAround(square) if square.level > viewport.coarseness => {
                let [[left, x, right], [top, y, bottom]] = self.square_lines(area(square));
                let gap = if matches!(mark, Mark::Split(_)) { 0.0 } else { cell };
                path.line([x, y - gap], [x, top]);
                path.line([x, y + gap], [x, bottom]);
                path.line([x - gap, y], [left, y]);
                path.line([x + gap, y], [right, y]);
                (viewport.px(2.0), 2.0 * bold)
            }
            Mark::Tile(tile) if is_drawn(tile) => {
                path.polygon(&self.corners(tile), brush.gap / 2.0, &|_| brush.radius);
                (bold, 0.0)
            }
            Mark::Cover(tile) if is_drawn(tile) => return self.add_tile(&self.corners(tile), ink, colour[3]),
            Mark::Turning(tile, quarters) => return self.add_turning(tile, quarters, ink),
            Mark::Hole(hole) => {
                disc(&mut path, self.centre(hole), (cell * 0.22).max(viewport.px(3.0)));
                (ring, 0.0)
            }
            Mark::Defect(defect) => {
                if viewport.css_cell() < SMALLEST_UNRINGED || viewport.coarseness > 0 {
                    let (radius, width) = ((cell * 0.6).floor() + viewport.px(9.0), viewport.px(1.6));
                    self.pin(&mut path, self.centre(defect), radius, width / 2.0 + rim);
                    self.add(&path, halo, width + 2.0 * rim);
                    self.add(&path, colour, width);
                }
                return self.add_opening(defect, colour);
            }
            Mark::Cross(at) => {
                let ([x, y], arm) = (self.centre(at), (cell * 0.2).max(viewport.px(3.0)));
                path.line([x - arm, y - arm], [x + arm, y + arm]);
                path.line([x + arm, y - arm], [x - arm, y + arm]);
                (ring, 0.0)
            }
            #[cfg(feature = "tools")]
            Mark::Dot(at) => {
                disc(&mut path, self.centre(at), (cell * 0.14).max(viewport.px(2.0)));
                (0.0, 0.0)
            }
            #[cfg(feature = "tools")]
            Mark::Wash(square) => {
                self.frame(&mut path, area(square), 0.0, 0.0);
                return self.add(&path, colour, 0.0);
            }
            #[cfg(feature = "tools")]
            Mark::Badge(square, ref text) => {
                let [[left, x, right], [_, y, _]] = self.square_lines(area(square));
                let size = ((right - left) * 0.3).max(viewport.px(11.0)).min(viewport.px(24.0));
                let (across, down) = (size * (0.5 + 0.3 * text.chars().count() as f64), (size * 0.8).floor());
                path.rectangle([x - across, y - down], [x + across, y + down], down);
                self.write(text.clone(), [x, y], size, super::Colours::writing(colour), false);
                (0.0, 0.0)
            }
            _ => return,
        };
        self.add(&path, halo, width + 2.0 * rim);
        self.shapes.push(path.shape(colour, width, dash));
    }

    /// A piece as the sheet would show it.
    pub(super) fn add_tile(&mut self, corners: &[Point], ink: Ink, alpha: u8) {
        let brush = self.brush(ink.0.into(), ink.is_blank());
        let outer = if brush.edge_width > 0.0 { brush.gap / 2.0 } else { 0.0 };
        let layers = [(brush.edge, outer), (brush.fill, brush.gap / 2.0 + brush.edge_width)];
        // Through a translucent fill, the edge's colour would show.
        for &(mut colour, inset) in &layers[usize::from(alpha < 255)..] {
            let mut path = Path::new();
            path.polygon(corners, inset, &|_| (brush.radius + outer - inset).max(0.0));
            colour[3] = alpha;
            self.add(&path, colour, 0.0);
        }
    }

    /// The defect's own cell, over any ring.
    fn add_opening(&mut self, defect: Cell, colour: Rgba) {
        let (viewport, gap) = (self.sheet.viewport, self.brush(Ink::DEFECT.0.into(), true).gap);
        let corner = |end: usize, inset: f64| {
            Axis::BOTH
                .map(|axis| self.near(viewport.extent(axis, axis.of(viewport.drawn(defect)))[end] + inset))
        };
        let inset = gap / 2.0 + viewport.px(0.2 * viewport.css_cell().sqrt());
        let ([left, top], [right, bottom]) = (corner(0, inset), corner(1, -inset));
        let (mut whole, mut opening, mut lines) = (Path::new(), Path::new(), Path::new());
        whole.rectangle(corner(0, gap / 2.0), corner(1, -gap / 2.0), 0.0);
        self.add(&whole, colour, 0.0);
        if viewport.css_cell() < SMALLEST_HATCHED {
            return;
        }
        opening.rectangle([left, top], [right, bottom], 0.0);
        let count = (0.5 * viewport.css_cell().sqrt()) as i32 + 1;
        let step = (right - left) / f64::from(count);
        for nth in 1..2 * count {
            let (along, past) = (step * f64::from(nth.min(count)), step * f64::from((nth - count).max(0)));
            lines.line([left + past, top + along], [left + along, top + past]);
        }
        let (theme, mut stripe) = (self.colours.palette.theme, colour);
        // A hole is dark. Only where the defect's own colour is light, or is toner, is it cut down to a rim.
        if theme == Theme::Light {
            stripe = self.colours.of(Ink::HALO);
        } else {
            self.add(&opening, self.colours.of(Ink::HALO), 0.0);
        }
        stripe[3] = if theme == Theme::Print { 255 } else { 110 };
        self.add(&lines, stripe, viewport.px(0.22 * viewport.css_cell().sqrt()));
    }
}
