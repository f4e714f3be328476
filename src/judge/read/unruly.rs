//! Whole answers that are not in rows of separated values: numbers that touch, or lines that break
//! in other places. Either reading is a guess, so it stands only if the result looks like a tiling.

use super::lex::{Lexed, Row};
use super::{Answer, Label, MAX_CHECK_K, Names, list};
use crate::judge::{Hints, Layout, Note};

fn sizes(hints: Hints) -> impl DoubleEndedIterator<Item = u32> {
    (1..=MAX_CHECK_K).filter(move |&k| hints.k.is_none_or(|hint| hint == k))
}

/// Every tile has one cell above another. Rows cut in the wrong places have almost none.
fn looks_tiled(answer: &Answer) -> bool {
    let labels = &answer.labels;
    let stacked = labels.iter().zip(&labels[answer.width..]).filter(|(upper, lower)| upper == lower);
    4 * stacked.count() >= labels.len()
}

/// Columns of a fixed width that leaves no room between values, as from `%2d` or `%c`.
pub(super) fn packed<'a>(text: &'a str, names: &mut Names<'a>, hints: Hints) -> Option<Answer> {
    let (mut above, mut run): (_, Vec<(u32, &str)>) = ((0, ""), Vec::new());
    let lines = (1..).zip(text.lines().map(str::trim_end)).filter(|(_, line)| !line.is_empty());
    for (number, line) in lines.chain([(0, "")]) {
        if let Some(&last) = run.last().filter(|(_, last)| last.len() != line.len()) {
            // The first row may be the end of a prompt's line.
            let end = above.1.len().checked_sub(last.1.len()).and_then(|at| above.1.get(at..));
            if let Some(end) = end.filter(|_| run.len() > 2 && !run.len().is_power_of_two()) {
                run.insert(0, (above.0, end));
            }
            if let Some(answer) = unpack(&run, names, hints) {
                return Some(answer);
            }
            above = last;
            run.clear();
        }
        if run.len() <= 1 << MAX_CHECK_K {
            run.push((number, line));
        }
    }
    None
}

fn unpack<'a>(run: &[(u32, &'a str)], names: &mut Names<'a>, hints: Hints) -> Option<Answer> {
    let (side, len) = (run.len(), run[0].1.len());
    let k = sizes(hints).find(|k| side == 1 << k && len.is_multiple_of(side))?;
    let width = len / side;
    let mut answer = Answer { k, ..Answer::new(Layout::Grid, side) };
    for &(number, line) in run {
        answer.lines.push(number);
        for at in (0..len).step_by(width) {
            let value = line.get(at..at + width)?.trim_start();
            answer.labels.push(match value.parse() {
                Ok(number) => Label::of_number(number)?,
                Err(_) if value.is_empty() => Label::BLANK,
                Err(_) if value.len() == 1 => names.label(value),
                Err(_) => return None,
            });
        }
    }
    // Two short lines are too little to go on unless they are all there is to a 2×2 grid.
    let plausible = looks_tiled(&answer) && (side > 2 || (width == 1 && hints.k.is_some()));
    plausible.then(|| Answer { notes: vec![Note::Packed { width: width as u32 }], ..answer })
}

/// The right number of values with the line breaks missing, added, or moved by a narrow console.
pub(super) fn reflowed(lexed: &Lexed, hints: Hints) -> Option<Answer> {
    let rows = &lexed.rows[..];
    // A prompt may open the first line of the answer, and a closing message may end the last.
    let longest = |row| lexed.labels(row).split(|&label| label == Label::PROSE).max_by_key(|run| run.len());
    let plain = |row: &Row| row.prose == 0 || row.width() > 8;
    let run = rows
        .chunk_by(|a, b| plain(a) && plain(b))
        .max_by_key(|run| run.iter().map(|row| row.width()).sum::<usize>())?;
    let values =
        || run.iter().flat_map(|row| longest(row).unwrap_or_default().iter().map(|&l| (row.line, l)));
    let count = run.iter().filter_map(longest).map(<[_]>::len).sum::<usize>();
    let attempt = |layout, k: u32, skip: usize| {
        let width = if layout == Layout::Grid { 1 << k } else { 3 };
        let mut answer = Answer { k, notes: vec![Note::Reflowed], ..Answer::new(layout, width) };
        answer.labels = values().skip(skip).map(|(_, label)| label).collect();
        answer.lines = values().skip(skip).step_by(width).map(|(line, _)| line).collect();
        let is_tile = |tile: &[Label]| {
            let within = |label: Label, max| label.number().is_some_and(|number| (0..=max).contains(&number));
            within(tile[0], 1 << k) && within(tile[1], 1 << k) && within(tile[2], 4)
        };
        let plausible = match layout {
            Layout::Grid => looks_tiled(&answer),
            Layout::List => answer.labels.chunks(3).all(is_tile) && list::settle(&mut answer, hints).is_ok(),
        };
        plausible.then_some(answer)
    };
    // Three more values are the echoed input. Rows of three are a list already, whole or not.
    let listed = run.iter().skip(1).filter(|row| row.width() == 3).count() * 6 > count || count < 6;
    sizes(hints).rev().find_map(|k| match count.checked_sub((1 << (2 * k)) - 1)? {
        skip @ (0 | 3) if !listed => attempt(Layout::List, k, skip),
        extra @ (1 | 4) if k > 1 || hints.k.is_some() && extra == 1 => attempt(Layout::Grid, k, extra - 1),
        _ => None,
    })
}
