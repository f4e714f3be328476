//! The board's parts as plain data, the same in JSON and in JavaScript.
//!
//! Each is written as the type of its name here. `Quadrant` and `Order` are their names.

use serde::{Deserialize, Serialize};

use crate::{Cell, Quadrant, RangeError};

impl From<Cell> for [u32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

impl From<[u32; 2]> for Cell {
    fn from([row, col]: [u32; 2]) -> Self {
        Self::new(row, col)
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Square {
    top: u32,
    left: u32,
    size: u32,
}

impl From<crate::Square> for Square {
    fn from(square: crate::Square) -> Self {
        Self { top: square.top, left: square.left, size: square.size() }
    }
}

/// The 2×2 block whose top-left cell is `origin`, less its `missing` cell.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tile {
    origin: Cell,
    missing: Quadrant,
    cells: [Cell; 3],
}

impl From<crate::Tile> for Tile {
    fn from(tile: crate::Tile) -> Self {
        Self { origin: tile.origin, missing: tile.missing, cells: tile.cells() }
    }
}

/// A 2^k × 2^k board, and its defect.
#[derive(Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Board {
    k: u32,
    row: u32,
    col: u32,
}

impl From<crate::Board> for Board {
    fn from(board: crate::Board) -> Self {
        Self { k: board.k(), row: board.defect().row, col: board.defect().col }
    }
}

impl TryFrom<Board> for crate::Board {
    type Error = RangeError;

    fn try_from(Board { k, row, col }: Board) -> Result<Self, RangeError> {
        Self::new(k.into(), row.into(), col.into())
    }
}
