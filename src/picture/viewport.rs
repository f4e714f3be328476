//! Where a board's cells fall among a view's pixels, and how fine a picture those pixels can hold.

use super::{Camera, MAX_EXPLODE, View};
use crate::{Cell, Square, Tile};

/// Real cells are drawn down to this size, in CSS pixels.
pub(super) const SMALLEST_CELL: f64 = 4.0;
/// Below that, cells are merged until they reach this size, so a large board never turns to noise.
const SMALLEST_MERGED_CELL: f64 = 8.0;
/// The space between quadrants that are pulled apart, at each level, as a share of the view.
const GAPS: [f64; MAX_EXPLODE as usize] = [0.085, 0.042, 0.021];
/// The room for rulers: a share of the picture, but at least so many CSS pixels.
const MARGIN: f64 = 0.04;
const LEAST_MARGIN: f64 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub(super) const fn of(self, cell: Cell) -> u32 {
        match self {
            Self::Across => cell.col,
            Self::Down => cell.row,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub(super) camera: Camera,
    /// In device pixels, across and down.
    pub(super) size: [u32; 2],
    pub(super) ratio: f64,
    /// The board's bottom-right cell.
    pub(super) last: Cell,
    /// The least k whose square holds the board.
    pub(super) k: u32,
    /// A drawn cell stands for 2^coarseness real cells each way. The top depths of a board are the
    /// tiling of a smaller board, so the coarse picture is still a true tiling.
    pub(super) coarseness: u32,
    /// The pixels that rulers take at the top and on the left.
    pub(super) margin: f64,
    pub(super) from_zero: bool,
    /// Pixels to a cell of the camera.
    scale: f64,
    /// The space between quadrants at each depth, in cells.
    pub(super) gaps: [f64; MAX_EXPLODE as usize],
    /// How much the board shrinks to make room for the gaps.
    squeeze: f64,
}

impl Viewport {
    /// For a board whose bottom-right cell is `last`.
    pub fn new(view: &View, last: Cell) -> Self {
        let View { camera, width, height, ratio, from_zero, .. } = *view;
        let k = (2 * last.row.max(last.col).max(2) - 1).ilog2();
        let (side, shorter) = (f64::from(1u32 << k), f64::from(width.min(height)));
        let margin = if view.rulers {
            (MARGIN * f64::from(width)).max(LEAST_MARGIN * ratio).min(shorter / 4.0).floor()
        } else {
            0.0
        };
        let scale = f64::from(width) * (1.0 - margin / shorter) / camera.span;
        // Judged before the gaps and the margin take their room, so that neither changes which tiles show.
        let shortfall = SMALLEST_MERGED_CELL * ratio * camera.span / f64::from(width);
        let mut coarseness = 0;
        if shortfall > SMALLEST_MERGED_CELL / SMALLEST_CELL {
            coarseness = (2 * shortfall.ceil() as u64 - 1).ilog2().min(k - 1);
        }
        let (mut gaps, mut spread) = (GAPS, side);
        for (depth, gap) in (0..).zip(&mut gaps) {
            let levels = view.explode.min((k - coarseness).into());
            *gap *= camera.span * (levels - f64::from(depth)).clamp(0.0, 1.0);
            spread += *gap * f64::from(1 << depth);
        }
        let (size, squeeze) = ([width, height], side / spread);
        Self { camera, size, ratio, last, k, coarseness, margin, from_zero, scale, gaps, squeeze }
    }

    /// How many depths a recursion on this board has.
    pub fn depths(&self) -> u32 {
        self.k
    }

    /// A drawn cell's side in device pixels.
    pub fn cell(&self) -> f64 {
        self.scale * self.squeeze * f64::from(1u32 << self.coarseness)
    }

    /// The whole pixel that lies `cells` real cells from the board's edge, past any gap that is there.
    pub fn pixel(&self, axis: Axis, cells: f64) -> f64 {
        let (mut spread, mut side) = (cells, f64::from(1u32 << self.k));
        for gap in self.gaps {
            spread += gap * (cells / side + 0.5).floor();
            side /= 2.0;
        }
        let start = if axis == Axis::Across { self.camera.left } else { self.camera.top };
        self.margin + ((spread * self.squeeze - start) * self.scale + 0.5).floor()
    }

    /// The same, but short of any gap that is there.
    pub(super) fn pixel_before(&self, axis: Axis, cells: f64) -> f64 {
        // Less than any gap's distance from the next, and too little to move a pixel.
        const HAIR: f64 = 1.0 / 1_048_576.0;
        let (before, after) = (self.pixel(axis, cells - HAIR), self.pixel(axis, cells));
        if after - before > 1.0 { before } else { after }
    }

    /// The real row or column at a pixel, or the nearest one.
    pub fn line_at(&self, axis: Axis, pixel: f64) -> u32 {
        let (mut low, mut high) = (1, axis.of(self.last));
        while low < high {
            let edge = low + (high - low) / 2;
            let middle = (self.pixel_before(axis, edge.into()) + self.pixel(axis, edge.into())) / 2.0;
            if pixel < middle { high = edge } else { low = edge + 1 }
        }
        low
    }

    /// The first and last drawn cell in view.
    pub(super) fn bounds(&self) -> (Cell, Cell) {
        let at = |x, y| self.drawn(Cell::new(self.line_at(Axis::Down, y), self.line_at(Axis::Across, x)));
        let [width, height] = self.size;
        (at(self.margin, self.margin), at(f64::from(width) - 0.5, f64::from(height) - 0.5))
    }

    /// The drawn cell that holds a real one.
    #[inline(never)]
    pub(super) fn drawn(&self, cell: Cell) -> Cell {
        let round_up = (1 << self.coarseness) - 1;
        Cell::new((cell.row + round_up) >> self.coarseness, (cell.col + round_up) >> self.coarseness)
    }

    /// A tile as it is drawn: enlarged to three drawn cells.
    pub(super) fn enlarged(&self, tile: Tile) -> Tile {
        Tile { origin: self.drawn(tile.origin), ..tile }
    }

    /// A square's top-left drawn cell, and its side in drawn cells.
    pub(super) fn drawn_square(&self, square: Square) -> (Cell, u32) {
        (self.drawn(Cell::new(square.top, square.left)), square.size() >> self.coarseness)
    }

    /// The pixels at which a drawn row or column starts and ends.
    pub(super) fn extent(&self, axis: Axis, line: u32) -> [f64; 2] {
        let cells = f64::from(1u32 << self.coarseness);
        let end = f64::from(line) * cells;
        [self.pixel(axis, end - cells), self.pixel_before(axis, end)]
    }

    /// The middle of a drawn cell, across and down.
    pub(super) fn middle(&self, cell: Cell) -> [f64; 2] {
        Axis::BOTH.map(|axis| {
            let [start, end] = self.extent(axis, axis.of(cell));
            (start + end) / 2.0
        })
    }

    /// A length in CSS pixels as whole device pixels, and at least one.
    #[inline(never)]
    pub(super) fn px(&self, css: f64) -> f64 {
        (css * self.ratio + 0.5).floor().max(1.0)
    }

    /// A drawn cell's side in CSS pixels.
    pub fn css_cell(&self) -> f64 {
        self.cell() / self.ratio
    }
}
