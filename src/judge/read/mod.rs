//! Finds the answer in a program's output, among prompts, echoed input, frames and closing lines.
//!
//! `lex` cuts the text into rows of labels, `family` and `table` pick the rows that belong together, and
//! `settle` says what they are. If that is no whole answer, `regroup` cuts the text in other ways, and
//! `mishap` may know what it is instead. Whatever is passed over gets a note.

mod answer;
mod cases;
mod family;
mod input;
mod label;
mod lex;
mod list;
mod mishap;
mod regroup;
mod settle;
mod table;
mod text;
mod token;

pub use answer::{Answer, Entry, shape_numberings, tiles};
pub use input::{read_input, read_input_from};
pub use label::Label;
pub use text::{decode, line_at, lines, printable, quote};

use super::findings::{MAX_CHECK_K, Note, Unreadable};
use super::terms::Hints;
use lex::lex;
use settle::settle;

/// Up to this many values, a copy costs nothing.
const SMALL: usize = 1 << 12;

pub fn read(text: &str, hints: Hints) -> Result<Answer, Unreadable> {
    // The lines of a traceback have numbers in them, and repeat as rows do.
    let crash = mishap::crash(text);
    let output = &text[..crash.unwrap_or(text.len())];
    let reading = best_reading(output, hints);
    if whole_k(&reading) <= 1 {
        mishap::source_code(output).map_or(Ok(()), |line| Err(Unreadable::SourceCode { line }))?;
    }
    if whole_k(&reading) == 0 {
        mishap::run_together(output).map_or(Ok(()), |line| Err(Unreadable::RunTogether { line }))?;
    }
    let Some(line) = crash.map(|start| line_at(text, start)) else { return reading };
    let mut answer = reading.or(Err(Unreadable::Crashed { line }))?;
    answer.notes.insert(0, Note::Crashed { line });
    Ok(answer)
}

/// The k of a whole answer, and 0 for any other reading.
fn whole_k(reading: &Result<Answer, Unreadable>) -> u32 {
    reading.as_ref().ok().filter(|answer| answer.is_whole()).map_or(0, |answer| answer.k)
}

fn best_reading(text: &str, hints: Hints) -> Result<Answer, Unreadable> {
    let mut lexed = lex(text)?;
    // A text that is one whole answer and nothing else, as a large one mostly is, needs no copy.
    let is_one_run = lexed.labels.len() > SMALL && family::runs(&lexed.rows).nth(1).is_none();
    if is_one_run && family::is_bare_answer(&lexed.rows) {
        let (width, rows) = (lexed.rows[0].width(), std::mem::take(&mut lexed.rows));
        let lines = rows.iter().map(|row| row.line).collect();
        let table = Answer { width, lines, values: std::mem::take(&mut lexed.labels), ..Answer::default() };
        match settle(table, &lexed, hints) {
            Ok(answer) if answer.is_whole() => return Ok(answer),
            _ => lexed = lex(text)?,
        }
    }
    let as_printed = table::gather(&lexed, hints).and_then(|table| settle(table, &lexed, hints));
    let whole = whole_k(&as_printed);
    // A few rows of touching values can pass for a small table by chance, so a larger reading wins.
    let sizes = (whole + 1..=MAX_CHECK_K).filter(|&k| whole <= 3 && hints.k.is_none_or(|given| given == k));
    let packed = sizes.rev().find_map(|k| regroup::packed(text, k, hints));
    packed.or_else(|| (whole == 0).then(|| regroup::reflowed(&lexed, hints))?).map_or(as_printed, Ok)
}
