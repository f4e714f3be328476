//! Mistakes with the tile counter: every cell is written, but the labels do not tell the tiles apart.

use crate::judge::check::Survey;
use crate::judge::{Cause, Problem};
use crate::{Board, Call, Cell, Order, Quadrant, Run, Tile};

pub(super) fn mistake(survey: &Survey, board: Board) -> Option<Cause> {
    if first_like_defect(survey, board) {
        Some(Cause::FirstTileLikeDefect)
    } else if board.k() == 1 || survey.totals.bad_labels == 0 {
        None
    } else if by_value(survey, Call::root(board), &mut Default::default()) {
        Some(Cause::CounterPassedByValue)
    } else {
        read_late(survey, Call::root(board)).map(|_| Cause::CounterReadAfterRecursion)
    }
}

fn label(survey: &Survey, cell: Cell) -> i64 {
    survey.drawing.label_on(cell).rank()
}

/// The one fault is a tile with the defect's label, and the other tiles count on from it. Were the
/// tile just left out of a board of zeros, there would be a gap in the count.
fn first_like_defect(survey: &Survey, board: Board) -> bool {
    let [fault] = &survey.faults[..] else { return false };
    let first = label(survey, board.defect());
    let starts = |order| Run::new(board, order).frame_of_tile(1).map(|frame| frame.call.tile());
    let is_first = |tile: Tile| tile.cells().iter().all(|cell| fault.cells.contains(cell));
    let counts_on = |label: i64| (first..first + board.square().tiles() as i64).contains(&label);
    matches!(fault.problem, Problem::SharedWithDefect { .. })
        && survey.drawing.labels.iter().all(|label| counts_on(label.rank()))
        && (Order::ALL.into_iter().filter_map(starts).any(is_first) || fault.cells.contains(&Cell::new(1, 1)))
}

/// A counter passed by value makes a child's number its parent's plus a little. How much depends
/// only on the branch of the code: where the parent's hole is, and which child it is.
fn by_value(survey: &Survey, call: Call, added: &mut [[Option<i64>; 4]; 4]) -> bool {
    if !survey.has(call.tile()) || call.is_base() {
        return survey.has(call.tile());
    }
    let number = |call: Call| label(survey, call.tile().corner());
    let steps = Quadrant::ALL.map(|quadrant| number(call.child(quadrant)) - number(call));
    let branch = &mut added[call.quadrant() as usize];
    // One call is too little to see a pattern in, unless its four children are all alike.
    (survey.square().level > 2 || steps == [steps[0]; 4])
        && steps
            .iter()
            .zip(branch)
            .all(|(step, known)| (1..=4).contains(step) && known.get_or_insert(*step) == step)
        && Quadrant::ALL.into_iter().all(|quadrant| by_value(survey, call.child(quadrant), added))
}

/// A 2×2 call makes no call that counts, so its tile is whole. In every larger one, a cell written
/// after a recursive call takes the last number used within it. Returns the call's last number.
fn read_late(survey: &Survey, call: Call) -> Option<i64> {
    let own = call.tile().cells().map(|cell| label(survey, cell));
    if call.is_base() {
        return survey.has(call.tile()).then_some(own[0]);
    }
    let mut last = [0; 4];
    for (last, quadrant) in last.iter_mut().zip(Quadrant::ALL) {
        *last = read_late(survey, call.child(quadrant))?;
    }
    let distinct = (1..4).all(|at| !last[..at].contains(&last[at]));
    let late = own.iter().filter(|label| last.contains(label)).count();
    last.into_iter().max().filter(|_| distinct && late >= 2)
}
