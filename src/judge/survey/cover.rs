//! The board with the answer's pieces on it, right or wrong.
//!
//! A piece is a tile, or what is left of a label that is not one. Each is known by a number from 1, its owner.

use std::mem::discriminant;

use crate::judge::findings::{Fault, FaultKind, Totals};
use crate::judge::read::Answer;
use crate::judge::terms::Hints;
use crate::{Board, Call, Cell, Order, Quadrant, Square, Tile};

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

impl CellState {
    /// Whether the piece on such a cell is wrong, whatever the others are.
    pub(in crate::judge) fn spoils(self) -> bool {
        matches!(self, Self::CoveredDefect | Self::BadTile)
    }
}

/// A grid's piece: the index of a cell that has its label, and how many cells it has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Group {
    pub first: u32,
    pub count: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub answer: Answer,
    pub hints: Hints,
    pub side: u32,
    /// For each cell in reading order, which piece is on it, or 0. The earlier keeps a contested cell.
    pub owners: Vec<u32>,
    pub states: Vec<CellState>,
    /// A grid's, by owner. A list's owners are its tiles as listed.
    pub(super) groups: Vec<Group>,
    /// A grid's contested cells, each with the owner that wrote over it.
    pub(super) overwritten: Vec<(u32, Cell)>,
    /// A list's: a bit for each shape listed on the 2×2 block that starts at each cell.
    pub(super) listed: Vec<u8>,
    pub defect: Option<Cell>,
    /// The one cell left free, if the answer is a tiling of some board, be it not the one asked for.
    pub hole: Option<Cell>,
    /// Whether the text has just as many values as the board asks for.
    pub is_whole: bool,
    /// The tiling's own, whatever a judge may think of how it is printed.
    pub faults: Vec<Fault>,
    pub totals: Totals,
}

/// The one item, if there is just one.
pub fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

impl Survey {
    pub fn is_tiling(&self) -> bool {
        self.faults.is_empty()
    }

    pub fn board(&self) -> Option<Board> {
        Board::new(self.answer.k.into(), self.defect?.row.into(), self.defect?.col.into()).ok()
    }

    pub fn root(&self) -> Option<Call> {
        self.board().map(Call::root)
    }

    pub fn index(&self, cell: Cell) -> usize {
        ((cell.row - 1) * self.side + cell.col - 1) as usize
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index as u32 >> self.answer.k) + 1, (index as u32 & (self.side - 1)) + 1)
    }

    /// The indices of a tile's cells, in reading order.
    #[inline]
    pub fn places(&self, tile: Tile) -> [usize; 3] {
        let (origin, side, missing) = (self.index(tile.origin), self.side as usize, tile.missing as usize);
        let second = origin + if missing <= 1 { side } else { 1 };
        [origin + usize::from(missing == 0), second, origin + side + usize::from(missing != 3)]
    }

    pub fn owner(&self, cell: Cell) -> u32 {
        self.owners[self.index(cell)]
    }

    /// Whether a list has this tile, or a grid has one owner on its three cells.
    #[inline]
    pub fn has(&self, tile: Tile) -> bool {
        match self.listed.get(self.index(tile.origin)) {
            Some(shapes) => shapes >> tile.missing as u8 & 1 == 1,
            None => self.owner_of(tile).is_some(),
        }
    }

    /// The piece that has all three cells of this tile.
    #[inline(always)]
    pub fn owner_of(&self, tile: Tile) -> Option<u32> {
        let [a, b, c] = self.places(tile).map(|at| self.owners[at]);
        ((a != 0) & (a == b) & (a == c)).then_some(a)
    }

    /// The first call whose tile the answer lacks.
    pub fn first_lacking(&self, order: Order) -> Option<Call> {
        self.root()?.find(order, |call| !self.has(call.tile()))
    }

    /// Whether nothing is laid in a square, but perhaps on one cell.
    pub fn is_empty(&self, square: Square, but: Option<Cell>) -> bool {
        let along = |from| from..from + square.size();
        let is_free = |cell: Cell| Some(cell) == but || self.owner(cell) == 0;
        along(square.top).all(|row| along(square.left).all(|col| is_free(Cell::new(row, col))))
    }

    /// Follows the centre tiles down to the cell that the recursion would leave free.
    pub(super) fn trace_defect(&self) -> Option<Cell> {
        let mut square = Square { top: 1, left: 1, level: self.answer.k };
        while square.level > 0 {
            let (origin, all) = (square.centre(Quadrant::TopLeft), Quadrant::ALL.into_iter());
            let laid = only(all.clone().filter(|&missing| self.has(Tile { origin, missing })));
            // A defect-first solver fills the defect's quadrant before it lays the centre tile.
            let is_begun = |&part: &Quadrant| square.level > 1 && !self.is_empty(square.quadrant(part), None);
            square = square.quadrant(laid.or_else(|| only(all.filter(is_begun)))?);
        }
        Some(Cell::new(square.top, square.left))
    }

    pub fn state(&self, cell: Cell) -> CellState {
        self.states[self.index(cell)]
    }

    pub(super) fn mark(&mut self, cell: Cell, state: CellState) {
        let at = self.index(cell);
        self.states[at] = state;
    }

    pub(super) fn mark_defect(&mut self, defect: Cell) {
        self.mark(defect, CellState::Defect);
        if self.owner(defect) != 0 {
            self.mark(defect, CellState::CoveredDefect);
            self.add(FaultKind::CoveredDefect, None, &[defect]);
        }
    }

    /// With no `line`, it gets that of its first cell.
    pub(super) fn fault(&self, kind: FaultKind, line: Option<u32>, cells: &[Cell]) -> Fault {
        let cells = cells[..cells.len().min(Fault::MAX_CELLS)].to_vec();
        let row = cells.first().map(|&cell| if self.answer.is_grid() { cell.row } else { self.owner(cell) });
        let line = line.or_else(|| self.answer.lines.get((row? as usize).checked_sub(1)?).copied());
        Fault { kind, line, cells }
    }

    /// Lists a fault, unless enough of its kind are listed.
    pub(super) fn add(&mut self, kind: FaultKind, line: Option<u32>, cells: &[Cell]) {
        let alike = self.faults.iter().filter(|fault| discriminant(&fault.kind) == discriminant(&kind));
        if alike.count() < Fault::MAX_OF_A_KIND as usize {
            self.faults.push(self.fault(kind, line, cells));
        }
    }
}

/// Counts one more fault in `total`, and says whether it is worth listing.
pub fn tally(total: &mut u32) -> bool {
    *total += 1;
    *total <= Fault::MAX_OF_A_KIND
}
