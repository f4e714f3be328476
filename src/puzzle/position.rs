//! A rectangle, its defect if it has one, and the tiles laid on it. Only legal positions exist.

use serde::{Deserialize, Serialize};

use super::cells::{Cells, MAX_SIDE};
use crate::{Cell, RangeError, Tile};

/// Why a tile cannot be laid, with the cells at fault. Of several faults, the first here is given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Illegal {
    #[error("it sticks out of the board")]
    OffBoard { cells: Vec<Cell> },
    #[error("it covers the defect")]
    OnDefect { cell: Cell },
    #[error("it overlaps another tile")]
    Overlaps { cells: Vec<Cell> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "super::Puzzle", into = "super::Puzzle")]
pub struct Position {
    rows: u32,
    cols: u32,
    defect: Option<Cell>,
    tiles: Vec<Tile>,
    free: Cells,
}

impl Position {
    /// An empty board. The defect is given as (row, column).
    pub fn new(rows: u64, cols: u64, defect: Option<(u64, u64)>) -> Result<Self, RangeError> {
        let check = |name, value, max| RangeError::check(name, value, 1, max).map(|value| value as u32);
        let height = check("rows", rows, MAX_SIDE.into())?;
        let width = check("cols", cols, MAX_SIDE.into())?;
        let defect = match defect {
            Some((row, col)) => Some(Cell::new(check("row", row, rows)?, check("col", col, cols)?)),
            None => None,
        };
        Ok(Self::empty(height, width, defect))
    }

    pub(super) fn empty(rows: u32, cols: u32, defect: Option<Cell>) -> Self {
        let mut free = Cells::rectangle(rows, cols);
        if let Some(defect) = defect {
            free.set(defect, false);
        }
        Self { rows, cols, defect, tiles: Vec::new(), free }
    }

    pub const fn rows(&self) -> u32 {
        self.rows
    }

    pub const fn cols(&self) -> u32 {
        self.cols
    }

    pub const fn defect(&self) -> Option<Cell> {
        self.defect
    }

    /// In the sequence laid.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// How many cells are still to be covered.
    pub fn free_cells(&self) -> u32 {
        self.free.len()
    }

    pub(super) const fn free(&self) -> Cells {
        self.free
    }

    pub(super) fn on_board(&self, cell: Cell) -> bool {
        (1..=self.rows).contains(&cell.row) && (1..=self.cols).contains(&cell.col)
    }

    /// Where in [`tiles`](Self::tiles) the tile that covers `cell` is.
    fn index_at(&self, cell: Cell) -> Option<usize> {
        self.tiles.iter().position(|tile| tile.cells().contains(&cell))
    }

    /// Whether `tile` could be laid now.
    fn check(&self, tile: Tile) -> Result<(), Illegal> {
        if tile.origin.row.max(tile.origin.col) == u32::MAX {
            // Its other cells have no coordinates.
            return Err(Illegal::OffBoard { cells: vec![tile.origin] });
        }
        let mut cells = tile.cells().to_vec();
        cells.retain(|&cell| !self.free.contains(cell));
        if cells.is_empty() {
            Ok(())
        } else if cells.iter().any(|&cell| !self.on_board(cell)) {
            cells.retain(|&cell| !self.on_board(cell));
            Err(Illegal::OffBoard { cells })
        } else if let Some(cell) = self.defect.filter(|defect| cells.contains(defect)) {
            Err(Illegal::OnDefect { cell })
        } else {
            Err(Illegal::Overlaps { cells })
        }
    }

    pub fn place(&mut self, tile: Tile) -> Result<(), Illegal> {
        self.check(tile)?;
        self.tiles.push(tile);
        self.mark(tile, false);
        Ok(())
    }

    /// Lifts the tile that covers `cell`, if any. The rest keep their sequence.
    pub fn remove(&mut self, cell: Cell) -> Option<Tile> {
        let tile = self.tiles.remove(self.index_at(cell)?);
        self.mark(tile, true);
        Some(tile)
    }

    /// Lays each of another board's tiles that fits here, so that moving the defect loses few.
    pub fn adopt(&mut self, other: &Self) {
        for &tile in other.tiles() {
            let _ = self.place(tile);
        }
    }

    /// Keeps only the first `moves` tiles.
    pub fn truncate(&mut self, moves: usize) {
        for tile in self.tiles.split_off(moves.min(self.tiles.len())) {
            self.mark(tile, true);
        }
    }

    fn mark(&mut self, tile: Tile, free: bool) {
        for cell in tile.cells() {
            self.free.set(cell, free);
        }
    }
}
