//! Finds the answer in a program's output, among prompts, echoed input, frames and closing lines.
//!
//! `lex` cuts the text into rows of labels, and `table` picks the rows that belong together. `grid`
//! or `list` then settles their edges. Text with no such rows may still be one of the `unruly` kinds.
//! Where no whole answer is found, `misprint` may know why.

mod error;
mod grid;
mod input;
mod label;
mod lex;
mod list;
mod misprint;
mod table;
mod token;
mod unruly;

pub use error::Unreadable;
pub use input::{InputError, read_input};
pub(super) use label::{Label, Spellings};

use super::{Hints, Layout, Note};
use crate::Board;
use label::Names;
use lex::Lexed;
use table::Table;

/// The largest k whose answer is checked.
pub const MAX_CHECK_K: u32 = 12;
/// The largest output that is read. A k = 12 grid fits even as UTF-16.
pub const MAX_CHECK_BYTES: usize = 256 << 20;

/// Lines of prompts and messages that may surround even the smallest packed grid.
const MAX_LINES_AROUND: usize = 64;

/// An answer as written, not yet judged.
pub(super) struct Answer {
    pub layout: Layout,
    pub k: u32,
    /// Labels in a row; 3 for a list.
    pub width: usize,
    /// Row after row. The last one may be short.
    pub labels: Vec<Label>,
    /// The line that each row starts on.
    pub lines: Vec<u32>,
    /// The judge's input, where it is echoed above the answer.
    pub echo: Option<Board>,
    pub notes: Vec<Note>,
    pub spellings: Spellings,
}

impl Answer {
    fn new(layout: Layout, width: usize) -> Self {
        Self {
            layout,
            k: 0,
            width,
            labels: Vec::new(),
            lines: Vec::new(),
            echo: None,
            notes: Vec::new(),
            spellings: Spellings::default(),
        }
    }

    fn push(&mut self, line: u32, labels: &[Label]) {
        self.lines.push(line);
        self.labels.extend(labels.iter().filter(|&&label| label != Label::PROSE));
    }

    /// Whether it has just as many labels as its board asks for.
    pub fn is_whole(&self) -> bool {
        let cells = 1 << (2 * self.k);
        match self.layout {
            Layout::Grid => self.width == 1 << self.k && self.labels.len() == cells,
            Layout::List => self.labels.len() == cells - 1,
        }
    }
}

pub(super) fn read(text: &str, hints: Hints) -> Result<Answer, Unreadable> {
    let mut lexed = lex::lex(text)?;
    let tabled = Table::find(&lexed, hints).and_then(|table| match table.layout(hints) {
        Layout::Grid => grid::read(&table, text, hints),
        Layout::List => list::read(&table, hints),
    });
    // A few rows of touching values can pass for a small table by chance, so a larger reading wins.
    let whole = tabled.as_ref().ok().filter(|answer| answer.is_whole()).map_or(0, |answer| answer.k);
    let packed = (whole <= 3).then(|| unruly::packed(text, &mut lexed.names, hints)).flatten();
    // A long list has runs of equal lines that pass for a packed grid, so the grid must be much of the text.
    let packed = packed.filter(|packed| lexed.rows.len() <= 4 * packed.width + MAX_LINES_AROUND);
    let other = packed.or_else(|| (whole == 0).then(|| unruly::reflowed(&lexed, hints)).flatten());
    let answer = other.filter(|other| other.k > whole).map_or(tabled, Ok);
    if !answer.as_ref().is_ok_and(Answer::is_whole) {
        let damaged = || misprint::damaged_tile(answer.as_ref().ok()?, &lexed, text, hints);
        misprint::cells_of_tiles(&lexed).or_else(damaged).map_or(Ok(()), Err)?;
    }
    let mut answer = answer?;
    let (first, last) = (answer.lines[0], answer.lines[answer.lines.len() - 1]);
    answer.echo = answer.echo.or_else(|| echo_above(&lexed, first, answer.k));
    let other = |row: &&lex::Row| row.line < first || row.line > last || row.prose > 0;
    answer.notes.extend(lexed.rows.iter().find(other).map(|row| Note::OtherText { line: row.line }));
    Ok(Answer { spellings: lexed.names.spellings, ..answer })
}

/// The input, if the last three numbers typed above `line` could be it. Some programs ask for the
/// side and not for k.
fn echo_above(lexed: &Lexed, line: u32, k: u32) -> Option<Board> {
    let above = &lexed.rows[..lexed.rows.partition_point(|row| row.line < line)];
    let mut typed =
        above.iter().rev().flat_map(|row| lexed.tail(row).iter().rev()).map(|label| label.number());
    let [col, row, size] = [typed.next()??, typed.next()??, typed.next()??];
    let board = Board::new(k.into(), row as u64, col as u64).ok();
    board.filter(|_| size == k as i32 || size == 1 << k)
}
