//! How the student's tiles compare with those that the recursion would lay.

use serde::Serialize;

use super::Position;
use crate::{Board, Frame, Order, Run, Tile};

/// How far a position has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Progress {
    pub laid: Vec<Tile>,
    /// How many cells are still to be covered.
    pub free: u32,
    /// The lesson's k, if it has this board.
    pub k: Option<u32>,
    /// How many of the laid tiles the recursion lays too.
    pub recursive: usize,
}

impl Position {
    pub fn progress(&self) -> Progress {
        Progress {
            laid: self.tiles().to_vec(),
            free: self.free_cells(),
            k: self.lesson_board().map(Board::k),
            recursive: self.recursive_depths().iter().flatten().count(),
        }
    }

    /// The lesson's board with the same defect, if this is a 2^k × 2^k board that has one.
    pub fn lesson_board(&self) -> Option<Board> {
        let square = self.rows() == self.cols() && self.rows().is_power_of_two();
        let defect = self.defect().filter(|_| square)?;
        Board::new(self.rows().ilog2().into(), defect.row.into(), defect.col.into()).ok()
    }

    /// For each tile laid, the depth at which the recursion lays that same tile, if it does.
    pub fn recursive_depths(&self) -> Vec<Option<u32>> {
        let run = self.lesson_board().map(|board| Run::new(board, Order::Rows));
        let depths = self.tiles().iter().map(|&tile| {
            let frame = run?.frame_covering(tile.corner())?;
            (frame.call.tile() == tile).then_some(frame.depth)
        });
        depths.collect()
    }

    /// The calls whose tiles are still to be laid, if every tile so far is one of the recursion's.
    pub(super) fn recursive_rest(&self) -> Option<Vec<Frame>> {
        let run = Run::new(self.lesson_board()?, Order::Rows);
        if self.recursive_depths().contains(&None) {
            return None;
        }
        let frames = run.placed_by(run.total_steps());
        Some(frames.filter(|frame| !self.tiles().contains(&frame.call.tile())).collect())
    }
}
