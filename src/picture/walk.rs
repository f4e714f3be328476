//! Finding a scene's tiles in view, at a cost that depends on the view and not on the board.

use super::{Scene, Sheet, Viewport};
use crate::{Cell, Frame, Square};

/// A call is visited before its children, when `false` skips it, and after them if its tile is laid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Visit {
    Call,
    Tile,
}

/// The part of a run to visit.
pub(super) struct Walk {
    /// The first and last real cell that matter.
    pub first: Cell,
    pub last: Cell,
    pub step: u64,
    /// The level of the smallest calls.
    pub lowest: u32,
}

impl Scene {
    /// The level of the smallest calls whose tiles are drawn.
    pub(super) fn lowest_level(&self, viewport: &Viewport) -> u32 {
        (viewport.coarseness + 1).max(self.run.board.k().saturating_sub(self.depth))
    }

    /// Over the calls whose tiles may be on a sheet.
    pub(super) fn walk(&self, sheet: &Sheet) -> Walk {
        let ((first, last), by) = (sheet.bounds(), sheet.coarseness());
        Walk {
            first: Cell::new(((first.row - 1) << by) + 1, ((first.col - 1) << by) + 1),
            last: Cell::new(last.row << by, last.col << by),
            step: self.step,
            lowest: self.lowest_level(&sheet.viewport),
        }
    }
}

impl Walk {
    fn meets(&self, square: Square) -> bool {
        square.top <= self.last.row
            && square.left <= self.last.col
            && square.top + square.size() > self.first.row
            && square.left + square.size() > self.first.col
    }

    pub fn descend(&self, frame: &Frame, visit: &mut dyn FnMut(Visit, &Frame) -> bool) {
        if frame.enter > self.step || !self.meets(frame.call.square) || !visit(Visit::Call, frame) {
            return;
        }
        if frame.call.square.level > self.lowest {
            for nth in 0..4 {
                self.descend(&frame.child(nth), visit);
            }
        }
        if frame.place() <= self.step {
            visit(Visit::Tile, frame);
        }
    }
}
