//! What makes an answer wrong.

use serde::Serialize;

use crate::Cell;
use crate::judge::format::{Format, Layout};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Fault {
    #[serde(flatten)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "FaultKind"))]
    pub kind: FaultKind,
    /// `None` for what is absent from the text.
    pub line: Option<u32>,
    /// The first [`Fault::MAX_CELLS`] of its cells that are on the board.
    pub cells: Vec<Cell>,
}

impl Fault {
    pub const MAX_OF_A_KIND: u32 = 20;
    pub const MAX_CELLS: usize = 12;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum FaultKind {
    /// A grid whose rows are not `side` long.
    WrongSize { rows: u32, cols: u32, side: u32 },
    /// Of tiles in a list, or of cells in a grid.
    WrongCount { found: u32, expected: u32, layout: Layout },
    CoveredDefect,
    /// The defect's label is also on one L.
    SharedWithDefect { label: String },
    OffBoard { x: i32, y: i32, shape: i32 },
    UnknownShape { shape: i32 },
    /// Three listed cells that are not an L.
    NotATile,
    /// With one other tile: the cells are those that the two share.
    Overlap { other_line: u32 },
    /// A label that stands on `count` cells which are not one L.
    NotAnL { label: String, count: u32 },
    /// A label whose tile is in place, on cells outside that tile.
    StrayLabel { label: String },
    /// A misplaced label on a cell of a tile, labelled `under`, that is otherwise in place.
    Overwritten { label: String, under: String },
    /// A label that `count` tiles have.
    RepeatedLabel { label: String, count: u32 },
    /// A connected patch of `count` cells.
    Uncovered { count: u32 },

    // The rest are a judge's objections, made only when a format is given.
    WrongLayout { format: Format, expected: Layout },
    /// The first text that is neither an integer nor white space.
    NotAnInteger { text: String },
    /// The judge would read `found` numbers where the answer has `expected`.
    NumberCount { found: u32, expected: u32 },
    /// A list whose rows and columns count from 0.
    ZeroBased,
    /// Labels that are reused on purpose.
    ReusedLabels,
    /// The defect's label is not 0 or, for P1911, a tile's is not its row-by-row number.
    WrongNumber { label: String, expected: u32 },
    /// P1911 only: a valid tiling, but another one.
    NotRecursive,
    /// P1911 only: a line that is not one row with single spaces.
    WrongSpacing,
}

/// How many there are of the faults that can come in numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    pub uncovered_cells: u32,
    pub overlapping_tiles: u32,
    pub tiles_off_board: u32,
    pub unknown_shapes: u32,
    pub bad_labels: u32,
}
