//! The steps of the timeline: the lines visited, less the monotony of long loops.

use rustc_hash::FxHashMap;

use super::laying::Laying;
use super::moment::Moment;
use super::trace::Trace;

/// A loop over the quadrants is shown whole. After that, a call's line is a step only when it lays a cell.
const MAX_ROUNDS: u32 = 5;

#[derive(Clone, Copy)]
pub(super) struct Step {
    /// `None` before and after the run, and for tiles that the trace does not place.
    pub visit: Option<usize>,
    /// How many strokes have been made by its end.
    pub strokes: usize,
}

pub(super) struct Steps {
    pub all: Vec<Step>,
}

impl Steps {
    pub fn new(trace: &Trace, laying: &Laying, moment: Option<Moment>, finished: bool) -> Self {
        let mut steps = Self { all: vec![Step { visit: None, strokes: 0 }] };
        let mut pieces = laying.strokes.chunk_by(|a, b| (a.piece, a.visit) == (b.piece, b.visit)).peekable();
        let mut rounds = FxHashMap::default();
        // The stay is a step in any case if it is the wrong moment, or the last before a crash.
        let kept = [moment.and_then(|moment| moment.visit), trace.visits.len().checked_sub(1)];
        for (index, visit) in trace.visits.iter().enumerate() {
            let before = steps.all.len();
            while let Some(piece) =
                pieces.next_if(|piece| piece[0].visit.is_some_and(|at| at as usize <= index))
            {
                steps.push(Some(index), piece.len());
            }
            let round = rounds.entry((visit.call, visit.line)).or_insert(0);
            *round += 1;
            if steps.all.len() == before && (*round <= MAX_ROUNDS || kept.contains(&Some(index))) {
                steps.push(Some(index), 0);
            }
        }
        for piece in pieces {
            steps.push(None, piece.len());
        }
        if finished {
            steps.push(None, 0);
        }
        steps
    }

    fn push(&mut self, visit: Option<usize>, strokes: usize) {
        let made = self.all.last().map_or(0, |step| step.strokes);
        self.all.push(Step { visit, strokes: made + strokes });
    }

    pub fn of(&self, moment: Moment) -> usize {
        let step = match (moment.stroke, moment.visit) {
            (Some(stroke), _) => self.all.iter().position(|step| step.strokes > stroke),
            (None, Some(visit)) => self.all.iter().rposition(|step| step.visit == Some(visit)),
            (None, None) => None,
        };
        step.unwrap_or(self.all.len() - 1)
    }
}
