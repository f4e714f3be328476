//! Lays a list's tiles on the board one by one, and notes each that does not fit.

use super::survey::{Survey, tally};
use crate::Cell;
use crate::judge::entry::Entry;
use crate::judge::read::{Answer, Label};
use crate::judge::{Base, CellState, Drawing, Fault, Hints, Layout, Problem};

pub(super) fn survey(mut answer: Answer, hints: Hints) -> Survey {
    let (mut labels, echo) = (std::mem::take(&mut answer.labels), answer.echo);
    if hints.base == Base::Zero {
        for label in labels.as_chunks_mut::<3>().0.iter_mut().flat_map(|entry| &mut entry[..2]) {
            *label = label.number().and_then(|at| Label::of_number(i64::from(at) + 1)).unwrap_or(*label);
        }
    }
    let mut survey = Survey::new(Drawing::new(answer, CellState::Uncovered));
    survey.listed = vec![0; survey.drawing.owners.len()];
    for (index, entry) in Entry::all(&labels).enumerate() {
        lay(&mut survey, entry, index);
    }

    let (found, expected) = (labels.len() as u32 / 3, survey.square().tiles() as u32);
    if found != expected || !labels.len().is_multiple_of(3) {
        let lines = &survey.drawing.lines;
        let line = lines.get(expected as usize).or(lines.last()).copied();
        survey.add(Problem::WrongCount { found, expected, layout: Layout::List }, line, []);
    }
    survey.drawing.labels = labels;

    let mut free = (0..).zip(&survey.drawing.owners).filter(|&(_, &owner)| owner == 0);
    let sole = free.next().filter(|_| free.next().is_none()).map(|(index, _)| survey.drawing.cell(index));
    survey.hole = sole.filter(|_| survey.faults.is_empty());
    let traced = || survey.trace_defect().ok().filter(|&cell| survey.drawing.owner(cell) == 0);
    survey.defect = hints.defect_or(|| sole.or(echo.map(|board| board.defect())).or_else(traced));
    if let Some(defect) = survey.defect {
        let (index, line) = (survey.drawing.index(defect), survey.drawing.line(defect));
        survey.drawing.states[index] =
            if line.is_some() { CellState::CoveredDefect } else { CellState::Defect };
        if line.is_some() {
            survey.add(Problem::CoveredDefect, line, [defect]);
        }
    }
    survey.add_uncovered();
    survey
}

#[inline]
fn lay(survey: &mut Survey, entry: Entry, index: usize) {
    let Some(tile) = entry.tile(survey.drawing.side) else { return lay_misfit(survey, entry, index) };
    let (drawing, cells) = (&mut survey.drawing, tile.cells());
    survey.listed[drawing.index(tile.origin)] |= 1 << tile.missing as u8;
    let mut contested = false;
    for cell in cells {
        contested |= !claim(drawing, cell, index, CellState::Covered);
    }
    if contested && tally(&mut survey.totals.overlapping_tiles) {
        add_overlaps(survey, cells, index);
    }
}

/// One fault for each earlier tile that has some of these cells.
#[cold]
fn add_overlaps(survey: &mut Survey, cells: [Cell; 3], index: usize) {
    let owners = cells.map(|cell| survey.drawing.owner(cell));
    let others = (0..3).filter(|&at| owners[at] != index as u32 + 1 && !owners[..at].contains(&owners[at]));
    let listed =
        survey.faults.iter().filter(|fault| matches!(fault.problem, Problem::Overlap { .. })).count();
    for other in others.take(Fault::MAX_OF_A_KIND as usize - listed).map(|at| owners[at]) {
        let [line, other_line] = [index, other as usize - 1].map(|tile| survey.drawing.lines[tile]);
        let shared = (0..3).filter(|&at| owners[at] == other).map(|at| cells[at]);
        survey.add(Problem::Overlap { other_line }, Some(line), shared);
    }
}

fn lay_misfit(survey: &mut Survey, entry: Entry, index: usize) {
    let (Entry { x, y, shape }, side) = (entry, survey.drawing.side);
    for cell in entry.cells_on_board(side) {
        claim(&mut survey.drawing, cell, index, CellState::BadTile);
    }
    let (total, problem) = match entry.missing() {
        Some(_) => (&mut survey.totals.tiles_off_board, Problem::OffBoard { x, y, shape }),
        None => (&mut survey.totals.unknown_shapes, Problem::UnknownShape { shape }),
    };
    if tally(total) {
        survey.add(problem, Some(survey.drawing.lines[index]), entry.cells_on_board(side));
    }
}

/// Gives `cell` to the tile at `index` in the list, unless another has it.
#[inline]
fn claim(drawing: &mut Drawing, cell: Cell, index: usize, state: CellState) -> bool {
    let at = drawing.index(cell);
    let free = drawing.owners[at] == 0;
    if free {
        drawing.owners[at] = index as u32 + 1;
    }
    drawing.states[at] = if free { state } else { CellState::Overlap };
    free
}
