//! The test of one program, from its first run to its verdict.

use serde::Serialize;

use super::boards::boards;
use super::job::PATIENCE;
use super::probes::Probes;
use super::search;
use super::{Convention, Ending, Job, OptionsError, Outcome, TestOptions, TestVerdict};
use crate::Board;
use crate::judge::check;

/// Jobs may run at the same time and end in any order: the summary comes out the same.
pub struct Session {
    boards: Vec<Board>,
    /// As far as the options settle it.
    given: Option<Convention>,
    arguments: Vec<String>,
    probes: Probes,
    convention: Option<Convention>,
    /// For each board, once it has been run.
    marks: Vec<Option<TestVerdict>>,
    handed_out: usize,
    /// The boards on which the program outgrew a limit, in order.
    overruns: Vec<usize>,
    failure: Option<Failure>,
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
        let given = options.convention()?;
        let mut session = Self {
            marks: vec![None; boards.len()],
            boards,
            convention: options.format.and(given.clone()),
            given,
            arguments: options.arguments,
            probes: Probes::default(),
            handed_out: 0,
            overruns: Vec::new(),
            failure: None,
        };
        if session.convention.is_none() {
            session.seek();
        }
        Ok(session)
    }

    /// Settles the convention, or else asks for the runs that would help to.
    fn seek(&mut self) {
        let sought = match &self.given {
            Some(given) => search::complete(&self.probes, given),
            None => search::find(&self.probes, &self.arguments),
        };
        match sought {
            Ok(convention) => self.convention = Some(convention),
            Err(wanted) => self.probes.ask(wanted),
        }
    }

    /// Smallest first.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// `None` while it is sought.
    pub fn convention(&self) -> Option<&Convention> {
        self.convention.as_ref()
    }

    /// `None` when nothing more can start until an outstanding job is recorded. With none outstanding,
    /// that is the end.
    pub fn next_job(&mut self) -> Option<Job> {
        let Some(convention) = &self.convention else { return self.probes.next_job() };
        let index = self.handed_out;
        let &board = self.boards[..self.end()].get(index)?;
        self.handed_out += 1;
        // The boards' ids go on from the probes'.
        let id = self.probes.count() + index;
        Some(Job {
            board: Some(index),
            ..Job::new(id, board.k(), convention.input(board), convention.arguments(board))
        })
    }

    /// Takes what came of a job. If it was for a board, returns that board's verdict.
    pub fn record(&mut self, id: usize, outcome: Outcome) -> Option<TestVerdict> {
        let Some(convention) = &self.convention else {
            if self.probes.record(id, &outcome) {
                self.seek();
            }
            return None;
        };
        let index = id.checked_sub(self.probes.count())?;
        let board = *self.boards.get(index)?;
        let is_right =
            || check(&outcome.stdout, convention.hints(board)).is_ok_and(|report| report.is_right());
        let verdict = match outcome.ending {
            Ending::Finished if is_right() => TestVerdict::Right,
            Ending::Finished | Ending::Flood => TestVerdict::Wrong,
            // Only a judge minds a program that answers and then waits for more.
            Ending::Crash if convention.format.is_none() && outcome.ran_out_of_input() && is_right() => {
                TestVerdict::Right
            }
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
