//! The judges' input: k, then the defect's row and column. It is typed, given as hints, or echoed in an output.

use super::label::Label;
use super::lex::lex;
use crate::judge::findings::{InputError, MAX_CHECK_K, OutOfRange, Unreadable};
use crate::judge::terms::{Base, Hints};
use crate::{Board, Cell, MAX_K, RangeError};

/// Takes `3 3 3`, the same on two lines, and forms such as `k=3, (3, 3)`.
pub fn read_input(text: &str) -> Result<Board, InputError> {
    read_input_from(text, Base::One)
}

/// As [`read_input`], with the row and column counted from `base`.
pub fn read_input_from(text: &str, base: Base) -> Result<Board, InputError> {
    let lexed = lex(text).map_err(|_| InputError::NotThreeNumbers)?;
    let numbers = lexed.labels.iter().filter_map(|label| label.number()).map(i64::from);
    let typed = numbers.take(4).collect::<Vec<_>>().try_into().map_err(|_| InputError::NotThreeNumbers)?;
    board(typed, MAX_K, base).map_err(InputError::OutOfRange)
}

impl Hints {
    /// Refuses what fits no board that the checker takes. It needs no text, so it can come first.
    pub fn validate(self) -> Result<(), Unreadable> {
        let typed = |at: Option<u32>| i64::from(at.unwrap_or(1)) - i64::from(self.base.shift());
        let typed = [self.k.unwrap_or(MAX_CHECK_K).into(), typed(self.row), typed(self.col)];
        board(typed, MAX_CHECK_K, self.base).map(drop).map_err(Unreadable::BadHint)
    }
}

/// The defect that three values name, if they could be the input for this `k`. Some programs ask for
/// the side in its place.
pub fn echoed(values: &[Label], k: u32, base: Base) -> Option<Cell> {
    let &[size, row, col] = values else { return None };
    let board = board([k.into(), row.0.into(), col.0.into()], MAX_K, base).ok()?;
    [k, board.side()].contains(&(size.0 as u32)).then_some(board.defect())
}

/// The board that three typed numbers name.
fn board([k, row, col]: [i64; 3], max_k: u32, base: Base) -> Result<Board, OutOfRange> {
    if !(1..=max_k.into()).contains(&k) {
        return Err(OutOfRange { name: "k", value: k, min: 1, max: max_k.into() });
    }
    let shift = i64::from(base.shift());
    let board = Board::new(k as u64, (row + shift) as u64, (col + shift) as u64);
    board.map_err(|RangeError { name, max, .. }| {
        let value = if name == "row" { row } else { col };
        OutOfRange { name, value, min: 1 - shift, max: max as i64 - shift }
    })
}
