//! What a check can find, as data. Serialised, these are the parts of `tromino check --json`.
//!
//! A cell is `[row, col]`. Rows, columns and lines count from 1. Steps are decimal strings.

use serde::{Serialize, Serializer};

use super::terms::{Base, Format, Layout};
use crate::{Cell, Order, Quadrant};

/// The largest k whose answer is checked.
pub const MAX_CHECK_K: u32 = 12;
/// The largest output that is read. A k = 12 grid fits even as UTF-16.
pub const MAX_CHECK_BYTES: usize = 256 << 20;

/// What the reader forgave. None of these makes an answer wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum Note {
    /// The first line with text that is not part of the answer.
    OtherText { line: u32 },
    /// The first line with numbers that are neither the answer nor the input.
    OtherNumbers { line: u32 },
    /// With a format, these two are all that is passed over.
    TypedInput,
    ClosingLine { line: u32 },
    /// The board is printed more than once, and the printout at `line` was checked.
    LastPrintout { line: u32 },
    /// The text has `count` answers, and the one at `line` was checked.
    SeveralCases { count: u32, line: u32 },
    /// The values touch, and were cut into columns of `width` characters.
    Packed { width: u32 },
    /// The line breaks are not at the ends of the rows.
    Reflowed,
    /// Labels are reused as colours, or as the numbers of shapes.
    Colours,
    ShapeNumbers,
    /// The report of a crash starts at `line`, and the text was read as far as that.
    Crashed { line: u32 },
    /// The input echoed above the answer names another defect than the answer leaves free.
    EchoDiffers { echoed: Cell },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum Unreadable {
    NoAnswer,
    TooLarge,
    BadHint(OutOfRange),
    NotText { line: u32 },
    SourceCode { line: u32 },
    /// The report of a crash, with no answer before it.
    Crashed { line: u32 },
    RunTogether { line: u32 },
    Ragged { line: u32, found: u32, expected: u32 },
    NotABoard { line: u32, rows: u32, cols: u32 },
    NotANumber { line: u32, text: String },
    DamagedTile { line: u32 },
    /// Values are left out, as by numpy's "...".
    Elided { line: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum InputError {
    NotThreeNumbers,
    OutOfRange(OutOfRange),
}

/// One of k, row and col, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OutOfRange {
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""k" | "row" | "col""#))]
    pub name: &'static str,
    pub value: i64,
    pub min: i64,
    pub max: i64,
}

/// What makes an answer wrong.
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

/// A mistake whose undoing makes the answer right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum Cause {
    RowAndColumnSwapped,
    CountedFromZero,
    /// What is printed for each of shapes 1 to 4; `None` where the board has no such tile.
    ShapesMixedUp { printed: [Option<i32>; 4] },
    ThreeLinesPerTile,
    CounterPassedByValue,
    CounterReadAfterRecursion,
    FirstTileLikeDefect,
}

/// Something true of the text, whichever slip is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum Fact {
    /// It is a valid tiling, but leaves `hole` free and not the defect.
    OtherBoard { hole: Cell },
    /// The answer would be right if the input were read in this way.
    WouldFit { base: Base, column_first: bool, from_bottom: bool },
    /// The answer has the size of the board whose side is the k given. That board has this `k`.
    SideForK { k: u32 },
    /// Only labels are at fault.
    TilesInPlace,
    /// Every tile that it has is the recursion's, and `count` more are lacking.
    OnlyMissing { count: u32 },
    /// No call of this size or smaller laid a tile.
    NoSmallTiles { size: u32 },
    /// A grid's first row and column, or its last, are all empty.
    EmptyEdge { at: u32 },
    /// Every row of a grid is the same.
    EqualRows,
    /// What the `count` calls that go wrong under a sound parent have in common.
    Alike { count: u32, child: Option<Quadrant>, parent_hole: Option<Quadrant> },
}

/// The call that the first wrong tile belongs to, or else the first whose tile is lacking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct WrongCall {
    /// The order that the answer follows best.
    pub order: Order,
    /// The step of that order at which it lays its tile.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub step: u64,
    pub depth: u32,
    pub top: u32,
    pub left: u32,
    pub size: u32,
    pub hole: Cell,
    /// The quadrant that the hole is in.
    pub quadrant: Quadrant,
    /// The cells that it should cover.
    pub cells: [Cell; 3],
    pub found: Found,
    pub parent: Option<Parent>,
}

/// What the answer has in place of a call's tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum Found {
    /// The tile for a hole in another `quadrant`.
    OtherTile { quadrant: Quadrant },
    /// Two of its cells with one label, and this one without.
    OddCell { cell: Cell },
    /// Nothing, anywhere in its square.
    EmptySquare,
    NoTile,
}

/// Which `child` a call is, and the quadrant of its parent's `hole`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Parent {
    pub child: Quadrant,
    pub hole: Quadrant,
}

fn decimal<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}
