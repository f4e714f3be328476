//! The test of one program, from its first run to its verdict.

use serde::Serialize;

use super::boards::boards;
use super::job::PATIENCE;
use super::search::Search;
use super::{Convention, Ending, Job, OptionsError, Outcome, TestOptions, TestVerdict};
use crate::Board;
use crate::judge::check;

/// Jobs may run at the same time and end in any order: the summary comes out the same.
pub struct Session {
    boards: Vec<Board>,
    stage: Stage,
    /// For each board, once it has been run.
    marks: Vec<Option<TestVerdict>>,
    handed_out: usize,
    /// The boards on which the program outgrew a limit, in order.
    overruns: Vec<usize>,
    failure: Option<Failure>,
}

enum Stage {
    Seeking(Search),
    /// Ids go on from the search's, so none is used twice.
    Trying {
        convention: Convention,
        first_id: usize,
    },
}

/// The smallest board that failed.
#[derive(Clone, Debug)]
pub struct Failure {
    pub index: usize,
    pub board: Board,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TestSummary {
    /// Of the boards tried so far.
    pub verdict: TestVerdict,
    pub passed: usize,
    /// In the end it is less than `total` only if the program kept outgrowing its limits.
    pub tried: usize,
    pub total: usize,
    /// For each board; `None` where it was not tried.
    pub marks: Vec<Option<TestVerdict>>,
    /// The place of the smallest board that failed.
    pub failure: Option<usize>,
    pub convention: Option<Convention>,
}

impl Session {
    pub fn new(options: TestOptions) -> Result<Self, OptionsError> {
        let boards = boards(options.checked_max_k()?);
        let stage = match options.convention()? {
            Some(convention) if options.format.is_some() => Stage::Trying { convention, first_id: 0 },
            given => Stage::Seeking(Search::new(given, options.argument_templates())),
        };
        let marks = vec![None; boards.len()];
        Ok(Self { boards, stage, marks, handed_out: 0, overruns: Vec::new(), failure: None })
    }

    /// Smallest first.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// `None` while it is sought.
    pub fn convention(&self) -> Option<&Convention> {
        match &self.stage {
            Stage::Seeking(_) => None,
            Stage::Trying { convention, .. } => Some(convention),
        }
    }

    /// `None` when nothing more can start until an outstanding job is recorded. With none outstanding,
    /// that is the end.
    pub fn next_job(&mut self) -> Option<Job> {
        let (index, end) = (self.handed_out, self.end());
        match &mut self.stage {
            Stage::Seeking(search) => search.next_job(),
            Stage::Trying { convention, first_id } => {
                let &board = self.boards[..end].get(index)?;
                self.handed_out += 1;
                let job = Job::new(
                    *first_id + index,
                    board.k(),
                    convention.input(board),
                    convention.arguments(board),
                );
                Some(Job { board: Some(index), ..job })
            }
        }
    }

    /// Takes what came of a job. If it was for a board, returns that board's verdict.
    pub fn record(&mut self, id: usize, outcome: Outcome) -> Option<TestVerdict> {
        let (convention, index) = match &mut self.stage {
            Stage::Seeking(search) => {
                let convention = search.record(id, &outcome)?;
                self.stage = Stage::Trying { convention, first_id: search.jobs_made() };
                return None;
            }
            Stage::Trying { convention, first_id } => (convention, id.checked_sub(*first_id)?),
        };
        let board = *self.boards.get(index)?;
        let is_right =
            || check(&outcome.stdout, convention.hints(board)).is_ok_and(|report| report.is_right());
        let verdict = match outcome.ending {
            Ending::Finished if is_right() => TestVerdict::Right,
            Ending::Finished | Ending::Flood => TestVerdict::Wrong,
            Ending::Crash => TestVerdict::Crash,
            Ending::Timeout => TestVerdict::Timeout,
        };
        self.marks[index] = Some(verdict);
        if outcome.ending.is_overrun() {
            self.overruns.insert(self.overruns.partition_point(|&other| other < index), index);
        }
        if verdict != TestVerdict::Right && self.failure.as_ref().is_none_or(|failure| index < failure.index)
        {
            self.failure = Some(Failure { index, board, outcome });
        }
        Some(verdict)
    }

    /// Whether every run that counts is recorded. Jobs that are still outstanding no longer matter.
    pub fn is_done(&self) -> bool {
        self.marks[..self.end()].iter().all(Option::is_some)
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    pub fn summary(&self) -> TestSummary {
        let mut marks = self.marks.clone();
        marks[self.end()..].fill(None);
        let failure = self.failure.as_ref().map(|failure| failure.index);
        TestSummary {
            verdict: failure.and_then(|index| marks[index]).unwrap_or(TestVerdict::Right),
            passed: marks.iter().filter(|&&mark| mark == Some(TestVerdict::Right)).count(),
            tried: marks.iter().flatten().count(),
            total: marks.len(),
            marks,
            failure,
            convention: self.convention().cloned(),
        }
    }

    /// How many boards count: all, or those up to the overrun that ended the test.
    fn end(&self) -> usize {
        self.overruns.get(PATIENCE - 1).map_or(self.boards.len(), |index| index + 1)
    }
}
