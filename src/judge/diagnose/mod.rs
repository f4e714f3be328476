//! Names the likely cause of a wrong answer, and the first call that went wrong.
//!
//! A cause is named only if it accounts for the whole answer: undoing the mistake gives a right one,
//! or making it gives this one.

mod boundary;
mod coordinates;
mod counter;
mod offset;
mod unfinished;
mod wrong_call;

use super::check::{Survey, likeliest_order};
use super::{Cause, Hints, Layout, Problem, WrongCall};
use crate::{Board, Order, Run};
use boundary::Skew;

pub(super) fn diagnose(survey: &Survey, hints: Hints) -> (Vec<Cause>, Option<WrongCall>) {
    let any = |test: fn(&Problem) -> bool| survey.faults.iter().any(|fault| test(&fault.problem));
    if any(|problem| matches!(problem, Problem::WrongSize { .. })) {
        return Default::default();
    }
    let defect = survey.defect.unwrap_or_else(|| survey.trace_defect().unwrap_or_else(|near| near));
    let Some(board) = survey.board_with(defect) else { return Default::default() };
    let only_format = survey.hole.is_some() && survey.hole == survey.defect;
    let skew = Skew::find(survey, board, hints.defect().is_some());
    let causes = match skew {
        // A hole compared with `half` alone can be misplaced in just the same calls.
        Some(skew) if offset::is_hole_test_without_top(survey, board) => {
            vec![Cause::MissingOffset, skew.cause()]
        }
        Some(skew) => vec![skew.cause()],
        None if only_format => Vec::new(),
        None => causes(survey, board),
    };
    if survey.defect.is_none() {
        return (causes, None);
    }

    let likeliest = likeliest_order(survey, board, hints);
    let others = Order::ALL.into_iter().filter(|&order| order != likeliest);
    let mut runs = [likeliest].into_iter().chain(others).map(|order| Run::new(board, order));
    let begun = runs.find(|&run| wrong_call::starts_as(survey, run));
    // Where the answer is some other tiling altogether, the recursion's calls are not the user's.
    let comparable = !causes.is_empty()
        || any(|p| *p == Problem::NotRecursive)
        || (!only_format && (begun.is_some() || wrong_call::mostly_recursive(survey, board)));
    let run = begun.unwrap_or(Run::new(board, likeliest));
    let call = comparable.then(|| wrong_call::first(survey, run, &causes, skew));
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
