//! A grid's odd labels: those that are not on one L.
//!
//! Whatever tiles can be seen in them become pieces of their own, so that a tile in place is never blamed.

use super::cover::{CellState, Group, Survey, tally};
use crate::judge::findings::{Fault, FaultKind};
use crate::{Cell, Order, Tile};

/// How many tiles were found in an odd label. With `All`, the last of them has kept the label's piece.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Taken {
    None,
    One,
    Several,
    All,
}

/// The first few of some rising owners, each with how many cells were added and the first few of them.
struct Listed(Vec<(u32, u32, Vec<Cell>)>);

impl Listed {
    fn new<'a>(owners: impl Iterator<Item = &'a u32>) -> Self {
        Self(owners.take(Fault::MAX_OF_A_KIND as usize).map(|&owner| (owner, 0, Vec::new())).collect())
    }

    #[inline]
    fn add<const N: usize>(&mut self, owner: u32, more: impl FnOnce() -> [Cell; N]) {
        if self.0.last().is_some_and(|&(last, ..)| owner <= last)
            && let Some((_, count, cells)) = self.0.iter_mut().find(|(listed, ..)| *listed == owner)
        {
            *count += N as u32;
            cells.extend(more().into_iter().take(Fault::MAX_CELLS - cells.len()));
        }
    }
}

impl Survey {
    /// Takes the `carved` tiles out of the `odd` labels, or else the recursion's, and lists the faults.
    pub(super) fn sort_out(&mut self, mut odd: Vec<u32>, carved: Option<Vec<Tile>>) {
        let mut taken = vec![Taken::None; self.groups.len()];
        let mut repeats = Listed::new(odd.iter().filter(|&&owner| self.count(owner) >= 6));
        if let Some(tiles) = carved {
            tiles.into_iter().for_each(|tile| self.take_out(tile, &mut taken, &mut repeats));
        } else if let (Some(root), None) = (self.root(), self.hole) {
            root.for_each(Order::Rows, |call| self.take_out(call.tile(), &mut taken, &mut repeats));
        }
        let taken = |owner: u32| taken.get(owner as usize).copied().unwrap_or(Taken::None);
        if let Some(defect) = self.defect {
            self.free_defect(defect, taken(self.owner(defect)));
        }
        let is_left = |owner: u32| taken(owner) != Taken::All && self.count(owner) > 0;
        let repeated = odd.iter().filter(|&&owner| taken(owner) > Taken::One && !is_left(owner)).count();
        odd.retain(|&owner| is_left(owner));
        // Labels that are reused on purpose leave a hole.
        if self.hole.is_none() {
            self.totals.bad_labels += (repeated + odd.len()) as u32;
            for (owner, count, cells) in repeats.0.into_iter().filter(|&(_, count, _)| count > 3) {
                let (label, count) = (self.spell(owner), count / 3);
                self.add(FaultKind::RepeatedLabel { label, count }, None, &cells);
            }
        }
        for (owner, _, cells) in self.mark_leftovers(&odd).0 {
            let (label, count) = (self.spell(owner), self.count(owner));
            match taken(owner) {
                Taken::None => self.add(FaultKind::NotAnL { label, count }, None, &cells),
                _ => self.add(FaultKind::StrayLabel { label }, None, &cells),
            }
        }
    }

    fn spell(&self, owner: u32) -> String {
        self.answer.spell(self.label(owner))
    }

    #[inline(always)]
    fn take_out(&mut self, tile: Tile, taken: &mut [Taken], repeats: &mut Listed) {
        let Some(owner) = self.owner_of(tile) else { return self.restore(tile, taken) };
        let taken = &mut taken[owner as usize];
        if self.count(owner) > 3 {
            *taken = if *taken == Taken::None { Taken::One } else { Taken::Several };
            self.split_off(tile, owner);
        } else if *taken != Taken::None {
            *taken = Taken::All;
        }
        repeats.add(owner, || tile.cells());
    }

    /// Makes a tile a piece of its own, with the label of `owner`.
    #[inline]
    fn split_off(&mut self, tile: Tile, owner: u32) {
        self.places(tile).into_iter().for_each(|at| self.owners[at] = self.groups.len() as u32);
        let Group { first, count } = self.groups[owner as usize];
        self.groups[owner as usize].count = count.saturating_sub(3);
        self.groups.push(Group { first, count: 3 });
    }

    /// Gives a tile back the cells that misplaced tiles have written over, if nothing else is wrong with it.
    #[cold]
    fn restore(&mut self, tile: Tile, taken: &[Taken]) {
        let owners = tile.cells().map(|cell| self.owner(cell));
        let within = |owner: u32| owners.iter().filter(|&&other| other == owner).count() as u32;
        let Some(own) = owners.into_iter().find(|&owner| self.count(owner) == within(owner)) else { return };
        let is_small = |owner: u32| taken[owner as usize] == Taken::None && self.count(owner) <= 3;
        let is_misplaced = |owner: u32| owner == own || self.count(owner) > within(owner);
        if !owners.into_iter().all(|owner| is_small(owner) && is_misplaced(owner)) {
            return;
        }
        self.split_off(tile, own);
        let is_listed = tally(&mut self.totals.bad_labels);
        for (cell, owner) in tile.cells().into_iter().zip(owners).filter(|&(_, owner)| owner != own) {
            self.mark(cell, CellState::Overlap);
            self.overwritten.push((owner, cell));
            if is_listed {
                let (label, under) = (self.spell(owner), self.spell(own));
                self.add(FaultKind::Overwritten { label, under }, None, &[cell]);
            }
        }
    }

    /// The defect is free if no other cell is left with its label.
    fn free_defect(&mut self, defect: Cell, taken: Taken) {
        let owner = self.owner(defect);
        if self.count(owner) == 1 {
            self.clear(owner);
        }
        self.mark_defect(defect);
        if self.count(owner) == 0 && taken != Taken::None {
            self.mark(defect, CellState::CoveredDefect);
            self.add(FaultKind::SharedWithDefect { label: self.spell(owner) }, None, &[defect]);
        }
    }

    /// Marks the cells of the labels that are `left`, which are in no tile.
    fn mark_leftovers(&mut self, left: &[u32]) -> Listed {
        let (mut is_left, mut listed) = (vec![false; self.groups.len()], Listed::new(left.iter()));
        left.iter().for_each(|&owner| is_left[owner as usize] = true);
        let owners = if left.is_empty() { &[][..] } else { &self.owners };
        for (at, &owner) in owners.iter().enumerate().filter(|&(_, &owner)| is_left[owner as usize]) {
            self.states[at] = CellState::BadTile;
            listed.add(owner, || [self.cell(at)]);
        }
        listed
    }
}
