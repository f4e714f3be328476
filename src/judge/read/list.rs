//! Reads a table as a list of tiles: works out k, and tells echoed input from a first tile.

use super::table::Table;
use super::{Answer, Label, MAX_CHECK_K, Unreadable};
use crate::judge::entry::Entry;
use crate::judge::{Hints, Layout};
use crate::{Board, Cell};

pub(super) fn read(table: &Table, hints: Hints) -> Result<Answer, Unreadable> {
    let is_tile = |labels: &[Label]| labels.iter().all(|&l| l.number().is_some() || l == Label::PROSE);
    let mut answer = Answer::new(Layout::List, 3);
    answer.labels.reserve(3 * table.span.len());
    answer.lines.reserve(table.span.len());
    for row in table.span {
        // Only echoed input and a header can stand before the first tile.
        let opening = answer.lines.len() <= 1;
        if !table.is_member(row) {
            if row.prose == 0 && !(opening && row.width() == 1) {
                return Err(table.ragged(row));
            }
            // The echoed input has a line of its own, and then a title runs into the first tile.
            let tail = table.lexed.tail(row);
            if opening && tail.len() == 3 && is_tile(tail) {
                answer.push(row.line, tail);
            }
        } else if is_tile(table.values(row)) {
            answer.push(row.line, table.values(row));
        } else if !opening || table.values(row).iter().any(|label| label.number().is_some()) {
            let names = table.values(row).iter().filter(|&&l| l.number().is_none() && l != Label::PROSE);
            let text = names.map(|&name| table.lexed.names.spellings.text(name)).next().unwrap_or_default();
            return Err(Unreadable::NotANumber { line: row.line, text });
        }
    }
    let is_whole = |answer: &Answer| (answer.labels.len() + 1).is_power_of_two() && !answer.labels.is_empty();
    let below = table.row_below().filter(|&(_, labels)| is_tile(labels));
    if let Some((line, labels)) = below.filter(|&(_, labels)| labels.len() == 3) {
        answer.push(line, labels);
    }
    if let Some((line, labels)) = table.row_above().filter(|&(_, labels)| is_tile(labels))
        && !is_whole(&answer)
    {
        answer.labels.splice(..0, labels.iter().copied().filter(|&label| label != Label::PROSE));
        answer.lines.insert(0, line);
    }
    if answer.lines.is_empty() {
        return Err(Unreadable::NoAnswer);
    }
    settle(&mut answer, hints)?;
    // A lone number under the list may be a count or a time, but two are a tile cut short.
    if let Some((line, labels)) = below.filter(|&(_, labels)| labels.len() == 2 && !answer.is_whole()) {
        answer.push(line, labels);
    }
    Ok(answer)
}

/// Finds k, and takes off a first row that is the input.
pub(super) fn settle(answer: &mut Answer, hints: Hints) -> Result<(), Unreadable> {
    answer.k = hints.k.map_or_else(|| infer_k(answer, hints), Ok)?;
    answer.echo = echo(answer, hints);
    if answer.echo.is_some() {
        answer.labels.drain(..3);
        answer.lines.remove(0);
    }
    if answer.lines.is_empty() { Err(Unreadable::NoAnswer) } else { Ok(()) }
}

/// The board that has this many tiles, or else the smallest that holds them.
fn infer_k(answer: &Answer, hints: Hints) -> Result<u32, Unreadable> {
    let count = answer.lines.len();
    let tiles = |k: u32| (1 << (2 * k)) / 3;
    let beyond = |k: u32| Entry::all(&answer.labels).filter(|entry| entry.x.max(entry.y) > 1 << k).count();
    let holds_defect = |k: &u32| hints.row.max(hints.col).unwrap_or(1) <= 1 << k;
    let sizes = (1..=MAX_CHECK_K).filter(holds_defect);
    let about = |k| [tiles(k), 3 * tiles(k)].iter().any(|&lines| count.abs_diff(lines) <= 1 + lines / 8);
    // The first row may be the input, which names k and not a row.
    let by_count = sizes.clone().find(|&k| about(k) && 4 * beyond(k) <= count && (k > 1 || count <= 3));
    by_count
        .or_else(|| sizes.clone().find(|&k| count <= 4 * tiles(k) && beyond(k) == 0))
        .or_else(|| sizes.clone().find(|&k| count <= tiles(k)))
        .ok_or(Unreadable::TooLarge)
}

/// `3 3 3` is both an input and a tile. It is the input if the list is better off without it.
fn echo(answer: &Answer, hints: Hints) -> Option<Board> {
    let mut rest = Entry::all(&answer.labels);
    let (first, k, side) = (rest.next()?, answer.k, 1 << answer.k);
    let board = |(row, col): (i32, i32)| Board::new(k.into(), row as u64, col as u64).ok();
    let covered = |cell: &Cell| {
        rest.clone().filter_map(|entry| entry.tile(side)).any(|tile| tile.cells().contains(cell))
    };
    let is_defect = |board: &Board| {
        hints.defect().map_or_else(|| !covered(&board.defect()), |defect| defect == board.defect())
    };
    let (names_k, row, col) = (first.x == k as i32, first.y, first.shape);
    let no_tile = |_: &Board| names_k && first.missing().is_none() && hints.defect().is_none();

    if answer.labels.len() == (1 << (2 * k)) + 2 && (names_k || first.x == side as i32) {
        // The program may count from 0, or take the column first.
        let meant = [(row, col), (row.saturating_add(1), col.saturating_add(1)), (col, row)];
        return meant.into_iter().filter_map(board).find(is_defect).or(board((row, col)).filter(no_tile));
    }
    let board = board((row, col)).filter(|board| names_k && (no_tile(board) || is_defect(board)))?;
    let collides = first
        .tile(side)
        .map(|tile| tile.cells())
        .is_none_or(|cells| cells.iter().any(|cell| hints.defect() == Some(*cell) || covered(cell)));
    // In a list that is already whole and is wrong elsewhere, a collision proves nothing.
    let astray = answer.is_whole() && rest.any(|entry| entry.tile(side).is_none());
    (collides && !astray).then_some(board)
}
