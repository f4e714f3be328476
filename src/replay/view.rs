//! What the page shows of a step, and of the wrong moment.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::matching::Matching;
use super::moment::Moment;
use super::sources::sources;
use super::steps::Steps;
use super::tables::{ArgumentRow, CallRow, Link, StepRow};
use super::trace::{Test, Trace};
use super::{Misstep, Replay};
use crate::{Cell, Tile};

/// Of a deeper stack, the middle is left out.
const MAX_ROWS: usize = 14;
const OUTER_ROWS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StackRow {
    pub function: String,
    pub line: u32,
    /// The whole numbers among them, by name.
    pub arguments: Vec<(String, i64)>,
    /// How many calls are left out between this row and the next.
    pub skipped: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ReplayStep {
    /// The innermost call first.
    pub stack: Vec<StackRow>,
    /// The cells that this step covers, at most three.
    pub cells: Vec<Cell>,
    /// What it writes on them, or the tile's place in a list.
    pub label: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MarkedTest {
    pub line: u32,
    /// Whether only the caller made it.
    pub in_caller: bool,
    /// `None` unless it chose a branch, and the same one each time.
    pub outcome: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WrongMoment {
    pub step: usize,
    pub misstep: Misstep,
    pub line: Option<u32>,
    /// The recursion's tile that was due, which the board outlines.
    pub due: Option<Tile>,
    /// The tests that the call and its caller, with their helpers, had made by then.
    pub tests: Vec<MarkedTest>,
    /// The call's last choice of a branch.
    pub last_test: Option<MarkedTest>,
    /// The other lines that worked out the values in use, or covered the same cell.
    pub sources: Vec<u32>,
}

impl WrongMoment {
    pub(super) fn new(moment: Moment, matching: &Matching, steps: &Steps, source: &str) -> Self {
        let (trace, step) = (matching.trace, steps.of(moment));
        let visit = steps.all[step].visit;
        let tests = visit.map_or(Vec::new(), |visit| tests_before(trace, visit));
        let tested: Vec<u32> = tests.iter().map(|test| test.line).collect();
        let sources = visit.into_iter().flat_map(|visit| sources(trace, visit, &tested, source));
        let earlier = if let Misstep::Overlap { line, .. } = moment.misstep { line } else { None };
        Self {
            step,
            misstep: moment.misstep,
            line: visit.map(|visit| trace.visits[visit].line),
            due: moment.due.map(|call| matching.expected.calls[call].tile()),
            sources: sources.chain(earlier).filter(|line| !tested.contains(line)).collect(),
            last_test: visit.and_then(|visit| last_test(trace, visit)),
            tests,
        }
    }
}

fn tests_before(trace: &Trace, visit: usize) -> Vec<MarkedTest> {
    let owner = trace.owner_at(visit);
    // The caller's tests chose this call's arguments.
    let caller = trace.calls[owner]
        .parent
        .map(|parent| trace.calls[parent].owner)
        .filter(|_| trace.calls[owner].nesting > 0);
    let made = trace.tests.iter().take_while(|test| test.visit <= visit);
    // For each line, whether the call or else its caller found it ever false, and ever true.
    let mut lines: BTreeMap<u32, (bool, [bool; 2])> = BTreeMap::new();
    for test in made.filter(|test| [Some(owner), caller].contains(&Some(trace.owner_at(test.visit)))) {
        let in_caller = trace.owner_at(test.visit) != owner;
        let seen = lines.entry(test.line).or_insert((in_caller, [false; 2]));
        if seen.0 && !in_caller {
            *seen = (false, [false; 2]);
        }
        if let Some(outcome) = test.outcome {
            seen.1[usize::from(outcome)] = true;
        }
    }
    let marked = |(line, (in_caller, [no, yes])): (u32, (bool, [bool; 2]))| MarkedTest {
        line,
        in_caller,
        outcome: (no != yes).then_some(yes),
    };
    lines.into_iter().map(marked).collect()
}

/// The last branch that the call chose by then.
fn last_test(trace: &Trace, visit: usize) -> Option<MarkedTest> {
    let made = &trace.tests[..trace.tests.partition_point(|test| test.visit <= visit)];
    let is_own = |test: &&Test| test.outcome.is_some() && trace.owner_at(test.visit) == trace.owner_at(visit);
    made.iter().rfind(is_own).map(|&Test { line, outcome, .. }| MarkedTest {
        line,
        outcome,
        in_caller: false,
    })
}

impl Replay {
    /// A step past the last is the last.
    pub fn at(&self, step: usize) -> ReplayStep {
        let step = step.min(self.last_step());
        let strokes = || self.strokes.rows(self.strokes_of(step));
        ReplayStep {
            stack: self.stack(self.steps.get(step)),
            cells: strokes().filter_map(|stroke| stroke.spot.cell()).take(3).collect(),
            label: strokes().next().and_then(|stroke| self.label(self.labels.get(stroke.piece as usize))),
        }
    }

    fn stack(&self, step: StepRow) -> Vec<StackRow> {
        let follow = |link: Link| link.row().map(|call| self.calls.get(call));
        let calls: Vec<CallRow> =
            std::iter::successors(follow(step.call), |call| follow(call.parent)).collect();
        let skipped = calls.len().saturating_sub(MAX_ROWS);
        let gap = MAX_ROWS - OUTER_ROWS;
        let shown = (0..calls.len()).filter(|at| !(gap..gap + skipped).contains(at));
        let row = |at: usize| {
            let CallRow { function, arguments: [start, end], .. } = calls[at];
            let function = &self.functions[function as usize];
            let named = |ArgumentRow { position, value }| {
                (function.parameters.get(position as usize).cloned().unwrap_or_default(), value)
            };
            StackRow {
                function: function.name.clone(),
                line: at.checked_sub(1).map_or(step.line, |inner| calls[inner].called_from),
                arguments: self.arguments.rows(start as usize..end as usize).map(named).collect(),
                skipped: if at + 1 == gap { skipped } else { 0 },
            }
        };
        shown.map(row).collect()
    }
}
