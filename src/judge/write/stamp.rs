//! The few tilings that the small squares of one board can have, each worked out once.

use crate::{Call, Cell, Quadrant, Run, Square, Tile};

const LEVEL: u32 = 4;
/// The side of a stamp, unless the board is smaller.
pub(super) const SIDE: usize = 1 << LEVEL;
/// A stamp's slot 0 is its hole, and slot n is the nth tile that it lays.
pub(super) const SLOTS: usize = SIDE * SIDE / 3 + 1;

/// A tiled square whose top-left cell is (0, 0).
pub(super) struct Stamp {
    /// In the order laid.
    pub tiles: Vec<Tile>,
    /// The slot on each cell.
    pub slots: [[u8; SIDE]; SIDE],
    /// For each row, the slots that no earlier cell has, from the left.
    pub first_seen: [Vec<u8>; SIDE],
}

pub(super) struct Stamps {
    pub level: u32,
    /// One for a hole in each corner, then the square with the defect.
    stamps: [Stamp; 5],
}

impl Stamps {
    pub fn new(run: Run) -> Self {
        let square = Square { top: 0, left: 0, level: LEVEL.min(run.board.k()) };
        let (defect, size) = (run.board.defect(), square.size());
        let defect = Cell::new((defect.row - 1) % size, (defect.col - 1) % size);
        let stamps = std::array::from_fn(|i| {
            let hole = Quadrant::ALL.get(i).map_or(defect, |&corner| square.corner(corner));
            Stamp::new(run, Call { square, hole })
        });
        Self { level: square.level, stamps }
    }

    /// `call` must be of this level.
    pub fn of(&self, call: Call) -> &Stamp {
        &self.stamps[call.corner().map_or(4, |corner| corner as usize)]
    }
}

impl Stamp {
    fn new(run: Run, call: Call) -> Self {
        let (mut tiles, mut slots) = (Vec::with_capacity(SLOTS), [[0; SIDE]; SIDE]);
        call.for_each(run.order, |call| {
            tiles.push(call.tile());
            for cell in call.tile().cells() {
                slots[cell.row as usize][cell.col as usize] = tiles.len() as u8;
            }
        });
        let (size, mut seen) = (call.square.size() as usize, [false; SLOTS]);
        let first_seen = slots.map(|row| {
            let is_new = |slot: &u8| !std::mem::replace(&mut seen[usize::from(*slot)], true);
            row[..size].iter().copied().filter(is_new).collect()
        });
        Self { tiles, slots, first_seen }
    }
}
