//! A grid's odd labels: those that are not on one L.
//!
//! Whatever tiles can be seen in them are taken out first, so that a tile in place is never blamed.

use super::cover::{CellState, Cover, Group, only, tally};
use crate::judge::findings::{Fault, FaultKind};
use crate::judge::read::{Grid, Label};
use crate::{Cell, Order, Run, Tile};

pub(super) struct OddLabels<'a> {
    pub cover: &'a mut Cover,
    grid: &'a Grid,
    /// Rising.
    pub owners: Vec<u32>,
    /// For each group that was split off, the owner that it came from.
    sources: Vec<u32>,
    /// For each of the first owners, how many tiles were split off it.
    tiles: Vec<u32>,
}

impl<'a> OddLabels<'a> {
    pub fn find(cover: &'a mut Cover, grid: &'a Grid) -> Self {
        cover.group(&grid.labels);
        // A tile that the end of the text cuts through is no fault of its own.
        let given = grid.labels.len();
        let near_end = if given < cover.owners.len() { given.saturating_sub(grid.width + 2) } else { given };
        let is_cut = |Group { first, count }| {
            first as usize >= near_end && count < 3 && !grid.labels[first as usize].looks_empty()
        };
        let is_odd = |&owner: &u32| !cover.is_l(owner) && !is_cut(cover.groups[owner as usize]);
        let owners = (1..cover.groups.len() as u32).filter(is_odd).collect();
        Self { cover, grid, owners, sources: Vec::new(), tiles: Vec::new() }
    }

    /// The cell of the one label that passes `test` and stands alone.
    pub fn lone(&self, test: impl Fn(Label) -> bool) -> Option<Cell> {
        let owner = only(
            self.owners.iter().filter(|&&owner| self.group(owner).count == 1 && test(self.label(owner))),
        )?;
        Some(self.cover.cell(self.group(*owner).first as usize))
    }

    pub fn group(&self, owner: u32) -> Group {
        self.cover.groups[owner as usize]
    }

    fn label(&self, owner: u32) -> Label {
        self.grid.labels[self.group(owner).first as usize]
    }

    fn text(&self, owner: u32) -> String {
        self.grid.spellings.text(self.label(owner))
    }

    fn tiles_of(&self, owner: u32) -> u32 {
        self.tiles.get(owner as usize).copied().unwrap_or(0)
    }

    /// The labels of cells that the program never wrote. Where a counter wraps, 0 is as common as the rest.
    pub fn unwritten(&self) -> Vec<u32> {
        let is_empty = |owner: &u32| self.label(*owner).looks_empty();
        let is_common = |owner: &u32| {
            let count = self.group(*owner).count;
            let others =
                self.owners.iter().filter(|other| !is_empty(other)).map(|&other| self.group(other).count);
            count >= 6
                && self.owners.len() > 6
                && others.max().is_some_and(|most| most >= 6 && count.abs_diff(most) <= 4)
        };
        self.owners.iter().copied().filter(|owner| is_empty(owner) && !is_common(owner)).collect()
    }

    /// The label that stands alone, preferring 0, −1 and symbols; else what the input or the tiles say.
    pub fn find_defect(&self, echo: Option<Cell>) -> Option<Cell> {
        let any_empty = self.owners.iter().any(|&owner| self.label(owner).looks_empty());
        let is_odd =
            |&cell: &Cell| self.cover.owner(cell) == 0 || self.owners.contains(&self.cover.owner(cell));
        let traced = || self.cover.trace_defect().filter(is_odd);
        self.lone(|label| label.looks_empty() == any_empty).or(echo).or_else(traced)
    }

    /// Whether the first tile has the defect's label and the others count on from it. Were the tile left
    /// out, there would be a gap in the count, or on a 4×4 board it could be one skipped call's.
    pub fn counts_from_defects_label(&self) -> bool {
        let (&[owner], Some(board)) = (&self.owners[..], self.cover.board()) else { return false };
        let (run, first) = (Run::new(board, Order::DefectFirst), i64::from(self.label(owner).0));
        let others = [run.frame_of_tile(1), run.frame_covering(Cell::new(1, 1))]
            .map(|frame| frame.filter(|_| board.k() > 2));
        let mut openings = others.into_iter().flatten().chain([run.root()]).map(|frame| frame.call.tile());
        (board.k() > 1 && self.group(owner).count == 4 && self.cover.owner(board.defect()) == owner)
            && openings.any(|tile| self.cover.has(tile) && self.cover.owner(tile.corner()) == owner)
            && self
                .grid
                .labels
                .iter()
                .all(|label| (first..first + board.square().tiles() as i64).contains(&label.0.into()))
    }

    pub fn take_out(&mut self, tiles: Vec<Tile>) {
        self.tiles = vec![0; self.cover.groups.len()];
        tiles.into_iter().for_each(|tile| _ = self.split_off(tile));
    }

    /// Gives a tile a group of its own, if its cells have one owner. Says whether they have.
    #[inline(always)]
    fn split_off(&mut self, tile: Tile) -> bool {
        let (places, Cover { owners, groups, .. }) = (self.cover.places(tile), &mut *self.cover);
        let source = owners[places[0]];
        if source == 0 || source != owners[places[1]] || source != owners[places[2]] {
            return false;
        }
        let (group, tiles) = (&mut groups[source as usize], &mut self.tiles[source as usize]);
        if group.count > 3 || *tiles > 0 {
            (group.count, *tiles) = (group.count - 3, *tiles + 1);
            let owner = groups.len() as u32;
            (owners[places[0]], owners[places[1]], owners[places[2]]) = (owner, owner, owner);
            groups.push(Group { first: places[0] as u32, count: 3 });
            self.sources.push(source);
        }
        true
    }

    pub fn take_out_recursion(&mut self) {
        let Some(root) = self.cover.root() else { return };
        self.tiles = vec![0; self.cover.groups.len()];
        self.sources.reserve(root.square.tiles() as usize);
        let mut broken = Vec::new();
        root.for_each(Order::Rows, |call| {
            if !self.split_off(call.tile()) {
                broken.push(call.tile());
            }
        });
        let mut restored: Vec<u32> = broken.into_iter().filter_map(|tile| self.restore(tile)).collect();
        restored.sort_unstable();
        self.owners.retain(|owner| restored.binary_search(owner).is_err());
    }

    /// Gives a tile back the cells that misplaced tiles have written over, if nothing else is wrong with it.
    fn restore(&mut self, tile: Tile) -> Option<u32> {
        let owners = tile.cells().map(|cell| self.cover.owner(cell));
        let is_within = |owner: u32| {
            self.group(owner).count as usize == owners.iter().filter(|&&other| other == owner).count()
        };
        let own = owners.into_iter().find(|&owner| is_within(owner))?;
        let is_small = |owner: u32| owner != 0 && self.tiles_of(owner) == 0 && self.group(owner).count <= 3;
        if !owners.iter().all(|&owner| is_small(owner) && (owner == own || !is_within(owner))) {
            return None;
        }
        let is_listed = tally(&mut self.cover.totals.bad_labels);
        for (cell, owner) in tile.cells().into_iter().zip(owners).filter(|&(_, owner)| owner != own) {
            let at = self.cover.index(cell);
            (self.cover.owners[at], self.cover.states[at]) = (own, CellState::Overlap);
            self.cover.overwritten.push((cell, owner));
            if is_listed {
                self.cover.add(
                    FaultKind::Overwritten { label: self.text(owner), under: self.text(own) },
                    None,
                    [cell],
                );
            }
        }
        self.cover.groups[own as usize].count = 3;
        Some(own)
    }

    pub fn settle_defect(&mut self) {
        let Some(defect) = self.cover.defect else { return };
        let (at, owner) = (self.cover.index(defect), self.cover.owner(defect));
        if self.group(owner).count > 1 {
            self.cover.states[at] = CellState::CoveredDefect;
            return self.cover.add(FaultKind::CoveredDefect, None, [defect]);
        }
        (self.cover.owners[at], self.cover.states[at], self.cover.groups[owner as usize].count) =
            (0, CellState::Defect, 0);
        if self.tiles_of(owner) > 0 {
            self.cover.states[at] = CellState::CoveredDefect;
            self.cover.add(FaultKind::SharedWithDefect { label: self.text(owner) }, None, [defect]);
        }
    }

    pub fn add_repeats(&mut self) {
        let repeated = || self.owners.iter().copied().filter(|&owner| self.tiles_of(owner) > 1);
        let mut listed = Listed::new(repeated());
        self.cover.totals.bad_labels +=
            repeated().filter(|&owner| self.group(owner).count == 0).count() as u32;
        for (owner, &source) in (self.tiles.len()..).zip(&self.sources) {
            listed.add(source, || self.cover.cells_of_l(owner));
        }
        for (owner, cells) in listed.0 {
            self.cover.add(
                FaultKind::RepeatedLabel { label: self.text(owner), count: self.tiles_of(owner) },
                None,
                cells,
            );
        }
    }

    /// Marks the cells of odd labels that are in no tile.
    pub fn add_leftovers(&mut self) {
        let left: Vec<u32> =
            self.owners.iter().copied().filter(|&owner| self.group(owner).count > 0).collect();
        if left.is_empty() {
            return;
        }
        self.cover.totals.bad_labels += left.len() as u32;
        let (mut is_left, mut listed) =
            (vec![false; self.cover.groups.len()], Listed::new(left.iter().copied()));
        left.iter().for_each(|&owner| is_left[owner as usize] = true);
        for at in 0..self.cover.owners.len() {
            if is_left[self.cover.owners[at] as usize] {
                self.cover.states[at] = CellState::BadTile;
                listed.add(self.cover.owners[at], || [self.cover.cell(at)]);
            }
        }
        for (owner, cells) in listed.0 {
            let (label, count) = (self.text(owner), self.group(owner).count);
            let kind = if self.tiles_of(owner) > 0 {
                FaultKind::StrayLabel { label }
            } else {
                FaultKind::NotAnL { label, count }
            };
            self.cover.add(kind, None, cells);
        }
    }
}

/// The first few of some rising owners, each with its first few cells.
struct Listed(Vec<(u32, Vec<Cell>)>);

impl Listed {
    fn new(owners: impl Iterator<Item = u32>) -> Self {
        Self(owners.take(Fault::MAX_OF_A_KIND as usize).map(|owner| (owner, Vec::new())).collect())
    }

    #[inline]
    fn add<Cells: IntoIterator<Item = Cell>>(&mut self, owner: u32, cells: impl FnOnce() -> Cells) {
        if self.0.last().is_some_and(|&(last, _)| owner <= last)
            && let Some((_, found)) =
                self.0.iter_mut().find(|(listed, found)| *listed == owner && found.len() < Fault::MAX_CELLS)
        {
            found.extend(cells());
        }
    }
}
