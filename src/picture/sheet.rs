//! The cells in view, each with an ink and its joins to its neighbours. Any board can fill one.

use super::{Ink, Viewport};
use crate::{Cell, Square, Tile};

/// One drawn cell in a byte: its ink, and whether the same piece goes on to the right and down.
/// A join to a cell in another ink is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patch(pub u8);

pub(super) const INK: u16 = 0x3f;
pub(super) const RIGHT: u16 = 0x40;
pub(super) const DOWN: u16 = 0x80;
/// Beside its patch, a cell of a sheet may be veiled: outside a highlight, or still fading in.
pub(super) const DIMMED: u16 = 0x100;
pub(super) const ARRIVING: u16 = 0x200;
/// All that decides a cell's colours.
pub(super) const LOOK: u16 = INK | DIMMED | ARRIVING;

impl Patch {
    #[inline(always)]
    pub const fn new(ink: Ink, joins_right: bool, joins_down: bool) -> Self {
        Self(ink.0 | (RIGHT as u8 * joins_right as u8) | (DOWN as u8 * joins_down as u8))
    }

    #[inline(always)]
    pub const fn ink(self) -> Ink {
        Ink(self.0 & INK as u8)
    }

    pub const fn joins_right(self) -> bool {
        self.0 & RIGHT as u8 != 0
    }

    pub const fn joins_down(self) -> bool {
        self.0 & DOWN as u8 != 0
    }
}

/// Whether a cell is joined to `next`, which lies `RIGHT` or `DOWN` of it.
#[inline(always)]
pub(super) const fn joined(cell: u16, next: u16, direction: u16) -> bool {
    (cell & direction != 0) & ((cell ^ next) & LOOK == 0)
}

/// A window on a board, in drawn cells. It keeps a margin of one, so every cell in view has neighbours.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub(super) viewport: Viewport,
    /// The margin's top-left cell.
    pub(super) origin: Cell,
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// A [`Patch`] and its veils for each cell, and a spare row so that the last has one below it.
    pub(super) cells: Vec<u16>,
    /// How much of their colour the dimmed and the arriving cells show, from 0 to 1.
    pub(super) dimmed: f64,
    pub(super) arrived: f64,
}

impl Sheet {
    /// With every cell empty.
    pub fn new(viewport: Viewport) -> Self {
        let (first, last) = viewport.bounds();
        let (rows, cols) = ((last.row + 3 - first.row) as usize, (last.col + 3 - first.col) as usize);
        let (origin, cells) = (Cell::new(first.row - 1, first.col - 1), vec![0; (rows + 1) * cols + 1]);
        Self { viewport, origin, rows, cols, cells, dimmed: 1.0, arrived: 1.0 }
    }

    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    /// A drawn cell stands for 2^coarseness real cells each way.
    pub fn coarseness(&self) -> u32 {
        self.viewport.coarseness
    }

    /// The first and last drawn cell of the board that it holds.
    pub fn bounds(&self) -> (Cell, Cell) {
        let (Cell { row, col }, end) = (self.origin, self.viewport.drawn(self.viewport.last));
        let last = Cell::new(row + self.rows as u32 - 1, col + self.cols as u32 - 1);
        (Cell::new(row.max(1), col.max(1)), Cell::new(last.row.min(end.row), last.col.min(end.col)))
    }

    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        let row = cell.row.wrapping_sub(self.origin.row) as usize;
        let col = cell.col.wrapping_sub(self.origin.col) as usize;
        if row < self.rows && col < self.cols { Some(row * self.cols + col) } else { None }
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell::new(self.origin.row + (index / self.cols) as u32, self.origin.col + (index % self.cols) as u32)
    }

    /// What is on a drawn cell. One out of view is empty.
    pub fn get(&self, cell: Cell) -> Patch {
        Patch(self.index(cell).map_or(0, |at| self.cells[at] as u8))
    }

    /// Sets a drawn cell, if it is in view.
    pub fn put(&mut self, cell: Cell, patch: Patch) {
        self.put_bits(cell, patch.0.into());
    }

    fn put_bits(&mut self, cell: Cell, bits: u16) {
        if let Some(at) = self.index(cell) {
            self.cells[at] = bits;
        }
    }

    /// Sets drawn cells from `first` rightward, to the bytes of patches.
    pub fn put_row(&mut self, first: Cell, patches: &[u8]) {
        for (col, &patch) in (first.col..).zip(patches) {
            self.put(Cell::new(first.row, col), Patch(patch));
        }
    }

    /// Lays a tile that is given in drawn cells.
    pub fn lay(&mut self, tile: Tile, ink: Ink) {
        self.lay_look(tile, ink.0.into());
    }

    pub(super) fn lay_look(&mut self, tile: Tile, look: u16) {
        let (Cell { row, col }, missing) = (tile.origin, tile.missing as u8);
        let join = |direction: u16, absent: u8| direction * u16::from(missing != absent);
        if missing != 0 {
            self.put_bits(Cell::new(row, col), look | join(RIGHT, 1) | join(DOWN, 2));
        }
        if missing != 1 {
            self.put_bits(Cell::new(row, col + 1), look | join(DOWN, 3));
        }
        if missing != 2 {
            self.put_bits(Cell::new(row + 1, col), look | join(RIGHT, 3));
        }
        if missing != 3 {
            self.put_bits(Cell::new(row + 1, col + 1), look);
        }
    }

    /// Gives one ink to all of a square of real cells.
    pub fn shade(&mut self, square: Square, ink: Ink) {
        let (first, size) = self.viewport.drawn_square(square);
        self.change(first, size, 0, ink.0.into());
    }

    /// In a square of drawn cells, keeps the bits `keep` of each and adds `add`.
    pub(super) fn change(&mut self, first: Cell, size: u32, keep: u16, add: u16) {
        let range = |first: u32, origin: u32, count: usize| {
            let within = |line: u32| (line.saturating_sub(origin) as usize).min(count);
            within(first)..within(first + size)
        };
        let cols = range(first.col, self.origin.col, self.cols);
        for row in range(first.row, self.origin.row, self.rows) {
            let (mut at, end) = (row * self.cols + cols.start, row * self.cols + cols.end);
            while at < end {
                self.cells[at] = self.cells[at] & keep | add;
                at += 1;
            }
        }
    }

    /// Where a square of drawn cells starts among the cells, if all of it is on the sheet.
    pub(super) fn locate(&self, first: Cell, size: u32) -> Option<usize> {
        self.index(Cell::new(first.row + size - 1, first.col + size - 1)).and(self.index(first))
    }

    /// Copies one located square onto another.
    pub(super) fn stamp(&mut self, from: usize, to: usize, size: usize) {
        for offset in (0..size).map(|row| row * self.cols) {
            self.cells.copy_within(from + offset..from + offset + size, to + offset);
        }
    }

    /// The inks inside the margin, row by row.
    pub fn inks(&self) -> impl Iterator<Item = impl Iterator<Item = Ink>> {
        (1..self.rows - 1).map(|row| {
            self.cells[row * self.cols..][1..self.cols - 1].iter().map(|&bits| Patch(bits as u8).ink())
        })
    }
}
