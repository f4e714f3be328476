//! Why an output could not be read. Lines count from 1.

use serde::Serialize;

use super::{MAX_CHECK_BYTES, MAX_CHECK_K};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Unreadable {
    #[error("found no grid and no list of tiles; did the program stop before it printed one?")]
    NoAnswer,
    #[error(
        "the output is too large: the checker takes up to k = {MAX_CHECK_K} and {} MiB",
        MAX_CHECK_BYTES >> 20
    )]
    TooLarge,
    #[error("{name} must be a whole number from 1 to {max}, not {value}")]
    BadHint { name: &'static str, value: u32, max: u32 },
    #[error("line {line} has a NUL byte; save the output as UTF-8 text, or as UTF-16 with a byte-order mark")]
    NotText { line: u32 },
    #[error(
        "line {line} has {found} values where the other rows have {expected}; \
         print every value, with a space between each two"
    )]
    Ragged { line: u32, found: u32, expected: u32 },
    #[error(
        "the table at line {line} is {rows} by {cols}, which is neither a 2^k × 2^k grid nor a list of \
         \"x y c\" lines"
    )]
    NotABoard { line: u32, rows: u32, cols: u32 },
    #[error("line {line} has \"{text}\" where a tile's row, column or shape should be")]
    NotANumber { line: u32, text: String },
    #[error("line {line} should be a tile, but lacks a number for its row, column or shape")]
    DamagedTile { line: u32 },
    #[error(
        "line {line} lists a tile's three cells; print \"x y c\" for each tile, its corner cell and its \
         shape, or print the grid"
    )]
    CellsOfTiles { line: u32 },
    #[error(
        "line {line} has \"...\" in place of some values; print the whole array, as with print(a.tolist())"
    )]
    Elided { line: u32 },
    #[error("one grid starts at line {line} and another at line {other}; check one at a time")]
    TwoAnswers { line: u32, other: u32 },
}
