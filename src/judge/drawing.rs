//! The submitted answer laid out on its board, right or wrong.

use super::Layout;
use super::read::{Answer, Label, Spellings};
use crate::{Cell, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum CellState {
    Covered,
    Defect,
    Uncovered,
    Overlap,
    CoveredDefect,
    /// Part of a label that is not one L, or of a tile that is off the board or of no known shape.
    BadTile,
}

#[derive(Clone, Debug)]
pub struct Drawing {
    pub side: u32,
    /// For each cell in reading order, which of the user's tiles is on it, or 0 for none. A list's
    /// tiles count from 1 as listed, and the first keeps a contested cell. A grid's labels count from
    /// 1 as first met.
    pub owners: Vec<u32>,
    /// For each cell in reading order.
    pub states: Vec<CellState>,
    pub(super) layout: Layout,
    /// A grid's, cell by cell; a list's, three to a tile.
    pub(super) labels: Vec<Label>,
    pub(super) lines: Vec<u32>,
    pub(super) spellings: Spellings,
}

impl Drawing {
    /// With no tile on it yet.
    pub(super) fn new(answer: Answer, state: CellState) -> Self {
        let Answer { k, layout, labels, lines, spellings, .. } = answer;
        let cells = 1 << (2 * k);
        Self {
            side: 1 << k,
            owners: vec![0; cells],
            states: vec![state; cells],
            layout,
            labels,
            lines,
            spellings,
        }
    }

    /// The line of the text that put something on `cell`.
    pub fn line(&self, cell: Cell) -> Option<u32> {
        let index = self.index_on_board(cell)?;
        let row = match self.layout {
            Layout::Grid => cell.row,
            Layout::List => self.owners[index],
        };
        self.lines.get((row as usize).checked_sub(1)?).copied()
    }

    /// What a grid has written on `cell`. It is the user's text, never markup.
    pub fn label(&self, cell: Cell) -> Option<String> {
        let label = self.labels.get(self.index_on_board(cell)?).filter(|_| self.layout == Layout::Grid)?;
        Some(self.spellings.text(*label))
    }

    fn index_on_board(&self, cell: Cell) -> Option<usize> {
        [cell.row, cell.col].iter().all(|at| (1..=self.side).contains(at)).then(|| self.index(cell))
    }

    #[inline]
    pub(super) fn index(&self, cell: Cell) -> usize {
        ((cell.row - 1) * self.side + cell.col - 1) as usize
    }

    #[inline]
    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell::new((index as u32 >> self.side.trailing_zeros()) + 1, (index as u32 & (self.side - 1)) + 1)
    }

    #[inline]
    pub(super) fn owner(&self, cell: Cell) -> u32 {
        self.owners[self.index(cell)]
    }

    /// Whether a tile's three cells have one owner.
    #[inline]
    pub(super) fn holds(&self, tile: Tile) -> bool {
        let [a, b, c] = tile.cells().map(|cell| self.owner(cell));
        a != 0 && a == b && a == c
    }

    pub(super) fn covered_cells(&self) -> usize {
        self.owners.iter().filter(|&&owner| owner != 0).count()
    }

    /// A grid's label on `cell`; blank past the end of the text.
    #[inline]
    pub(super) fn label_on(&self, cell: Cell) -> Label {
        self.labels.get(self.index(cell)).copied().unwrap_or(Label::BLANK)
    }
}
