//! Mistakes with a grid's counter: every cell is written, but the labels do not tell the tiles apart.

use crate::judge::findings::{Cause, Fault, FaultKind};
use crate::judge::read::Grid;
use crate::judge::survey::{CellState, Survey};
use crate::{Call, Quadrant};

pub(super) fn tiles_are_in_place(survey: &Survey) -> bool {
    let Some(grid) = survey.grid() else { return false };
    // A defect that has a tile's label is marked with it only if that label is 0 or the like.
    let is_in_labels = |fault: &Fault| match fault.kind {
        FaultKind::SharedWithDefect { .. } => grid.label(fault.cells[0]).looks_empty(),
        _ => matches!(fault.kind, FaultKind::RepeatedLabel { .. }),
    };
    survey.cover.faults.iter().all(is_in_labels)
}

/// For an answer whose tiles are in place.
pub(super) fn mistake(survey: &Survey) -> Option<Cause> {
    if survey.cover.totals.bad_labels == 0 {
        return Some(Cause::FirstTileLikeDefect);
    }
    let (grid, root) = (survey.grid()?, survey.cover.root()?);
    if is_passed_by_value(survey, grid, root, &mut Default::default()) {
        return Some(Cause::CounterPassedByValue);
    }
    is_read_late(survey).then_some(Cause::CounterReadAfterRecursion)
}

/// A counter passed by value makes a child's number its parent's plus a little. How much is `added`
/// depends only on the branch of the code: where the parent's hole is, and which child it is.
fn is_passed_by_value(survey: &Survey, grid: &Grid, call: Call, added: &mut [[Option<i64>; 4]; 4]) -> bool {
    if !survey.cover.has(call.tile()) || call.is_base() {
        return survey.cover.has(call.tile());
    }
    let number = |call: Call| i64::from(grid.label(call.tile().corner()).0);
    let steps = Quadrant::ALL.map(|quadrant| number(call.child(quadrant)) - number(call));
    let mut known = steps.iter().zip(&mut added[call.quadrant() as usize]);
    // One call is too little to see a pattern in, unless its four children are all alike.
    (survey.cover.side > 4 || steps == [steps[0]; 4])
        && known.all(|(step, known)| (1..=4).contains(step) && known.get_or_insert(*step) == step)
        && Quadrant::ALL
            .into_iter()
            .all(|quadrant| is_passed_by_value(survey, grid, call.child(quadrant), added))
}

/// Whether the grid is right but for cells that have the last number used in an earlier quadrant.
pub(super) fn is_read_late(survey: &Survey) -> bool {
    let mut any_late = false;
    let (Some(grid), Some(root)) = (survey.grid(), survey.cover.root()) else { return false };
    let is_free = survey.cover.states[survey.cover.index(root.hole)] == CellState::Defect;
    is_free
        && survey.cover.totals.uncovered_cells == 0
        && numbers_used(grid, root, &mut any_late).is_some()
        && any_late
}

/// The least and the greatest number within a call. A 2×2 call makes no call that counts, so its tile is
/// whole. A larger one takes the number before its children's, and may show their last in place of it.
fn numbers_used(grid: &Grid, call: Call, any_late: &mut bool) -> Option<(i64, i64)> {
    let cells = call.tile().cells();
    let own = cells.map(|cell| i64::from(grid.label(cell).0));
    if call.is_base() {
        return (own == [own[0]; 3]).then_some((own[0], own[0]));
    }
    let mut used = [(0, 0); 4];
    for (used, quadrant) in used.iter_mut().zip(Quadrant::ALL) {
        *used = numbers_used(grid, call.child(quadrant), any_late)?;
    }
    let lasts = used.map(|(_, last)| last);
    used.sort_unstable();
    let number = used[0].0 - 1;
    for (cell, label) in cells.into_iter().zip(own) {
        // The last number of the cell's own quadrant would also be there if that call had covered its hole.
        *any_late |= label != number && label != lasts[call.square.quadrant_of(cell) as usize];
    }
    let count_on = used.windows(2).all(|pair| pair[1].0 == pair[0].1 + 1);
    (count_on && own.iter().all(|label| *label == number || lasts.contains(label)))
        .then_some((number, used[3].1))
}
