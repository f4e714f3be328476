//! The answer's own tiles, in the order that it laid them.

use super::entry::Entry;
use super::{CellState, Layout, Report};
use crate::{Board, Call, Cell, Order, Run};

/// A list's tiles as printed, or a grid's by rising label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    pub tiles: Vec<Laid>,
    pub first_wrong: Option<FirstWrong>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Laid {
    pub line: u32,
    /// Those of its cells that are on the board.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstWrong {
    /// Among the tiles. It is one past the last if all are sound and some are missing.
    pub index: usize,
    /// The recursion's call that it belongs to.
    pub call: Option<Call>,
}

impl Report {
    pub fn timeline(&self) -> Timeline {
        let drawing = &self.drawing;
        let tiles: Vec<Laid> = match self.layout {
            Layout::List => Entry::all(&drawing.labels)
                .zip(&drawing.lines)
                .map(|(entry, &line)| Laid { line, cells: entry.cells_on_board(drawing.side).collect() })
                .collect(),
            Layout::Grid => {
                let owned = (0..drawing.owners.len()).filter(|&at| drawing.owners[at] != 0);
                let mut cells: Vec<Cell> = owned.map(|at| drawing.cell(at)).collect();
                cells.sort_by_key(|&cell| drawing.label_on(cell).rank());
                cells
                    .chunk_by(|&a, &b| drawing.owner(a) == drawing.owner(b))
                    .map(|cells| Laid { line: drawing.line(cells[0]).unwrap_or(1), cells: cells.to_vec() })
                    .collect()
            }
        };
        let board = self.defect.and_then(|at| Board::new(self.k.into(), at.row.into(), at.col.into()).ok());
        let due = self.first_wrong_call.zip(board).and_then(|(wrong, board)| {
            Some(Run::new(board, Order::Rows).frame_covering(wrong.cells[0])?.call)
        });
        let has_fault = |cell: &Cell| drawing.states[drawing.index(*cell)] != CellState::Covered;
        let index = tiles.iter().position(|laid| laid.cells.len() != 3 || laid.cells.iter().any(has_fault));
        let first_wrong = FirstWrong { index: index.unwrap_or(tiles.len()), call: due };
        Timeline {
            tiles,
            first_wrong: (self.hole.is_none() || self.hole != self.defect).then_some(first_wrong),
        }
    }
}
