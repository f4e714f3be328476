//! Fills a replay's tables from what was worked out about the run.

use rustc_hash::FxHashMap;

use super::Following;
use super::laying::{Laying, Relabel, Stroke};
use super::matching::Matching;
use super::steps::{Step, Steps};
use super::tables::{ArgumentRow, CallRow, Link, RelabelRow, Spot, StepRow, StrokeRow, Table};
use super::trace::{Activation, Trace};
use crate::{Quadrant, Square};

pub(super) fn steps(steps: &Steps, trace: &Trace) -> Table<StepRow> {
    let row = |step: &Step| {
        let visit = step.visit.map(|visit| trace.visits[visit]);
        let (call, line) = (Link::to(visit.map(|visit| visit.call)), visit.map_or(0, |visit| visit.line));
        StepRow { call, line, strokes: step.strokes as u32 }
    };
    steps.all.iter().map(row).collect()
}

pub(super) fn relabels(laying: &Laying, steps: &Steps) -> Table<RelabelRow> {
    let row = |&Relabel { cell, value, visit }: &Relabel| {
        let earlier = steps.all[1..].partition_point(|step| step.visit.is_some_and(|own| own < visit));
        RelabelRow { value, spot: Spot::at(Some(cell)), step: earlier as u32 + 1 }
    };
    laying.relabels.iter().map(row).collect()
}

pub(super) fn calls(matching: &Matching) -> (Table<CallRow>, Table<ArgumentRow>) {
    let Matching { trace, expected, owners, meant, is_exact, .. } = matching;
    // The square that each call of the recursion has shown itself to work on, by the first tile that it laid.
    let exact = (0..meant.len()).rev().filter(|&piece| is_exact[piece]);
    let squares: FxHashMap<usize, Square> = exact
        .filter_map(|piece| Some((owners[piece]?, expected.calls[meant[piece]?].square)))
        .filter(|&(owner, _)| trace.calls[owner].parent.is_some())
        .collect();
    let mut end = 0;
    let row = |call: &Activation| {
        let (square, start) = (squares.get(&call.owner), end);
        end += call.arguments.len() as u32;
        CallRow {
            function: call.function as u32,
            parent: Link::to(call.parent),
            called_from: call.called_from,
            arguments: [start, end],
            corner: Spot::at(square.map(|square| square.corner(Quadrant::TopLeft))),
            level: square.map_or(0, |square| square.level),
        }
    };
    let arguments = trace.calls.iter().flat_map(|call| &call.arguments);
    let arguments = arguments.map(|&(position, value)| ArgumentRow { position: position as u64, value });
    (trace.calls.iter().map(row).collect(), arguments.collect())
}

/// The strokes, and each cell's last.
pub(super) fn strokes(
    matching: &Matching,
    following: Following,
    is_right: bool,
) -> (Table<StrokeRow>, Table<Link>) {
    let (expected, strokes) = (matching.expected, &matching.laying.strokes);
    let mut last = vec![Link::to(None); expected.cells()];
    let row = |(index, &Stroke { cell, piece, .. }): (usize, &Stroke)| {
        let replace = |cell| std::mem::replace(&mut last[expected.index(cell)], Link::to(Some(index)));
        let under = cell.map_or(Link::to(None), replace);
        let (meant, is_exact) = (matching.meant[piece as usize], matching.is_exact[piece as usize]);
        let is_in_place = cell.and_then(|cell| expected.covering(cell)) == meant;
        // A listed tile is right or wrong as a whole.
        let is_sound = if following == Following::List { is_exact } else { is_in_place };
        let is_alone = under.row().is_none_or(|under| strokes[under].piece == piece);
        let depth = match meant {
            _ if is_right && !is_exact => StrokeRow::FOREIGN,
            Some(call) if is_right || is_sound && is_alone => {
                expected.board.k() - expected.calls[call].square.level
            }
            _ => StrokeRow::FAULTY,
        };
        StrokeRow { spot: Spot::at(cell), piece, under, depth }
    };
    let rows = strokes.iter().enumerate().map(row).collect();
    (rows, last.into_iter().collect())
}
