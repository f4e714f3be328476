//! Finds the first wrong moment of a run that failed.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::laying::{Relabel, Stroke};
use super::likeness::labels;
use super::matching::Matching;
use super::trace::Trace;
use crate::{Board, Cell};

/// What was seen. None of these claims to know why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Misstep {
    OffBoard,
    OnDefect {
        cell: Cell,
    },
    /// The cell was covered already, by `line` of the program if that is known to be another.
    Overlap {
        cell: Cell,
        line: Option<u32>,
    },
    /// The cell is no part of the tile that the recursion lays there.
    Astray {
        cell: Cell,
    },
    /// The cell is in the right tile, whose other cells get another label.
    TwoLabels {
        cell: Cell,
        label: i64,
        other: i64,
    },
    /// A call returns without having covered this cell of its own tile.
    CellLeft {
        cell: Cell,
    },
    /// A call returns having laid nothing, and the tile is never laid.
    NothingLaid,
    /// A call returns, or the run ends, and the tile is never laid.
    TileLeft,
    /// Every tile is in place, but this one has the label of an earlier one, or of the defect.
    LabelAgain {
        label: i64,
    },
    /// Every tile is in place, and what is printed is not accepted.
    Printed,
    /// No tiles could be read from what is printed.
    Unread,
    /// A call deeper than the board has levels.
    TooDeep,
    /// Nothing was wrong until the run was cut short.
    CutShort,
}

#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub misstep: Misstep,
    /// `None` for the end of the run, or for a stroke that the trace does not place.
    pub visit: Option<usize>,
    pub stroke: Option<usize>,
    /// The recursion's call whose tile was due.
    pub due: Option<usize>,
}

impl Moment {
    pub fn at(visit: Option<usize>, misstep: Misstep) -> Self {
        Self { misstep, visit, stroke: None, due: None }
    }
}

pub(super) fn earliest(moments: impl IntoIterator<Item = Option<Moment>>) -> Option<Moment> {
    moments.into_iter().flatten().min_by_key(|moment| moment.visit.unwrap_or(usize::MAX))
}

/// The earlier of the first wrong stroke and the first return that leaves something out.
pub(super) fn first_fault(matching: &Matching, finished: bool) -> Option<Moment> {
    earliest([wrong_stroke(matching), omission(matching, finished)])
}

fn at_stroke(matching: &Matching, index: usize, misstep: Misstep) -> Moment {
    let stroke = matching.laying.strokes[index];
    let visit = stroke.visit.map(|visit| visit as usize);
    Moment { misstep, visit, stroke: Some(index), due: matching.meant[stroke.piece as usize] }
}

fn wrong_stroke(matching: &Matching) -> Option<Moment> {
    let labels = &matching.laying.labels;
    let mut covered_by: Vec<Option<&Stroke>> = vec![None; matching.expected.cells()];
    let mut sizes = vec![0; labels.len()];
    matching.laying.strokes.iter().for_each(|stroke| sizes[stroke.piece as usize] += 1);
    // Where several pieces share a tile, the largest has its label, or else the first.
    let mut largest: Vec<Option<usize>> = vec![None; matching.expected.calls.len()];
    for (piece, tile) in matching.meant.iter().enumerate() {
        if let Some(tile) = tile.filter(|&tile| largest[tile].is_none_or(|other| sizes[other] < sizes[piece]))
        {
            largest[tile] = Some(piece);
        }
    }
    matching.laying.strokes.iter().enumerate().find_map(|(index, stroke)| {
        let Some(cell) = stroke.cell else { return Some(at_stroke(matching, index, Misstep::OffBoard)) };
        let piece = stroke.piece as usize;
        let before = covered_by[matching.expected.index(cell)].replace(stroke);
        let misstep = match matching.expected.covering(cell) {
            None => Misstep::OnDefect { cell },
            // To write a cell of one's own tile twice is harmless, unless another goes without.
            Some(_) if before.is_some_and(|before| before.piece != stroke.piece || sizes[piece] == 3) => {
                let line_of = |stroke: &Stroke| Some(matching.trace.visits[stroke.visit? as usize].line);
                let line = before.and_then(line_of).filter(|&line| Some(line) != line_of(stroke));
                Misstep::Overlap { cell, line }
            }
            tile if tile != matching.meant[piece] => Misstep::Astray { cell },
            Some(tile) => {
                let other = labels[largest[tile]?];
                (other != labels[piece]).then_some(Misstep::TwoLabels {
                    cell,
                    label: labels[piece],
                    other,
                })?
            }
        };
        Some(at_stroke(matching, index, misstep))
    })
}

fn omission(matching: &Matching, finished: bool) -> Option<Moment> {
    let (trace, expected) = (matching.trace, matching.expected);
    let mut pieces = vec![None; expected.calls.len()];
    let mut covered = vec![false; expected.cells()];
    let mut has_laid = vec![false; trace.calls.len()];
    for stroke in &matching.laying.strokes {
        let (piece, tile) = (stroke.piece as usize, matching.meant[stroke.piece as usize]);
        if let Some(tile) = tile {
            pieces[tile].get_or_insert(piece);
        }
        if let Some(cell) = stroke.cell.filter(|&cell| expected.covering(cell) == tile) {
            covered[expected.index(cell)] = true;
        }
        for call in matching.owners[piece].iter().flat_map(|&owner| trace.callers(owner)) {
            if std::mem::replace(&mut has_laid[call], true) {
                break;
            }
        }
    }
    // For each call, the first call of the recursion under it that laid nothing.
    let mut idle = FxHashMap::default();
    for (index, call) in trace.calls.iter().enumerate().rev().filter(|(index, call)| call.owner == *index) {
        idle.extend(
            call.parent.filter(|_| !has_laid[index]).map(|parent| (trace.calls[parent].owner, index)),
        );
    }
    let on_return = |call: Option<usize>, misstep, due| {
        let visit = call
            .filter(|&call| trace.calls[call].parent.is_some())
            .and_then(|call| trace.calls[call].last_visit);
        (visit.is_some() || finished).then_some(Moment { misstep, visit, stroke: None, due: Some(due) })
    };
    let absent = |caller: Option<usize>, due| match caller.and_then(|caller| idle.get(&caller)) {
        Some(&call) => on_return(Some(call), Misstep::NothingLaid, due),
        None => on_return(caller, Misstep::TileLeft, due),
    };
    let outermost = trace.calls.iter().rposition(|call| call.parent.is_none());
    let mut omissions: Vec<_> = pieces[0].is_none().then(|| absent(outermost, 0)).into_iter().collect();
    for (tile, piece) in pieces.iter().enumerate() {
        let Some(owner) = piece.map(|piece| matching.owners[piece]) else { continue };
        let left =
            expected.calls[tile].tile().cells().into_iter().find(|&cell| !covered[expected.index(cell)]);
        omissions.extend(left.map(|cell| on_return(owner, Misstep::CellLeft { cell }, tile)));
        let lacking = expected.children(tile).find(|&child| pieces[child].is_none());
        omissions.extend(lacking.map(|child| absent(owner, child)));
    }
    earliest(omissions)
}

/// The first piece with a label that has been used.
pub(super) fn label_again(matching: &Matching) -> Option<Moment> {
    let mut used: FxHashSet<i64> = matching.laying.defect_label.into_iter().collect();
    let piece = matching.laying.labels.iter().position(|&label| !used.insert(label))?;
    let index = matching.laying.strokes.iter().position(|stroke| stroke.piece as usize == piece)?;
    Some(at_stroke(matching, index, Misstep::LabelAgain { label: matching.laying.labels[piece] }))
}

/// A label, written over the finished tiles, that leaves one with two labels or two with one. The odd one out
/// of a tile comes first.
pub(super) fn spoiling_relabel(matching: &Matching) -> Option<Moment> {
    let Matching { laying, expected, .. } = matching;
    let (mut last, mut uses) = (labels(laying, expected), FxHashMap::<i64, u32>::default());
    laying.relabels.iter().for_each(|relabel| last[expected.index(relabel.cell)] = Some(relabel.value));
    last.iter().flatten().chain(&laying.defect_label).for_each(|&label| *uses.entry(label).or_default() += 1);
    let spoiling = |&Relabel { cell, value: label, visit }: &Relabel| {
        let tile = expected.covering(cell).filter(|_| last[expected.index(cell)] == Some(label))?;
        let own = expected.calls[tile].tile().cells().map(|cell| last[expected.index(cell)]);
        let others = Vec::from_iter(own.into_iter().flatten().filter(|&other| other != label));
        let misstep = match others.first() {
            Some(&other) => Misstep::TwoLabels { cell, label, other },
            None => (uses[&label] > 3).then_some(Misstep::LabelAgain { label })?,
        };
        Some((Reverse(others.len()), Moment { due: Some(tile), ..Moment::at(Some(visit), misstep) }))
    };
    laying.relabels.iter().filter_map(spoiling).min_by_key(|&(rank, _)| rank).map(|(_, moment)| moment)
}

/// In an endless recursion, the first call under that for a single cell, once it has passed its own tests.
pub(super) fn too_deep(trace: &Trace, board: Board) -> Option<Moment> {
    let deepest = trace.visits.last()?.call;
    let surplus = trace.callers(deepest).filter(|&call| trace.calls[call].nesting > board.k()).last()?;
    Some(Moment::at(trace.calls[surplus].first_visit.checked_sub(1), Misstep::TooDeep))
}
