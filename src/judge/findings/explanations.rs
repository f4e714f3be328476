//! What can be said of a wrong answer as a whole.

use serde::{Serialize, Serializer};

use crate::judge::format::Base;
use crate::{Cell, Order, Quadrant};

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
