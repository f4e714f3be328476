//! Names the likely cause of a wrong answer, and the first call that went wrong.
//!
//! A cause is named only if it accounts for the whole answer: undoing the mistake gives a right one,
//! or making it gives this one.

mod coordinates;
mod counter;
mod offset;
mod unfinished;

use super::check::{Survey, likeliest_order};
use super::walk::all_calls;
use super::{Cause, CellState, Hints, Layout, Problem, WrongCall};
use crate::{Board, Call, Run};

pub(super) fn diagnose(survey: &Survey, hints: Hints) -> (Vec<Cause>, Option<WrongCall>) {
    let any = |test: fn(&Problem) -> bool| survey.faults.iter().any(|fault| test(&fault.problem));
    if any(|problem| matches!(problem, Problem::WrongSize { .. })) {
        return Default::default();
    }
    let defect = survey.defect.unwrap_or_else(|| survey.trace_defect().unwrap_or_else(|near| near));
    let Some(board) = survey.board_with(defect) else { return Default::default() };
    let only_format = survey.hole.is_some() && survey.hole == survey.defect;
    let causes = if only_format { Vec::new() } else { causes(survey, board) };

    let run = Run::new(board, likeliest_order(survey, board, hints));
    // Where the answer is some other tiling altogether, the recursion's calls are not the user's.
    let comparable = || {
        !causes.is_empty()
            || any(|p| *p == Problem::NotRecursive)
            || (!only_format && mostly_recursive(survey, board))
    };
    let call = (survey.defect.is_some() && comparable()).then(|| first_wrong_call(survey, run, &causes));
    (causes, call.flatten())
}

fn causes(survey: &Survey, board: Board) -> Vec<Cause> {
    let named = |cause, fits: bool| fits.then_some(cause);
    let mut causes = Vec::from_iter(coordinates::misplaced_hole(survey));
    if survey.hole.is_none() {
        causes.extend(named(Cause::OneQuadrantRecursed, unfinished::one_quadrant(survey, board)));
        causes.extend(named(Cause::CutShort, unfinished::cut_short(survey, board)));
    }
    if causes.is_empty() && survey.drawing.layout == Layout::List {
        causes.extend(coordinates::misprinted_list(survey));
    }
    if causes.is_empty() && survey.drawing.layout == Layout::Grid && survey.hole.is_none() {
        causes.extend(counter::mistake(survey, board));
        causes.extend(named(Cause::CountedFromZero, coordinates::shifted_grid(survey)));
    }
    if causes.is_empty() && survey.hole.is_none() {
        causes.extend(named(Cause::MissingOffset, offset::is_missing(survey, board)));
    }
    causes
}

fn mostly_recursive(survey: &Survey, board: Board) -> bool {
    let mut absent = 0;
    all_calls(Call::root(board), Default::default(), &mut |call| {
        absent += u64::from(!survey.has(call.tile()));
        2 * absent <= board.square().tiles()
    })
}

fn first_wrong_call(survey: &Survey, run: Run, causes: &[Cause]) -> Option<WrongCall> {
    let drawing = &survey.drawing;
    let is_right = |call: Call| {
        let mut states = call.tile().cells().into_iter().map(|cell| drawing.states[drawing.index(cell)]);
        match drawing.layout {
            Layout::List => survey.has(call.tile()),
            // A call sent to the wrong square overwrites right ones, and leaves its own empty.
            Layout::Grid if causes == [Cause::MissingOffset] => {
                states.all(|state| state != CellState::Uncovered)
            }
            Layout::Grid => survey.has(call.tile()) && states.all(|state| state != CellState::BadTile),
        }
    };
    let mut right = 0;
    all_calls(Call::root(run.board), run.order, &mut |call| is_right(call).then(|| right += 1).is_some());
    let frame = run.frame_of_tile(right + 1)?;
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
