//! What an output shows of the board that the program meant to tile, even when it is wrong.

use std::iter::successors;

use super::{Ending, Outcome};
use crate::judge::{Base, Hints, Layout, check};
use crate::{Board, Call, Cell};

/// The largest k that a probe can mean.
pub(super) const PROBE_K: u32 = 4;

pub(super) struct Evidence {
    pub ending: Ending,
    /// The program could not read the input.
    pub refused: bool,
    from_one: Option<Reading>,
    /// Only a list reads differently from 0.
    from_zero: Option<Reading>,
}

struct Reading {
    layout: Layout,
    k: u32,
    defect: Option<Cell>,
    right: bool,
    /// The cells of each, in reading order.
    tiles: Vec<Vec<Cell>>,
}

impl Reading {
    fn new(text: &str, base: Base) -> Option<Self> {
        let report =
            check(text, Hints { base, ..Hints::default() }).ok().filter(|report| report.k <= PROBE_K)?;
        let mut tiles: Vec<Vec<Cell>> = report.timeline().into_iter().map(|laid| laid.cells).collect();
        tiles.iter_mut().for_each(|cells| cells.sort_unstable());
        Some(Self {
            layout: report.layout,
            k: report.k,
            defect: report.defect,
            right: report.is_right(),
            tiles,
        })
    }
}

impl Evidence {
    pub fn new(outcome: &Outcome) -> Self {
        let text = if outcome.ending == Ending::Flood { "" } else { &outcome.stdout };
        let from_one = Reading::new(text, Base::One);
        let from_zero = match &from_one {
            Some(reading) if reading.right || reading.layout == Layout::Grid => None,
            _ => Reading::new(text, Base::Zero).filter(|reading| reading.layout == Layout::List),
        };
        let answered = from_one.as_ref().is_some_and(|reading| reading.defect.is_some());
        Self { ending: outcome.ending, refused: outcome.misread_input() && !answered, from_one, from_zero }
    }

    pub fn is_list(&self) -> bool {
        self.from_zero.is_some()
            || self.from_one.as_ref().is_some_and(|reading| reading.layout == Layout::List)
    }

    fn reading(&self, board: Board, base: Base) -> Option<&Reading> {
        let reading = if base == Base::One { &self.from_one } else { &self.from_zero };
        reading.as_ref().filter(|reading| reading.k == board.k())
    }

    /// Whether it is a right answer for `board`, if a list counts from `base`.
    pub fn is_right(&self, board: Board, base: Base) -> bool {
        self.reading(board, base)
            .is_some_and(|reading| reading.right && reading.defect == Some(board.defect()))
    }

    /// A point for each sign that the program meant `board`: its size, its free cell, a right answer, and
    /// each tile that the recursion lays on its way down to the defect.
    pub fn points(&self, board: Board, base: Base) -> i32 {
        let Some(reading) = self.reading(board, base) else { return 0 };
        let down = |call: &Call| (!call.is_base()).then(|| call.child(call.quadrant()));
        let is_laid = |call: &Call| reading.tiles.iter().any(|cells| *cells == call.tile().cells());
        let laid = successors(Some(Call::root(board)), down).filter(is_laid).count() as i32;
        1 + i32::from(reading.defect == Some(board.defect())) + i32::from(self.is_right(board, base)) + laid
    }
}
