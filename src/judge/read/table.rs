//! Gathers a family's rows into a table, with the rows in and next to it that belong though they differ.
//!
//! A row differs if it shares its line with a prompt or a message, or lacks the defect's value. A number
//! that touches a row's values is never taken for part of a prompt: it makes the row ragged.

use super::family::{Family, k_of_tiles, runs};
use super::input::echoed;
use super::label::Label;
use super::lex::{Lexed, Row, lines};
use super::token::is_separator;
use crate::judge::findings::Unreadable;
use crate::judge::hints::Hints;

/// Finding a gap reads the text again, so it is not done without end.
const MAX_GAPS: u32 = 64;

#[derive(Default)]
pub(super) struct Table {
    pub width: usize,
    /// Row after row. The last one may be short.
    pub values: Vec<Label>,
    pub lines: Vec<u32>,
    /// The first row that does not fit. It is an error unless the text holds several answers.
    pub ragged: Option<Unreadable>,
    /// How many whole answers of other shapes the text holds.
    pub others: u32,
}

impl Table {
    pub fn gather(lexed: &Lexed, text: &str, hints: Hints) -> Result<Self, Unreadable> {
        let family = Family::largest(lexed, hints).ok_or(Unreadable::NoAnswer)?;
        let skip = usize::from(family.is_numbered(lexed));
        let is_other = |run: &&[Row]| {
            let (width, rows) = (run[0].width(), run.len());
            let is_whole =
                (width == rows && width.is_power_of_two()) || (width == 3 && k_of_tiles(rows).is_some());
            is_whole && rows > 2 && run[0].prose == 0 && !family.has(&run[0])
        };
        let outside = if family.count == lexed.rows.len() { &[] } else { &lexed.rows[..] };
        let table = Self {
            width: family.width - skip,
            values: Vec::with_capacity(family.count * family.width),
            lines: Vec::with_capacity(family.count),
            ragged: None,
            others: runs(outside).filter(is_other).count() as u32,
        };
        Gatherer { lexed, text, hints, family, skip, table, gaps: 0 }.gather()
    }

    pub fn is_grid(&self) -> bool {
        self.width.is_power_of_two()
    }

    /// Whether this many rows make a whole answer, or several printouts of one.
    fn is_whole(&self, rows: usize) -> bool {
        if self.is_grid() { rows.is_multiple_of(self.width) } else { k_of_tiles(rows).is_some() }
    }

    /// Keeps only the rows in `range`.
    pub fn keep(&mut self, range: std::ops::Range<usize>) {
        self.values.truncate(range.end * self.width);
        self.values.drain(..range.start * self.width);
        self.lines.truncate(range.end);
        self.lines.drain(..range.start);
    }
}

struct Gatherer<'a> {
    lexed: &'a Lexed<'a>,
    text: &'a str,
    hints: Hints,
    family: Family,
    /// 1 if each row starts with its number.
    skip: usize,
    table: Table,
    gaps: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Within,
    Below,
}

impl Gatherer<'_> {
    fn gather(mut self) -> Result<Table, Unreadable> {
        let (rows, span) = (&self.lexed.rows, self.family.span.clone());
        for (left, row) in (0..span.len()).rev().zip(&rows[span.clone()]) {
            let labels = self.lexed.labels(row);
            if !self.family.has(row) {
                self.admit(row, Side::Within);
            } else if left > 0 && self.is_header(labels) {
                self.family.count -= 1;
            } else if row.prose == 0 {
                self.table.values.extend_from_slice(&labels[self.skip..]);
                self.table.lines.push(row.line);
            } else {
                self.insert(row, labels, Side::Within);
            }
        }
        if let Some(at) = self.table.values.iter().position(|&label| label == Label::ELLIPSIS) {
            return Err(Unreadable::Elided { line: self.table.lines[at / self.table.width] });
        }
        rows[..span.start].last().inspect(|row| self.admit(row, Side::Above));
        rows.get(span.end).inspect(|row| self.admit(row, Side::Below));
        if self.table.lines.is_empty() { Err(Unreadable::NoAnswer) } else { Ok(self.table) }
    }

    /// Column headers count up or are all different names, and no tiling starts with a row like that.
    #[inline]
    fn is_header(&self, labels: &[Label]) -> bool {
        let (table, rows) = (&self.table, self.table.lines.len());
        let may_start = if table.is_grid() {
            table.is_whole(rows) && self.family.count != table.width
        } else {
            rows <= 1
        };
        let pairs = || labels[self.skip..].windows(2);
        may_start
            && (pairs().all(|pair| pair[0] != pair[1] && !pair[0].is_number() && !pair[1].is_number())
                || (table.is_grid()
                    && labels[self.skip].0 <= 1
                    && pairs().all(|pair| pair[1].follows(pair[0]))))
            && table.width > 2
    }

    fn insert(&mut self, row: &Row, labels: &[Label], side: Side) {
        let at = if side == Side::Above { 0 } else { self.table.lines.len() };
        let values = labels.iter().copied().filter(|label| !label.is_prose()).skip(self.skip);
        self.table.values.splice(at * self.table.width..at * self.table.width, values);
        self.table.lines.insert(at, row.line);
    }

    /// Takes in a row that is not of the family, passes it over, or finds it ragged.
    #[cold]
    fn admit(&mut self, row: &Row, side: Side) {
        let (labels, width) = (self.lexed.labels(row), self.family.width);
        let rows = if side == Side::Within { self.family.count } else { self.table.lines.len() };
        let is_short = !self.table.is_whole(rows);
        let lacks_one =
            self.table.is_whole(rows + 1) || (side == Side::Within && self.table.is_grid() && width > 3);
        let at_an_end = side != Side::Within || self.table.lines.len() <= 1;

        let after_prompt = self.among_words(labels, true).filter(|_| side != Side::Below);
        let worded = after_prompt.or_else(|| self.among_words(labels, false).filter(|_| side != Side::Above));
        let belongs = |values: &&[Label]| match self.table.is_grid() {
            true => lacks_one || (is_short && at_an_end),
            // A list takes what could be a tile even when it has enough, so that a surplus one is seen.
            false => {
                values.iter().all(|label| label.is_prose() || label.is_number())
                    && (lacks_one
                        || (at_an_end
                            && values
                                .iter()
                                .rfind(|label| label.is_number())
                                .is_some_and(|last| (1..=4).contains(&last.0))))
            }
        };
        if let Some(values) = worded.filter(belongs) {
            return self.insert(row, values, side);
        }
        if let Some(values) = lacks_one.then(|| self.with_blank(row)).flatten() {
            if !self.is_header(&values) {
                self.insert(row, &values, side);
            }
            return;
        }

        let is_bare = row.prose == 0 || (row.wording != 0 && row.wording == self.family.wording);
        let numbers = labels.iter().filter(|label| label.is_number()).count();
        let is_overlong = labels
            .split(|label| label.is_prose())
            .any(|run| run.len() > width && run.iter().all(|l| l.is_number()));
        let is_cut = side == Side::Below && is_short && is_bare && row.width() < width;
        if is_cut && numbers > self.skip + usize::from(!self.table.is_grid()) {
            return self.insert(row, labels, side);
        }
        // Above the answer, a few numbers are the input. Next to it, a lone number is a count or a time.
        let is_ragged = match side {
            _ if is_overlong && is_short => true,
            _ if is_bare && lacks_one && labels == [Label::BLANK] => true,
            Side::Above => is_bare && numbers > 4 - usize::from(is_short) && !labels[1].follows(labels[0]),
            Side::Within => is_bare && (numbers > 1 || !at_an_end),
            Side::Below => is_bare && numbers > 1,
        };
        if is_ragged {
            let ragged =
                Unreadable::Ragged { line: row.line, found: row.width() as u32, expected: width as u32 };
            self.table.ragged.get_or_insert(ragged);
        }
    }

    /// A whole row's labels at the end of `labels`, or at their start, if only words stand beside them.
    fn among_words<'a>(&self, labels: &'a [Label], at_end: bool) -> Option<&'a [Label]> {
        let mut places = (0..labels.len()).filter(|&at| !labels[at].is_prose());
        let (row, beside) = if at_end {
            let (before, row) = labels.split_at(places.nth_back(self.family.width - 1)?);
            (row, before.rsplit(|label| label.is_prose()).next()?)
        } else {
            let (row, after) = labels.split_at(places.nth(self.family.width - 1)? + 1);
            (row, after.split(|label| label.is_prose()).next()?)
        };
        let has_captions = self.lexed.rows[self.family.span.start].prose > 0;
        let is_unbroken = row.split(|label| label.is_prose()).filter(|run| !run.is_empty()).count() == 1;
        let are_words = !beside.iter().any(|label| label.is_number())
            && labels.iter().any(|label| label.is_prose() || label.is_number());
        let typed =
            echoed(beside, self.k(), self.hints.base).filter(|_| at_end && beside[0].0 == self.k() as i32);
        let is_input = typed.is_some_and(|typed| self.hints.defect().is_none_or(|defect| defect == typed));
        ((has_captions || is_unbroken) && (are_words || is_input)).then_some(row)
    }

    /// The k that the table's size suggests.
    fn k(&self) -> u32 {
        let side_or_more =
            if self.table.is_grid() { self.table.width } else { (3 * self.family.count).isqrt() };
        self.hints.k.unwrap_or(side_or_more.next_power_of_two().ilog2())
    }

    /// A row that is one value short, with a blank where it has a word or an empty space.
    fn with_blank(&mut self, row: &Row) -> Option<Vec<Label>> {
        let labels = self.lexed.labels(row);
        if row.width() + 1 != self.family.width {
            return None;
        }
        if row.wording != self.family.wording {
            let is_one_word = labels.iter().filter(|&&label| label == Label::WORD).count() == 1;
            let filled = labels.iter().map(|&label| if label == Label::WORD { Label::BLANK } else { label });
            return is_one_word.then(|| filled.collect());
        }
        self.gaps += 1;
        let gaps_on = |row: &Row| lines(self.text).nth(row.line as usize - 1).map(gaps);
        let whole = self.lexed.rows.get(self.family.span.start).filter(|_| self.gaps <= MAX_GAPS)?;
        let (own, usual) = (gaps_on(row)?, gaps_on(whole)?);
        let [first, inner @ .., last] = &usual[..] else { return None };
        let widest = inner.iter().max()?;
        let usual = |at| {
            if at == 0 {
                first
            } else if at + 1 == own.len() {
                last
            } else {
                widest
            }
        };
        let (spare, at) =
            own.iter().enumerate().map(|(at, gap)| (gap.saturating_sub(*usual(at)), at)).max()?;
        let mut values: Vec<Label> = labels.iter().copied().filter(|label| !label.is_prose()).collect();
        values.insert((values.len() + 1 + at).checked_sub(own.len())?, Label::BLANK);
        (spare > 0).then_some(values)
    }
}

/// How many separators a line has before its first word, and after each.
fn gaps(line: &str) -> Vec<usize> {
    let mut gaps = vec![0];
    for (at, word) in line.split(is_separator).enumerate() {
        *gaps.last_mut().expect("there is a first gap") += usize::from(at > 0);
        if !word.is_empty() {
            gaps.push(0);
        }
    }
    gaps
}
