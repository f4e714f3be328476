//! Answers whose values touch, or whose lines break in other places than the ends of rows.
//!
//! Either reading is a guess, so it stands only if the result is whole and looks like a tiling.

use super::family::k_of_tiles;
use super::label::Label;
use super::lex::{Lexed, Row, lines};
use super::table::Table;
use crate::judge::findings::MAX_CHECK_K;

/// Room for the largest grid with blank lines between its rows, and text around it.
const MAX_LINES: usize = (2 << MAX_CHECK_K) + 64;
const MAX_WIDTH: usize = 8;

/// The text with its rows cut into `side` columns and set apart, for each width that could have been
/// printed by the likes of `%2d`, `%-2d` or `%c`.
pub(super) fn spaced_out(text: &str, side: usize) -> impl Iterator<Item = (u32, String)> {
    let mut lines: Vec<&str> = lines(text).take(MAX_LINES + 1).collect();
    // A long list has runs of equal lines that would pass for a grid.
    if lines.len() + 1 < side || lines.len() > MAX_LINES.min(4 * side + 64) {
        lines.clear();
    }
    let lengths: Vec<_> =
        lines.iter().map(|line| (line.trim_end().chars().count(), line.chars().count())).collect();
    (1..=MAX_WIDTH).filter_map(move |width| {
        let full = side * width;
        let fits = |&(trimmed, all): &(usize, usize)| {
            (full - width + 1..=full).contains(&trimmed) || (all == full && trimmed > 0)
        };
        if lengths.iter().filter(|length| fits(length)).count() + 1 < side {
            return None;
        }
        let mut rows: Vec<_> = lines
            .iter()
            .zip(&lengths)
            .map(|(line, length)| fits(length).then(|| cut(line, width))?)
            .collect();
        // The first row may be the end of a prompt's line.
        let above = rows.iter().position(Option::is_some)?.checked_sub(1);
        if let Some(at) = above.filter(|_| !rows.iter().flatten().count().is_multiple_of(side)) {
            let split =
                lines[at].char_indices().nth_back(full - 1).map(|(start, _)| lines[at].split_at(start));
            rows[at] = split.and_then(|(prompt, row)| Some(format!("{prompt} {}", cut(row, width)?)));
        }
        let rows: Vec<&str> =
            rows.iter().zip(&lines).map(|(row, line)| row.as_deref().unwrap_or(line)).collect();
        Some((width as u32, rows.join("\n")))
    })
}

/// A line with a space after each column, if every column holds one value at most.
fn cut(line: &str, width: usize) -> Option<String> {
    let mut spaced = String::new();
    for column in line.chars().collect::<Vec<_>>().chunks(width) {
        let start = spaced.len();
        spaced.extend(column);
        let value = spaced[start..].trim();
        if value.chars().nth(1).is_some() && value.parse::<i32>().is_err() {
            return None;
        }
        spaced.push(' ');
    }
    Some(spaced)
}

/// The longest stretch of values that no prose breaks, cut into the rows of each answer that has that
/// many values. Three more in front may be the input, and are given apart.
pub(super) fn reflowed(lexed: &Lexed) -> impl Iterator<Item = (Vec<Label>, Table)> {
    // A prompt may open the first line of the answer, and a closing message may end the last.
    let longest = |row: &Row| lexed.labels(row).split(|label| label.is_prose()).max_by_key(|run| run.len());
    let is_plain = |row: &Row| row.prose == 0 || row.width() > 8;
    let size = move |run: &[Row]| run.iter().filter_map(longest).map(<[_]>::len).sum::<usize>();
    let run = lexed
        .rows
        .chunk_by(|a, b| is_plain(a) && is_plain(b))
        .max_by_key(|run| size(run))
        .unwrap_or_default();
    let count = size(run);
    // Rows of three are a list already, whole or not.
    let is_listed = run.iter().skip(1).filter(|row| row.width() == 3).count() * 6 > count;
    let widths = move |count: usize| {
        let side = (1..=MAX_CHECK_K).map(|k| 1 << k).find(|side| side * side == count);
        let listed = [3, 6]
            .into_iter()
            .filter(move |&width| count.is_multiple_of(width) && k_of_tiles(count / width).is_some());
        side.into_iter().chain(listed.filter(move |_| !is_listed))
    };
    let cuts = [0, 3]
        .into_iter()
        .flat_map(move |skip| widths(count.saturating_sub(skip)).map(move |width| (skip, width)));
    cuts.map(move |(skip, width)| {
        let placed = || {
            run.iter().flat_map(|row| longest(row).unwrap_or_default().iter().map(|&label| (row.line, label)))
        };
        let mut values: Vec<Label> = placed().map(|(_, label)| label).collect();
        let before = values.drain(..skip).collect();
        let lines = placed().skip(skip).step_by(width).map(|(line, _)| line).collect();
        (before, Table { width, values, lines, ..Table::default() })
    })
}
