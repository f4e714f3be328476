//! Reads the judges' input: k, then the defect's row and column.

use serde::Serialize;

use super::Label;
use super::lex::lex;
use crate::Board;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum InputError {
    #[error("the input must be three whole numbers: k, then the defect's row and column, as in \"3 3 3\"")]
    NotThreeNumbers,
    #[error("{name} must be a whole number from 1 to {max}, not {value}")]
    OutOfRange { name: &'static str, value: i32, max: u32 },
}

/// Takes `3 3 3`, the same on two lines, and forms such as `k=3, (3, 3)`.
pub fn read_input(text: &str) -> Result<Board, InputError> {
    let lexed = lex(text).map_err(|_| InputError::NotThreeNumbers)?;
    let numbers: Vec<i32> = lexed.labels.iter().copied().filter_map(Label::number).take(4).collect();
    let [k, row, col] = numbers[..] else { return Err(InputError::NotThreeNumbers) };
    Board::new(k as u64, row as u64, col as u64).map_err(|error| InputError::OutOfRange {
        name: error.name,
        value: [k, row, col][["k", "row"].iter().take_while(|&&name| name != error.name).count()],
        max: error.max as u32,
    })
}
