//! The judges' input: k, then the defect's row and column. It is typed alone, or echoed in an output.

use super::label::Label;
use super::lex::lex;
use crate::judge::findings::{InputError, OutOfRange};
use crate::judge::format::Base;
use crate::{Board, Cell, MAX_K};

/// Takes `3 3 3`, the same on two lines, and forms such as `k=3, (3, 3)`.
pub fn read_input(text: &str) -> Result<Board, InputError> {
    read_input_from(text, Base::One)
}

/// As [`read_input`], with the row and column counted from `base`.
pub fn read_input_from(text: &str, base: Base) -> Result<Board, InputError> {
    let lexed = lex(text).map_err(|_| InputError::NotThreeNumbers)?;
    let numbers = lexed.labels.iter().filter_map(|label| label.number()).map(i64::from);
    let typed = numbers.take(4).collect::<Vec<_>>().try_into().map_err(|_| InputError::NotThreeNumbers)?;
    OutOfRange::check(typed, MAX_K, base).map_err(InputError::OutOfRange)
}

/// The defect that three values name, if they could be the input for this `k`. Some programs ask for
/// the side in its place.
pub(super) fn echoed(values: &[Label], k: u32, base: Base) -> Option<Cell> {
    let &[size, row, col] = values else { return None };
    let typed = [k.into(), row.number()?.into(), col.number()?.into()];
    let board = OutOfRange::check(typed, MAX_K, base).ok()?;
    [k, board.side()].contains(&(size.number()? as u32)).then_some(board.defect())
}
