//! Keeps one of several answers in a table: the last that is for the given board, or else the last.

use std::ops::Range;

use super::answer::{Answer, k_of, tiles};
use super::family::{is_bare_answer, runs};
use super::label::Label;
use super::lex::{Lexed, Row};
use crate::judge::findings::Note;
use crate::judge::terms::Hints;

/// Each answer's rows, and whether it is for the given board.
type Cases = Vec<(Range<usize>, bool)>;

/// The note that says which was kept, if there was a choice.
pub fn choose(table: &mut Answer, lexed: &Lexed, hints: Hints) -> Option<Note> {
    let are_grids = table.is_grid();
    let (cases, are_drafts) = if are_grids { grids(table, hints)? } else { (lists(table, hints)?, false) };
    let is_other = |run: &&[Row]| is_bare_answer(run) && table.lines.binary_search(&run[1].line).is_err();
    let others = runs(&lexed.rows).filter(|run| run.len() > 2).filter(is_other).count();
    let count = (cases.len() + others) as u32;
    if count == 1 {
        return None;
    }
    let (rows, _) = cases.iter().rfind(|(_, is_asked_for)| *is_asked_for && !are_drafts).or(cases.last())?;
    table.keep(rows.clone());
    let (line, is_one_board) = (table.lines[0], are_drafts && others == 0);
    Some(if is_one_board { Note::LastPrintout { line } } else { Note::SeveralCases { count, line } })
}

/// Every tile has one cell above another. Rows cut in the wrong places have almost none.
pub fn looks_tiled(labels: &[Label], side: usize) -> bool {
    4 * labels.iter().zip(&labels[side..]).filter(|(upper, lower)| upper == lower).count() >= labels.len()
}

/// Whole grids, and whether the earlier are drafts: the same as the last, but where they are still unfilled.
fn grids(table: &Answer, hints: Hints) -> Option<(Cases, bool)> {
    let side = Some(table.width).filter(|side| side.is_power_of_two())?;
    let grids: Vec<&[Label]> = table.values.chunks(side * side).collect();
    let (&last, earlier) = grids.split_last().filter(|(last, _)| last.len() == side * side)?;
    let is_draft = |grid: &&[Label]| {
        let changed = || grid.iter().zip(last).filter(|(was, is)| was != is).map(|(&was, _)| was);
        // The defect may have had a mark of its own. On a 2×2 board, that is all that two cases differ in.
        let is_filler = |label: Label| changed().filter(|&was| was != label).count() <= 1;
        let is_finished = side == 2 && grid.iter().filter(|was| was.looks_empty()).count() == 1;
        *grid == last || (changed().take(2).any(is_filler) && !is_finished)
    };
    let defect = hints.defect().map(|cell| (cell.row as usize - 1) * side + cell.col as usize - 1);
    let is_lone = |grid: &[Label], at| grid.iter().filter(|&label| Some(label) == grid.get(at)).count() == 1;
    let has_defect = |grid| !earlier.is_empty() && defect.is_some_and(|at| is_lone(grid, at));
    let cases = (0..).step_by(side).zip(&grids).map(|(top, grid)| (top..top + side, has_defect(grid)));
    let are_drafts = earlier.iter().all(is_draft);
    (are_drafts || earlier.iter().all(|grid| looks_tiled(grid, side))).then(|| (cases.collect(), are_drafts))
}

/// Whole lists that stand apart. Each may have its echoed input as a first row.
fn lists(table: &Answer, hints: Hints) -> Option<Cases> {
    let spacing = (table.lines.get(1)? - table.lines[0]).max(1);
    if k_of(3, table.lines.len()).is_some() {
        return Some(vec![(0..table.lines.len(), true)]);
    }
    let (mut cases, mut end) = (Vec::new(), 0);
    for run in table.lines.chunk_by(|a, b| b - a <= spacing) {
        let k = k_of(3, run.len()).or(k_of(3, run.len() - 1)).filter(|&k| k > 1)?;
        end += run.len();
        let mut cells = table.entries().take(end).skip(end - tiles(k)).flat_map(|entry| entry.cells(1 << k));
        let is_free = run.len() == table.lines.len() || !cells.any(|cell| Some(cell) == hints.defect());
        cases.push((end - tiles(k)..end, hints.k.is_none_or(|given| given == k) && is_free));
    }
    Some(cases)
}
