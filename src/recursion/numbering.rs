//! Luogu P1911's number for a tile: its rank when the board is read row by row.

use crate::{Call, Cell, MAX_K, Quadrant, Run, Tile};

impl Run {
    /// One more than the count of tiles that start before `tile` does. O(k), with no scan.
    pub fn reading_number(self, tile: Tile) -> u64 {
        let mut counter = Counter { before: tile.cells()[0], known: [[[None; 2]; 4]; MAX_K as usize + 1] };
        counter.count(Call::root(self.board)) + 1
    }
}

struct Counter {
    before: Cell,
    /// Squares of one level that straddle the row differ only in which corner has the hole, and in
    /// whether they lie left or right of the cell.
    known: [[[Option<u64>; 2]; 4]; MAX_K as usize + 1],
}

impl Counter {
    /// How many of the call's tiles have their first cell before `self.before`.
    fn count(&mut self, call: Call) -> u64 {
        let (square, Cell { row, col }) = (call.square, self.before);
        if square.top > row {
            return 0;
        }
        if square.top + square.size() <= row {
            return square.tiles();
        }
        let (level, side) = (square.level as usize, usize::from(square.left > col));
        let kind = call.corner().filter(|_| !square.contains(self.before));
        if let Some(count) = kind.and_then(|corner| self.known[level][corner as usize][side]) {
            return count;
        }
        let mut count = u64::from(call.tile().cells()[0] < self.before);
        if !call.is_base() {
            count += Quadrant::ALL.iter().map(|&quadrant| self.count(call.child(quadrant))).sum::<u64>();
        }
        if let Some(corner) = kind {
            self.known[level][corner as usize][side] = Some(count);
        }
        count
    }
}
