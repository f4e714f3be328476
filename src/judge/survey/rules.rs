//! What a judge asks beyond a valid tiling. P1228 and B2163 read integers between white space, and P1911
//! compares lines, less the spaces at their ends.

use super::cover::{CellState, Survey};
use crate::judge::findings::{Fault, FaultKind, Note};
use crate::judge::read::{line_at, quote};
use crate::judge::terms::{Base, Format};
use crate::{Cell, Order};

/// How the lines start that consoles and editors add once a program has ended.
#[rustfmt::skip]
const CLOSING_LINES: [&str; 16] = [
    "Process exited", "Process finished", "Process returned", "Program finished", "Program ended", "Press any key",
    "Press ENTER", "To automatically close", "Finished in", "Done] exited", "Code Execution Successful",
    "请按任意键", "按任意键", "进程已结束", "要在调试停止时", "程序已结束",
];
/// Visual Studio starts with the program's path, and a prompt in another encoding keeps only its dots.
const CLOSING_PARTS: [&str; 3] = [") exited with code", ")已退出", "\u{fffd}. . ."];

impl Survey {
    /// The tiling's faults, with the objections of the judge of a given format.
    pub fn judge(&mut self, text: &str) -> Vec<Fault> {
        let (mut faults, answer) = (self.faults.clone(), &self.answer);
        let Some(format) = self.hints.format else { return faults };
        let mut object = |kind, cells: &[Cell]| faults.push(self.fault(kind, None, cells));
        if format.layout() != answer.layout || answer.by_cells {
            object(FaultKind::WrongLayout { format, expected: format.layout() }, &[]);
            faults.rotate_right(1);
            return faults;
        } else if !answer.is_grid() && self.hints.base == Base::Zero {
            object(FaultKind::ZeroBased, &[]);
        } else if answer.notes.iter().any(|note| matches!(note, Note::Colours | Note::ShapeNumbers)) {
            object(FaultKind::ReusedLabels, &[]);
        } else if answer.is_grid() {
            let is_compared = format == Format::P1911 && self.is_tiling();
            if is_compared && let Some(call) = self.first_lacking(Order::Rows) {
                object(FaultKind::NotRecursive, &call.tile().cells());
            }
            if let Some((cell, expected)) = if is_compared { self.misnumbered() } else { self.mismarked() } {
                object(FaultKind::WrongNumber { label: answer.spell(answer.label(cell)), expected }, &[cell]);
            }
        }
        match self.check_text(text) {
            Ok(passed_over) => {
                let notes = &mut self.answer.notes;
                notes.retain(|note| !matches!(note, Note::OtherText { .. } | Note::OtherNumbers { .. }));
                notes.extend(passed_over);
            }
            Err((kind, line)) => faults.push(self.fault(kind, Some(line), &[])),
        }
        faults
    }

    /// The defect and the number that it should have, if it is free and has another label.
    fn mismarked(&self) -> Option<(Cell, u32)> {
        let defect = self.defect.filter(|&defect| self.state(defect) == CellState::Defect)?;
        (self.answer.values.get(self.index(defect))?.0 != 0).then_some((defect, 0))
    }

    /// The first cell of a valid grid whose label is not P1911's, and the number that it should have.
    pub fn misnumbered(&self) -> Option<(Cell, u32)> {
        // Owners count as they are met too, but the defect took one of their numbers.
        let before_defect = self.owners.iter().take_while(|&&owner| owner != 0).max().copied().unwrap_or(0);
        let numbers = self.owners.iter().map(|&owner| owner - u32::from(owner > before_defect));
        let mut cells = numbers.zip(&self.answer.values).enumerate();
        cells.find_map(|(at, (number, label))| (label.0 != number as i32).then(|| (self.cell(at), number)))
    }

    /// The notes on what the program did not print, or the judge's first objection and its line.
    fn check_text(&self, text: &str) -> Result<Vec<Note>, (FaultKind, u32)> {
        let (mut printed, rest) = text.split_at(integers_end(text.as_bytes()));
        let (answer, mut notes) = (&self.answer, Vec::new());
        if rest.lines().all(is_closing_line) && rest.contains(|c: char| c.is_alphabetic() || c == '\u{fffd}')
        {
            notes.push(Note::ClosingLine { line: line_at(text, printed.len()) });
        } else if !rest.is_empty() {
            let start = printed.trim_end_matches(|c: char| !c.is_ascii_whitespace()).len();
            let word = quote(text[start..].split_ascii_whitespace().next().unwrap_or_default());
            let kind = FaultKind::NotAnInteger { text: word.replace(char::is_whitespace, "␣") };
            return Err((kind, line_at(text, start)));
        }

        let (mut found, expected, mut line) = (count_words(printed), answer.value_count() as u32, 1);
        let mut words = printed.split_ascii_whitespace();
        let typed = self.hints.defect().or(answer.echo).or(self.defect).map(|at| [answer.k, at.row, at.col]);
        let is_typed = |typed: [u32; 3]| words.by_ref().take(3).map(str::parse).eq(typed.map(Ok));
        if found > expected && typed.is_some_and(is_typed) {
            let start = words.next().map_or(0, |word| word.as_ptr().addr() - text.as_ptr().addr());
            let start = printed[..start].rfind('\n').map_or(start, |end| end + 1);
            (printed, found, line) = (&printed[start..], found - 3, line_at(text, start));
            notes.insert(0, Note::TypedInput);
        }
        let is_numbers = |note: &&Note| matches!(note, Note::OtherNumbers { .. });
        if found != expected && answer.is_whole() {
            if let Some(&Note::OtherNumbers { line: other }) = answer.notes.iter().find(is_numbers) {
                line = other;
            }
            return Err((FaultKind::NumberCount { found, expected }, line));
        }
        let is_compared = self.hints.format == Some(Format::P1911) && self.is_whole;
        let is_odd = |row: &str| is_padded(row.trim_end()) || count_words(row) != self.side;
        let odd = printed.trim_end().lines().take_while(|_| is_compared).position(is_odd);
        odd.map_or(Ok(notes), |index| Err((FaultKind::WrongSpacing, line + index as u32)))
    }
}

/// Where the text stops being integers and white space.
pub fn integers_end(text: &[u8]) -> usize {
    let is_plain = |byte: &u8| byte.is_ascii_digit() | matches!(byte, b' ' | b'\t' | b'\n' | b'\r');
    let starts_word = |at: usize| text[..at].last().is_none_or(u8::is_ascii_whitespace);
    let is_sign = |at: usize| matches!(text[at..], [b'-' | b'+', b'0'..=b'9', ..]) && starts_word(at);
    // A whole chunk is tested with no branch, which the compiler turns into a few vector operations.
    let chunks = (0..).step_by(128).zip(text.chunks(128));
    let mixed = chunks.filter(|(_, chunk)| !chunk.iter().fold(true, |all, byte| all & is_plain(byte)));
    let mut places = mixed.flat_map(|(start, chunk)| start..start + chunk.len());
    places.find(|&at| !is_plain(&text[at]) && !is_sign(at)).unwrap_or(text.len())
}

fn count_words(text: &str) -> u32 {
    let (bytes, next) = (text.as_bytes(), text.as_bytes().get(1..).unwrap_or_default());
    let is_start = |(&before, &byte): (&u8, &u8)| u8::from((before <= b' ') & (byte > b' '));
    // A chunk's count fits in a byte, so that a vector holds many of them.
    let chunks = bytes.chunks(128).zip(next.chunks(128));
    let starts = chunks.map(|(before, bytes)| before.iter().zip(bytes).map(is_start).sum::<u8>());
    starts.map(u32::from).sum::<u32>() + u32::from(bytes.first() > Some(&b' '))
}

/// Whether a line of numbers has more than one space between two, or anything in front of one.
fn is_padded(line: &str) -> bool {
    let is_odd = |[a, b, c]: [u8; 3]| (a <= b' ') & ((b <= b' ') | (b == b'+') | ((b == b'0') & (c > b' ')));
    let line = format!(" {line} ");
    line.as_bytes().windows(3).fold(line.contains('\t'), |any, at| any | is_odd([at[0], at[1], at[2]]))
}

fn is_closing_line(line: &str) -> bool {
    let words = line.trim_start_matches(['-', '=', '.', '[', ' ', '\t', '\r']);
    let is_known = CLOSING_LINES.iter().any(|start| words.starts_with(start));
    words.is_empty() || is_known || CLOSING_PARTS.iter().any(|part| line.contains(part))
}
