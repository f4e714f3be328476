//! A set of cells on a puzzle board, one bit each.

use crate::{Cell, Tile};

/// The most rows, and the most columns. Each further column would double the solver's work.
pub const MAX_SIDE: u32 = u16::BITS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells([u16; MAX_SIDE as usize]);

impl Cells {
    pub fn rectangle(rows: u32, cols: u32) -> Self {
        let mut cells = Self::default();
        cells.0[..rows as usize].fill(u16::MAX >> (MAX_SIDE - cols));
        cells
    }

    /// Takes any cell, however far off the board.
    pub fn contains(&self, Cell { row, col }: Cell) -> bool {
        let (row, col) = (row.wrapping_sub(1), col.wrapping_sub(1));
        row < MAX_SIDE && col < MAX_SIDE && self.0[row as usize] >> col & 1 == 1
    }

    pub fn holds(&self, tile: Tile) -> bool {
        tile.cells().into_iter().all(|cell| self.contains(cell))
    }

    pub fn set(&mut self, Cell { row, col }: Cell, present: bool) {
        let (line, bit) = (&mut self.0[row as usize - 1], 1 << (col - 1));
        *line = if present { *line | bit } else { *line & !bit };
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|line| line.count_ones()).sum()
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        (0..MAX_SIDE * MAX_SIDE)
            .map(|i| Cell::new(i / MAX_SIDE + 1, i % MAX_SIDE + 1))
            .filter(move |&cell| self.contains(cell))
    }

    /// The parts that share no edge, smallest first. No tile can lie in two of them.
    pub fn regions(mut self) -> Vec<Self> {
        let mut regions: Vec<Self> = Vec::new();
        loop {
            let Some(start) = self.iter().next() else { return regions };
            let (mut region, mut edge) = (Self::default(), vec![start]);
            while let Some(cell @ Cell { row, col }) = edge.pop() {
                if self.contains(cell) {
                    self.set(cell, false);
                    region.set(cell, true);
                    let beside = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
                    edge.extend(beside.map(|(row, col)| Cell::new(row, col)));
                }
            }
            regions.insert(regions.partition_point(|other| other.len() <= region.len()), region);
        }
    }
}
