//! How the student's tiles compare with those that the recursion would lay.

use super::Position;
use crate::{Board, Frame, Kind, Order, Run};

impl Position {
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
        let frames = run.events_from(1).filter(|event| event.kind == Kind::Place).map(|event| event.frame);
        let on_track = self.recursive_depths().iter().all(Option::is_some);
        on_track.then(|| frames.filter(|frame| !self.tiles().contains(&frame.call.tile())).collect())
    }
}
