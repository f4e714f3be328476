//! One line of a P1228 list, and the tile that it means.

use super::read::Label;
use crate::{Cell, Quadrant, Tile};

/// The corner cell's row `x` and column `y`, and the shape, all as written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub x: i32,
    pub y: i32,
    pub shape: i32,
}

impl Entry {
    /// A list's whole entries.
    pub fn all(labels: &[Label]) -> impl ExactSizeIterator<Item = Self> + Clone {
        labels.as_chunks().0.iter().map(|labels: &[Label; 3]| {
            let [x, y, shape] = labels.map(|label| label.number().unwrap_or(0));
            Self { x, y, shape }
        })
    }

    /// The cell that its 2×2 block lacks, if its shape is one of the four.
    #[inline]
    pub fn missing(self) -> Option<Quadrant> {
        Quadrant::ALL.get((self.shape as usize).wrapping_sub(1)).copied()
    }

    /// Its tile, if the shape is one of the four and all of it is on the board.
    #[inline]
    pub fn tile(self, side: u32) -> Option<Tile> {
        let missing = self.missing()?;
        let row = (self.x as u32).wrapping_sub(missing.opposite().down());
        let col = (self.y as u32).wrapping_sub(missing.opposite().across());
        ((1..side).contains(&row) && (1..side).contains(&col))
            .then_some(Tile { origin: Cell::new(row, col), missing })
    }

    /// Those of its cells that are on the board. With no known shape, that is its corner at most.
    pub fn cells_on_board(self, side: u32) -> impl Iterator<Item = Cell> {
        let (x, y) = (self.x as u32, self.y as u32);
        let arms = self.missing().map(|missing| {
            let reach = |from: u32, onward: u32| from.wrapping_add(2 * onward).wrapping_sub(1);
            [Cell::new(reach(x, missing.down()), y), Cell::new(x, reach(y, missing.across()))]
        });
        let on_board = move |cell: &Cell| (1..=side).contains(&cell.row) && (1..=side).contains(&cell.col);
        [Cell::new(x, y)].into_iter().chain(arms.into_iter().flatten()).filter(on_board)
    }
}
