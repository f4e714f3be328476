//! Picks out the answer's rows: the largest family that one print statement could have written.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::lex::{Lexed, Row};
use super::{Label, MAX_CHECK_K, Unreadable};
use crate::judge::{Format, Hints, Layout};

pub(super) struct Table<'a> {
    pub lexed: &'a Lexed<'a>,
    /// The rows above its first member, from its first member to its last, and below.
    pub above: &'a [Row],
    pub span: &'a [Row],
    pub below: &'a [Row],
    /// Values in a row, not counting a row number.
    pub width: usize,
    /// Whether each row starts with its number or letter.
    pub numbered: bool,
    family: Family,
}

/// A width and a wording.
type Family = (usize, u32);

fn family(row: &Row) -> Family {
    (row.width(), row.wording)
}

impl<'a> Table<'a> {
    pub fn find(lexed: &'a Lexed, hints: Hints) -> Result<Self, Unreadable> {
        let rows = &lexed.rows[..];
        // For each family: how many rows, the first of them and the last.
        let mut families = FxHashMap::<Family, (usize, usize, usize)>::default();
        let mut at = 0;
        for run in rows.chunk_by(|a, b| family(a) == family(b)) {
            let has_number = || lexed.labels(&run[0]).iter().any(|label| label.number().is_some());
            if run[0].width() >= 2 && (run[0].prose == 0 || has_number()) {
                let (count, _, last) = families.entry(family(&run[0])).or_insert((0, at, 0));
                (*count, *last) = (*count + run.len(), at + run.len() - 1);
            }
            at += run.len();
        }
        let (&family, &(count, first, last)) = families
            .iter()
            .max_by_key(|&(&family, &(count, first, _))| (weight(family, count, hints), Reverse(first)))
            .ok_or(Unreadable::NoAnswer)?;
        // One worded line is an error message far more often than the 2×2 board's one tile.
        let tail = lexed.tail(&rows[first]).iter().map(|label| label.number()).take(4).collect::<Vec<_>>();
        if count == 1 && family.1 != 0 && !matches!(tail[..], [Some(1 | 2), Some(1 | 2), Some(1..=4)]) {
            return Err(Unreadable::NoAnswer);
        }
        let (above, span, below) = (&rows[..first], &rows[first..=last], &rows[last + 1..]);
        let elides = |row: &&Row| row.prose == 0 && lexed.labels(row).contains(&Label::ELLIPSIS);
        if let Some(row) = lexed.names.elided.then(|| span.iter().find(elides)).flatten() {
            return Err(Unreadable::Elided { line: row.line });
        }
        let mut table = Self { lexed, above, span, below, width: family.0, numbered: false, family };
        if table.has_row_numbers(count, hints) {
            (table.width, table.numbered) = (table.width - 1, true);
        }
        Ok(table)
    }

    pub fn layout(&self, hints: Hints) -> Layout {
        let asks_for_grid = hints.format.is_some_and(|format| format.layout() == Layout::Grid);
        // Three rows of three cannot be a whole list, but can be a 2×2 grid printed with a margin.
        let square = self.members().take(4).count() == 3;
        if self.width == 3 && !(asks_for_grid && square) { Layout::List } else { Layout::Grid }
    }

    pub fn is_member(&self, row: &Row) -> bool {
        family(row) == self.family
    }

    pub fn members(&self) -> impl Iterator<Item = &'a Row> {
        self.span.iter().filter(|row| self.is_member(row))
    }

    /// A member's labels after its row number. There may be prose among them.
    pub fn values(&self, row: &Row) -> &'a [Label] {
        let labels = self.lexed.labels(row);
        let prose = labels.iter().take_while(|&&label| label == Label::PROSE).count();
        &labels[prose + usize::from(self.numbered)..]
    }

    /// A first row that shares its line with a prompt or with echoed input.
    pub fn row_above(&self) -> Option<(u32, &'a [Label])> {
        let row = self.above.last()?;
        let labels = self.lexed.labels(row);
        let values = if self.family.1 == 0 { self.lexed.tail(row) } else { labels };
        let mut starts = (0..values.len()).rev().filter(|&at| values[at] != Label::PROSE);
        Some((row.line, &values[starts.nth(self.width - 1)?..]))
    }

    /// A last row that is cut short, or shares its line with a closing message.
    pub fn row_below(&self) -> Option<(u32, &'a [Label])> {
        let row = self.below.first()?;
        let values = self.lexed.head(row).get(usize::from(self.numbered)..)?;
        let numbers = values.iter().take_while(|label| label.number().is_some()).count();
        let len = if values.len() >= self.width { self.width } else { numbers };
        (len == self.width || (len > 0 && row.prose == 0)).then(|| (row.line, &values[..len]))
    }

    pub fn ragged(&self, row: &Row) -> Unreadable {
        Unreadable::Ragged { line: row.line, found: row.width() as u32, expected: self.family.0 as u32 }
    }

    /// Whether the first column counts up, and the table makes better sense without it.
    fn has_row_numbers(&self, count: usize, hints: Hints) -> bool {
        let asks_for = |layout| hints.format.map(Format::layout) == Some(layout);
        let plausible = match self.width {
            3 => asks_for(Layout::Grid) && count <= 3,
            4 => count > 5 || (count == 5 && !asks_for(Layout::Grid)) || asks_for(Layout::List),
            width => (width - 1).is_power_of_two() && width > 4,
        };
        let first = |row| self.lexed.labels(row).iter().copied().find(|&label| label != Label::PROSE);
        let numbers = || self.members().filter_map(first);
        let counts_up = |skip| numbers().zip(numbers().skip(1)).skip(skip).all(|(a, b)| b.follows(a));
        // The first row may be a header, and a 4×4 grid under one is no list.
        plausible && count > 1 && counts_up(usize::from(count > 2 && self.width != 4))
    }
}

/// How likely a family is to be the answer, and not a log or a banner.
fn weight((width, wording): Family, count: usize, hints: Hints) -> u64 {
    let about = |rows: usize| (rows..=rows + 1).contains(&count);
    let sizes = 1..=MAX_CHECK_K;
    let whole_list = matches!(width, 3 | 4) && sizes.clone().any(|k| about((1 << (2 * k)) / 3));
    let whole_grid = sizes.clone().any(|k| (width == 1 << k || width == (1 << k) + 1) && about(1 << k));
    let asked_for = hints.format.is_some_and(|format| (format.layout() == Layout::List) == (width == 3));
    let doublings = [wording == 0, wording == 0, (whole_list || whole_grid) && count > 1, asked_for];
    ((width * count) as u64) << doublings.into_iter().filter(|&holds| holds).count()
}
