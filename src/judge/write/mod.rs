//! Streams a judge's answer, in memory that follows a row and not the board.
//!
//! Two things make it fast: a 16×16 square is worked out once and stamped, and a number is turned
//! into digits once however often it is printed.

mod grid;
mod list;
mod stamp;
mod text;

use std::io::{self, Write};

use super::Format;
use crate::{RangeError, Run};

/// The largest k whose whole answer is written. Its grid is about 10 GB.
pub const MAX_WRITE_K: u32 = 15;

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("a whole answer would be too large")]
    TooLarge(#[from] RangeError),
    #[error("cannot write the answer")]
    Io(#[from] io::Error),
}

/// Writes in large chunks of whole lines, so `out` needs no buffer of its own.
pub fn write_answer(run: Run, format: Format, mut out: impl Write) -> Result<(), WriteError> {
    RangeError::check("k", run.board.k().into(), 1, MAX_WRITE_K.into())?;
    match format {
        Format::P1228 => list::write(run, &mut out),
        Format::P1911 => grid::write(run, grid::Numbering::RowByRow, &mut out),
        Format::B2163 => grid::write(run, grid::Numbering::AsLaid, &mut out),
    }?;
    Ok(out.flush()?)
}
