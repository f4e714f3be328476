//! Help that extends the student's own tiles: one tile with the reason for it, or all the rest.

use serde::Serialize;

use super::Position;
use super::solver::Reach;
use crate::{Cell, Tile};

/// A tile after which the board can still be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hint {
    pub tile: Tile,
    pub why: Why,
}

/// What makes a hint worth giving. The first kind here that the position has is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Why {
    /// No other tile fits over this cell.
    OnlyFit { cell: Cell },
    /// Every tile so far is one of the recursion's, and this is the first that it has yet to lay.
    Recursive { depth: u32 },
    /// Other tiles fit over this cell, but each leads to a dead end.
    Forced { cell: Cell },
    /// Nothing is forced. This cell has the fewest tiles that work, and this is one of them.
    Choice { cell: Cell, options: usize },
}

impl Position {
    /// `None` if the board is finished or cannot be.
    pub fn hint(&self) -> Option<Hint> {
        let viable = self.gather(Reach::viable_tiles)?;
        let tightest = self.free().iter().map(|cell| {
            let mut tiles = self.fits(cell);
            let fits = tiles.len();
            tiles.retain(|tile| viable.contains(tile));
            (cell, fits, tiles)
        });
        // Among forced cells, the one with the fewest tiles to rule out is the easiest to see.
        let (cell, fits, tiles) = tightest.min_by_key(|(_, fits, tiles)| (tiles.len(), *fits))?;
        let recursive = self.recursive_rest().and_then(|rest| rest.first().copied());
        let (tile, why) = match (fits, recursive, tiles.len()) {
            (1, ..) => (tiles[0], Why::OnlyFit { cell }),
            (_, Some(frame), _) => (frame.call.tile(), Why::Recursive { depth: frame.depth }),
            (.., 1) => (tiles[0], Why::Forced { cell }),
            (.., options) => (tiles[0], Why::Choice { cell, options }),
        };
        Some(Hint { tile, why })
    }

    /// Tiles that finish the board, the recursion's own if those do; `None` if none do.
    pub fn completion(&self) -> Option<Vec<Tile>> {
        match self.recursive_rest() {
            Some(rest) => Some(rest.iter().map(|frame| frame.call.tile()).collect()),
            None => self.gather(Reach::tiling),
        }
    }

    /// The board with its [`completion`](Self::completion) laid.
    pub fn finished(mut self) -> Option<Self> {
        for tile in self.completion()? {
            self.place(tile).ok()?;
        }
        Some(self)
    }

    /// The tiles that `pick` finds in each region, if every region can be tiled.
    fn gather(&self, pick: fn(&Reach) -> Vec<Tile>) -> Option<Vec<Tile>> {
        let mut tiles = Vec::new();
        for region in self.free().regions() {
            tiles.extend(pick(&Reach::of(&region)?));
        }
        Some(tiles)
    }
}
