//! Whether a position can be finished: in how many ways, or why not, and since which move.

use serde::{Deserialize, Serialize};

use super::solver::{Reach, Sweep, count};
use super::{Lattice, Position};
use crate::Cell;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "PuzzleVerdict"))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Verdict {
    Solved,
    /// `ways` is exact and at least 1. It can pass 2^64, so JavaScript needs a BigInt for it.
    Open {
        ways: u128,
    },
    NoTiling {
        reason: Reason,
        /// The most moves to keep, for [`Position::truncate`], so that the board can be finished.
        /// `None` if even the empty board cannot.
        last_good: Option<usize>,
    },
}

/// Why there is no tiling. Of several true reasons, the first here is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reason {
    /// The number of free cells is not a multiple of three.
    Area,
    /// A free cell has no free neighbour.
    CellCutOff { cell: Cell },
    /// A pocket is cut off, and its area is not a multiple of three. It is the smallest such.
    PocketArea { cells: Vec<Cell> },
    /// No tile fits over this cell, as in a corridor one cell wide.
    NoTileFits { cell: Cell },
    /// The free cells, or with `pocket` just those of one part that is cut off, have more cells on a
    /// lattice than they have tiles.
    Lattice { lattice: Lattice, pocket: bool },
    /// A pocket is cut off, and though its area is right, its shape cannot be tiled.
    PocketShape { cells: Vec<Cell> },
    /// There is no simple reason: every way was tried.
    Exhausted,
}

impl Position {
    pub fn verdict(&self) -> Verdict {
        if let Some(reason) = self.obstacle() {
            Verdict::NoTiling { reason, last_good: self.last_good_before(self.tiles().len()) }
        } else if self.free_cells() == 0 {
            Verdict::Solved
        } else {
            let regions = self.free().regions();
            Verdict::Open { ways: regions.iter().map(|region| count(&Sweep::over(region))).product() }
        }
    }

    /// Why the board cannot be finished; `None` if it can. Far cheaper than counting the ways.
    pub fn obstacle(&self) -> Option<Reason> {
        let free = self.free();
        if !free.len().is_multiple_of(3) {
            return Some(Reason::Area);
        }
        let regions = free.regions();
        if let Some(pocket) = regions.iter().find(|region| !region.len().is_multiple_of(3)) {
            let cells: Vec<Cell> = pocket.iter().collect();
            return Some(match cells[..] {
                [cell] => Reason::CellCutOff { cell },
                _ => Reason::PocketArea { cells },
            });
        }
        if let Some(cell) = free.iter().find(|&cell| self.fits(cell).is_empty()) {
            return Some(Reason::NoTileFits { cell });
        }
        if let Some(lattice) = regions.iter().find_map(Lattice::overfull_in) {
            return Some(Reason::Lattice { lattice, pocket: regions.len() > 1 });
        }
        let stuck = regions.iter().position(|region| Reach::of(region).is_none())?;
        // The largest region is the rest of the board, which nobody would call a pocket.
        if stuck + 1 == regions.len() {
            return Some(Reason::Exhausted);
        }
        Some(Reason::PocketShape { cells: regions[stuck].iter().collect() })
    }

    /// A position that can be finished still can with its last tile lifted, so bisection works.
    fn last_good_before(&self, dead: usize) -> Option<usize> {
        let moves: Vec<usize> = (0..dead).collect();
        let good = moves.partition_point(|&moves| {
            let mut earlier = self.clone();
            earlier.truncate(moves);
            earlier.obstacle().is_none()
        });
        good.checked_sub(1)
    }
}
