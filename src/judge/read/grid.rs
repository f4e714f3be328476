//! Reads a table as a grid: chooses among its printouts, and works out k.

use super::answer::{Answer, Body, Grid};
use super::label::{Label, Names};
use super::table::Table;
use crate::judge::findings::{MAX_CHECK_K, Note, Unreadable};
use crate::judge::hints::Hints;

pub(super) fn read(mut table: Table, names: &Names, text: &str, hints: Hints) -> Result<Answer, Unreadable> {
    let side = table.width;
    // Above a 2×2 grid, the echoed row and column look like a third row.
    if side == 2 && table.lines.len() == 3 && table.values[..2].iter().all(|label| (0..=2).contains(&label.0))
    {
        table.keep(1..3);
    }
    let notes = Vec::from_iter(choose_printout(&mut table, hints));
    if let Some(ragged) = table.ragged.filter(|_| notes.is_empty()) {
        return Err(ragged);
    }
    let Table { values: mut labels, lines, .. } = table;
    // Output that stops within a row may stop within a number, which would then pass for another tile's.
    let stops_early = labels.len() < side * side && !labels.len().is_multiple_of(side);
    if stops_early && text.ends_with(|c: char| c.is_ascii_digit()) {
        labels.pop();
    }

    let (line, rows) = (lines[0], lines.len());
    let k = match hints.k {
        // A lone pair of numbers is the echoed input of a program that then stopped.
        _ if rows == 1 && side == 2 => return Err(Unreadable::NoAnswer),
        Some(k) if side == 1 << k || rows.abs_diff(side) <= 1 => k,
        _ if side > 1 << MAX_CHECK_K && rows > 1 => return Err(Unreadable::TooLarge),
        _ if side.is_power_of_two() && rows < 2 * side && side <= 1 << MAX_CHECK_K => {
            hints.k.unwrap_or(side.ilog2())
        }
        _ => return Err(Unreadable::NotABoard { line, rows: rows as u32, cols: side as u32 }),
    };
    let grid = Grid { width: side, spellings: names.spellings(&labels), labels };
    Ok(Answer { k, body: Body::Grid(grid), lines, echo: None, notes })
}

/// Every tile has one cell above another. Rows cut in the wrong places have almost none.
pub(super) fn looks_tiled(labels: &[Label], side: usize) -> bool {
    let stacked = labels.iter().zip(&labels[side..]).filter(|(upper, lower)| upper == lower);
    4 * stacked.count() >= labels.len()
}

/// Keeps one of several grids. They are printouts of one board if the earlier differ from the last only
/// where they are still unfilled. Otherwise they are cases, and the last with the given defect is kept.
fn choose_printout(table: &mut Table, hints: Hints) -> Option<Note> {
    let side = table.width;
    let grids: Vec<&[Label]> = table.values.chunks(side * side).collect();
    let (&last, earlier) = grids.split_last()?;
    let count = grids.len() as u32 + table.others;
    if count == 1 || !table.is_grid() || last.len() < side * side {
        return None;
    }
    let is_draft = |grid: &&[Label]| {
        let changed = || grid.iter().zip(last).filter(|(was, is)| was != is).map(|(&was, _)| was);
        // The defect may have had a mark of its own.
        changed().take(2).any(|unfilled| changed().filter(|&was| was != unfilled).count() <= 1)
            || grid == &last
    };
    let has_defect = |grid: &&[Label]| {
        let on_defect =
            hints.defect().and_then(|at| grid.get((at.row as usize - 1) * side + at.col as usize - 1));
        grid.iter().filter(|&label| Some(label) == on_defect).count() == 1
    };
    let is_finished = |grid: &&[Label]| grid.iter().filter(|label| label.looks_empty()).count() == 1;
    let are_drafts =
        earlier.iter().all(|grid| is_draft(grid) && (side > 2 || !is_finished(grid) || grid == &last));
    if !are_drafts && !earlier.iter().all(|grid| looks_tiled(grid, side)) {
        return None;
    }
    let chosen = grids.iter().rposition(has_defect).filter(|_| !are_drafts).unwrap_or(earlier.len());
    table.keep(chosen * side..(chosen + 1) * side);
    let line = table.lines[0];
    Some(if are_drafts && table.others == 0 {
        Note::LastPrintout { line }
    } else {
        Note::SeveralCases { count, line }
    })
}
