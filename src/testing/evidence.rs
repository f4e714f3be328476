//! What an output shows of the board that the program meant to tile, even when it is wrong.

use super::{Ending, Outcome};
use crate::judge::{Base, Hints, Layout, check};
use crate::{Board, Cell};

/// What Python and Java throw when the numbers are not where a program looks for them.
const INPUT_ERRORS: [&str; 5] =
    ["ValueError", "EOFError", "NumberFormatException", "InputMismatchException", "NoSuchElementException"];

pub(super) struct Evidence {
    pub ending: Ending,
    /// The program could not read the input.
    pub refused: bool,
    from_one: Option<Reading>,
    from_zero: Option<Reading>,
}

#[derive(Clone, Copy)]
struct Reading {
    layout: Layout,
    k: u32,
    defect: Option<Cell>,
    right: bool,
}

impl Reading {
    fn new(text: &str, base: Base) -> Option<Self> {
        let report = check(text, Hints { base, ..Hints::default() }).ok()?;
        Some(Self { layout: report.layout, k: report.k, defect: report.defect, right: report.is_right() })
    }
}

impl Evidence {
    pub fn new(outcome: &Outcome) -> Self {
        let text = if outcome.ending == Ending::Flood { "" } else { &outcome.stdout };
        let from_one = Reading::new(text, Base::One);
        let from_zero = match from_one {
            Some(reading) if reading.right || reading.layout == Layout::Grid => None,
            _ => Reading::new(text, Base::Zero).filter(|reading| reading.layout == Layout::List),
        };
        let misread = INPUT_ERRORS.iter().any(|name| outcome.stderr.contains(name));
        let answered = from_one.is_some_and(|reading| reading.defect.is_some());
        Self { ending: outcome.ending, refused: misread && !answered, from_one, from_zero }
    }

    /// How well the output fits `board`, if a list counts from `base`.
    pub fn fit(&self, board: Board, base: Base) -> Fit {
        let reading = if base == Base::One { self.from_one } else { self.from_zero };
        let Some(reading) = reading.filter(|reading| reading.k == board.k()) else { return Fit::default() };
        let placed = reading.defect == Some(board.defect());
        Fit { sized: 1, placed: placed.into(), right: (placed && reading.right).into() }
    }
}

/// How many outputs have the size of their board, leave its defect free too, and are also right.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fit {
    pub sized: u32,
    pub placed: u32,
    pub right: u32,
}

impl Fit {
    /// A right answer says twice as much as a wrong one.
    pub fn weight(self) -> u32 {
        self.placed + self.right
    }
}

impl std::iter::Sum for Fit {
    fn sum<I: Iterator<Item = Self>>(fits: I) -> Self {
        fits.fold(Self::default(), |sum, fit| Self {
            sized: sum.sized + fit.sized,
            placed: sum.placed + fit.placed,
            right: sum.right + fit.right,
        })
    }
}
