//! Finds a program's convention by trying.
//!
//! `4 1 2` is a board in every spelling, and another board in each. So the program gets no input that is
//! out of its range, and the board that it then tiles shows how it read the numbers.

use std::cmp::Reverse;

use super::evidence::{Evidence, Fit};
use super::job::PATIENCE;
use super::{Arrangement, Convention, Ending, Job, Outcome, Provenance, Spelling, Template};
use crate::Board;
use crate::judge::Base;

/// In pairs. The first pair settles a right program. Those with k = 2 serve one whose array is small.
const PROBES: [[[u32; 3]; 2]; 6] = [
    [[4, 1, 2], [4, 3, 1]],
    [[4, 2, 3], [4, 2, 1]],
    [[4, 1, 3], [4, 3, 2]],
    [[2, 1, 2], [2, 3, 1]],
    [[2, 2, 3], [2, 2, 1]],
    [[2, 1, 3], [2, 3, 2]],
];
/// The largest k that a probe can mean.
const PROBE_K: u32 = 4;
/// The weight of two right answers.
const CONVINCING: u32 = 4;
/// One wrong answer can fit a spelling by chance; this weight seldom does.
const SUGGESTIVE: u32 = 2;

/// The runs that the search needs before it can go on.
struct Wanted(Vec<(String, Vec<String>)>);

pub(super) struct Search {
    /// The user's convention, which leaves open only what a list counts from.
    given: Option<Convention>,
    arguments: Vec<Template>,
    /// A job's `id` is its place here.
    probes: Vec<(Job, Option<Evidence>)>,
    handed_out: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    spelling: Spelling,
    output_base: Base,
    fit: Fit,
}

impl Search {
    pub fn new(given: Option<Convention>, arguments: Vec<Template>) -> Self {
        let mut search = Self { given, arguments, probes: Vec::new(), handed_out: 0 };
        search.advance();
        search
    }

    pub fn next_job(&mut self) -> Option<Job> {
        let (job, _) = self.probes.get(self.handed_out)?;
        self.handed_out += 1;
        Some(job.clone())
    }

    /// Returns the convention once it is settled, and by then no job is outstanding.
    pub fn record(&mut self, id: usize, outcome: &Outcome) -> Option<Convention> {
        self.probes.get_mut(id)?.1 = Some(Evidence::new(outcome));
        if self.probes.iter().any(|(_, evidence)| evidence.is_none()) {
            return None;
        }
        self.advance()
    }

    pub fn jobs_made(&self) -> usize {
        self.probes.len()
    }

    /// Reasons afresh from all that was seen, up to the first runs that are lacking.
    fn advance(&mut self) -> Option<Convention> {
        let decision = match &self.given {
            Some(given) => self.complete(given),
            None => self.find(),
        };
        match decision {
            Ok(convention) => return Some(convention),
            Err(Wanted(runs)) => {
                for (input, arguments) in runs {
                    self.probes.push((Job::new(self.probes.len(), PROBE_K, input, arguments), None));
                }
            }
        }
        None
    }

    fn evidence(&self, runs: [(String, Vec<String>); 2]) -> Result<[&Evidence; 2], Wanted> {
        let seen = runs.each_ref().map(|(input, arguments)| {
            let same = |(job, _): &&(Job, _)| job.input == *input && job.arguments == *arguments;
            self.probes.iter().find(same)?.1.as_ref()
        });
        match seen {
            [Some(first), Some(second)] => Ok([first, second]),
            _ => Err(Wanted(runs.into())),
        }
    }

    fn complete(&self, given: &Convention) -> Result<Convention, Wanted> {
        let boards =
            [(1, 2), (3, 1)].map(|(row, col)| Board::new(2, row, col).expect("a cell of the 4×4 board"));
        let seen = self.evidence(boards.map(|board| (given.input(board), given.arguments(board))))?;
        let from_zero = given.arguments.iter().chain([&given.template]).any(Template::counts_from_zero);
        let rank = |&base: &Base| {
            let fit: Fit = seen.iter().zip(boards).map(|(evidence, board)| evidence.fit(board, base)).sum();
            Reverse((fit.weight(), fit.sized))
        };
        let output_base = bases(from_zero).into_iter().min_by_key(rank).unwrap_or_default();
        Ok(Convention { output_base, ..given.clone() })
    }

    fn find(&self) -> Result<Convention, Wanted> {
        let settle = |best: Candidate, source| {
            let convention = Convention::spelled(best.spelling, source, best.output_base);
            Ok(Convention { arguments: self.arguments.clone(), ..convention })
        };
        let arguments: Vec<String> =
            self.arguments.iter().map(|argument| argument.text().to_owned()).collect();
        // The best guess in the first arrangement that the program reads at all.
        let mut guess = None;
        let mut timeouts = 0;
        for arrangement in Arrangement::ALL {
            let mut seen = Vec::new();
            let first_read = guess.is_none();
            for pair in PROBES {
                let runs = pair.map(|numbers| (arrangement.write(numbers) + "\n", arguments.clone()));
                let evidence = self.evidence(runs)?;
                timeouts += evidence.iter().filter(|evidence| evidence.ending == Ending::Timeout).count();
                seen.extend(pair.into_iter().zip(evidence));
                if seen.iter().all(|(_, evidence)| evidence.refused) {
                    break;
                }
                let (best, rival) = rank(arrangement, &seen);
                if best.fit.weight() >= CONVINCING.max(2 * rival) {
                    return settle(
                        best,
                        if best.fit.right >= 2 { Provenance::Found } else { Provenance::Likely },
                    );
                }
                if first_read {
                    guess = Some(best);
                }
                // A program may go on asking for an input that it cannot read.
                let flooded = seen.iter().all(|(_, evidence)| evidence.ending == Ending::Flood);
                if flooded || timeouts >= PATIENCE || (!first_read && best.fit.weight() < SUGGESTIVE) {
                    break;
                }
            }
            if timeouts >= PATIENCE {
                break;
            }
        }
        settle(guess.unwrap_or(rank(Arrangement::ALL[0], &[]).0), Provenance::Assumed)
    }
}

/// What a list may count from. It is likelier to count as the input does.
fn bases(input_from_zero: bool) -> [Base; 2] {
    if input_from_zero { [Base::Zero, Base::One] } else { [Base::One, Base::Zero] }
}

/// The plainest of the candidates that fit best, and the greatest weight of any other spelling.
fn rank(arrangement: Arrangement, seen: &[([u32; 3], &Evidence)]) -> (Candidate, u32) {
    let candidate = |spelling: Spelling, output_base| {
        let fits = seen
            .iter()
            .filter_map(|&(numbers, evidence)| Some(evidence.fit(spelling.read(numbers)?, output_base)));
        Candidate { spelling, output_base, fit: fits.sum() }
    };
    let mut candidates: Vec<Candidate> = Spelling::all(arrangement)
        .flat_map(|spelling| bases(spelling.base == 0).map(|base| candidate(spelling, base)))
        .collect();
    candidates.sort_by_key(|Candidate { fit, .. }| {
        Reverse((if fit.weight() >= SUGGESTIVE { fit.weight() } else { 0 }, fit.sized))
    });
    let best = candidates[0];
    let rival = candidates.iter().find(|other| other.spelling != best.spelling);
    (best, rival.map_or(0, |rival| rival.fit.weight()))
}
