//! Mistakes with a grid's counter: every cell is written, but the labels do not tell the tiles apart.

use crate::judge::findings::{Cause, FaultKind};
use crate::judge::read::Answer;
use crate::judge::survey::{CellState, Survey};
use crate::{Call, Quadrant};

pub fn tiles_are_in_place(survey: &Survey) -> bool {
    survey.faults.iter().all(|fault| match fault.kind {
        // A defect that has a tile's label is marked with it only if that label is 0 or the like.
        FaultKind::SharedWithDefect { .. } => survey.answer.label(fault.cells[0]).looks_empty(),
        _ => matches!(fault.kind, FaultKind::RepeatedLabel { .. }),
    })
}

/// For an answer whose tiles are in place.
pub fn mistake(survey: &Survey) -> Option<Cause> {
    if survey.totals.bad_labels == 0 {
        Some(Cause::FirstTileLikeDefect)
    } else if is_passed_by_value(survey, survey.root()?, &mut Default::default()) {
        Some(Cause::CounterPassedByValue)
    } else {
        is_read_late(survey).then_some(Cause::CounterReadAfterRecursion)
    }
}

/// A counter passed by value makes a child's number its parent's plus a little. How much is `added`
/// depends only on the branch of the code: where the parent's hole is, and which child it is.
fn is_passed_by_value(survey: &Survey, call: Call, added: &mut [[Option<i64>; 4]; 4]) -> bool {
    if !survey.has(call.tile()) || call.is_base() {
        return survey.has(call.tile());
    }
    let number = |call: Call| i64::from(survey.answer.label(call.tile().corner()).0);
    let children = Quadrant::ALL.map(|quadrant| call.child(quadrant));
    let steps = children.map(|child| number(child) - number(call));
    let mut known = steps.iter().zip(&mut added[call.quadrant() as usize]);
    // One call is too little to see a pattern in, unless its four children are all alike.
    (survey.side > 4 || steps == [steps[0]; 4])
        && known.all(|(step, known)| (1..=4).contains(step) && known.get_or_insert(*step) == step)
        && children.into_iter().all(|child| is_passed_by_value(survey, child, added))
}

/// Whether the grid is right but for cells that have the last number used in an earlier quadrant.
pub fn is_read_late(survey: &Survey) -> bool {
    let is_filled = survey.answer.is_grid() && survey.totals.uncovered_cells == 0;
    let is_free = |root: &Call| is_filled && survey.state(root.hole) == CellState::Defect;
    let (root, mut any_late) = (survey.root().filter(is_free), false);
    // Were the first number the defect's, the centre tile would never have had one of its own.
    let is_numbered = |root: Call| {
        let used = numbers_used(&survey.answer, root, &mut any_late);
        used.is_some_and(|(first, _)| first != survey.answer.label(root.hole).0.into())
    };
    root.is_some_and(is_numbered) && any_late
}

/// The least and the greatest number within a call. A 2×2 call makes no call that counts, so its tile is
/// whole. A larger one takes the number before its children's, and may show their last in place of it.
fn numbers_used(grid: &Answer, call: Call, any_late: &mut bool) -> Option<(i64, i64)> {
    let cells = call.tile().cells();
    let own = cells.map(|cell| i64::from(grid.label(cell).0));
    if call.is_base() {
        return (own == [own[0]; 3]).then_some((own[0], own[0]));
    }
    let mut child = |nth: usize| numbers_used(grid, call.child(Quadrant::ALL[nth]), any_late);
    let mut used = [child(0)?, child(1)?, child(2)?, child(3)?];
    let lasts = used.map(|(_, last)| last);
    used.sort_unstable();
    let number = used[0].0 - 1;
    // The last number of the cell's own quadrant would also be there if that call had covered its hole.
    let own_last = |at: usize| lasts[call.square.quadrant_of(cells[at]) as usize];
    *any_late |= (0..3).any(|at| own[at] != number && own[at] != own_last(at));
    let count_on = used.is_sorted_by(|earlier, later| later.0 == earlier.1 + 1);
    (count_on && own.iter().all(|is| *is == number || lasts.contains(is))).then_some((number, used[3].1))
}
