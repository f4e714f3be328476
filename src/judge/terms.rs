//! The terms that an answer is written and checked on: the problem, the base and the board.

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Order};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// A line `x y c` for each tile: its corner cell and its shape.
    P1228,
    /// The grid, renumbered row by row, with a space after every number.
    P1911,
    /// The grid, numbered in the order laid.
    B2163,
}

/// The two ways to write a tiling down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    #[default]
    Grid,
    List,
}

/// What rows and columns count from. The judges count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Base {
    Zero,
    #[default]
    One,
}

impl Base {
    /// What a row or column is short of its number from 1.
    pub const fn shift(self) -> u32 {
        1 - self as u32
    }
}

impl Format {
    pub const ALL: [Self; 3] = [Self::P1228, Self::P1911, Self::B2163];

    pub const fn name(self) -> &'static str {
        ["p1228", "p1911", "b2163"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    /// The order of the best-known solution. The statements' own samples use [`Order::Rows`].
    pub const fn default_order(self) -> Order {
        match self {
            Self::P1228 => Order::DefectFirst,
            Self::P1911 | Self::B2163 => Order::Columns,
        }
    }

    pub const fn layout(self) -> Layout {
        match self {
            Self::P1228 => Layout::List,
            Self::P1911 | Self::B2163 => Layout::Grid,
        }
    }

    /// How many lines the answer for `board` has.
    pub const fn lines(self, board: Board) -> u64 {
        match self.layout() {
            Layout::List => board.square().tiles(),
            Layout::Grid => board.side() as u64,
        }
    }
}

/// What the user says about an answer. Whatever is left out is worked out from the text, where that settles it.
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

    /// Whether there is such a cell, and it could be the defect.
    pub(super) fn allows(self, cell: Option<Cell>) -> bool {
        cell.is_some() && self.defect().or(cell) == cell
    }

    /// The defect, with `found` supplying what is not given.
    pub(super) fn defect_or(self, found: impl FnOnce() -> Option<Cell>) -> Option<Cell> {
        let mixed = |found: Cell| Cell::new(self.row.unwrap_or(found.row), self.col.unwrap_or(found.col));
        self.defect().or_else(|| found().map(mixed))
    }
}
