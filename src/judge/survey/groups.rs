//! Groups a grid's cells by label, and tests each group's shape.

use rustc_hash::FxHashMap;

use super::cover::{CellState, Cover, Group};
use crate::Cell;
use crate::judge::read::Label;

impl Cover {
    /// Gives every cell its owner. Owners count from 1 as their labels are first met.
    pub(super) fn group(&mut self, labels: &[Label]) {
        self.groups.reserve(labels.len() * 2 / 3 + 2);
        self.groups.push(Group::default());
        // Nearly every program counts its tiles from about 0, and those labels need no hashing.
        let (mut small, mut other) = (vec![0; labels.len() + 2], FxHashMap::default());
        for (first, (&label, cell)) in (0..).zip(labels.iter().zip(&mut self.owners)) {
            let slot = small.get_mut(label.0.wrapping_add(1) as usize);
            let owner: &mut u32 = slot.unwrap_or_else(|| other.entry(label).or_default());
            if *owner == 0 {
                *owner = self.groups.len() as u32;
                self.groups.push(Group { first, count: 0 });
            }
            self.groups[*owner as usize].count += 1;
            *cell = *owner;
        }
        self.states[..labels.len()].fill(CellState::Covered);
    }

    #[inline]
    pub(super) fn is_l(&self, owner: u32) -> bool {
        let Group { first, count: 3 } = self.groups[owner as usize] else { return false };
        let (first, side) = (first as usize, self.side as usize);
        let same = |offset: usize| self.owners.get(first + offset) == Some(&owner);
        let (col, right) =
            (first & (side - 1), u8::from(same(1)) + u8::from(same(side)) + u8::from(same(side + 1)));
        (col + 1 < side) & (right == 2) | (col > 0) & same(side - 1) & same(side)
    }

    /// The cells of an owner that is one L.
    pub(super) fn cells_of_l(&self, owner: usize) -> impl Iterator<Item = Cell> {
        let (first, side) = (self.groups[owner].first as usize, self.side as usize);
        let near = [0, 1, side - 1, side, side + 1].map(|offset| first + offset);
        let is_own = move |&nth: &usize| {
            !near[..nth].contains(&near[nth]) && self.owners.get(near[nth]) == Some(&(owner as u32))
        };
        (0..near.len()).filter(is_own).map(move |nth| self.cell(near[nth]))
    }

    /// Takes these owners off the board: their label is what the program filled it with at the start.
    pub(super) fn clear(&mut self, owners: &[u32]) {
        if owners.is_empty() {
            return;
        }
        owners.iter().for_each(|&owner| self.groups[owner as usize].count = 0);
        for (owner, state) in self.owners.iter_mut().zip(&mut self.states) {
            if self.groups[*owner as usize].count == 0 {
                (*owner, *state) = (0, CellState::Uncovered);
            }
        }
    }
}
