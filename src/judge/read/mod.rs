//! Finds the answer in a program's output, among prompts, echoed input, frames and closing lines.
//!
//! `lex` cuts the text into rows of labels, `family` and `table` pick the rows that belong together, and
//! `grid` or `list` reads them. If they are no whole answer, `regroup` cuts the text in other ways, and
//! `mishap` may know what it is instead. Whatever is passed over gets a note.

mod answer;
mod family;
mod grid;
mod input;
mod label;
mod lex;
mod list;
mod mishap;
mod regroup;
mod table;
mod token;

use std::borrow::Cow;

pub(super) use answer::{Answer, Body, Entry, Grid, List, shape_numberings};
pub use input::{read_input, read_input_from};
pub(super) use label::{Label, quote};
pub(super) use lex::lines;
pub(super) use mishap::line_at;

use super::findings::{MAX_CHECK_K, Note, Unreadable};
use super::hints::Hints;
use input::echoed;
use lex::{Lexed, Row, lex};
use table::Table;

/// Up to this many values, a copy costs nothing.
const SMALL: usize = 1 << 12;

/// UTF-8, or UTF-16 where a byte-order mark says so. Text in any other encoding loses its words and
/// keeps its numbers.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub(super) fn read(text: &str, hints: Hints) -> Result<Answer, Unreadable> {
    // The lines of a traceback have numbers in them, and repeat as rows do.
    let (output, crash) = match mishap::crash(text) {
        Some(start) => (&text[..start], Some(line_at(text, start))),
        None => (text, None),
    };
    let mut reading = best_reading(output, hints);
    if !reading.as_ref().is_ok_and(|answer| answer.is_whole() && answer.k > 1) {
        mishap::source_code(output).map_or(Ok(()), |line| Err(Unreadable::SourceCode { line }))?;
    }
    if !reading.as_ref().is_ok_and(Answer::is_whole) {
        mishap::run_together(output).map_or(Ok(()), |line| Err(Unreadable::RunTogether { line }))?;
    }
    match (&mut reading, crash) {
        (Ok(answer), Some(line)) => answer.notes.insert(0, Note::Crashed { line }),
        (Err(reason), Some(line)) => *reason = Unreadable::Crashed { line },
        (_, None) => {}
    }
    reading
}

fn best_reading(text: &str, hints: Hints) -> Result<Answer, Unreadable> {
    let mut lexed = lex(text)?;
    if lexed.labels.len() > SMALL
        && let Some(table) = Table::of_all(&mut lexed)
    {
        match read_body(table, &lexed, text, hints) {
            Ok(answer) if answer.is_whole() => return Ok(answer),
            _ => lexed = lex(text)?,
        }
    }
    let as_printed =
        Table::gather(&lexed, text, hints).and_then(|table| read_table(table, &lexed, text, hints));
    let whole = as_printed.as_ref().ok().filter(|answer| answer.is_whole()).map_or(0, |answer| answer.k);
    // A few rows of touching values can pass for a small table by chance, so a larger reading wins.
    let mut sizes =
        (whole + 1..=MAX_CHECK_K).rev().filter(|&k| whole <= 3 && hints.k.is_none_or(|given| given == k));
    let regrouped = sizes
        .find_map(|k| packed(text, k, hints))
        .or_else(|| (whole == 0).then(|| reflowed(&lexed, text, hints))?);
    regrouped.map_or(as_printed, Ok)
}

fn packed(text: &str, k: u32, hints: Hints) -> Option<Answer> {
    regroup::spaced_out(text, 1 << k).find_map(|(width, text)| {
        let lexed = lex(&text).ok()?;
        let mut answer = read_table(Table::gather(&lexed, &text, hints).ok()?, &lexed, &text, hints).ok()?;
        answer.notes.push(Note::Packed { width });
        let Body::Grid(grid) = &answer.body else { return None };
        let is_enough = k > 1 || hints.k.is_some() || grid.labels.iter().any(|label| label.looks_empty());
        (answer.k == k && is_enough && is_plausible(&answer)).then_some(answer)
    })
}

fn reflowed(lexed: &Lexed, text: &str, hints: Hints) -> Option<Answer> {
    regroup::reflowed(lexed).find_map(|(before, table)| {
        let mut answer = read_table(table, lexed, text, hints).ok()?;
        let typed = echoed(&before, answer.k, hints.base)
            .filter(|&typed| hints.defect().is_none_or(|given| given == typed));
        answer.echo = answer.echo.or(typed);
        answer.notes.push(Note::Reflowed);
        // Four small numbers look like a 2×2 grid by chance, unless one is plainly the defect.
        let is_enough =
            answer.k > 1 || (hints.k.is_some() && lexed.labels.iter().any(|label| label.looks_empty()));
        (is_plausible(&answer) && is_enough && (before.is_empty() || typed.is_some())).then_some(answer)
    })
}

fn is_plausible(answer: &Answer) -> bool {
    let is_near = |at: i32| (0..=(1 << answer.k) + 1).contains(&at);
    answer.is_whole()
        && match &answer.body {
            Body::Grid(grid) => grid::looks_tiled(&grid.labels, grid.width),
            Body::List(list) => {
                list.entries().all(|tile| is_near(tile.x) && is_near(tile.y) && (0..=4).contains(&tile.shape))
            }
        }
}

fn read_body(table: Table, lexed: &Lexed, text: &str, hints: Hints) -> Result<Answer, Unreadable> {
    if list::is_list(&table) {
        list::read(table, &lexed.names, hints)
    } else {
        grid::read(table, &lexed.names, text, hints)
    }
}

fn read_table(table: Table, lexed: &Lexed, text: &str, hints: Hints) -> Result<Answer, Unreadable> {
    let mut answer = read_body(table, lexed, text, hints)?;
    if lexed.labels.len() != answer.value_count() {
        note_the_rest(&mut answer, lexed, hints);
    }
    Ok(answer)
}

/// Accounts for all that the text has besides the answer.
fn note_the_rest(answer: &mut Answer, lexed: &Lexed, hints: Hints) {
    let (first, last) = (answer.lines[0], answer.lines[answer.lines.len() - 1]);
    let (above, rest) = lexed.rows.split_at(lexed.rows.partition_point(|row| row.line < first));
    let (mut within, mut values) = (0, 0);
    let blanks = usize::from(matches!(&answer.body, Body::Grid(grid) if grid.labels.contains(&Label::BLANK)));
    // The last row of the answer may go on over several lines.
    while rest.get(within).is_some_and(|row| row.line <= last || values + blanks < answer.value_count()) {
        values += rest[within].width();
        within += 1;
    }
    let (within, below) = rest.split_at(within);

    let mut typed: Vec<Label> =
        above.iter().rev().flat_map(|row| lexed.tail(row).iter().rev().copied()).take(3).collect();
    typed.reverse();
    answer.echo = echoed(&typed, answer.k, hints.base);
    let worded = within.iter().filter(|row| row.prose > 0);
    answer
        .notes
        .extend(above.iter().chain(worded).chain(below).next().map(|row| Note::OtherText { line: row.line }));

    let has_numbers = |row: &&Row| {
        let in_a_row = lexed.labels(row).split(|label| !label.is_number()).map(<[_]>::len).max();
        in_a_row > Some(usize::from(row.prose > 0))
    };
    let before_input = &above[..above.len().saturating_sub(if answer.echo.is_some() { 3 } else { 0 })];
    let apart = before_input.iter().chain(below).find(has_numbers).map(|row| row.line);
    let beside = (values > answer.value_count()).then_some(first);
    let are_explained =
        answer.notes.iter().any(|note| matches!(note, Note::LastPrintout { .. } | Note::SeveralCases { .. }));
    answer.notes.extend(beside.or(apart).filter(|_| !are_explained).map(|line| Note::OtherNumbers { line }));
}
