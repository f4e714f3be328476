//! Where cells fall among pixels, and how fine a picture those pixels can hold.

use crate::Cell;

/// Real cells are drawn down to this size, in CSS pixels.
const SMALLEST_CELL: f64 = 4.0;
/// Below that, cells are merged until they reach this size, so a large board never turns to noise.
const SMALLEST_MERGED_CELL: f64 = 8.0;

/// The part of a board in view, in cells from its top-left corner. An `f64` places a pixel exactly
/// at k = 30, with 22 bits to spare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub top: f64,
    pub left: f64,
    /// The cells across the picture's width.
    pub span: f64,
}

impl Camera {
    pub fn fit(side: u32) -> Self {
        Self { top: 0.0, left: 0.0, span: side.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub camera: Camera,
    /// In device pixels.
    pub width: u32,
    pub height: u32,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
}

impl Viewport {
    /// A drawn cell stands for 2^coarseness real cells each way. The top depths of a board are the
    /// tiling of a smaller board, so the coarse picture is still a true tiling.
    pub fn coarseness(&self) -> u32 {
        let real = self.real_cell() / self.ratio;
        let large_enough = |merged: &u32| real * f64::from(1u32 << merged) >= SMALLEST_MERGED_CELL;
        if real >= SMALLEST_CELL { 0 } else { (1..30).find(large_enough).unwrap_or(29) }
    }

    fn real_cell(&self) -> f64 {
        f64::from(self.width) / self.camera.span
    }

    /// A drawn cell's side in device pixels.
    pub fn cell(&self) -> f64 {
        self.real_cell() * f64::from(1u32 << self.coarseness())
    }

    /// The pixel column that lies `cells` real cells from the board's left edge.
    pub fn x(&self, cells: f64) -> f64 {
        ((cells - self.camera.left) * self.real_cell()).round()
    }

    pub fn y(&self, cells: f64) -> f64 {
        ((cells - self.camera.top) * self.real_cell()).round()
    }

    /// The first and last real cell in view, which may lie past the board's edge.
    pub fn bounds(&self) -> (Cell, Cell) {
        let Camera { top, left, span } = self.camera;
        let bottom = top + f64::from(self.height) / self.real_cell();
        (
            Cell::new(top as u32 + 1, left as u32 + 1),
            Cell::new(bottom.ceil() as u32, (left + span).ceil() as u32),
        )
    }

    /// The width of a tile's outline, which thins as cells shrink.
    pub fn line(&self) -> f64 {
        (0.36 * (self.cell() * self.ratio).sqrt()).round().max(1.0)
    }

    /// The radius of a tile's corners. Small tiles have none.
    pub fn rounding(&self) -> f64 {
        if self.cell() < 8.0 * self.ratio { 0.0 } else { (self.line() * 1.7).round() }
    }
}

/// The drawn cell that holds a real one.
#[inline]
pub(super) const fn coarse(cell: Cell, coarseness: u32) -> Cell {
    Cell::new(((cell.row - 1) >> coarseness) + 1, ((cell.col - 1) >> coarseness) + 1)
}
