//! What the user says about an answer, over and above its text.

use super::findings::{MAX_CHECK_K, OutOfRange, Unreadable};
use super::format::{Base, Format};
use crate::{Board, Cell};

/// Whatever is left out is worked out from the text, where the text settles it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// With one, the verdict is that judge's.
    pub format: Option<Format>,
    /// For a list's coordinates, and for the words of the report. `row` and `col` always count from 1.
    pub base: Base,
    pub k: Option<u32>,
    pub row: Option<u32>,
    pub col: Option<u32>,
}

impl From<Board> for Hints {
    fn from(board: Board) -> Self {
        let Cell { row, col } = board.defect();
        Self { k: Some(board.k()), row: Some(row), col: Some(col), ..Self::default() }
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
        let k = self.k.unwrap_or(MAX_CHECK_K).into();
        let typed = |at: Option<u32>| i64::from(at.unwrap_or(1)) - i64::from(self.base.shift());
        let board = OutOfRange::check([k, typed(self.row), typed(self.col)], MAX_CHECK_K, self.base);
        board.map(drop).map_err(Unreadable::BadHint)
    }
}
