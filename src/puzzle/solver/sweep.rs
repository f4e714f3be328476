//! A region as a sequence of stops, one for each cell of its bounding box in reading order.
//!
//! A stop may lay one tile in the 2×2 block whose top-left cell is its own; two would not fit. Its
//! cell is then out of every later tile's reach, so it must be covered. All that later stops need
//! to know is the *frontier*: which of the next `width + 1` cells are covered, one bit each. A cell
//! outside the region counts as covered.
//!
//! The bits form a ring. A block's bottom-right cell enters the frontier just as its top-left cell
//! leaves, and takes over that bit, so a stop touches three bits and shifts none.

use crate::puzzle::cells::{Cells, MAX_SIDE};
use crate::{Cell, Quadrant, Tile};

pub(in crate::puzzle) struct Sweep {
    pub(super) stops: Vec<Stop>,
    /// How many frontiers there are: 2^(width + 1).
    pub(super) frontiers: usize,
    /// The frontier before the first stop.
    pub(super) start: usize,
    transposed: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Stop {
    origin: Cell,
    /// The bit of the top-left cell before the stop, and of the bottom-right cell after it.
    pub own: usize,
    pub right: usize,
    pub below: usize,
    /// In the last column the ring wraps into other rows, and the bits are not a block.
    pub is_block: bool,
    /// Whether the cell that enters is in the region.
    pub entering_free: bool,
}

/// One thing that a stop can do: where its three bits read `from`, they become `to`.
#[derive(Clone, Copy)]
pub(super) struct Transition {
    pub from: usize,
    pub to: usize,
    /// The missing quadrant of the tile that it lays, if it lays one.
    pub lays: Option<Quadrant>,
}

impl Sweep {
    pub fn over(region: &Cells) -> Self {
        let (mut first, mut last) = (Cell::new(MAX_SIDE, MAX_SIDE), Cell::new(1, 1));
        for Cell { row, col } in region.iter() {
            first = Cell::new(first.row.min(row), first.col.min(col));
            last = Cell::new(last.row.max(row), last.col.max(col));
        }
        // The cost is exponential in the width, so the sweep runs along the longer side.
        let transposed = last.col - first.col > last.row - first.row;
        let turn = |cell: Cell| if transposed { Cell::new(cell.col, cell.row) } else { cell };
        let (first, last) = (turn(first), turn(last));
        // With a width of 1, a stop's three bits would not be distinct.
        let (width, height) = ((last.col - first.col + 1).max(2), last.row - first.row + 1);
        let cell = |i: u32| turn(Cell::new(first.row + i / width, first.col + i % width));
        let bit = |i: u32| 1 << (i % (width + 1));
        let stop = |i| Stop {
            origin: cell(i),
            own: bit(i),
            right: bit(i + 1),
            below: bit(i + width),
            is_block: i % width + 1 < width,
            entering_free: region.contains(cell(i + width + 1)),
        };
        Self {
            stops: (0..width * height).map(stop).collect(),
            frontiers: 2 << width,
            start: (0..=width).filter(|&i| !region.contains(cell(i))).map(bit).sum(),
            transposed,
        }
    }

    /// The frontier after the last stop: its cells are all outside the region.
    pub(super) fn end(&self) -> usize {
        self.frontiers - 1
    }

    /// The tile that a transition lays, as it lies on the board.
    pub(super) fn tile(&self, stop: &Stop, transition: Transition) -> Option<Tile> {
        let laid = transition.lays?;
        let turned = Quadrant::new(laid.across() == 1, laid.down() == 1);
        Some(Tile { origin: stop.origin, missing: if self.transposed { turned } else { laid } })
    }
}

impl Stop {
    pub fn bits(&self) -> usize {
        self.own | self.right | self.below
    }

    pub fn transitions(&self) -> Vec<Transition> {
        let Self { own, right, below, .. } = *self;
        let entering = if self.entering_free { 0 } else { own };
        let mut all = Vec::with_capacity(10);
        let mut add = |from, to, lays| all.push(Transition { from, to, lays });
        for rest in [0, right, below, right | below] {
            add(own | rest, entering | rest, None);
        }
        if self.is_block {
            add(0, entering | right | below, Some(Quadrant::BottomRight));
        }
        if self.is_block && self.entering_free {
            add(own, own | right | below, Some(Quadrant::TopLeft));
            for covered in [0, right] {
                add(covered, covered | own | below, Some(Quadrant::TopRight));
            }
            for covered in [0, below] {
                add(covered, covered | own | right, Some(Quadrant::BottomLeft));
            }
        }
        all
    }
}

/// Each number below `limit`, a power of two, that has none of the bits of `mask`.
#[inline(always)]
pub(super) fn each_without(mask: usize, limit: usize, mut visit: impl FnMut(usize)) {
    let mut number = 0;
    while number < limit {
        visit(number);
        number = ((number | mask) + 1) & !mask;
    }
}
