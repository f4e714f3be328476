//! The board with the answer's tiles on it, right or wrong.

use crate::judge::findings::{Fault, FaultKind, Totals};
use crate::{Board, Call, Cell, Quadrant, Square, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellState {
    Covered,
    Defect,
    Uncovered,
    Overlap,
    CoveredDefect,
    /// Part of a label that is not one L, or of a tile that is off the board or of no known shape.
    BadTile,
}

/// Cells of a grid that share a label.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::judge) struct Group {
    /// The index of a cell that has the label.
    pub first: u32,
    pub count: u32,
}

#[derive(Clone, Debug, Default)]
pub(in crate::judge) struct Cover {
    pub side: u32,
    /// For each cell in reading order, which tile is on it, or 0 for none. A list's tiles count from 1 as
    /// listed, and a grid's are its `groups`. The earlier tile keeps a contested cell.
    pub owners: Vec<u32>,
    pub states: Vec<CellState>,
    /// A grid's, by owner.
    pub groups: Vec<Group>,
    /// A grid's contested cells, each with the owner that wrote over it.
    pub overwritten: Vec<(Cell, u32)>,
    /// A list's: a bit for each shape listed on the 2×2 block that starts at each cell.
    pub(super) listed: Vec<u8>,
    pub defect: Option<Cell>,
    /// The one cell left free, if the answer is a tiling of some board, be it not the one asked for.
    pub hole: Option<Cell>,
    pub faults: Vec<Fault>,
    pub totals: Totals,
}

/// Counts one more fault in `total`, and says whether it is among those that are listed.
pub(super) fn tally(total: &mut u32) -> bool {
    *total += 1;
    *total <= Fault::MAX_OF_A_KIND
}

pub(in crate::judge) fn cells_of(square: Square) -> impl Iterator<Item = Cell> {
    let along = move |from| from..from + square.size();
    along(square.top).flat_map(move |row| along(square.left).map(move |col| Cell::new(row, col)))
}

/// The one item, if there is just one.
pub(super) fn only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    items.next().filter(|_| items.next().is_none())
}

impl Cover {
    pub(super) fn new(k: u32) -> Self {
        let cells = 1 << (2 * k);
        Self {
            side: 1 << k,
            owners: vec![0; cells],
            states: vec![CellState::Uncovered; cells],
            ..Self::default()
        }
    }

    pub fn square(&self) -> Square {
        Square { top: 1, left: 1, level: self.side.ilog2() }
    }

    pub fn board(&self) -> Option<Board> {
        Board::new(self.square().level.into(), self.defect?.row.into(), self.defect?.col.into()).ok()
    }

    pub fn root(&self) -> Option<Call> {
        self.board().map(Call::root)
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        ((cell.row - 1) * self.side + cell.col - 1) as usize
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index as u32 >> self.side.trailing_zeros()) + 1, (index as u32 & (self.side - 1)) + 1)
    }

    /// The indices of a tile's cells, in reading order.
    #[inline]
    pub fn places(&self, tile: Tile) -> [usize; 3] {
        let (origin, side, missing) = (self.index(tile.origin), self.side as usize, tile.missing as usize);
        [
            origin + usize::from(missing == 0),
            origin + if missing <= 1 { side } else { 1 },
            origin + side + usize::from(missing != 3),
        ]
    }

    #[inline]
    pub fn owner(&self, cell: Cell) -> u32 {
        self.owners[self.index(cell)]
    }

    /// Whether a list has this tile, or a grid has one owner on its three cells.
    #[inline]
    pub fn has(&self, tile: Tile) -> bool {
        if let Some(shapes) = self.listed.get(self.index(tile.origin)) {
            return shapes >> tile.missing as u8 & 1 == 1;
        }
        let [a, b, c] = self.places(tile).map(|at| self.owners[at]);
        (a != 0) & (a == b) & (a == c)
    }

    /// Follows the centre tiles down to the cell that the recursion would leave free.
    pub(super) fn trace_defect(&self) -> Option<Cell> {
        let mut square = self.square();
        let sole = |test: &dyn Fn(Quadrant) -> bool| {
            only(Quadrant::ALL.into_iter().filter(|&quadrant| test(quadrant)))
        };
        while square.level > 0 {
            let laid = sole(&|missing| self.has(Tile { origin: square.centre(Quadrant::TopLeft), missing }));
            // A defect-first solver fills the defect's quadrant before it lays the centre tile.
            let is_begun = |quadrant| {
                square.level > 1 && cells_of(square.quadrant(quadrant)).any(|cell| self.owner(cell) != 0)
            };
            square = square.quadrant(laid.or_else(|| sole(&is_begun))?);
        }
        Some(Cell::new(square.top, square.left))
    }

    /// With no `line`, the fault gets that of its first cell.
    pub(super) fn add(&mut self, kind: FaultKind, line: Option<u32>, cells: impl IntoIterator<Item = Cell>) {
        self.faults.push(Fault { kind, line, cells: cells.into_iter().take(Fault::MAX_CELLS).collect() });
    }
}
