//! Gathers a family's rows into a table, with the rows in and next to it that belong though they differ.
//!
//! Such a row is mended if words stand beside its values, or if it lacks the defect's, and is taken in if the
//! table has room for it. Otherwise it is passed over, unless its numbers could be the answer's: then it is ragged.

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
        let is_other = |run: &&[Row]| run.len() > 2 && is_whole_answer(run) && !family.has(&run[0]);
        let others = runs(&lexed.rows).filter(is_other).count() as u32;
        let mut table = Self { width: family.width - skip, others, ..Self::default() };
        table.values.reserve_exact((family.count + 2) * family.width);
        Gatherer { lexed, text, hints, family, skip, table, gaps: 0 }.gather()
    }

    /// A text that is one whole answer and nothing else, as a large one mostly is, needs no copy.
    pub fn of_all(lexed: &mut Lexed) -> Option<Self> {
        let run =
            runs(&lexed.rows).next().filter(|run| run.len() == lexed.rows.len() && is_whole_answer(run))?;
        let (width, lines) = (run[0].width(), run.iter().map(|row| row.line).collect());
        Some(Self { width, lines, values: std::mem::take(&mut lexed.labels), ..Self::default() })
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

fn is_whole_answer(run: &[Row]) -> bool {
    let (width, rows) = (run[0].width(), run.len());
    run.iter().all(|row| row.prose == 0)
        && ((width == rows && width.is_power_of_two()) || (width == 3 && k_of_tiles(rows).is_some()))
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
            } else {
                self.insert(row, labels, Side::Within);
            }
        }
        let elided = self.table.values.iter().position(|&label| label == Label::ELLIPSIS);
        elided
            .map_or(Ok(()), |at| Err(Unreadable::Elided { line: self.table.lines[at / self.table.width] }))?;
        rows[..span.start].last().inspect(|row| self.admit(row, Side::Above));
        rows.get(span.end).inspect(|row| self.admit(row, Side::Below));
        if self.table.lines.is_empty() { Err(Unreadable::NoAnswer) } else { Ok(self.table) }
    }

    /// Column headers count up or are all different names, and no tiling starts with a row like that.
    fn is_header(&self, labels: &[Label]) -> bool {
        let (table, labels) = (&self.table, &labels[self.skip..]);
        let are_names = || labels.windows(2).all(|pair| pair[0] != pair[1] && !pair[0].is_number());
        let count_up = || labels[0].0 <= 1 && labels.windows(2).all(|pair| pair[1].follows(pair[0]));
        if !table.is_grid() {
            return table.lines.len() <= 1 && are_names();
        }
        let is_spare = table.width > 2 && self.family.count != table.width;
        is_spare && table.is_whole(table.lines.len()) && (are_names() || count_up())
    }

    fn insert(&mut self, row: &Row, labels: &[Label], side: Side) {
        let Table { values, lines, width, .. } = &mut self.table;
        values.extend(labels.iter().filter(|label| !label.is_prose()).skip(self.skip));
        lines.push(row.line);
        if side == Side::Above {
            values.rotate_right(*width);
            lines.rotate_right(1);
        }
    }

    /// Takes in a row that is not of the family, passes it over, or finds it ragged.
    fn admit(&mut self, row: &Row, side: Side) {
        let (table, labels, width) = (&self.table, self.lexed.labels(row), self.family.width);
        let rows = if side == Side::Within { self.family.count } else { table.lines.len() };
        let (is_short, is_grid) = (!table.is_whole(rows), table.is_grid());
        let has_room = table.is_whole(rows + 1) || (side == Side::Within && is_grid && width > 3);
        let is_at_an_end = side != Side::Within || table.lines.len() <= 1;

        let values = self.values_of(row);
        let numbers = values.iter().filter(|label| label.is_number()).count();
        // A list takes what could be a tile even when it has no room, so that a surplus one is seen.
        let is_tile = !is_grid && numbers == width && (1..=4).contains(&values[values.len() - 1].0);
        let is_wanted = has_room || (is_at_an_end && (is_tile || (is_grid && is_short)));
        if values.len() == width && is_wanted && (is_grid || numbers == width) {
            return self.insert(row, &values, side);
        }
        if let Some(values) = has_room.then(|| self.with_blank(row)).flatten() {
            return if !self.is_header(&values) {
                self.insert(row, &values, side)
            };
        }

        // A few numbers above the answer are the input, and a lone one next to it is a count or a time.
        let is_bare = row.prose == 0 || (row.wording != 0 && row.wording == self.family.wording);
        let harmless = match side {
            _ if !is_bare => {
                if is_short {
                    width
                } else {
                    usize::MAX
                }
            }
            Side::Above if labels.windows(2).all(|pair| pair[1].follows(pair[0])) => usize::MAX,
            Side::Above => {
                if is_short {
                    3
                } else {
                    4
                }
            }
            _ => usize::from(is_at_an_end),
        };
        let is_cut =
            is_short && is_bare && row.width() < width && numbers > self.skip + usize::from(!is_grid);
        if side == Side::Below && is_cut {
            self.insert(row, labels, side);
        } else if numbers > harmless || (has_room && labels == [Label::BLANK]) {
            let (found, expected) = (row.width() as u32, width as u32);
            self.table.ragged.get_or_insert(Unreadable::Ragged { line: row.line, found, expected });
        }
    }

    /// A row's values without the prompt, the typed input or the message beside them.
    fn values_of(&self, row: &Row) -> Vec<Label> {
        let (labels, width) = (self.lexed.labels(row), self.family.width);
        if self.lexed.rows[self.family.span.start].prose > 0 && row.width() >= width {
            let mut values: Vec<Label> = labels.iter().copied().filter(|label| !label.is_prose()).collect();
            return values.split_off(row.width() - width);
        }
        let likeness =
            |run: &&[Label]| (run.len().min(width), run.iter().filter(|label| label.is_number()).count());
        let mut run = labels.split(|label| label.is_prose()).max_by_key(likeness).unwrap_or_default();
        // Beside numbers or prose, a short word such as "k" or "OK" is no label.
        let has_words = labels.iter().any(|label| label.is_number() || label.is_prose());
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
        let side = if self.table.is_grid() { self.table.width } else { (3 * self.family.count).isqrt() };
        let k = self.hints.k.unwrap_or(side.next_power_of_two().ilog2());
        let typed = echoed(values, k, self.hints.base).filter(|_| values[0].0 == k as i32);
        typed.is_some() && self.hints.defect().or(typed) == typed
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
        let gaps_on = |row: &Row| lines(self.text).nth(row.line as usize - 1).map(gaps);
        let whole = self.lexed.rows.get(self.family.span.start).filter(|_| self.gaps <= MAX_GAPS)?;
        let (own, usual) = (gaps_on(row)?, gaps_on(whole)?);
        let [first, inner @ .., last] = &usual[..] else { return None };
        let usual = [first]
            .into_iter()
            .chain(std::iter::repeat_n(inner.iter().max()?, own.len().checked_sub(2)?))
            .chain([last]);
        let (spare, at) =
            own.iter().zip(usual).map(|(gap, usual)| gap.saturating_sub(*usual)).zip(0..).max()?;
        let mut values: Vec<Label> = labels.iter().copied().filter(|label| !label.is_prose()).collect();
        values.insert((values.len() + 1 + at).checked_sub(own.len())?, Label::BLANK);
        (spare > 0).then_some(values)
    }
}

/// How many separators a line has before its first word, and after each.
fn gaps(line: &str) -> Vec<usize> {
    let words: Vec<&str> = line.split(is_separator).collect();
    let places: Vec<usize> = (0..words.len()).filter(|&at| !words[at].is_empty()).collect();
    let (before, after) = ([0].iter().chain(&places), places.iter().copied().chain([words.len() - 1]));
    before.zip(after).map(|(before, after)| after - before).collect()
}
