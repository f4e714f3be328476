//! Replays one run of someone's program on the board, and finds its first wrong moment.
//!
//! The page runs the program with probes in it ([`add_probes`], for C and C++) and hands over a
//! [`Recording`]. From there: trace → laying (a list's lines, or the writes to the board's array) →
//! moment → steps.

mod array;
mod laying;
mod likeness;
mod matching;
mod moment;
mod picture;
mod probes;
mod sources;
mod steps;
mod trace;
mod view;

use serde::Serialize;

use crate::Board;
use crate::judge::{Hints, Layout, Report, check};
use laying::{Expected, Laying, line_ends};
use matching::Matching;
use moment::Moment;
use picture::Inking;
use steps::Steps;
use trace::Trace;

pub use moment::Misstep;
pub use picture::ReplayPicture;
pub use probes::{Probed, add_probes};
pub use trace::ProgramFunction;
pub use view::{MarkedTest, ReplayStep, StackRow, WrongMoment};

/// What is known of one run.
pub struct Recording<'a> {
    pub board: Board,
    /// How its output is read.
    pub hints: Hints,
    pub source: &'a str,
    pub output: &'a [u8],
    /// Empty if the run was not traced.
    pub events: &'a [f64],
    pub functions: Vec<ProgramFunction>,
    /// Whether it came to its end, with status 0.
    pub finished: bool,
    /// Whether it was stopped for the depth of its calls.
    pub overflowed: bool,
}

/// What gives the tiles their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Following {
    /// The lines of a list.
    List,
    /// The writes to the board's array.
    Array,
    /// A grid's labels, since its array was not found.
    Labels,
    /// No tiles were found.
    Nothing,
}

pub struct Replay {
    trace: Trace,
    laying: Laying,
    expected: Expected,
    steps: Steps,
    following: Following,
    finished: bool,
    inking: Inking,
    wrong: Option<(Moment, WrongMoment)>,
}

impl Replay {
    pub fn new(recording: Recording) -> Self {
        let trace = Trace::read(recording.events, recording.functions.clone());
        let expected = Expected::new(recording.board);
        let report = check(&String::from_utf8_lossy(recording.output), recording.hints).ok();
        let (following, laying) = follow(&trace, &expected, report.as_ref(), recording.output);
        let matching = Matching::new(&trace, &laying, &expected);
        let is_right = recording.finished && report.as_ref().is_some_and(Report::is_right);
        let moment =
            (!is_right).then(|| first_wrong_moment(&recording, &matching, following, report.as_ref()));
        let inking = Inking::new(&matching, following, is_right);
        let steps = Steps::new(&trace, &laying, moment, recording.finished);
        let wrong = moment.map(|moment| (moment, WrongMoment::new(moment, &trace, &steps, recording.source)));
        Self { trace, laying, expected, steps, following, finished: recording.finished, inking, wrong }
    }

    pub fn following(&self) -> Following {
        self.following
    }

    /// `None` for a right run.
    pub fn wrong_moment(&self) -> Option<&WrongMoment> {
        self.wrong.as_ref().map(|(_, wrong)| wrong)
    }

    /// Steps count from 0.
    pub fn last_step(&self) -> usize {
        self.steps.all.len() - 1
    }

    /// The nearest later or earlier step at which a cell is covered, else the last or the first.
    pub fn next_laying(&self, step: usize, forward: bool) -> usize {
        let lays = |&at: &usize| !self.steps.strokes(at).is_empty();
        if forward {
            (step + 1..=self.last_step()).find(lays).unwrap_or(self.last_step())
        } else {
            (0..step.min(self.last_step() + 1)).rfind(lays).unwrap_or(0)
        }
    }
}

fn follow(trace: &Trace, expected: &Expected, report: Option<&Report>, output: &[u8]) -> (Following, Laying) {
    // A grid of another size has cells that this board lacks.
    let report = report.filter(|report| report.k == expected.board.k());
    if let Some(list) = report.filter(|report| report.layout == Layout::List) {
        return (Following::List, Laying::of_list(&list.timeline(), output, trace, expected.board.defect()));
    }
    if let Some(laying) = array::follow(trace, expected, report) {
        return (Following::Array, laying);
    }
    let Some(grid) = report else { return (Following::Nothing, Laying::default()) };
    let mut tiles = grid.timeline();
    // Cells that were never written may happen to make an L.
    let blank = grid.label(expected.board.defect()).filter(|label| ["0", "-1"].contains(&label.as_str()));
    tiles.retain(|laid| blank.is_none() || laid.cells.first().and_then(|&cell| grid.label(cell)) != blank);
    (Following::Labels, Laying::of_tiles(&tiles, |_| None))
}

fn first_wrong_moment(
    run: &Recording,
    matching: &Matching,
    following: Following,
    report: Option<&Report>,
) -> Moment {
    let Matching { trace, laying, .. } = matching;
    // Text that could not be read may hold tiles, so none can be called missing.
    let is_unread = following == Following::Nothing && !run.output.trim_ascii().is_empty();
    let is_followed = following != Following::Nothing || run.finished && !is_unread;
    let fault = is_followed.then(|| moment::first_fault(matching, run.finished)).flatten();
    let too_deep = run.overflowed.then(|| moment::too_deep(trace, run.board)).flatten();
    if let Some(moment) = moment::earliest([fault, too_deep]) {
        return moment;
    }
    if !run.finished {
        return Moment::at(trace.visits.len().checked_sub(1), Misstep::CutShort);
    }
    let is_tiling = report.is_some_and(|report| report.hole.is_some());
    let label_again = (following == Following::Array && !is_tiling).then(|| moment::label_again(matching));
    let misstep = if is_unread { Misstep::Unread } else { Misstep::Printed };
    label_again
        .flatten()
        .unwrap_or_else(|| Moment::at(first_wrong_print(trace, laying, report, run.output), misstep))
}

/// When the first line with a fault began to be printed, or else the first after the last tile was laid.
fn first_wrong_print(
    trace: &Trace,
    laying: &Laying,
    report: Option<&Report>,
    output: &[u8],
) -> Option<usize> {
    let line = report.and_then(|report| report.faults.iter().filter_map(|fault| fault.line).min());
    let faulty =
        line.and_then(|line| trace.printing(*line_ends(output).get((line as usize).checked_sub(1)?)?));
    let laid = laying.strokes.last().and_then(|stroke| stroke.visit).unwrap_or(0) as usize;
    let prints = || trace.prints.iter().map(|&(visit, _)| visit);
    faulty.or_else(|| prints().find(|&visit| visit >= laid)).or_else(|| prints().next_back())
}
