//! What is drawn over the tiles to point things out. Marks have no hue, since hue means depth.

use super::path::{Path, Point};
use super::{Ink, Picture, Rgba};
use crate::{Cell, Square, Tile};

/// In CSS pixels: how far a halo reaches past its mark.
pub(super) const RIM: f64 = 1.2;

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
    #[cfg(feature = "tools")]
    Cover(Tile),
    /// A tile that has yet to turn clockwise into place by this many quarter turns, from −2 to 2.
    Turning(Tile, f64),
    /// A ring.
    Hole(Cell),
    /// Hatching, as on a part that is cut away; and a ring around the cell if that is small.
    Defect(Cell),
    /// An ×.
    #[cfg(feature = "tools")]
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
    #[cfg(feature = "tools")]
    pub fn wrong_tile(tile: Tile) -> [Self; 2] {
        [Mark::Cover(tile).inked(Ink::FAULT).faint(0.3), Mark::Tile(tile).inked(Ink::FAULT)]
    }
}

impl Picture {
    pub(super) fn add(&mut self, path: &Path, colour: Rgba, width: f64) {
        self.shapes.push(path.shape(colour, width, 0.0));
    }

    pub(super) fn add_mark(&mut self, &Overlay { ref mark, ink, alpha }: &Overlay) {
        let viewport = self.sheet.viewport;
        let (cell, brush) = (viewport.cell(), self.brush(ink.0.into(), false));
        let [mut colour, mut halo] = [ink, Ink::HALO].map(|ink| self.colours.of(ink));
        (colour[3], halo[3]) = ((alpha * 255.0) as u8, (alpha * 255.0) as u8);
        let (bold, rim) = (viewport.px(1.3 + 0.2 * viewport.css_cell().sqrt()), viewport.px(RIM));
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
                // In line art it must stand out from the tiles' own outlines.
                let bold = if self.colours.palette.theme == super::Theme::Print { 2.0 * bold } else { bold };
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
            #[cfg(feature = "tools")]
            Mark::Cover(tile) if is_drawn(tile) => return self.add_tile(&self.corners(tile), ink, colour[3]),
            Mark::Turning(tile, quarters) => return self.add_turning(tile, quarters, ink),
            Mark::Hole(hole) => {
                disc(&mut path, self.centre(hole), (cell * 0.22).max(viewport.px(3.0)));
                (ring, 0.0)
            }
            Mark::Defect(defect) => return self.add_defect(defect, colour, halo),
            #[cfg(feature = "tools")]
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
}
