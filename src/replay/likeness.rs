//! How far what was written to an array is like another grid. Grids are in reading order.

use super::laying::{Expected, Laying, spell};

/// The share that are true, or 0 of none.
pub(super) fn share(facts: impl Iterator<Item = bool>) -> f64 {
    let (held, all) = facts.fold((0, 0), |(held, all), fact| (held + u32::from(fact), all + 1));
    f64::from(held) / f64::from(all.max(1))
}

/// The label that each cell ends with.
pub(super) fn labels(laying: &Laying, expected: &Expected) -> Vec<Option<i64>> {
    let mut labels = vec![None; expected.cells()];
    for stroke in &laying.strokes {
        if let Some(cell) = stroke.cell {
            labels[expected.index(cell)] = Some(laying.labels[stroke.piece as usize]);
        }
    }
    labels
}

/// The share of neighbouring cells that are alike in both or differ in both, whatever the labels are.
pub(super) fn agreement<A: PartialEq, B: PartialEq>(ours: &[A], theirs: &[B]) -> f64 {
    share(neighbours(ours.len()).map(|(a, b)| (ours[a] == ours[b]) == (theirs[a] == theirs[b])))
}

/// The same, among the cells that have been written.
pub(super) fn fit_so_far<B: PartialEq>(written: &[Option<i64>], theirs: &[B]) -> f64 {
    let pairs = neighbours(written.len()).filter(|&(a, b)| written[a].is_some() && written[b].is_some());
    share(pairs.map(|(a, b)| (written[a] == written[b]) == (theirs[a] == theirs[b])))
}

fn neighbours(cells: usize) -> impl Iterator<Item = (usize, usize)> {
    let side = cells.isqrt();
    let across = (0..cells).filter(move |at| at % side > 0).map(|at| (at - 1, at));
    across.chain((side..cells).map(move |at| (at - side, at)))
}

/// The share of cells that are printed just as they were written.
pub(super) fn likeness(written: &[Option<i64>], printed: &[Option<String>], is_lettered: bool) -> f64 {
    let is_same = |(value, text): (&Option<i64>, &Option<String>)| {
        text.is_some() && value.map(|value| spell(value, is_lettered)) == *text
    };
    share(written.iter().zip(printed).map(is_same))
}
