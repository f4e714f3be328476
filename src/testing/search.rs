//! Finds a program's convention by trying.
//!
//! `4 1 2` is a board in every spelling, and another board in each. So a right program shows its spelling
//! at once, by the board that it tiles. A wrong one is given more inputs, and the spellings are scored.
//! Each time new runs are in, the search starts afresh, and goes on to the first runs that it lacks.

use std::cmp::Reverse;

use super::evidence::Evidence;
use super::probes::{Probes, Wanted};
use super::{Arrangement, Convention, Ending, Provenance, Spelling, Template};
use crate::Board;
use crate::judge::Base;

type Numbers = [u32; 3];

// They are run in pairs, so that an endless loop is met only a few times.
const OPENING: [[Numbers; 2]; 3] = [[[4, 1, 2], [4, 3, 1]], [[4, 2, 3], [4, 2, 1]], [[4, 1, 3], [4, 3, 2]]];
/// For a program whose array is too small for k = 4.
const SMALL: [[Numbers; 2]; 3] = [[[2, 1, 2], [2, 3, 1]], [[2, 2, 3], [2, 2, 1]], [[2, 1, 3], [2, 3, 2]]];
/// The rest of the 2×2 boards, in every spelling: most wrong programs tile these rightly.
#[rustfmt::skip]
const TINY: [[Numbers; 2]; 6] = [
    [[2, 0, 0], [2, 0, 1]], [[2, 1, 0], [2, 1, 1]], [[2, 2, 2], [1, 0, 0]],
    [[1, 0, 1], [1, 1, 0]], [[1, 1, 1], [1, 1, 2]], [[1, 2, 1], [1, 2, 2]],
];
/// How many points a spelling must have over every other, to be more than a guess.
const LEAD: i32 = 4;

/// The runs in one arrangement.
struct Seen<'a> {
    arrangement: Arrangement,
    runs: Vec<(Numbers, &'a Evidence)>,
}

#[derive(Clone, Copy)]
struct Candidate {
    spelling: Spelling,
    output_base: Base,
    listed: bool,
    points: i32,
    /// Whether every answer is right for the board that it was given.
    flawless: bool,
}

pub(super) fn find(probes: &Probes, arguments: &[String]) -> Result<Convention, Wanted> {
    let run = |arrangement: Arrangement, pairs: &[[Numbers; 2]]| {
        let mut runs = Vec::new();
        for &pair in pairs {
            let inputs = pair.map(|numbers| (arrangement.write(numbers) + "\n", arguments.to_vec()));
            runs.extend(pair.into_iter().zip(probes.evidence(&inputs)?));
        }
        Ok(Seen { arrangement, runs })
    };
    let settle = |best: Candidate, source| Convention {
        arguments: arguments.iter().map(Template::new).collect(),
        output_base: best.output_base,
        listed: best.listed,
        ..Convention::spelled(source, best.spelling)
    };

    let mut likeliest: Option<(Seen, i32)> = None;
    for arrangement in Arrangement::ALL {
        let seen = run(arrangement, &OPENING[..1])?;
        if seen.runs.iter().all(|(_, evidence)| evidence.refused) {
            continue;
        }
        let best = seen.ranked()[0];
        // Numbers that a program misreads can suit a spelling by chance, so a second choice needs more.
        if best.flawless && (likeliest.is_none() || run(arrangement, &OPENING)?.ranked()[0].flawless) {
            return Ok(settle(best, Provenance::Found));
        }
        if likeliest.as_ref().is_none_or(|(_, points)| best.points >= points + 2 * LEAD) {
            likeliest = Some((seen, best.points));
        }
    }

    let seen = match likeliest {
        Some((seen, _)) if seen.runs.iter().all(|(_, evidence)| evidence.ending == Ending::Flood) => seen,
        Some((seen, _)) => run(seen.arrangement, &[&OPENING[..], &SMALL, &TINY].concat())?,
        None => Seen { arrangement: Arrangement::ALL[0], runs: Vec::new() },
    };
    let ranked = seen.ranked();
    let leads =
        |other: &Candidate| other.spelling == ranked[0].spelling || other.points + LEAD <= ranked[0].points;
    if ranked.iter().all(leads) {
        return Ok(settle(ranked[0], Provenance::Likely));
    }
    // A small array can have hidden which arrangement it reads.
    for arrangement in Arrangement::ALL.into_iter().filter(|other| other.commas || other.size_last) {
        let best = run(arrangement, &SMALL[..1])?.ranked()[0];
        if best.flawless && run(arrangement, &SMALL)?.ranked()[0].flawless {
            return Ok(settle(best, Provenance::Found));
        }
    }
    Ok(settle(ranked[0], Provenance::Assumed))
}

/// The user's convention leaves open only what a list counts from.
pub(super) fn complete(probes: &Probes, given: &Convention) -> Result<Convention, Wanted> {
    let boards = [(1, 2), (3, 1)].map(|(row, col)| Board::new(2, row, col).expect("a cell of the 4×4 board"));
    let seen = probes.evidence(&boards.map(|board| (given.input(board), given.arguments(board))))?;
    let from_zero = given.arguments.iter().chain([&given.template]).any(Template::counts_from_zero);
    let points =
        |base| seen.iter().zip(boards).map(|(evidence, board)| evidence.points(board, base)).sum::<i32>();
    let listed = seen.iter().any(|evidence| evidence.is_list());
    let output_base = bases(from_zero, listed)
        .iter()
        .copied()
        .min_by_key(|&base| Reverse(points(base)))
        .unwrap_or_default();
    Ok(Convention { output_base, listed, ..given.clone() })
}

/// What the output may count from. A list is likelier to count as the input does.
fn bases(input_from_zero: bool, is_list: bool) -> &'static [Base] {
    match (is_list, input_from_zero) {
        (false, _) => &[Base::One],
        (true, false) => &[Base::One, Base::Zero],
        (true, true) => &[Base::Zero, Base::One],
    }
}

impl Seen<'_> {
    fn is_list(&self) -> bool {
        self.runs.iter().any(|(_, evidence)| evidence.is_list())
    }

    /// The best first. A rare spelling must fit better than a common one to come before it.
    fn ranked(&self) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = Spelling::all(self.arrangement)
            .flat_map(|spelling| {
                bases(spelling.base == 0, self.is_list()).iter().map(move |&base| self.score(spelling, base))
            })
            .collect();
        candidates.sort_by_key(|&Candidate { spelling, points, flawless, .. }| {
            let rarity = i32::from(spelling.base == 0)
                + 2 * i32::from(spelling.column_first)
                + LEAD * i32::from(spelling.from_bottom);
            Reverse((flawless, points - rarity))
        });
        candidates
    }

    fn score(&self, spelling: Spelling, output_base: Base) -> Candidate {
        let boards = self.runs.iter().filter_map(|&(numbers, evidence)| {
            // Only the spellings from 0 could score on these, so they would be favoured.
            let is_fair = |board: &Board| board.k() == 1 || !numbers.contains(&0);
            Some((spelling.read(numbers).filter(is_fair)?, evidence))
        });
        Candidate {
            spelling,
            output_base,
            listed: self.is_list(),
            points: boards.clone().map(|(board, evidence)| evidence.points(board, output_base)).sum(),
            flawless: boards.clone().count() >= 2
                && boards.clone().all(|(board, evidence)| evidence.is_right(board, output_base)),
        }
    }
}
