//! The three judge problems.

use serde::{Deserialize, Serialize};

use crate::{Board, Order};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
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
