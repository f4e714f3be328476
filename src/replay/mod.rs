//! Replays one run of someone's program on the board, and finds its first wrong moment.
//!
//! The page runs the program with probes in it ([`add_probes`], for C and C++) and hands over a
//! [`Recording`]. From there: trace → laying (a list's lines, or the writes to the board's array) →
//! moment → steps → tables.

mod array;
mod laying;
mod likeness;
mod matching;
mod moment;
mod picture;
mod probes;
mod sources;
mod steps;
mod tables;
mod tabulate;
mod trace;
mod view;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Board;
use crate::judge::{FaultKind, Hints, Layout, Report, check, integers_end};
use laying::{Expected, Laying, line_ends, spell};
use matching::Matching;
use moment::Moment;
use steps::Steps;
use tables::{ArgumentRow, CallRow, Link, RelabelRow, StepRow, StrokeRow, Table};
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Serialize, Deserialize)]
pub struct Replay {
    board: Board,
    following: Following,
    finished: bool,
    wrong: Option<WrongMoment>,
    functions: Vec<ProgramFunction>,
    steps: Table<StepRow>,
    calls: Table<CallRow>,
    arguments: Table<ArgumentRow>,
    strokes: Table<StrokeRow>,
    /// For each cell in reading order, its last stroke.
    last: Table<Link>,
    /// For each piece, the value that it wrote, which is a character's code if the run is lettered.
    labels: Table<i64>,
    relabels: Table<RelabelRow>,
    is_lettered: bool,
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
        let steps = Steps::new(&trace, &laying, moment, recording.finished);
        let (calls, arguments) = tabulate::calls(&matching);
        let (strokes, last) = tabulate::strokes(&matching, following, is_right);
        Self {
            board: recording.board,
            following,
            finished: recording.finished,
            wrong: moment.map(|moment| WrongMoment::new(moment, &matching, &steps, recording.source)),
            functions: recording.functions,
            steps: tabulate::steps(&steps, &trace),
            calls,
            arguments,
            strokes,
            last,
            relabels: tabulate::relabels(&laying, &steps),
            labels: laying.labels.into_iter().collect(),
            is_lettered: laying.is_lettered,
        }
    }

    pub fn following(&self) -> Following {
        self.following
    }

    /// `None` for a right run.
    pub fn wrong_moment(&self) -> Option<&WrongMoment> {
        self.wrong.as_ref()
    }

    /// Steps count from 0.
    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// The nearest later or earlier step at which a cell is covered, else the last or the first.
    pub fn next_laying(&self, step: usize, forward: bool) -> usize {
        let lays = |&at: &usize| !self.strokes_of(at).is_empty();
        if forward {
            (step + 1..=self.last_step()).find(lays).unwrap_or(self.last_step())
        } else {
            (0..step.min(self.last_step() + 1)).rfind(lays).unwrap_or(0)
        }
    }

    /// The strokes that this step itself makes.
    fn strokes_of(&self, step: usize) -> Range<usize> {
        self.steps.get(step.saturating_sub(1)).strokes as usize..self.steps.get(step).strokes as usize
    }

    /// A value as a label, unless it only stands in for some text.
    fn label(&self, value: i64) -> Option<String> {
        (value.unsigned_abs() < 1 << 32).then(|| spell(value, self.is_lettered))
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
    let mislabelled = (following == Following::Array && !is_tiling)
        .then(|| moment::label_again(matching).or_else(|| moment::spoiling_relabel(matching)));
    let misstep = if is_unread { Misstep::Unread } else { Misstep::Printed };
    mislabelled
        .flatten()
        .unwrap_or_else(|| Moment::at(first_wrong_print(trace, laying, report, run.output), misstep))
}

/// When the first fault was printed, or else the first after the last tile was laid.
fn first_wrong_print(
    trace: &Trace,
    laying: &Laying,
    report: Option<&Report>,
    output: &[u8],
) -> Option<usize> {
    let fault = report
        .and_then(|report| report.faults.iter().filter(|it| it.line.is_some()).min_by_key(|it| it.line));
    let offset = fault.and_then(|fault| match fault.kind {
        // A prompt shares its line with what another statement prints.
        FaultKind::NotAnInteger { .. } => Some(integers_end(output)),
        _ => line_ends(output).get((fault.line? as usize).checked_sub(1)?).copied(),
    });
    let faulty = offset.and_then(|offset| trace.printing(offset));
    let laid = laying.strokes.last().and_then(|stroke| stroke.visit).unwrap_or(0) as usize;
    let prints = || trace.prints.iter().map(|&(visit, _)| visit);
    faulty.or_else(|| prints().find(|&visit| visit >= laid)).or_else(|| prints().next_back())
}
