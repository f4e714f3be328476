//! Lists that cannot be checked as they stand, where a count of their tiles would not say why.

use super::lex::{Lexed, Row};
use super::token::is_separator;
use super::{Answer, Unreadable, echo_above};
use crate::Cell;
use crate::judge::{Hints, Layout};

/// How many lines are looked at, so that a huge output costs no more than a small one.
const SAMPLE: usize = 64;
/// What programs and spreadsheets print for a value that they lack.
const PLACEHOLDERS: [&str; 9] = ["n/a", "#n/a", "na", "nan", "null", "none", "nil", "undefined", "?"];

fn numbers<'a>(lexed: &'a Lexed, rows: &'a [Row]) -> impl Iterator<Item = i32> {
    rows.iter().flat_map(|row| lexed.labels(row)).filter_map(|label| label.number())
}

/// Most lines hold the three cells of an L, perhaps with the tile's number before or after them.
pub(super) fn cells_of_tiles(lexed: &Lexed) -> Option<Unreadable> {
    let is_l = |v: &[i32]| {
        let apart = |(a, b): (usize, usize)| v[a].abs_diff(v[b]).max(v[a + 1].abs_diff(v[b + 1]));
        [(0, 2), (2, 4), (0, 4)].map(apart) == [1; 3]
    };
    let (mut tiles, mut others) = (Vec::new(), 0);
    for rows in lexed.rows.chunk_by(|a, b| a.line == b.line).take(SAMPLE) {
        let values: Vec<i32> = numbers(lexed, rows).take(8).collect();
        if values.len() < 8 && values.windows(6).any(is_l) {
            tiles.push(rows[0].line);
        } else {
            others += usize::from(values.len() > 2);
        }
    }
    (tiles.len() > others).then(|| Unreadable::CellsOfTiles { line: tiles[0] })
}

/// The list is short by just the lines, in it or next to it, that look like tiles with a value lost.
pub(super) fn damaged_tile(answer: &Answer, lexed: &Lexed, text: &str, hints: Hints) -> Option<Unreadable> {
    let lacking = ((1usize << (2 * answer.k)) / 3).checked_sub(answer.lines.len())?;
    if answer.layout != Layout::List || !(1..=SAMPLE).contains(&lacking) {
        return None;
    }
    let (rows, last) = (&lexed.rows, *answer.lines.last()?);
    let first = rows.partition_point(|row| row.line < answer.lines[0]);
    let end = rows.len().min(rows.partition_point(|row| row.line <= last) + 1);
    let mut taken = answer.lines.iter().peekable();
    let passed_over = rows[first.saturating_sub(lacking)..end].iter().filter(|row| {
        while taken.next_if(|&&line| line < row.line).is_some() {}
        taken.peek() != Some(&&row.line)
    });

    let sound = rows.get(first)?;
    let (mut lines, mut read) = (text.lines(), 0);
    let mut damaged = passed_over.take(SAMPLE).filter(|&row| {
        let Some(skipped) = row.line.checked_sub(read + 1) else { return false };
        read = row.line;
        let line = lines.nth(skipped as usize).unwrap_or_default();
        let fields = || line.split(is_separator).filter(|field| !field.is_empty());
        let values: Vec<i32> = numbers(lexed, std::slice::from_ref(row)).take(4).collect();
        let is_input = matches!(values[..], [r, c] if hints.defect() == Some(Cell::new(r as u32, c as u32)))
            || (echo_above(lexed, row.line + 1, answer.k).is_some()
                && echo_above(lexed, row.line, answer.k).is_none());
        let shaped = match sound.prose {
            0 => fields().count() <= sound.width() && !line.contains([':', '=', '：']),
            prose => row.prose >= prose,
        };
        let stands_in =
            fields().any(|field| PLACEHOLDERS.iter().any(|word| field.eq_ignore_ascii_case(word)));
        shaped && (stands_in || (values.len() + 1 == sound.width() && !is_input))
    });
    let line = damaged.next()?.line;
    (1 + damaged.count() >= lacking).then_some(Unreadable::DamagedTile { line })
}
