//! A counting argument that some cells cannot be tiled.
//!
//! Take every other row and every other column. A tile lies in a 2×2 block, which has just one cell
//! where those cross. So a region with more such cells than tiles has no tiling.

use serde::{Deserialize, Serialize};

use super::cells::Cells;
use crate::Cell;

/// A region's cells on one of the four lattices. They outnumber `tiles`, a third of its area.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lattice {
    pub odd_rows: bool,
    pub odd_cols: bool,
    pub cells: Vec<Cell>,
    pub tiles: usize,
}

impl Lattice {
    pub(super) fn overfull_in(region: &Cells) -> Option<Self> {
        let tiles = region.len() as usize / 3;
        let lattice = |(odd_rows, odd_cols)| {
            let is_on = |cell: &Cell| (cell.row % 2 == 1, cell.col % 2 == 1) == (odd_rows, odd_cols);
            Self { odd_rows, odd_cols, cells: region.iter().filter(is_on).collect(), tiles }
        };
        let parities = [(true, true), (true, false), (false, true), (false, false)];
        parities.into_iter().map(lattice).find(|lattice| lattice.cells.len() > tiles)
    }
}
