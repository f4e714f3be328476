//! A sheet's pieces as outlines.

use super::path::{Path, Point};
use super::sheet::{DOWN, LOOK, RIGHT, joined};
use super::{Axis, Sheet};

/// A cell that is off the board, or whose piece has been taken.
pub(super) const TAKEN: u16 = 0x400;
/// A cell of the piece being traced, and one whose top edge has been.
const FOUND: u16 = 0x800;
const TRACED: u16 = 0x1000;

/// Joined cells.
pub(super) struct Piece {
    pub look: u16,
    /// Their places on the sheet.
    pub cells: Vec<usize>,
    /// Each loop's corners, with the piece on the right.
    pub loops: Vec<Vec<Point>>,
}

impl Sheet {
    /// The cell that `at` is joined to: above, right, below or left of it, by `side`.
    pub(super) fn across(&self, at: usize, side: usize) -> Option<usize> {
        let (step, direction) = if side == 0 || side == 2 { (self.cols, DOWN) } else { (1, RIGHT) };
        let next = if side == 1 || side == 2 { at + step } else { at.checked_sub(step)? };
        let (first, second) = (self.cells[at.min(next)], self.cells[at.max(next)]);
        (joined(first, second, direction) && self.cells[next] & TAKEN == 0).then_some(next)
    }

    /// Where a cell's side starts, going clockwise round the cell.
    pub(super) fn corner(&self, at: usize, side: usize) -> Point {
        let cell = self.cell(at);
        let ends = [usize::from(side == 1 || side == 2), side / 2];
        Axis::BOTH.map(|axis| self.viewport.extent(axis, axis.of(cell))[ends[axis as usize]])
    }

    /// Marks the margin's cells that lie off the board, and the spare ones.
    pub(super) fn take_off_board(&mut self) {
        let ((first, last), origin) = (self.bounds(), self.origin);
        let (left, right) = ((first.col - origin.col) as usize, (last.col - origin.col) as usize);
        for (row, cells) in (origin.row..).zip(self.cells.chunks_mut(self.cols)) {
            if row < first.row || row > last.row {
                cells.fill(TAKEN);
            } else {
                cells[..left].fill(TAKEN);
                cells[right + 1..].fill(TAKEN);
                // What follows a row's last cell is the next row's first, which is not its neighbour.
                cells[right] &= !RIGHT;
            }
        }
    }

    /// Lifts the piece that has a cell at `first` off the sheet.
    pub(super) fn take_piece(&mut self, first: usize) -> Piece {
        let mut piece = Piece { look: self.cells[first] & LOOK, cells: vec![first], loops: Vec::new() };
        self.cells[first] |= FOUND;
        let mut done = 0;
        while let Some(&at) = piece.cells.get(done) {
            for side in 0..4 {
                if let Some(next) = self.across(at, side).filter(|&next| self.cells[next] & FOUND == 0) {
                    self.cells[next] |= FOUND;
                    piece.cells.push(next);
                }
            }
            done += 1;
        }
        for &at in &piece.cells {
            if self.cells[at] & TRACED == 0 && self.across(at, 0).is_none() {
                piece.loops.push(self.trace(at));
            }
        }
        piece.cells.iter().for_each(|&at| self.cells[at] = TAKEN);
        piece
    }

    /// Follows a piece's border from the top edge of the cell at `first`.
    fn trace(&mut self, first: usize) -> Vec<Point> {
        let (mut corners, mut at, mut side) = (Vec::new(), first, 0);
        loop {
            if side == 0 {
                self.cells[at] |= TRACED;
            }
            let ahead = (side + 1) % 4;
            match self.across(at, ahead).map(|next| (next, self.across(next, side))) {
                Some((next, None)) => at = next,
                Some((_, Some(round))) => {
                    corners.push(self.corner(at, ahead));
                    (at, side) = (round, (side + 3) % 4);
                }
                None => {
                    corners.push(self.corner(at, ahead));
                    side = ahead;
                }
            }
            if side == 0 && self.cells[at] & TRACED != 0 {
                return corners;
            }
        }
    }

    /// The lines between a piece's cells, each from one side of the piece to the other.
    pub(super) fn rule(&self, piece: &Piece, origin: Point, path: &mut Path) {
        let (mut first, mut last) = ([f64::MAX; 2], [f64::MIN; 2]);
        for corner in piece.loops.iter().flatten() {
            for axis in 0..2 {
                (first[axis], last[axis]) = (first[axis].min(corner[axis]), last[axis].max(corner[axis]));
            }
        }
        let (cell, inset) = (self.viewport.cell(), self.viewport.px(2.5));
        for (axis, other) in [(0, 1), (1, 0)] {
            let mut along = first[axis] + cell;
            while along < last[axis] - cell / 2.0 {
                let [mut from, mut to] = [[along - origin[axis]; 2]; 2];
                (from[other], to[other]) =
                    (first[other] + inset - origin[other], last[other] - inset - origin[other]);
                path.line(from, to);
                along += cell;
            }
        }
    }
}
