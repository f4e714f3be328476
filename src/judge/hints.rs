//! What the user says about an answer, over and above its text.

use super::{Format, MAX_CHECK_K, Unreadable};
use crate::{Board, Cell};

/// What a list's rows and columns count from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Base {
    Zero,
    #[default]
    One,
}

/// Whatever is left out is worked out from the text, where the text settles it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub format: Option<Format>,
    pub base: Base,
    pub k: Option<u32>,
    pub row: Option<u32>,
    pub col: Option<u32>,
}

impl From<Board> for Hints {
    fn from(board: Board) -> Self {
        Self {
            format: None,
            base: Base::One,
            k: Some(board.k()),
            row: Some(board.defect().row),
            col: Some(board.defect().col),
        }
    }
}

impl Hints {
    pub(super) fn defect(self) -> Option<Cell> {
        Some(Cell::new(self.row?, self.col?))
    }

    /// The defect, with `found` supplying what is not given.
    pub(super) fn defect_or(self, found: impl FnOnce() -> Option<Cell>) -> Option<Cell> {
        let mixed = |found: Cell| Cell::new(self.row.unwrap_or(found.row), self.col.unwrap_or(found.col));
        self.defect().or_else(|| found().map(mixed))
    }

    /// Refuses what fits no board that the checker takes. It needs no text, so it can come first.
    pub fn validate(self) -> Result<(), Unreadable> {
        let within = |name, value: Option<u32>, max| match value {
            Some(value) if !(1..=max).contains(&value) => Err(Unreadable::BadHint { name, value, max }),
            _ => Ok(()),
        };
        within("k", self.k, MAX_CHECK_K)?;
        let side = 1 << self.k.unwrap_or(MAX_CHECK_K);
        within("row", self.row, side)?;
        within("col", self.col, side)
    }
}
