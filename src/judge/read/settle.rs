//! Settles what a table is, grid or list, and for which board; and accounts for the text around it.

use super::answer::Answer;
use super::input::echoed;
use super::label::Label;
use super::lex::{Lexed, Row};
use super::text::quote;
use super::{cases, list};
use crate::judge::findings::{MAX_CHECK_K, Note, Unreadable};
use crate::judge::terms::{Hints, Layout};

pub fn settle(mut table: Answer, lexed: &Lexed, hints: Hints) -> Result<Answer, Unreadable> {
    let named = if lexed.names.is_empty() { &[][..] } else { &table.values };
    let used = named.iter().filter_map(|label| label.name_index()).max().map_or(0, |last| last + 1);
    table.names = lexed.names.iter().take(used).map(|name| quote(name)).collect();
    let is_small = |label: &Label| (0..=2).contains(&label.0);
    // Where a grid is asked for, four rows of three are the 4×4 one less a column. Its list would have five.
    let is_narrow =
        hints.format.is_some_and(|format| format.layout() == Layout::Grid) && table.lines.len() == 4;
    if list::is_list(&table) && !(is_narrow && table.width == 3) {
        table.layout = Layout::List;
        list::make_entries(&mut table, hints)?;
    } else if (table.width, table.lines.len()) == (2, 3) && table.values[..2].iter().all(is_small) {
        // Above a 2×2 grid, the echoed row and column look like a third row.
        table.keep(1..3);
    }
    match cases::choose(&mut table, lexed, hints) {
        Some(note) => table.notes.push(note),
        None => table.ragged.take().map_or(Ok(()), Err)?,
    }
    if table.is_grid() {
        table.k = k_of_grid(&table, hints)?;
        // Output that stops within a row may stop within a number, which would then pass for another tile's.
        let stops_early = table.lines.len() <= table.width && !table.values.len().is_multiple_of(table.width);
        table.values.pop_if(|_| stops_early && lexed.text.ends_with(|c: char| c.is_ascii_digit()));
    } else {
        table.k = hints.k.or_else(|| list::infer_k(&table, hints)).ok_or(Unreadable::TooLarge)?;
        table.keep(usize::from(list::starts_with_input(&table, hints))..table.lines.len());
    }
    if table.lines.is_empty() {
        return Err(Unreadable::NoAnswer);
    } else if !lexed.rows.is_empty() && lexed.labels.len() != table.value_count() {
        note_the_rest(&mut table, lexed, hints);
    }
    Ok(table)
}

fn k_of_grid(grid: &Answer, hints: Hints) -> Result<u32, Unreadable> {
    let (side, rows, largest) = (grid.width, grid.lines.len(), 1 << MAX_CHECK_K);
    match hints.k {
        // A lone pair of numbers is the echoed input of a program that then stopped.
        _ if rows == 0 || (rows, side) == (1, 2) => Err(Unreadable::NoAnswer),
        Some(k) if side == 1 << k || rows.abs_diff(side) <= 1 => Ok(k),
        _ if side > largest && rows > 1 => Err(Unreadable::TooLarge),
        k if side.is_power_of_two() && rows < 2 * side && side <= largest => Ok(k.unwrap_or(side.ilog2())),
        _ => Err(Unreadable::NotABoard { line: grid.lines[0], rows: rows as u32, cols: side as u32 }),
    }
}

/// Finds the echoed input, and the first other text and other numbers.
fn note_the_rest(answer: &mut Answer, lexed: &Lexed, hints: Hints) {
    let (first, last) = (answer.lines[0], answer.lines[answer.lines.len() - 1]);
    let (above, rest) = lexed.rows.split_at(lexed.rows.partition_point(|row| row.line < first));
    let written = answer.value_count() - usize::from(answer.values.contains(&Label::BLANK));
    let (mut within, mut values) = (0, 0);
    // The last row of the answer may go on over several lines.
    while rest.get(within).is_some_and(|row| row.line <= last || values < written) {
        (values, within) = (values + rest[within].width(), within + 1);
    }
    let (within, below) = rest.split_at(within);

    let tails = above.iter().filter_map(|row| lexed.stretches(row).next_back());
    let mut typed: Vec<Label> = tails.flatten().copied().rev().take(3).collect();
    typed.reverse();
    answer.echo = echoed(&typed, answer.k, hints.base);

    let has_numbers = |row: &&Row| {
        let in_a_row = lexed.labels(row).split(|label| !label.is_number()).map(<[_]>::len).max();
        in_a_row > Some(usize::from(row.prose > 0))
    };
    let before_input = &above[..above.len().saturating_sub(if answer.echo.is_some() { 3 } else { 0 })];
    let apart = before_input.iter().chain(below).find(has_numbers).map(|row| row.line);
    // A note on several answers accounts for the numbers of the others.
    let is_alone = answer.notes.is_empty();
    let numbers = (values > answer.value_count()).then_some(first).or(apart).filter(|_| is_alone);
    let text = above.iter().chain(within.iter().filter(|row| row.prose > 0)).chain(below).next();
    answer.notes.extend(text.map(|row| Note::OtherText { line: row.line }));
    answer.notes.extend(numbers.map(|line| Note::OtherNumbers { line }));
}
