//! A position for the painter, and the marks that show why it is a dead end.

use serde::Deserialize;

use super::{Position, Reason};
use crate::picture::{Ink, Mark, Overlay, Patch, Sheet, Subject};
use crate::{Cell, Square};

/// `reason` and `last_good` are those of the position's verdict, which can take a while to find.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PositionPicture {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Puzzle"))]
    pub position: Position,
    #[serde(default)]
    pub reason: Option<Reason>,
    #[serde(default)]
    pub last_good: Option<usize>,
}

impl Subject for PositionPicture {
    fn last_cell(&self) -> Cell {
        Cell::new(self.position.rows(), self.position.cols())
    }

    fn title(&self) -> String {
        let Cell { row: rows, col: cols } = self.last_cell();
        format!("A {rows}×{cols} board, tiles laid: {}", self.position.tiles().len())
    }

    /// Tiles stay plain until the board is full: before that, their colours would give the recursion away.
    fn fill(&self, sheet: &mut Sheet) {
        let position = &self.position;
        if let Some(defect) = position.defect() {
            sheet.put(defect, Patch::new(Ink::DEFECT, false, false));
        }
        let is_full = position.free_cells() == 0;
        for (&tile, depth) in position.tiles().iter().zip(position.recursive_depths()) {
            sheet.lay(tile, depth.filter(|_| is_full).map_or(Ink::PLAIN, Ink::of_depth));
        }
    }

    fn marks(&self, _: &Sheet) -> Vec<Overlay> {
        let mut marks = Vec::from_iter(self.position.defect().map(|defect| Mark::Defect(defect).into()));
        if let Some(&losing) = self.last_good.and_then(|moves| self.position.tiles().get(moves)) {
            marks.extend(Overlay::wrong_tile(losing));
        }
        let cross = |&cell| Mark::Cross(cell).inked(Ink::FAULT);
        match &self.reason {
            Some(Reason::CellCutOff { cell } | Reason::NoTileFits { cell }) => marks.push(cross(cell)),
            Some(Reason::PocketArea { cells } | Reason::PocketShape { cells }) => {
                marks.extend(cells.iter().map(cross));
            }
            Some(Reason::Lattice { lattice, .. }) => {
                for (nth, &Cell { row, col }) in (1u32..).zip(&lattice.cells) {
                    marks.push(Mark::Badge(Square { top: row, left: col, level: 0 }, nth.to_string()).into());
                }
            }
            Some(Reason::Area | Reason::Exhausted) | None => {}
        }
        marks
    }
}
