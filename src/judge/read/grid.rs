//! Reads a table as a grid: settles its first and last rows, its headers and any earlier printouts.

use super::lex::Row;
use super::table::Table;
use super::{Answer, Label, MAX_CHECK_K, Unreadable};
use crate::judge::{Hints, Layout, Note};

/// A line's number and its labels.
type Line<'a> = (u32, &'a [Label]);

pub(super) fn read(table: &Table, text: &str, hints: Hints) -> Result<Answer, Unreadable> {
    let side = table.width;
    let mut rows: Vec<Line> = table.members().map(|row| (row.line, table.values(row))).collect();
    drop_headers(&mut rows, side);
    let odd = if rows.len().is_multiple_of(side) { None } else { complete(table, &mut rows, hints)? };

    let mut answer = Answer::new(Layout::Grid, side);
    answer.labels.reserve(rows.len() * side);
    rows.iter().for_each(|&(line, labels)| answer.push(line, labels));
    if let Some(row) = odd {
        insert_odd_row(&mut answer, table, row, text)?;
    }
    keep_last_printout(&mut answer)?;
    // Output that stops early may stop within a number, which would then pass for another tile's.
    let stops_early = answer.lines.len() > 1 && answer.labels.len() < side * side;
    let within_row = !answer.labels.len().is_multiple_of(side);
    if stops_early && within_row && text.ends_with(|c: char| c.is_ascii_digit()) {
        answer.labels.pop();
    }

    let (line, count) = (answer.lines[0], answer.lines.len());
    answer.k = match hints.k {
        // A lone pair of numbers is the echoed input of a program that then crashed.
        _ if count == 1 && side == 2 => return Err(Unreadable::NoAnswer),
        Some(k) if side == 1 << k || count.abs_diff(side) <= 1 => k,
        _ if side > 1 << MAX_CHECK_K && count > 1 => return Err(Unreadable::TooLarge),
        _ if side.is_power_of_two() && count < 2 * side && side <= 1 << MAX_CHECK_K => {
            hints.k.unwrap_or(side.ilog2())
        }
        _ => return Err(Unreadable::NotABoard { line, rows: count as u32, cols: side as u32 }),
    };
    Ok(answer)
}

/// Column headers count up or are names, and no tiling has a row like that. For a 2×2 grid this
/// also drops the echoed row and column.
fn drop_headers(rows: &mut Vec<Line>, side: usize) {
    let [(_, header), (_, next), ..] = rows[..] else { return };
    let numbers = |labels: &[Label]| labels.iter().filter(|label| label.number().is_some()).count();
    let counts_up = header.windows(2).all(|pair| pair[1].follows(pair[0]));
    if side == 2 && rows.len() == 3 {
        rows.remove(0);
    } else if side > 2 && rows.len() != side && (counts_up || (numbers(header) == 0 && numbers(next) > 1)) {
        rows.retain(|&(_, labels)| labels != header);
    }
}

/// Looks next to the table for the rows that it lacks. Returns a row that belongs but does not fit.
fn complete<'a>(
    table: &Table<'a>,
    rows: &mut Vec<Line<'a>>,
    hints: Hints,
) -> Result<Option<&'a Row>, Unreadable> {
    let side = table.width;
    let all_but_one = |row: &Row| row.width() + 1 == side + usize::from(table.numbered);
    // A word can mark the defect, but a row that only starts with one has a caption.
    let worded = |row: &Row| row.prose == 1 && all_but_one(row);
    let first = rows.first().map_or(0, |&(line, _)| line);
    let inside = |row: &&Row| row.line >= first && !table.is_member(row) && (row.prose == 0 || worded(row));
    let mut strays = table.span.iter().filter(inside);
    if let Some(row) = strays.next() {
        let fits = rows.len() + 1 == side && all_but_one(row) && strays.next().is_none();
        return if fits { Ok(Some(row)) } else { Err(table.ragged(row)) };
    }
    if rows.len() > side {
        return Ok(None);
    }
    let joins = |upper: &[Label], lower: &[Label]| {
        let same = upper.iter().zip(lower).filter(|(upper, lower)| upper == lower).count();
        side == 2 || upper.len() != lower.len() || 4 * same >= side || hints.k.is_some()
    };
    let below = table.row_below().filter(|&(_, labels)| labels.len() == side);
    let above = table.row_above().filter(|&(_, labels)| rows.first().is_none_or(|row| joins(labels, row.1)));
    rows.extend(below);
    if rows.len() < side {
        rows.splice(..0, above);
    }
    if rows.len() == side {
        return Ok(None);
    }
    let edges =
        [table.above.last().filter(|_| above.is_none()), table.below.first().filter(|_| below.is_none())];
    let next_to = |row: &&Row| {
        let labels = table.lexed.labels(row);
        let neighbour = if row.line < first { rows.first() } else { rows.last() };
        let shared = neighbour.map_or(0, |row| {
            labels.iter().take(3).filter(|&label| row.1.iter().take(4).any(|l| l == label)).count()
        });
        rows.len() + 1 == side && all_but_one(row) && row.prose <= 1 && shared > 0 && side > 2
    };
    if let Some(row) = edges.into_iter().flatten().rev().find(next_to) {
        return Ok(Some(row));
    }
    if let Some(row) = edges[0].filter(|row| row.prose == 0 && row.width() > 3 && !table.numbered) {
        return Err(table.ragged(row));
    }
    rows.extend(table.row_below().filter(|_| below.is_none()));
    Ok(None)
}

/// Adds a row that is one value short: the defect is a word or an empty space, or the output ends.
fn insert_odd_row(answer: &mut Answer, table: &Table, row: &Row, text: &str) -> Result<(), Unreadable> {
    let (side, at) = (answer.width, answer.lines.partition_point(|&line| line <= row.line));
    let mut labels = table.lexed.labels(row)[usize::from(table.numbered)..].to_vec();
    if labels.iter().filter(|&&label| label != Label::PROSE).count() + 1 != side {
        return Err(table.ragged(row));
    }
    if let Some(word) = labels.iter_mut().find(|label| **label == Label::PROSE) {
        *word = Label::ascii(b'*');
    } else {
        let neighbours = [at.wrapping_sub(1), at].map(|row| answer.labels.chunks(side).nth(row));
        let line = |number: u32| text.lines().nth(number as usize - 1).unwrap_or_default();
        // A cell printed as spaces leaves its row as long, or with as many separators, as a whole one.
        let separators = |number| line(number).chars().filter(|c| !c.is_alphanumeric() && *c != '-').count();
        let whole = answer.lines[at.saturating_sub(1)];
        let aligned = line(row.line).len() == line(whole).len() && line(row.line).contains("  ");
        if aligned || separators(row.line) >= separators(whole) {
            labels.insert(best_gap(&labels, line(row.line), neighbours.into_iter().flatten()), Label::BLANK);
        } else if at + 1 < side {
            return Err(table.ragged(row));
        }
    }
    answer.labels.splice(at * side..at * side, labels);
    answer.lines.insert(at, row.line);
    Ok(())
}

/// Where a gap in `labels` lines the most of them up with the rows above and below. Among equals, it
/// is where the text of the line has the most room.
fn best_gap<'a>(
    labels: &[Label],
    line: &str,
    neighbours: impl Iterator<Item = &'a [Label]> + Clone,
) -> usize {
    let matches = |label: Label, col: usize| {
        neighbours.clone().filter(|row| row.get(col) == Some(&label)).count() as i64
    };
    let line = format!(" {line} ");
    let mut room: Vec<usize> =
        line.split(char::is_alphanumeric).map(str::len).filter(|&len| len > 0).collect();
    room.drain(..room.len().saturating_sub(labels.len() + 1));
    let gains = labels.iter().enumerate().scan(0, |gain, (col, &label)| {
        *gain += matches(label, col) - matches(label, col + 1);
        Some(*gain)
    });
    let gaps = [0].into_iter().chain(gains).enumerate();
    gaps.max_by_key(|&(gap, gain)| (gain, room.get(gap))).map_or(0, |(gap, _)| gap)
}

/// Some programs print the board before they start, or after every tile. Those printouts differ
/// from the last only in cells that are still empty.
fn keep_last_printout(answer: &mut Answer) -> Result<(), Unreadable> {
    let (side, rows) = (answer.width, answer.lines.len());
    if rows <= side || !answer.labels.len().is_multiple_of(side * side) || !side.is_power_of_two() {
        return Ok(());
    }
    let (earlier, last) = answer.labels.split_at(answer.labels.len() - side * side);
    let line = answer.lines[rows - side];
    for (grid, lines) in earlier.chunks(side * side).zip(answer.lines.chunks(side)) {
        let mut changed = grid.iter().zip(last).filter(|(was, is)| was != is && !was.looks_empty());
        if changed.nth(usize::from(side > 2)).is_some() {
            return Err(Unreadable::TwoAnswers { line: lines[0], other: line });
        }
    }
    answer.labels.drain(..(rows - side) * side);
    answer.lines.drain(..rows - side);
    answer.notes.push(Note::LastPrintout { line });
    Ok(())
}
