//! Answers whose values touch, or whose lines break in other places than the ends of rows.
//!
//! Either reading is a guess, so it stands only if the result is whole and looks like a tiling.

use super::answer::{Answer, Entry, k_of};
use super::cases::looks_tiled;
use super::input::echoed;
use super::label::Label;
use super::lex::{Lexed, Row, lex};
use super::settle::settle;
use super::table::gather;
use super::text::lines;
use crate::judge::findings::Note;
use crate::judge::terms::Hints;

const MAX_WIDTH: usize = 8;

/// The grid for `k`, in columns of some width, as printed by the likes of `%2d`, `%-2d` or `%c`.
pub fn packed(text: &str, k: u32, hints: Hints) -> Option<Answer> {
    // Room for blank lines between the rows, and text around them. A long list would pass for a grid.
    let room = (4 << k) + 64;
    let lines: Vec<&str> = lines(text).take(room + 1).collect();
    let length = |line: &&str| [line.trim_end().chars().count(), line.chars().count()];
    let lengths: Vec<_> = lines.iter().map(length).collect();
    (1..=MAX_WIDTH).filter(|_| lines.len() <= room).find_map(|width| {
        let text = spaced_out(&lines, &lengths, 1 << k, width)?;
        let lexed = lex(&text).ok()?;
        let mut answer = settle(gather(&lexed, hints).ok()?, &lexed, hints).ok()?;
        answer.notes.push(Note::Packed { width: width as u32 });
        let is_enough = k > 1 || hints.k.is_some() || answer.values.iter().any(|label| label.looks_empty());
        (answer.is_grid() && answer.k == k && is_enough && is_plausible(&answer)).then_some(answer)
    })
}

/// The text with its rows cut into `side` columns and set apart. A line's `lengths` are without and with
/// the spaces at its end.
fn spaced_out(lines: &[&str], lengths: &[[usize; 2]], side: usize, width: usize) -> Option<String> {
    let full = side * width;
    let fits = |&[used, all]: &[usize; 2]| used.div_ceil(width) == side || (all == full && used > 0);
    if lengths.iter().filter(|length| fits(length)).count() + 1 < side {
        return None;
    }
    let mut rows: Vec<_> =
        (0..lines.len()).map(|at| fits(&lengths[at]).then(|| cut(lines[at], width))?).collect();
    // The first row may be the end of a prompt's line.
    if let Some(at) = rows.iter().position(Option::is_some)?.checked_sub(1)
        && !rows.iter().flatten().count().is_multiple_of(side)
        && let Some((start, _)) = lines[at].char_indices().nth_back(full - 1)
    {
        rows[at] = cut(&lines[at][start..], width).map(|row| format!("{} {row}", &lines[at][..start]));
    }
    Some(rows.iter().zip(lines).flat_map(|(row, line)| [row.as_deref().unwrap_or(line), "\n"]).collect())
}

/// A line with a space after each column, if every column holds one value at most.
fn cut(line: &str, width: usize) -> Option<String> {
    let is_one = |value: &str| value.chars().nth(1).is_none() || value.parse::<i32>().is_ok();
    let chars: Vec<char> = line.chars().collect();
    let columns = chars.chunks(width).map(|column| column.iter().chain([&' ']).collect::<String>());
    columns.map(|column| is_one(column.trim()).then_some(column)).collect()
}

/// The longest stretch of values that no prose breaks, cut into the rows of an answer that has that many
/// values. Three more in front may be the input.
pub fn reflowed(lexed: &Lexed, hints: Hints) -> Option<Answer> {
    // A prompt may open the first line of the answer, and a closing message may end the last.
    let longest = |row: &Row| lexed.stretches(row).max_by_key(|run| run.len()).unwrap_or_default();
    let is_plain = |row: &Row| row.prose == 0 || row.width() > 8;
    let runs = lexed.rows.chunk_by(|a, b| is_plain(a) && is_plain(b));
    let sized = runs.map(|run| (run, run.iter().map(|row| longest(row).len()).sum::<usize>()));
    let (run, count) = sized.max_by_key(|&(_, count)| count)?;
    let placed = || run.iter().flat_map(|row| longest(row).iter().map(|&label| (row.line, label)));
    // Rows of three are a list already, whole or not.
    let is_listed = run.iter().skip(1).filter(|row| row.width() == 3).count() * 6 > count;
    let cut_into = |skip: usize, width: usize| {
        let rows = count.checked_sub(skip)?.checked_div(width).filter(|rows| skip + rows * width == count)?;
        k_of(if width == 6 { 3 } else { width }, rows).filter(|_| !is_listed || width.is_power_of_two())?;
        let mut values: Vec<Label> = placed().map(|(_, label)| label).collect();
        let before: Vec<Label> = values.drain(..skip).collect();
        let lines = placed().skip(skip).step_by(width).map(|(line, _)| line).collect();
        let mut answer = settle(Answer { width, values, lines, ..Answer::default() }, lexed, hints).ok()?;
        let typed = echoed(&before, answer.k, hints.base);
        answer.echo = answer.echo.or(typed);
        answer.notes.push(Note::Reflowed);
        // Four small numbers look like a 2×2 grid by chance, unless one is plainly the defect.
        let is_enough = answer.k > 1 || (hints.k.is_some() && lexed.labels.iter().any(|at| at.looks_empty()));
        (is_plausible(&answer) && is_enough && (skip == 0 || hints.allows(typed))).then_some(answer)
    };
    let mut cuts = [0, 3].into_iter().flat_map(|skip| [count.isqrt(), 3, 6].map(|width| (skip, width)));
    cuts.find_map(|(skip, width)| cut_into(skip, width))
}

fn is_plausible(answer: &Answer) -> bool {
    let near = 0..=(1 << answer.k) + 1;
    let is_near = |Entry { x, y, shape }| near.contains(&x) && near.contains(&y) && (0..=4).contains(&shape);
    let is_tiled = || !answer.is_grid() || looks_tiled(&answer.values, answer.width);
    answer.is_whole() && is_tiled() && answer.entries().all(is_near)
}
