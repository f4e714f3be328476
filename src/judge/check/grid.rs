//! Finds a grid's defect among its labels, and notes each label that is no L.

use super::pieces::{Piece, clear, group, is_l, is_l_and};
use super::survey::{Survey, tally};
use crate::Cell;
use crate::judge::read::{Answer, Label};
use crate::judge::{CellState, Drawing, Fault, Hints, Layout, Problem};

pub(super) fn survey(mut answer: Answer, hints: Hints) -> Survey {
    let (echo, misfit) = (answer.echo, fit_to_board(&mut answer));
    let mut survey = Survey::new(Drawing::new(answer, CellState::Covered));
    let pieces = group(&mut survey.drawing);
    let drawing = &mut survey.drawing;
    let (given, side) = (drawing.labels.len(), drawing.side as usize);
    drawing.states[given..].fill(CellState::Uncovered);

    // A tile that the end of the text cuts through is no fault of its own, nor is a number cut in two.
    let near_end = if given < side * side { given.saturating_sub(side + 2) } else { given };
    let cut = |piece: &Piece| {
        piece.first as usize >= near_end
            && piece.count < 3
            && !drawing.labels[piece.first as usize].looks_empty()
    };
    let odd: Vec<Piece> =
        pieces.iter().copied().filter(|piece| !is_l(drawing, *piece) && !cut(piece)).collect();
    if let [Piece { first, count: 1 }] = odd[..] {
        survey.hole = misfit.is_none().then(|| drawing.cell(first as usize));
    }
    let empty = |piece: &&Piece| drawing.labels[piece.first as usize].looks_empty();
    let wide: Vec<u32> = odd
        .iter()
        .filter(empty)
        .filter(|piece| piece.count > 4)
        .map(|piece| drawing.owners[piece.first as usize])
        .collect();
    if !wide.is_empty() {
        clear(drawing, pieces.len(), &wide);
    }

    survey.defect = hints.defect_or(|| find_defect(&survey, &odd, echo.map(|board| board.defect())));
    mark_odd(&mut survey, &odd, pieces.len());
    survey.add_uncovered();
    if let Some(misfit) = misfit {
        if matches!(misfit.problem, Problem::WrongSize { .. }) {
            // Faults of a grid forced onto another board would only mislead.
            (survey.faults, survey.totals) = Default::default();
        }
        survey.faults.push(misfit);
    }
    survey
}

/// Trims the grid to the board, and returns the fault if it is not of the board's size.
fn fit_to_board(answer: &mut Answer) -> Option<Fault> {
    let (side, rows, cols, found) = (1 << answer.k, answer.lines.len(), answer.width, answer.labels.len());
    if answer.is_whole() {
        return None;
    }
    let (problem, line) = if cols == side {
        let problem =
            Problem::WrongCount { found: found as u32, expected: (side * side) as u32, layout: Layout::Grid };
        (problem, answer.lines[side.min(rows - 1)])
    } else {
        let padded = answer
            .labels
            .chunks(cols)
            .take(side)
            .map(|row| row.iter().chain([&Label::BLANK].into_iter().cycle()));
        answer.labels = padded.flat_map(|row| row.take(side)).copied().collect();
        (Problem::WrongSize { rows: rows as u32, cols: cols as u32, side: side as u32 }, answer.lines[0])
    };
    answer.labels.truncate(side * side);
    Some(Fault { problem, line: Some(line), cells: Vec::new() })
}

/// The label that stands alone, preferring 0, −1 and symbols; else what the input or the tiles say.
fn find_defect(survey: &Survey, odd: &[Piece], echoed: Option<Cell>) -> Option<Cell> {
    let drawing = &survey.drawing;
    let empty = |piece: &Piece| drawing.labels[piece.first as usize].looks_empty();
    let any_empty = odd.iter().any(empty);
    let mut alone = odd.iter().filter(|piece| piece.count == 1 && empty(piece) == any_empty);
    let sole =
        alone.next().filter(|_| alone.next().is_none()).map(|piece| drawing.cell(piece.first as usize));
    let is_odd = |&cell: &Cell| {
        drawing.owner(cell) == 0
            || odd.iter().any(|piece| drawing.owners[piece.first as usize] == drawing.owner(cell))
    };
    sole.or(echoed).or_else(|| survey.trace_defect().ok().filter(is_odd))
}

/// Settles the defect's cell and every label that is not one L.
fn mark_odd(survey: &mut Survey, odd: &[Piece], pieces: usize) {
    let defect = survey.defect.map(|cell| survey.drawing.index(cell));
    let on_defect = defect.map_or(0, |index| survey.drawing.owners[index]);
    let mut defect_state = if on_defect == 0 { CellState::Defect } else { CellState::CoveredDefect };
    let (mut unlaid, mut bad, mut listed) = (Vec::new(), vec![false; pieces + 1], Vec::new());
    for &Piece { first, count } in odd {
        let drawing = &survey.drawing;
        let (owner, label) = (drawing.owners[first as usize], drawing.labels[first as usize]);
        let text = || drawing.spellings.text(label);
        let shared = owner == on_defect && count == 4 && is_l_and(drawing, owner, defect);
        if owner == on_defect && (count == 1 || shared || label.looks_empty()) {
            defect_state = CellState::Defect;
        }
        if shared {
            bad[owner as usize] = true;
            listed.push((owner, Problem::SharedWithDefect { label: text() }));
        } else if owner != 0 && (label.looks_empty() || (count == 1 && odd.len() == 1 && owner != on_defect))
        {
            unlaid.push(owner);
        } else if owner != 0 && (owner != on_defect || count > 1) {
            bad[owner as usize] = true;
            if tally(&mut survey.totals.bad_labels) {
                listed.push((owner, Problem::NotAnL { label: text(), count }));
            }
        }
    }
    unlaid.retain(|&owner| owner != on_defect || odd.len() > 1 || survey.hole.is_none());
    if !unlaid.is_empty() {
        clear(&mut survey.drawing, pieces, &unlaid);
    }
    if !listed.is_empty() {
        mark_bad(survey, &bad, listed);
    }
    let (Some(cell), Some(index)) = (survey.defect, defect) else { return };
    // The end of the text can leave the defect's label looking like half a tile.
    let mut others = survey.drawing.owners.iter().filter(|&&owner| owner == on_defect);
    if defect_state == CellState::CoveredDefect && others.nth(1).is_some() {
        survey.add(Problem::CoveredDefect, survey.drawing.line(cell), [cell]);
        survey.drawing.states[index] = defect_state;
    } else {
        (survey.drawing.owners[index], survey.drawing.states[index]) = (0, CellState::Defect);
    }
}

/// Marks the cells of the `bad` owners, and adds a fault with its cells for those `listed`.
fn mark_bad(survey: &mut Survey, bad: &[bool], listed: Vec<(u32, Problem)>) {
    let drawing = &mut survey.drawing;
    let mut cells = vec![Vec::new(); listed.len()];
    let last = listed.last().map_or(0, |&(owner, _)| owner);
    for index in (0..drawing.owners.len()).filter(|&index| bad[drawing.owners[index] as usize]) {
        drawing.states[index] = CellState::BadTile;
        let owner = drawing.owners[index];
        if owner <= last
            && let Ok(at) = listed.binary_search_by_key(&owner, |&(owner, _)| owner)
            && cells[at].len() < Fault::MAX_CELLS
        {
            cells[at].push(index);
        }
    }
    for ((_, problem), cells) in listed.into_iter().zip(cells) {
        let cells: Vec<Cell> = cells.into_iter().map(|index| survey.drawing.cell(index)).collect();
        survey.add(problem, survey.drawing.line(cells[0]), cells);
    }
}

/// The first cell of a valid grid whose label is not P1911's: 0 for the defect, and the tiles from 1
/// as they are met.
pub(super) fn first_misnumbered(survey: &Survey) -> Option<Fault> {
    let drawing = &survey.drawing;
    // Owners count as met too, but the defect took one of their numbers.
    let before_defect = drawing.owners.iter().take_while(|&&owner| owner != 0).max().copied().unwrap_or(0);
    let number = |index: usize| drawing.owners[index] - u32::from(drawing.owners[index] > before_defect);
    let index = (0..drawing.labels.len())
        .find(|&index| drawing.labels[index].number() != Some(number(index) as i32))?;
    let cell = drawing.cell(index);
    let problem = Problem::WrongNumber { label: drawing.label(cell)?, expected: number(index) };
    Some(Fault { problem, line: drawing.line(cell), cells: vec![cell] })
}
