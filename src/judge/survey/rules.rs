//! What a judge asks beyond a valid tiling. P1228 and B2163 read integers between white space, and P1911
//! compares lines, less the spaces at their ends.

use super::cover::{CellState, Cover};
use crate::judge::findings::{FaultKind, Note};
use crate::judge::format::{Base, Format};
use crate::judge::hints::Hints;
use crate::judge::read::{Answer, Body, Grid, line_at, quote};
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

pub(super) fn apply(format: Format, cover: &mut Cover, answer: &mut Answer, text: &str, hints: Hints) {
    if format.layout() != answer.layout() || matches!(&answer.body, Body::List(list) if list.by_cells) {
        return cover.add(FaultKind::WrongLayout { format, expected: format.layout() }, None, []);
    }
    let is_tiling = cover.faults.is_empty();
    match &answer.body {
        Body::List(_) if hints.base == Base::Zero => cover.add(FaultKind::ZeroBased, None, []),
        Body::List(_) => {}
        Body::Grid(_)
            if answer.notes.iter().any(|note| matches!(note, Note::Colours | Note::ShapeNumbers)) =>
        {
            cover.add(FaultKind::ReusedLabels, None, []);
        }
        Body::Grid(grid) => check_labels(cover, grid, format == Format::P1911 && is_tiling),
    }
    let typed = hints.defect().or(answer.echo).or(cover.defect).map(|Cell { row, col }| [answer.k, row, col]);
    match check_text(format, answer, text, typed) {
        Ok(passed_over) => {
            answer.notes.retain(|note| !matches!(note, Note::OtherText { .. } | Note::OtherNumbers { .. }));
            answer.notes.extend(passed_over);
        }
        Err((kind, line)) => cover.add(kind, Some(line), []),
    }
}

fn check_labels(cover: &mut Cover, grid: &Grid, row_by_row: bool) {
    let is_marked = |&cell: &Cell| {
        cover.states[cover.index(cell)] == CellState::Defect && cover.index(cell) < grid.labels.len()
    };
    let mut wrong =
        cover.defect.filter(is_marked).filter(|&defect| grid.label(defect).0 != 0).map(|defect| (defect, 0));
    if row_by_row {
        if let Some(call) =
            cover.root().and_then(|root| root.find(Order::Rows, |call| !cover.has(call.tile())))
        {
            cover.add(FaultKind::NotRecursive, None, call.tile().cells());
        }
        wrong = misnumbered(cover, grid);
    }
    if let Some((cell, expected)) = wrong {
        cover.add(
            FaultKind::WrongNumber { label: grid.spellings.text(grid.label(cell)), expected },
            None,
            [cell],
        );
    }
}

/// The first cell of a valid grid whose label is not P1911's, and the number that it should have.
pub(super) fn misnumbered(cover: &Cover, grid: &Grid) -> Option<(Cell, u32)> {
    // Owners count as they are met too, but the defect took one of their numbers.
    let before_defect = cover.owners.iter().take_while(|&&owner| owner != 0).max().copied().unwrap_or(0);
    let numbers = cover.owners.iter().map(|&owner| owner - u32::from(owner > before_defect));
    let (at, (number, _)) =
        numbers.zip(&grid.labels).enumerate().find(|(_, (number, label))| label.0 != *number as i32)?;
    Some((cover.cell(at), number))
}

/// The notes on what the program did not print, or the judge's first objection and its line.
fn check_text(
    format: Format,
    answer: &Answer,
    text: &str,
    input: Option<[u32; 3]>,
) -> Result<Vec<Note>, (FaultKind, u32)> {
    let (mut printed, rest) = text.split_at(integers_end(text.as_bytes()));
    let mut notes = Vec::new();
    if !rest.is_empty() {
        let line = line_at(text, printed.len());
        if !rest.lines().all(is_closing_line)
            || !rest.contains(|c: char| c.is_alphabetic() || c == '\u{fffd}')
        {
            let word = text[printed.trim_end_matches(|c: char| !c.is_ascii_whitespace()).len()..]
                .split_ascii_whitespace()
                .next();
            let visible = quote(word.unwrap_or_default()).replace(char::is_whitespace, "␣");
            return Err((FaultKind::NotAnInteger { text: visible }, line));
        }
        notes.push(Note::ClosingLine { line });
    }

    let (mut found, expected) = (count_words(printed.as_bytes()), answer.value_count());
    let mut words = printed.split_ascii_whitespace();
    let is_typed = input
        .is_some_and(|input| input.iter().all(|&number| words.next().map(str::parse) == Some(Ok(number))));
    let mut first_line = 1;
    if is_typed && found > expected {
        let start = words.next().map_or(0, |word| word.as_ptr().addr() - text.as_ptr().addr());
        let start = printed[..start].rfind('\n').map_or(start, |end| end + 1);
        (printed, found, first_line) = (&printed[start..], found - 3, line_at(text, start));
        notes.insert(0, Note::TypedInput);
    }
    if found != expected && answer.is_whole() {
        let others = answer
            .notes
            .iter()
            .find_map(|note| if let Note::OtherNumbers { line } = note { Some(*line) } else { None });
        return Err((
            FaultKind::NumberCount { found: found as u32, expected: expected as u32 },
            others.unwrap_or(first_line),
        ));
    }
    let compared = if format == Format::P1911 && answer.is_whole() { printed.trim_end() } else { "" };
    match compared.lines().position(|line| !is_row(line.trim_end().as_bytes(), 1 << answer.k)) {
        Some(index) => Err((FaultKind::WrongSpacing, first_line + index as u32)),
        None => Ok(notes),
    }
}

/// Where the text stops being integers and white space.
fn integers_end(text: &[u8]) -> usize {
    let is_plain = |byte: &u8| byte.is_ascii_digit() | matches!(byte, b' ' | b'\t' | b'\n' | b'\r');
    let mut at = 0;
    loop {
        // A whole chunk is tested with no branch, which the compiler turns into a few vector operations.
        at += 32
            * text[at..]
                .chunks_exact(32)
                .take_while(|chunk| chunk.iter().fold(true, |all, byte| all & is_plain(byte)))
                .count();
        at += text[at..].iter().take_while(|byte| is_plain(byte)).count();
        let is_sign = matches!(text[at..], [b'-' | b'+', b'0'..=b'9', ..])
            && text[..at].last().is_none_or(u8::is_ascii_whitespace);
        if !is_sign {
            return at;
        }
        at += 1;
    }
}

fn count_words(text: &[u8]) -> usize {
    // A chunk's count fits in a byte, so that a vector holds many of them.
    let starts = |(before, bytes): (&[u8], &[u8])| {
        before
            .iter()
            .zip(bytes)
            .map(|(&before, &byte)| u8::from((before <= b' ') & (byte > b' ')))
            .sum::<u8>()
    };
    let chunks = text.chunks(128).zip(text.get(1..).unwrap_or_default().chunks(128));
    chunks.map(starts).map(usize::from).sum::<usize>() + usize::from(text.first() > Some(&b' '))
}

/// Whether a line has `side` numbers, with one space between each two and no leading zero.
fn is_row(line: &[u8], side: usize) -> bool {
    let is_odd = |[a, b, c]: [u8; 3]| {
        (a <= b' ') & ((b <= b' ') | (b == b'+') | ((b == b'0') & (c > b' '))) | (b == b'\t')
    };
    let opening = [b' ', *line.first().unwrap_or(&b' '), *line.get(1).unwrap_or(&b' ')];
    let any_odd = line.windows(3).fold(is_odd(opening), |any, at| any | is_odd([at[0], at[1], at[2]]));
    !any_odd && count_words(line) == side
}

fn is_closing_line(line: &str) -> bool {
    let words = line.trim_start_matches(['-', '=', '.', '[', ' ', '\t', '\r']);
    words.is_empty()
        || CLOSING_LINES.iter().any(|start| words.starts_with(start))
        || CLOSING_PARTS.iter().any(|part| line.contains(part))
}
