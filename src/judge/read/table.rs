//! Gathers a family's rows into a table, with the rows in and next to it that belong though they differ.
//!
//! Such a row is mended if words stand beside its values, or if it lacks the defect's, and is taken in if the
//! table has room for it. Otherwise it is passed over, unless its numbers could be the answer's: then it is ragged.

use super::answer::{Answer, k_of};
use super::family::Family;
use super::input::echoed;
use super::label::Label;
use super::lex::{Lexed, Row};
use super::text::lines;
use super::token::is_separator;
use crate::judge::findings::Unreadable;
use crate::judge::terms::Hints;

/// Finding a gap reads the text again, so it is not done without end.
const MAX_GAPS: u32 = 64;

pub fn gather(lexed: &Lexed, hints: Hints) -> Result<Answer, Unreadable> {
    let family = Family::largest(lexed, hints).ok_or(Unreadable::NoAnswer)?;
    let (skip, span) = (usize::from(family.is_numbered(lexed)), family.span.clone());
    let values = Vec::with_capacity((family.count + 2) * family.width);
    let table = Answer { width: family.width - skip, values, ..Answer::default() };
    let is_grid = table.width.is_power_of_two();
    let mut gatherer = Gatherer { lexed, hints, family, skip, is_grid, table, gaps: 0 };
    for (left, row) in (0..span.len()).rev().zip(&lexed.rows[span.clone()]) {
        if !gatherer.family.has(row) {
            gatherer.admit(row, Side::Within);
        } else if left > 0 && gatherer.is_header(lexed.labels(row)) {
            gatherer.family.count -= 1;
        } else {
            gatherer.insert(row, lexed.labels(row), Side::Within);
        }
    }
    if let Some(at) = gatherer.table.values.iter().position(|&label| label == Label::ELLIPSIS) {
        return Err(Unreadable::Elided { line: gatherer.table.lines[at / gatherer.table.width] });
    }
    lexed.rows[..span.start].last().inspect(|row| gatherer.admit(row, Side::Above));
    lexed.rows.get(span.end).inspect(|row| gatherer.admit(row, Side::Below));
    Ok(gatherer.table)
}

struct Gatherer<'a> {
    lexed: &'a Lexed<'a>,
    hints: Hints,
    family: Family,
    /// 1 if each row starts with its number.
    skip: usize,
    is_grid: bool,
    table: Answer,
    gaps: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Within,
    Below,
}

impl Gatherer<'_> {
    /// Whether this many rows make a whole answer, or several printouts of one.
    fn is_whole(&self, rows: usize) -> bool {
        if self.is_grid { rows.is_multiple_of(self.table.width) } else { k_of(3, rows).is_some() }
    }

    /// Column headers count up or are all different names, and no tiling starts with a row like that.
    fn is_header(&self, labels: &[Label]) -> bool {
        let (labels, rows) = (&labels[self.skip..], self.table.lines.len());
        let are_names = || labels.is_sorted_by(|a, b| a != b && !a.is_number());
        let is_spare = labels.len() > 2 && self.family.count != labels.len();
        // A tiling's inner rows can be all different letters, and one comes first if a prompt opens the top row.
        let is_heading =
            || (are_names() && self.family.count > labels.len()) || (labels[0].0 <= 1 && count_up(labels));
        match self.is_grid {
            true => is_spare && self.is_whole(rows) && is_heading(),
            false => rows <= 1 && are_names(),
        }
    }

    fn insert(&mut self, row: &Row, labels: &[Label], side: Side) {
        let Answer { values, lines, width, .. } = &mut self.table;
        values.extend(without_prose(labels).skip(self.skip));
        lines.push(row.line);
        if side == Side::Above {
            values.rotate_right(*width);
            lines.rotate_right(1);
        }
    }

    /// Takes in a row that is not of the family, passes it over, or finds it ragged.
    fn admit(&mut self, row: &Row, side: Side) {
        let (labels, width, is_grid) = (self.lexed.labels(row), self.family.width, self.is_grid);
        let rows = if side == Side::Within { self.family.count } else { self.table.lines.len() };
        let is_short = !self.is_whole(rows);
        let has_room = self.is_whole(rows + 1) || (side == Side::Within && is_grid && width > 3);
        let is_at_an_end = side != Side::Within || self.table.lines.len() <= 1;

        let values = self.values_of(row);
        let numbers = count_numbers(&values);
        // A list takes what could be a tile even when it has no room, so that a surplus one is seen.
        let is_wanted = if is_grid { is_short } else { matches!(values[..], [.., Label(1..=4)]) };
        if values.len() == width && (is_grid || numbers == width) && (has_room || (is_at_an_end && is_wanted))
        {
            return self.insert(row, &values, side);
        } else if has_room && let Some(values) = self.with_blank(row) {
            return if !self.is_header(&values) {
                self.insert(row, &values, side)
            };
        }

        // A few numbers above the answer are the input, and a lone one next to it is a count or a time.
        let is_bare = row.prose == 0 || (row.wording != 0 && row.wording == self.family.wording);
        let is_ragged = match side {
            _ if !is_bare => is_short && numbers > width,
            Side::Above => numbers > 4 - usize::from(is_short) && !count_up(labels),
            _ => numbers > usize::from(is_at_an_end),
        };
        let is_cut =
            is_short && is_bare && row.width() < width && numbers > self.skip + usize::from(!is_grid);
        if side == Side::Below && is_cut {
            self.insert(row, labels, side);
        } else if is_ragged || (has_room && labels == [Label::BLANK]) {
            let (found, expected) = (row.width() as u32, width as u32);
            self.table.ragged.get_or_insert(Unreadable::Ragged { line: row.line, found, expected });
        }
    }

    /// A row's values without the prompt, the typed input or the message beside them.
    fn values_of(&self, row: &Row) -> Vec<Label> {
        let (labels, width) = (self.lexed.labels(row), self.family.width);
        if self.lexed.rows[self.family.span.start].prose > 0 && row.width() >= width {
            return without_prose(labels).skip(row.width() - width).collect();
        }
        let likeness = |run: &&[Label]| (run.len().min(width), count_numbers(run));
        let mut run = self.lexed.stretches(row).max_by_key(likeness).unwrap_or_default();
        // Beside numbers or prose, a short word such as "k" or "OK" is no label.
        let has_words = row.prose > 0 || count_numbers(labels) > 0;
        while has_words && run.len() > width {
            run = match run {
                [word, rest @ ..] | [rest @ .., word] if !word.is_number() => rest,
                _ if run.len() == width + 3 && self.is_input(&run[..3]) => &run[3..],
                _ => break,
            };
        }
        run.to_vec()
    }

    fn is_input(&self, values: &[Label]) -> bool {
        let side = if self.is_grid { self.table.width } else { (3 * self.family.count).isqrt() };
        let k = self.hints.k.unwrap_or(side.next_power_of_two().ilog2());
        values[0].0 == k as i32 && self.hints.allows(echoed(values, k, self.hints.base))
    }

    /// A row that is one value short, with a blank where it has a word or an empty space.
    fn with_blank(&mut self, row: &Row) -> Option<Vec<Label>> {
        let labels = Some(self.lexed.labels(row)).filter(|_| row.width() + 1 == self.family.width)?;
        if row.wording != self.family.wording {
            let is_one_word = labels.iter().filter(|&&label| label == Label::WORD).count() == 1;
            let filled = labels.iter().map(|&label| if label == Label::WORD { Label::BLANK } else { label });
            return is_one_word.then(|| filled.collect());
        }
        self.gaps += 1;
        let gaps_on = |row: &Row| lines(self.lexed.text).nth(row.line as usize - 1).map(gaps);
        let whole = self.lexed.rows.get(self.family.span.start).filter(|_| self.gaps <= MAX_GAPS)?;
        let (own, [first, inner @ .., last]) = (gaps_on(row)?, &gaps_on(whole)?[..]) else { return None };
        let mut usual = vec![*inner.iter().max()?; own.len()];
        (usual[0], usual[own.len() - 1]) = (*first, *last);
        let (spare, at) = (0..own.len()).map(|at| (own[at].saturating_sub(usual[at]), at)).max()?;
        let mut values: Vec<Label> = without_prose(labels).collect();
        values.insert((values.len() + 1 + at).checked_sub(own.len())?, Label::BLANK);
        (spare > 0).then_some(values)
    }
}

fn without_prose(labels: &[Label]) -> impl Iterator<Item = Label> {
    labels.iter().copied().filter(|label| !label.is_prose())
}

fn count_numbers(labels: &[Label]) -> usize {
    labels.iter().filter(|label| label.is_number()).count()
}

fn count_up(labels: &[Label]) -> bool {
    labels.is_sorted_by(|&earlier, label| label.follows(earlier))
}

/// How many separators a line has before its first word, and after each.
fn gaps(line: &str) -> Vec<usize> {
    let gaps = format!(" {line} ");
    gaps.split(|c| !is_separator(c)).map(|gap| gap.chars().count()).filter(|&len| len > 0).collect()
}
