//! The boards to offer a student, in the sequence to try them.

use super::Position;
use crate::Cell;

/// A board of the ladder. Each can be tiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    side: u32,
    defect: Option<Cell>,
}

pub const LADDER: [Rung; 6] = [
    // It has one tiling, so whoever solves it has found the recursive one.
    Rung { side: 4, defect: Some(Cell::new(2, 2)) },
    Rung { side: 8, defect: Some(Cell::new(3, 3)) },
    // Only a defect whose row and column are both odd works here.
    Rung { side: 5, defect: Some(Cell::new(1, 1)) },
    // Every defect works, though the side is not a power of two.
    Rung { side: 7, defect: Some(Cell::new(2, 3)) },
    // Its area is a multiple of three, so it can have no defect.
    Rung { side: 6, defect: None },
    Rung { side: 16, defect: Some(Cell::new(3, 3)) },
];

impl Rung {
    pub fn position(self) -> Position {
        Position::empty(self.side, self.side, self.defect)
    }
}
