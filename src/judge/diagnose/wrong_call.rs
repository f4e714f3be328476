//! Finds the first call whose tile is not in the answer, where the answer's calls are the recursion's.

use super::boundary::Skew;
use crate::judge::check::Survey;
use crate::judge::entry::Entry;
use crate::judge::{Cause, CellState, Layout, WrongCall};
use crate::{Board, Call, Run, Tile};

pub(super) fn mostly_recursive(survey: &Survey, board: Board) -> bool {
    let mut absent = 0;
    Call::root(board).all(Default::default(), |call| {
        absent += u64::from(!survey.has(call.tile()));
        2 * absent <= board.square().tiles()
    })
}

/// Whether the answer's first tiles are the run's. The centre tile is proof enough, but any method
/// might start beside the defect, so that takes two.
pub(super) fn starts_as(survey: &Survey, run: Run) -> bool {
    let drawing = &survey.drawing;
    let opening = |count: u64| (1..=count).filter_map(|nth| run.frame_of_tile(nth)).map(|f| f.call.tile());
    let proof = 1 + run.order.before_tile() as u64;
    if drawing.layout == Layout::List {
        let listed = Entry::all(&drawing.labels).map(|entry| entry.tile(drawing.side));
        return opening(proof).map(Some).eq(listed.take(proof as usize));
    }
    let laid = drawing.labels.iter().zip(&drawing.owners).filter(|&(_, &owner)| owner != 0);
    let Some(lowest) = laid.map(|(label, _)| label.rank()).min() else { return false };
    // A later call may have overwritten one of its cells.
    let numbered = |(tile, rank): (Tile, i64)| {
        tile.cells().into_iter().filter(|&cell| drawing.label_on(cell).rank() == rank).count() >= 2
    };
    // A grid that was renumbered does not show which tile came first, so it takes more of them.
    opening(proof).zip(lowest..).all(numbered) || opening(proof + 2).all(|tile| survey.has(tile))
}

pub(super) fn first(survey: &Survey, run: Run, causes: &[Cause], skew: Option<Skew>) -> Option<WrongCall> {
    let drawing = &survey.drawing;
    let is_right = |call: Call| {
        let mut states = call.tile().cells().into_iter().map(|cell| drawing.states[drawing.index(cell)]);
        match drawing.layout {
            Layout::List => survey.has(call.tile()),
            // A call sent to the wrong square overwrites right ones, and leaves its own empty.
            Layout::Grid if causes == [Cause::MissingOffset] => {
                states.all(|state| state != CellState::Uncovered)
            }
            Layout::Grid => match skew {
                // A misled call overwrites a right tile, which is not to blame.
                Some(skew) => !skew.misleads(call),
                None => survey.has(call.tile()) && states.all(|state| state != CellState::BadTile),
            },
        }
    };
    let wrong = Call::root(run.board).find(run.order, |call| !is_right(call))?;
    let frame = run.frame_covering(wrong.tile().corner())?;
    let Call { square, hole } = frame.call;
    Some(WrongCall {
        order: run.order,
        step: frame.place(),
        depth: frame.depth,
        top: square.top,
        left: square.left,
        size: square.size(),
        hole,
        cells: frame.call.tile().cells(),
    })
}
