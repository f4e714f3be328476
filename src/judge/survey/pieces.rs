//! An answer's pieces, which are asked the same questions whether they come from a grid or a list.

use super::cover::Survey;
use crate::Cell;
use crate::judge::read::Label;

impl Survey {
    /// One more than the greatest owner.
    pub fn owner_count(&self) -> usize {
        self.groups.len().max(self.answer.entries().len() + 1)
    }

    /// The rank and the owner of each piece.
    pub fn pieces(&self) -> impl Iterator<Item = (i32, u32)> {
        let is_laid = |&owner: &u32| self.groups.get(owner as usize).is_none_or(|group| group.count > 0);
        (1..self.owner_count() as u32).filter(is_laid).map(|owner| (self.rank(owner), owner))
    }

    /// Something that grows as the answer goes on: a piece's place in a list, or its label in a grid.
    pub fn rank(&self, owner: u32) -> i32 {
        if self.answer.is_grid() { self.label(owner).0 } else { owner as i32 }
    }

    pub(super) fn count(&self, owner: u32) -> u32 {
        self.groups[owner as usize].count
    }

    pub(super) fn label(&self, owner: u32) -> Label {
        self.answer.values[self.groups[owner as usize].first as usize]
    }

    /// Each cell that the text gives to a piece, with its owner.
    pub fn cells(&self) -> impl Iterator<Item = (u32, Cell)> {
        let entries = (1..).zip(self.answer.entries());
        let listed = entries.flat_map(|(owner, entry)| entry.cells(self.side).map(move |cell| (owner, cell)));
        let grid = if self.answer.is_grid() { &self.owners[..] } else { &[] };
        let kept = grid.iter().enumerate().map(|(at, &owner)| (owner, self.cell(at)));
        listed.chain(kept).chain(self.overwritten.iter().copied())
    }

    pub fn cells_of(&self, owner: u32) -> Vec<Cell> {
        let Some(group) = self.groups.get(owner as usize) else {
            return self.answer.entry(owner as usize - 1).cells(self.side).collect();
        };
        let cells = self.cells().filter(|&(other, _)| other == owner).take(group.count as usize);
        cells.map(|(_, cell)| cell).collect()
    }
}
