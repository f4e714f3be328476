//! A checked answer as a picture, a byte to a cell, at every coarseness that a viewport can ask for.
//!
//! It is flat, so that it can be made once in a worker, and a frame can then read just the rows in view.

use super::{CellState, Drawing, Report};
use crate::picture::Ink;
use crate::{Board, Call, Cell, Order, Quadrant, Tile};

/// What is on one drawn cell, and whether the same tile goes on to the right and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub u8);

impl Spot {
    // The values below these are depths.
    const PLAIN: u8 = super::MAX_CHECK_K as u8;
    const DEFECT: u8 = Self::PLAIN + 1;
    const UNCOVERED: u8 = Self::PLAIN + 2;
    const FAULT: u8 = Self::PLAIN + 3;
    const KIND: u8 = 0x0f;
    const RIGHT: u8 = 0x10;
    const DOWN: u8 = 0x20;

    const fn kind(self) -> u8 {
        self.0 & Self::KIND
    }

    pub const fn ink(self) -> Ink {
        match self.kind() {
            Self::PLAIN => Ink::PLAIN,
            Self::DEFECT => Ink::DEFECT,
            Self::UNCOVERED => Ink::UNCOVERED,
            Self::FAULT => Ink::FAULT,
            depth => Ink::of_depth(depth as u32),
        }
    }

    pub const fn joins_right(self) -> bool {
        self.0 & Self::RIGHT != 0
    }

    pub const fn joins_down(self) -> bool {
        self.0 & Self::DOWN != 0
    }
}

/// Where the rows of one coarseness start among a sketch's bytes. They are `side >> coarseness` long.
pub fn sketch_offset(side: u32, coarseness: u32) -> u32 {
    (0..coarseness).map(|finer| (side >> finer).pow(2)).sum()
}

impl Report {
    /// The [`Spot`]s of the real cells, then of 2×2 blocks, and so on up to the whole board. A tile that the
    /// recursion also lays has its depth's ink, and a block with any fault in it is a fault.
    pub fn sketch(&self) -> Vec<u8> {
        let mut layers = vec![self.drawing.spots()];
        for coarseness in 1..=self.k {
            layers.push(merge(&layers[coarseness as usize - 1], (self.drawing.side >> coarseness) as usize));
        }
        let defect = self.defect.unwrap_or(Cell::new(1, 1));
        let Ok(board) = Board::new(self.k.into(), defect.row.into(), defect.col.into()) else {
            return layers.concat();
        };
        Call::root(board).all(Order::Rows, |call| {
            // With no known defect, whichever tile lies at a square's centre is taken for its call's.
            let tile = match self.defect {
                Some(_) => Some(call.tile()).filter(|&tile| self.drawing.holds(tile)),
                None => Quadrant::ALL
                    .map(|missing| Tile { missing, ..call.tile() })
                    .into_iter()
                    .find(|&tile| self.drawing.holds(tile)),
            };
            let (Some(tile), level) = (tile, call.square.level) else { return true };
            for (coarseness, layer) in (0..level).zip(&mut layers) {
                let origin = Cell::new(tile.origin.row >> coarseness, tile.origin.col >> coarseness);
                colour(layer, self.drawing.side >> coarseness, Tile { origin, ..tile }, self.k - level);
            }
            true
        });
        layers.concat()
    }
}

impl Drawing {
    fn spots(&self) -> Vec<u8> {
        let side = self.side as usize;
        let spot = |(at, state): (usize, &CellState)| {
            let kind = match state {
                CellState::Covered => Spot::PLAIN,
                CellState::Defect => return Spot::DEFECT,
                CellState::Uncovered => return Spot::UNCOVERED,
                CellState::Overlap | CellState::CoveredDefect | CellState::BadTile => Spot::FAULT,
            };
            let joins = |next: usize| self.owners.get(next) == Some(&self.owners[at]);
            let right = (at + 1) & (side - 1) != 0 && joins(at + 1);
            kind | (Spot::RIGHT * u8::from(right)) | (Spot::DOWN * u8::from(joins(at + side)))
        };
        self.states.iter().enumerate().map(spot).collect()
    }
}

/// The layer of this `side` whose cells are 2×2 blocks of `finer`.
fn merge(finer: &[u8], side: usize) -> Vec<u8> {
    let block = |at: usize| {
        let kinds = [0, 1, 2 * side, 2 * side + 1].map(|step| Spot(finer[at + step]).kind());
        let (least, most) = (kinds.into_iter().fold(u8::MAX, u8::min), kinds.into_iter().fold(0, u8::max));
        // A gap among tiles would be lost in a block that looked either covered or empty.
        if most == Spot::UNCOVERED && least == Spot::PLAIN { Spot::FAULT } else { most }
    };
    (0..side).flat_map(|row| (0..side).map(move |col| 4 * side * row + 2 * col)).map(block).collect()
}

/// Gives a depth's ink to those cells of a tile that have no fault.
fn colour(layer: &mut [u8], side: u32, tile: Tile, depth: u32) {
    let index = |cell: Cell| ((cell.row - 1) * side + cell.col - 1) as usize;
    let cells = tile.cells();
    for cell in cells {
        let spot = &mut layer[index(cell)];
        if Spot(*spot).kind() == Spot::PLAIN {
            let joins = |down, right| u8::from(cells.contains(&Cell::new(cell.row + down, cell.col + right)));
            *spot = depth as u8 | (Spot::RIGHT * joins(0, 1)) | (Spot::DOWN * joins(1, 0));
        }
    }
}
