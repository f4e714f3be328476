//! From what the student points at to the tile that they mean.

use serde::Serialize;

use super::{Illegal, Position};
use crate::Quadrant::{self, BottomLeft, BottomRight, TopLeft, TopRight};
use crate::{Cell, Tile};

/// A tile, and the link's `tiles` once it is laid. An `illegal` one leaves them as they were.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Laying {
    pub tile: Tile,
    pub tiles: String,
    pub illegal: Option<Illegal>,
}

/// A tile's `missing` quadrant after a quarter turn.
pub const fn clockwise(missing: Quadrant) -> Quadrant {
    match missing {
        TopLeft => TopRight,
        TopRight => BottomRight,
        BottomRight => BottomLeft,
        BottomLeft => TopLeft,
    }
}

/// The tile made of three cells, given in any sequence, if they form an L.
pub fn tile_of(cells: [Cell; 3]) -> Option<Tile> {
    let [a, b, c] = cells;
    let origin = Cell::new(a.row.min(b.row).min(c.row), a.col.min(b.col).min(c.col));
    if origin.row.max(origin.col) == u32::MAX {
        return None;
    }
    let mut tiles = Quadrant::ALL.into_iter().map(|missing| Tile { origin, missing });
    tiles.find(|tile| tile.cells().iter().all(|cell| cells.contains(cell)))
}

/// The three tiles of one rotation that cover a cell of the board, first the one that bends on it.
fn covering(cell: Cell, missing: Quadrant) -> [Tile; 3] {
    let arm = clockwise(missing);
    [missing.opposite(), arm, arm.opposite()]
        .map(|at| Tile { origin: Cell::new(cell.row - at.down(), cell.col - at.across()), missing })
}

impl Position {
    pub fn laying(mut self, tile: Tile) -> Laying {
        let illegal = self.place(tile).err();
        Laying { tile, tiles: self.link(), illegal }
    }

    /// The tile of the given rotation for a pointed cell; `None` off the board. It bends on the cell
    /// if it can, else slides to where it fits, else to where it is least wrong.
    pub fn preview(&self, cell: Cell, missing: Quadrant) -> Option<Tile> {
        if !self.on_board(cell) {
            return None;
        }
        let free = self.free();
        let faults = |tile: &Tile| {
            let count = |bad: &dyn Fn(Cell) -> bool| tile.cells().into_iter().filter(|&c| bad(c)).count();
            (count(&|cell| !self.on_board(cell)), count(&|cell| !free.contains(cell)))
        };
        covering(cell, missing).into_iter().min_by_key(faults)
    }

    /// As [`preview`](Self::preview), but turns the tile clockwise until it bends on the cell, or
    /// failing that until it fits at all.
    /// A finger has no hover, so a tap should lay a tile wherever one can go.
    pub fn snap(&self, cell: Cell, missing: Quadrant) -> Option<Tile> {
        let fits = self.fits_from(cell, missing);
        fits.iter()
            .find(|tile| tile.corner() == cell)
            .or(fits.first())
            .copied()
            .or_else(|| self.preview(cell, missing))
    }

    /// Every tile that could be laid over `cell` now.
    pub fn fits(&self, cell: Cell) -> Vec<Tile> {
        self.fits_from(cell, TopLeft)
    }

    /// Replaces the tile on `cell` by the next that fits over that cell, as the newest move, and
    /// returns it. Repeating this visits them all. `None`, and no change, if there is no other.
    pub fn rotate(&mut self, cell: Cell) -> Option<Tile> {
        let mut turned = self.clone();
        let old = turned.remove(cell)?;
        // Those that bend on the cell come first and together, so that the tile is seen to spin.
        let (mut cycle, arms): (Vec<_>, Vec<_>) =
            turned.fits(cell).into_iter().partition(|tile| tile.corner() == cell);
        cycle.extend(arms);
        let new = cycle[(cycle.iter().position(|&tile| tile == old)? + 1) % cycle.len()];
        if new == old {
            return None;
        }
        turned.place(new).ok()?;
        *self = turned;
        Some(new)
    }

    fn fits_from(&self, cell: Cell, mut missing: Quadrant) -> Vec<Tile> {
        let (free, mut fits) = (self.free(), Vec::new());
        if free.contains(cell) {
            for _ in Quadrant::ALL {
                fits.extend(covering(cell, missing).into_iter().filter(|&tile| free.holds(tile)));
                missing = clockwise(missing);
            }
        }
        fits
    }
}
