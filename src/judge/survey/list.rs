//! Lays a list's tiles on the board one by one, and notes each that does not fit.

use super::cover::{CellState, Survey, only, tally};
use crate::Cell;
use crate::judge::findings::FaultKind;
use crate::judge::read::{Entry, tiles};

impl Survey {
    pub(super) fn lay_list(&mut self) {
        let (found, expected) = (self.answer.entries().len() as u32, tiles(self.answer.k) as u32);
        self.listed = vec![0; self.owners.len()];
        for owner in 1..=found {
            let entry = self.answer.entry(owner as usize - 1);
            let Some(tile) = entry.tile(self.side) else {
                self.lay_misfit(entry, owner);
                continue;
            };
            let origin = self.index(tile.origin);
            self.listed[origin] |= 1 << tile.missing as u8;
            let claimed = self.places(tile).map(|at| self.claim(at, owner, CellState::Covered));
            if claimed != [true; 3] && tally(&mut self.totals.overlapping_tiles) {
                self.add_overlaps(tile.cells(), owner);
            }
        }
        if !self.is_whole {
            let line = self.answer.lines.get(expected as usize).or(self.answer.lines.last()).copied();
            self.add(FaultKind::WrongCount { found, expected, layout: self.answer.layout }, line, &[]);
        }

        let free = only((0..self.owners.len()).filter(|&at| self.owners[at] == 0)).map(|at| self.cell(at));
        self.hole = free.filter(|_| self.faults.is_empty());
        let traced = || self.trace_defect().filter(|&cell| self.owner(cell) == 0);
        self.defect = self.hints.defect_or(|| free.or(self.answer.echo).or_else(traced));
        if let Some(defect) = self.defect {
            self.mark_defect(defect);
        }
    }

    /// One fault for each earlier tile that has some of these cells.
    #[cold]
    fn add_overlaps(&mut self, cells: [Cell; 3], owner: u32) {
        let owners = cells.map(|cell| self.owner(cell));
        for first in (0..3).filter(|&at| owners[at] != owner && !owners[..at].contains(&owners[at])) {
            let [line, other_line] = [owner, owners[first]].map(|nth| self.answer.lines[nth as usize - 1]);
            let shared = Vec::from_iter(cells.into_iter().filter(|&cell| self.owner(cell) == owners[first]));
            self.add(FaultKind::Overlap { other_line }, Some(line), &shared);
        }
    }

    fn lay_misfit(&mut self, entry: Entry, owner: u32) {
        entry.cells(self.side).for_each(|cell| _ = self.claim(self.index(cell), owner, CellState::BadTile));
        let Entry { x, y, shape } = entry.moved(-(self.hints.base.shift() as i32));
        let (total, kind) = match entry.missing() {
            Some(_) => (&mut self.totals.tiles_off_board, FaultKind::OffBoard { x, y, shape }),
            None if self.answer.by_cells => (&mut self.totals.unknown_shapes, FaultKind::NotATile),
            None => (&mut self.totals.unknown_shapes, FaultKind::UnknownShape { shape }),
        };
        if tally(total) {
            let cells = Vec::from_iter(entry.cells(self.side));
            self.add(kind, Some(self.answer.lines[owner as usize - 1]), &cells);
        }
    }

    /// Gives a cell to `owner`, unless another has it.
    #[inline]
    fn claim(&mut self, at: usize, owner: u32, state: CellState) -> bool {
        let is_free = self.owners[at] == 0;
        self.owners[at] = if is_free { owner } else { self.owners[at] };
        self.states[at] = if is_free { state } else { CellState::Overlap };
        is_free
    }
}
