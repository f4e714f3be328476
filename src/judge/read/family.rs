//! Picks out the answer's rows: the largest family that one print statement could have written.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::lex::{Lexed, Row};
use crate::judge::findings::MAX_CHECK_K;
use crate::judge::hints::Hints;

/// A log has a family for each line. Past this many, the small worded ones are forgotten.
const MAX_FAMILIES: usize = 1 << 16;

/// Rows of one width and one wording.
#[derive(Clone)]
pub(super) struct Family {
    pub width: usize,
    pub wording: u32,
    pub count: usize,
    /// The rows from its first to its last.
    pub span: Range<usize>,
}

/// The k of the board that has this many tiles.
pub(super) fn k_of_tiles(tiles: usize) -> Option<u32> {
    (1..=MAX_CHECK_K).find(|k| 3 * tiles + 1 == 1 << (2 * k))
}

pub(super) fn runs(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|a, b| (a.width(), a.wording) == (b.width(), b.wording))
}

impl Family {
    pub fn largest(lexed: &Lexed, hints: Hints) -> Option<Self> {
        let (mut families, mut at) = (FxHashMap::default(), 0);
        for run in runs(&lexed.rows) {
            let (width, wording) = (run[0].width(), run[0].wording);
            if width >= 2 && (wording == 0 || lexed.labels(&run[0]).iter().any(|label| label.is_number())) {
                let family = families.entry((width, wording)).or_insert(Self {
                    width,
                    wording,
                    count: 0,
                    span: at..at,
                });
                family.count += run.len();
                family.span.end = at + run.len();
            }
            if families.len() == MAX_FAMILIES {
                families.retain(|_, family| family.wording == 0 || family.count > 256);
            }
            at += run.len();
        }
        // One worded line is an error message far more often than the 2×2 board's one tile.
        let is_likely = |family: &Self| {
            let numbers =
                lexed.labels(&lexed.rows[family.span.start]).iter().filter_map(|label| label.number());
            let numbers: Vec<i32> = numbers.take(8).collect();
            family.count > 1
                || family.wording == 0
                || (numbers.len() > 2 && numbers.iter().all(|n| (0..=4).contains(n)))
        };
        families
            .into_values()
            .filter(is_likely)
            .max_by_key(|family| (family.weight(hints), Reverse(family.span.start)))
    }

    pub fn has(&self, row: &Row) -> bool {
        (row.width(), row.wording) == (self.width, self.wording)
    }

    /// How likely it is to be the answer, and not a log or a banner.
    fn weight(&self, hints: Hints) -> u64 {
        let Self { width, count, .. } = *self;
        let fits = |k: u32| match width {
            3 | 4 | 6 | 7 if count.abs_diff((1 << (2 * k)) / 3) <= 1 => true,
            _ => {
                (width == 1 << k || width == (1 << k) + 1)
                    && (count.abs_diff(1 << k) <= 1 || count.is_multiple_of(1 << k))
            }
        };
        let is_whole = count > 1 && (1..=MAX_CHECK_K).any(fits);
        let is_asked_for = count > 2 && self.wording == 0 && hints.k.is_some_and(fits);
        let doublings = 2 * u32::from(self.wording == 0) + u32::from(is_whole) + 8 * u32::from(is_asked_for);
        ((width * count) as u64) << doublings
    }

    /// Whether each row starts with its number or letter. No edge of a tiling counts up like that.
    pub fn is_numbered(&self, lexed: &Lexed) -> bool {
        let worded = lexed.rows[self.span.start].prose > 0;
        let fits = match self.width {
            3 => worded && self.count == 2,
            width => {
                (width == 4 || width == 7 || (width - 1).is_power_of_two()) && (worded || self.count > 2)
            }
        };
        let first = |row| lexed.labels(row).iter().copied().find(|label| !label.is_prose());
        // The first row of a long table may be a header, and a second printout starts again.
        let members = lexed.rows[self.span.clone()].iter().filter(|row| self.has(row));
        let numbers = members.filter_map(first).skip(usize::from(self.count > 4));
        let mut pairs = numbers.clone().zip(numbers.skip(1)).take((self.width - 2).max(3));
        fits && self.width > 2 && pairs.all(|(earlier, number)| number.follows(earlier))
    }
}
