//! The checker's findings as data. Serialised, they are what `tromino check --json` prints.
//!
//! A cell is `[row, col]`. Rows, columns and lines count from 1. Steps are decimal strings.

use serde::{Serialize, Serializer};

use super::{Drawing, Format, Layout, Unreadable};
use crate::{Cell, Order};

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Verdict {
    Right(Report),
    Wrong(Report),
    Unreadable { reason: Unreadable },
}

impl From<Result<Report, Unreadable>> for Verdict {
    fn from(result: Result<Report, Unreadable>) -> Self {
        match result {
            Ok(report) if report.is_right() => Self::Right(report),
            Ok(report) => Self::Wrong(report),
            Err(reason) => Self::Unreadable { reason },
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub layout: Layout,
    pub k: u32,
    /// `None` when it was not given and a wrong answer does not settle it.
    pub defect: Option<Cell>,
    /// If not, a right answer is right only for the defect that it leaves free.
    pub defect_given: bool,
    /// Whether the tiles are just those that the recursion lays.
    pub recursive: bool,
    /// The order that a recursive tiling is listed or numbered in, if it is one of the three.
    pub order: Option<Order>,
    /// Whether a grid is numbered as P1911 asks.
    pub row_by_row: bool,
    pub totals: Totals,
    /// The first [`Fault::MAX_OF_A_KIND`] of each kind; `totals` counts them all.
    pub faults: Vec<Fault>,
    /// The mistakes that fit the evidence. Two are named only if they print the very same text.
    pub causes: Vec<Cause>,
    pub first_wrong_call: Option<WrongCall>,
    pub notes: Vec<Note>,
    /// The one cell left free, if the answer is a tiling of some board, be it not the one asked for.
    #[serde(skip)]
    pub hole: Option<Cell>,
    #[serde(skip)]
    pub drawing: Drawing,
}

impl Report {
    pub fn is_right(&self) -> bool {
        self.faults.is_empty()
    }
}

/// How many there are of the faults that can come in numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    pub uncovered_cells: u32,
    pub overlapping_tiles: u32,
    pub tiles_off_board: u32,
    pub unknown_shapes: u32,
    pub bad_labels: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fault {
    #[serde(flatten)]
    pub problem: Problem,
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
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Problem {
    /// A grid where the format asks for a list, or the reverse.
    WrongLayout {
        format: Format,
        expected: Layout,
    },
    /// A grid whose rows are not `side` long.
    WrongSize {
        rows: u32,
        cols: u32,
        side: u32,
    },
    /// Of tiles in a list, or of cells in a grid.
    WrongCount {
        found: u32,
        expected: u32,
        layout: Layout,
    },
    CoveredDefect,
    /// The defect's label is also on one L.
    SharedWithDefect {
        label: String,
    },
    OffBoard {
        x: i32,
        y: i32,
        shape: i32,
    },
    UnknownShape {
        shape: i32,
    },
    /// With one other tile: the cells are those that the two share.
    Overlap {
        other_line: u32,
    },
    /// A label that stands on `count` cells which are not one L.
    NotAnL {
        label: String,
        count: u32,
    },
    /// A connected patch of `count` cells.
    Uncovered {
        count: u32,
    },
    /// P1911 only: a valid tiling, but another one.
    NotRecursive,
    /// P1911 only: the first label that is not the row-by-row number.
    WrongNumber {
        label: String,
        expected: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Cause {
    RowAndColumnSwapped,
    CountedFromZero,
    CounterPassedByValue,
    CounterReadAfterRecursion,
    OneQuadrantRecursed,
    MissingOffset,
    /// Whether the test is wrong for the hole's row, and for its column.
    QuadrantTestOffByOne {
        rows: bool,
        columns: bool,
    },
    /// What is printed for each of shapes 1 to 4; `None` where the board has no such tile.
    ShapesMixedUp {
        printed: [Option<i32>; 4],
    },
    ThreeLinesPerTile,
    FirstTileLikeDefect,
    CutShort,
}

/// The first call, in `order`, whose tile is not in the answer as it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct WrongCall {
    pub order: Order,
    /// The step at which it lays its tile.
    #[serde(serialize_with = "decimal")]
    pub step: u64,
    pub depth: u32,
    pub top: u32,
    pub left: u32,
    pub size: u32,
    pub hole: Cell,
    /// The cells that it should cover.
    pub cells: [Cell; 3],
}

/// What the reader forgave and a judge may not. None of these makes an answer wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Note {
    /// The first line with text that is not part of the answer.
    OtherText { line: u32 },
    /// The board is printed more than once, and the printout at `line` was checked.
    LastPrintout { line: u32 },
    /// The values touch, and were cut into columns of `width` characters.
    Packed { width: u32 },
    /// The line breaks are not at the ends of the rows.
    Reflowed,
    /// The input echoed above the answer names another defect than the answer leaves free.
    EchoDiffers { echoed: Cell },
}

fn decimal<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}
