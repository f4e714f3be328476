//! The cells in view, each with an ink and its joins to its neighbours. Any board can fill one.

use super::viewport::coarse;
use super::{Ink, Viewport};
use crate::{Cell, Tile};

/// One drawn cell: its ink in the low bits, and whether the same tile goes on right or down.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Patch(u8);

pub(super) const RIGHT: u8 = 0x10;
pub(super) const DOWN: u8 = 0x20;

impl Patch {
    #[inline(always)]
    pub fn ink(self) -> Ink {
        Ink(self.0 & 0x0f)
    }

    /// The ink of the line between this patch and `next`, which lies `RIGHT` or `DOWN` of it.
    #[inline(always)]
    pub fn line(self, next: Self, direction: u8) -> Ink {
        if self.0 & direction != 0 {
            self.ink()
        } else if Ink((self.0 | next.0) & 0x0f).is_blank() {
            Ink::GRID
        } else {
            Ink::OUTLINE
        }
    }
}

/// A window on a board, in drawn cells. It keeps a margin of one, so every line in view has two sides.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub(super) coarseness: u32,
    /// The margin's top-left cell.
    pub(super) origin: Cell,
    /// The board's last drawn cell.
    pub(super) end: Cell,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) patches: Vec<Patch>,
}

impl Sheet {
    /// An empty sheet for what `viewport` shows of a board whose bottom-right cell is `end`.
    pub fn new(viewport: &Viewport, end: Cell) -> Self {
        Self::covering(viewport.bounds(), end, viewport.coarseness())
    }

    pub(super) fn covering((first, last): (Cell, Cell), end: Cell, coarseness: u32) -> Self {
        let on_board =
            |cell: Cell| coarse(Cell::new(cell.row.min(end.row), cell.col.min(end.col)), coarseness);
        let (first, last) = (on_board(first), on_board(last));
        let (rows, cols) = ((last.row + 3 - first.row) as usize, (last.col + 3 - first.col) as usize);
        let origin = Cell::new(first.row - 1, first.col - 1);
        Self {
            coarseness,
            origin,
            end: on_board(end),
            rows,
            cols,
            patches: vec![Patch::default(); rows * cols],
        }
    }

    pub fn coarseness(&self) -> u32 {
        self.coarseness
    }

    /// The first and last drawn cell of the board that it holds.
    pub fn bounds(&self) -> (Cell, Cell) {
        let Cell { row, col } = self.origin;
        let last = Cell::new(row + self.rows as u32 - 1, col + self.cols as u32 - 1);
        (Cell::new(row.max(1), col.max(1)), Cell::new(last.row.min(self.end.row), last.col.min(self.end.col)))
    }

    /// Inks a drawn cell, if it is in view, and says whether its tile goes on to the right and down.
    #[inline(always)]
    pub fn set(&mut self, cell: Cell, ink: Ink, right: bool, down: bool) {
        let row = cell.row.wrapping_sub(self.origin.row) as usize;
        let col = cell.col.wrapping_sub(self.origin.col) as usize;
        if row < self.rows && col < self.cols {
            self.patches[row * self.cols + col] =
                Patch(ink.0 | (RIGHT * u8::from(right)) | (DOWN * u8::from(down)));
        }
    }

    /// Lays a tile that is given in drawn cells.
    #[inline(always)]
    pub fn lay(&mut self, tile: Tile, ink: Ink) {
        let (Cell { row, col }, missing) = (tile.origin, tile.missing as u8);
        if missing != 0 {
            self.set(Cell::new(row, col), ink, missing != 1, missing != 2);
        }
        if missing != 1 {
            self.set(Cell::new(row, col + 1), ink, false, missing != 3);
        }
        if missing != 2 {
            self.set(Cell::new(row + 1, col), ink, missing != 3, false);
        }
        if missing != 3 {
            self.set(Cell::new(row + 1, col + 1), ink, false, false);
        }
    }

    /// Where a square of drawn cells starts among the patches, if all of it is on the sheet.
    pub(super) fn locate(&self, top_left: Cell, size: usize) -> Option<usize> {
        let row = top_left.row.checked_sub(self.origin.row)? as usize;
        let col = top_left.col.checked_sub(self.origin.col)? as usize;
        (row + size <= self.rows && col + size <= self.cols).then(|| row * self.cols + col)
    }

    /// Copies one located square onto another.
    pub(super) fn stamp(&mut self, from: usize, to: usize, size: usize) {
        for offset in (0..size).map(|row| row * self.cols) {
            self.patches.copy_within(from + offset..from + offset + size, to + offset);
        }
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[Patch] {
        &self.patches[row * self.cols..][..self.cols]
    }

    /// The inks inside the margin, row by row.
    pub fn inks(&self) -> impl Iterator<Item = impl Iterator<Item = Ink>> {
        (1..self.rows - 1).map(|row| self.row(row)[1..self.cols - 1].iter().map(|patch| patch.ink()))
    }
}
