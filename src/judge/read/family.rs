//! Picks out the answer's rows: the largest family that one print statement could have written.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::answer::{k_of, tiles};
use super::lex::{Lexed, Row};
use crate::judge::findings::MAX_CHECK_K;
use crate::judge::terms::Hints;

/// A log has a family for each line. Past this many, the small worded ones are forgotten.
const MAX_FAMILIES: usize = 1 << 16;

/// Rows of one width and one wording.
pub struct Family {
    pub width: usize,
    pub wording: u32,
    pub count: usize,
    /// The rows from its first to its last.
    pub span: Range<usize>,
}

/// Rows of one family with no others between them.
pub fn runs(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|a, b| (a.width(), a.wording) == (b.width(), b.wording))
}

/// Whether a run is a whole answer with no words in it.
pub fn is_bare_answer(run: &[Row]) -> bool {
    k_of(run[0].width(), run.len()).is_some() && run.iter().all(|row| row.prose == 0)
}

impl Family {
    pub fn largest(lexed: &Lexed, hints: Hints) -> Option<Self> {
        let numbers = |at: usize| lexed.labels(&lexed.rows[at]).iter().filter_map(|label| label.number());
        let (mut families, mut at) = (FxHashMap::default(), 0);
        for run in runs(&lexed.rows) {
            let (width, wording, span) = (run[0].width(), run[0].wording, at..at);
            if width >= 2 && (wording == 0 || numbers(at).next().is_some()) {
                let family =
                    families.entry((width, wording)).or_insert(Self { width, wording, count: 0, span });
                (family.count, family.span.end) = (family.count + run.len(), at + run.len());
            }
            if families.len() == MAX_FAMILIES {
                families.retain(|_, family| family.wording == 0 || family.count > 256);
            }
            at += run.len();
        }
        // One worded line is an error message far more often than the 2×2 board's one tile.
        let is_tile = |at| numbers(at).count() > 2 && numbers(at).all(|number| (0..=4).contains(&number));
        families.retain(|_, family| family.count > 1 || family.wording == 0 || is_tile(family.span.start));
        families.into_values().max_by_key(|family| (family.weight(hints), Reverse(family.span.start)))
    }

    pub fn has(&self, row: &Row) -> bool {
        (row.width(), row.wording) == (self.width, self.wording)
    }

    /// How likely it is to be the answer, and not a log or a banner.
    fn weight(&self, hints: Hints) -> u64 {
        let Self { width, count, .. } = *self;
        let is_list = |k: u32| matches!(width, 3 | 4 | 6 | 7) && count.abs_diff(tiles(k)) <= 1;
        let is_square = |side: usize| count.abs_diff(side) <= 1 || count.is_multiple_of(side);
        let fits = |k: u32| is_list(k) || ([width, width - 1].contains(&(1 << k)) && is_square(1 << k));
        let is_whole = count > 1 && (1..=MAX_CHECK_K).any(fits);
        let is_asked_for = count > 2 && self.wording == 0 && hints.k.is_some_and(fits);
        let doublings = 2 * u32::from(self.wording == 0) + u32::from(is_whole) + 8 * u32::from(is_asked_for);
        ((width * count) as u64) << doublings
    }

    /// Whether each row starts with its number or letter. No edge of a tiling counts up like that.
    pub fn is_numbered(&self, lexed: &Lexed) -> bool {
        let (width, worded) = (self.width, lexed.rows[self.span.start].prose > 0);
        let has_one_more = matches!(width, 4 | 7) || (width > 3 && (width - 1).is_power_of_two());
        let fits = (has_one_more && (worded || self.count > 2)) || (worded && (width, self.count) == (3, 2));
        let first = |row| lexed.labels(row).iter().copied().find(|label| !label.is_prose());
        // The first row of a long table may be a header, and a second printout starts again.
        let members = lexed.rows[self.span.clone()].iter().filter(|row| self.has(row));
        let numbers = members.filter_map(first).skip(usize::from(self.count > 4)).take((width - 1).max(4));
        fits && numbers.is_sorted_by(|&earlier, number| number.follows(earlier))
    }
}
