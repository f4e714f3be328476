//! Groups a grid's cells by label, and finds its defect and the cells that the program never wrote.

use std::iter::repeat;

use rustc_hash::FxHashMap;

use super::cover::{CellState, Group, Survey, only};
use crate::judge::findings::FaultKind;
use crate::judge::read::{Label, tiles};
use crate::{Cell, Order, Run};

impl Survey {
    pub(super) fn lay_grid(&mut self) {
        if !self.is_whole {
            self.fit_to_board();
        }
        let (odd, empty) = self.group();
        let lone = self.lone(&odd).filter(|_| self.is_whole);
        let (carved, note) = lone.filter(|_| odd.len() > 1).and_then(|lone| self.carve_reused(lone)).unzip();
        self.answer.notes.extend(note.flatten());
        self.hole = lone.filter(|_| odd.len() == 1 || note.flatten().is_some());
        self.defect = self.hints.defect_or(|| self.hole);
        match self.hole {
            Some(hole) => self.clear(self.owner(hole)),
            None => self.find_defect_among(&odd, empty),
        }
        self.sort_out(odd, carved);
    }

    /// The defect's label stands alone, and is 0, −1 or a symbol if any odd label is; or else the input or
    /// the tiles say where it is. The other cells with such a label were never written.
    fn find_defect_among(&mut self, odd: &[u32], mut empty: Vec<u32>) {
        empty.retain(|owner| odd.binary_search(owner).is_ok());
        let unwritten = empty.iter().filter(|&&owner| !self.is_common(owner));
        // A few stay on the board while the defect is sought, as they may be its own and a tile's.
        let (many, few): (Vec<u32>, Vec<u32>) = unwritten.partition(|&&owner| self.count(owner) > 4);
        many.into_iter().for_each(|owner| self.clear(owner));
        let marked = || self.lone(if empty.is_empty() { odd } else { &empty }).or(self.answer.echo);
        let is_odd = |&cell: &Cell| self.owner(cell) == 0 || odd.contains(&self.owner(cell));
        self.defect = self.hints.defect_or(|| marked().or_else(|| self.trace_defect().filter(is_odd)));
        if !matches!(odd, &[owner] if self.counts_from_defects_label(owner)) {
            few.into_iter().for_each(|owner| self.clear(owner));
        }
    }

    /// Takes a label off the board.
    pub(super) fn clear(&mut self, cleared: u32) {
        let Group { first, count } = self.groups[cleared as usize];
        let cells = self.owners.iter_mut().zip(&mut self.states).skip(first as usize);
        for (owner, state) in cells.filter(|(owner, _)| **owner == cleared).take(count as usize) {
            (*owner, *state) = (0, CellState::Uncovered);
        }
        self.groups[cleared as usize].count = 0;
    }

    /// Trims or pads a grid that is not of the board's size, and adds that fault.
    fn fit_to_board(&mut self) {
        let (grid, side) = (&mut self.answer, self.side);
        let [rows, cols, found] = [grid.lines.len(), grid.width, grid.values.len()].map(|count| count as u32);
        let (kind, row) = if cols == side {
            (FaultKind::WrongCount { found, expected: side * side, layout: grid.layout }, side.min(rows - 1))
        } else {
            let kept = grid.values.chunks(grid.width).take(side as usize);
            let padded = kept.flat_map(|row| row.iter().chain(repeat(&Label::BLANK)).take(side as usize));
            grid.values = padded.copied().collect();
            (FaultKind::WrongSize { rows, cols, side }, 0)
        };
        grid.width = side as usize;
        grid.values.truncate(self.owners.len());
        self.add(kind, Some(self.answer.lines[row as usize]), &[]);
    }

    /// Gives each label an owner, from 1 as they are first met. Returns the odd ones, which are not one L,
    /// and those that look empty.
    fn group(&mut self) -> (Vec<u32>, Vec<u32>) {
        let (labels, mut groups, mut empty) = (&self.answer.values, vec![Group::default()], Vec::new());
        groups.reserve(labels.len() * 2 / 3);
        // Nearly every program counts its tiles from about 0, and those labels need no hashing.
        let (mut small, mut other) = (vec![0; labels.len() + 2], FxHashMap::default());
        for (first, (&label, cell)) in (0..).zip(labels.iter().zip(&mut self.owners)) {
            let slot = small.get_mut(label.0.wrapping_add(1) as usize);
            let owner: &mut u32 = slot.unwrap_or_else(|| other.entry(label).or_default());
            if *owner == 0 {
                *owner = groups.len() as u32;
                groups.push(Group { first, count: 0 });
                empty.extend(label.looks_empty().then_some(*owner));
            }
            groups[*owner as usize].count += 1;
            *cell = *owner;
        }
        self.groups = groups;
        self.states[..labels.len()].fill(CellState::Covered);
        let odd = (1..self.groups.len() as u32).filter(|&owner| !self.is_l(owner) && !self.is_cut_off(owner));
        (odd.collect(), empty)
    }

    fn is_l(&self, owner: u32) -> bool {
        let Group { first, count: 3 } = self.groups[owner as usize] else { return false };
        let (first, side) = (first as usize, self.side as usize);
        let same = |offset: usize| self.owners.get(first + offset) == Some(&owner);
        let (col, right) = (first & (side - 1), [1, side, side + 1].map(|offset| u8::from(same(offset))));
        (col + 1 < side) & (right.iter().sum::<u8>() == 2) | (col > 0) & same(side - 1) & same(side)
    }

    /// A tile that the end of the text cuts through is no fault of its own.
    fn is_cut_off(&self, owner: u32) -> bool {
        let (Group { first, count }, given) = (self.groups[owner as usize], self.answer.values.len());
        let is_near_end = given < self.owners.len() && (first + self.side + 2) as usize >= given;
        is_near_end && count < 3 && !self.label(owner).looks_empty()
    }

    /// The cell of the only one of these owners that stands alone.
    fn lone(&self, owners: &[u32]) -> Option<Cell> {
        let groups = owners.iter().map(|&owner| self.groups[owner as usize]);
        only(groups.filter(|group| group.count == 1)).map(|group| self.cell(group.first as usize))
    }

    /// Where a counter wraps, 0 is no sign of an unwritten cell: it is as common as the many other labels.
    fn is_common(&self, owner: u32) -> bool {
        let labels = self.groups.len() as u32 - 2;
        let usual = self.answer.values.len() as u32 / labels.max(1);
        labels >= 6 && usual >= 5 && self.count(owner) >= 6 && self.count(owner).abs_diff(usual) <= 4
    }

    /// Whether the first tile has the defect's label and the others count on from it. Were the tile left
    /// out, there would be a gap in the count, or on a 4×4 board it could be one skipped call's.
    fn counts_from_defects_label(&self, owner: u32) -> bool {
        let Some(board) = self.board().filter(|board| board.k() > 1) else { return false };
        let (run, first) = (Run::new(board, Order::DefectFirst), self.label(owner).0);
        let others = [run.frame_of_tile(1), run.frame_covering(Cell::new(1, 1))].into_iter().flatten();
        let mut openings = others.filter(|_| board.k() > 2).chain([run.root()]);
        let is_counted = |label: &Label| (label.0.wrapping_sub(first) as usize) < tiles(board.k());
        (self.count(owner), self.owner(board.defect())) == (4, owner)
            && openings.any(|frame| self.owner_of(frame.call.tile()) == Some(owner))
            && self.answer.values.iter().all(is_counted)
    }
}
