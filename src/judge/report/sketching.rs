//! Makes a report's sketch.

use super::sketch::{Dot, NAME, Outline, Sketch, joined};
use super::verdict::Report;
use crate::judge::explain::{in_order, levels};
use crate::judge::findings::Cause;
use crate::judge::survey::CellState;
use crate::picture::{Ink, Patch};
use crate::{Call, Cell, Order, Tile};

/// More frames than this around faults would hide the board.
const MAX_BEACONS: usize = 16;

impl Report {
    /// It starts stopped at the first wrong tile.
    pub fn sketch(&self) -> Sketch<Vec<u32>> {
        let (survey, answer, k, side) = (&self.survey, &self.survey.answer, self.k, 1 << self.k);
        let (owners, levels) = (in_order(survey), levels(survey));
        let outline = self.outline(&owners, &levels);
        let mut step_of = vec![0; survey.owner_count()];
        (1..).zip(&owners).for_each(|(step, &owner)| step_of[owner as usize] = step);

        let labels = if answer.is_grid() { side * (side + 1) } else { 0 };
        let mut words = Vec::with_capacity(outline.layer(k + 1) as usize + owners.len() + labels);
        words.extend(survey.states.iter().zip(&survey.owners).enumerate().map(|(at, (&state, &owner))| {
            let ink = match (state, levels[owner as usize]) {
                (CellState::Defect, _) => Ink::DEFECT,
                (CellState::Uncovered, _) => Ink::UNCOVERED,
                (_, 0) => Ink::PLAIN,
                (_, level) => Ink::of_depth(k - u32::from(level)),
            };
            let joins = |next: usize| owner != 0 && survey.owners.get(next) == Some(&owner);
            let patch = Patch::new(ink, (at + 1) % side != 0 && joins(at + 1), joins(at + side));
            let has_fault = state == CellState::Overlap || state.spoils();
            Dot { patch, has_fault, step: step_of[owner as usize] }.pack()
        }));
        for coarseness in 0..k {
            let (start, side) = (outline.layer(coarseness) as usize, side >> coarseness);
            for at in (0..side).step_by(2).flat_map(|row| (row * side..(row + 1) * side).step_by(2)) {
                let block = [0, 1, side, side + 1].map(|offset| Dot::unpack(words[start + at + offset]));
                words.push(merge(block).pack());
            }
        }
        if let Some(root) = survey.root() {
            root.for_each(Order::Rows, |call| self.enlarge(&mut words, &outline, call));
        }
        if answer.is_grid() {
            words.extend(owners.iter().map(|&owner| survey.rank(owner) as u32));
            words.extend((0..side * side).map(|at| answer.label(survey.cell(at)).0 as u32));
            words.extend((0..side).map(|row| answer.lines.get(row).copied().unwrap_or(0)));
            let letters = answer.names.iter().flat_map(|name| name.chars().chain(['\0'; NAME]).take(NAME));
            words.extend(letters.map(u32::from));
        } else {
            words.extend(&answer.lines[..owners.len()]);
        }
        Sketch { step: outline.stop.unwrap_or(outline.steps), outline, words }
    }

    fn outline(&self, owners: &[u32], levels: &[u8]) -> Outline {
        let (steps, first_wrong) = (owners.len() as u32, self.first_wrong(owners, levels));
        let owner = first_wrong.and_then(|nth| owners.get(nth));
        let wrong = owner.map(|&owner| Vec::from_iter(self.survey.cells_of(owner).into_iter().take(64)));
        // A call that lacks its tile elsewhere on the board is not the one that laid the wrong tile.
        let is_due = |due: &[Cell; 3]| wrong.iter().all(|wrong| wrong.iter().any(|cell| due.contains(cell)));
        let due = self.first_wrong_call.as_ref().map(|call| call.cells).filter(is_due).map(|cells| cells[0]);
        let beacons = Vec::from_iter(self.faults.iter().filter_map(|fault| fault.cells.first().copied()));
        let beacons = if beacons.len() <= MAX_BEACONS { beacons } else { Vec::new() };
        let stop = first_wrong.map(|nth| steps.min(nth as u32 + 1));
        Outline { k: self.k, layout: self.layout, defect: self.defect, steps, stop, wrong, due, beacons }
    }

    /// Its place among the `owners`, or one past the last if tiles are only missing. Where a call is blamed,
    /// a piece is wrong if the recursion does not lay it; otherwise, if it has a fault as it is laid.
    fn first_wrong(&self, owners: &[u32], levels: &[u8]) -> Option<usize> {
        if self.first_wrong_call.is_some() {
            return Some(owners.iter().take_while(|&&owner| levels[owner as usize] > 0).count());
        } else if self.tiling_right || self.causes.contains(&Cause::CounterReadAfterRecursion) {
            // A counter that is read late spoils labels and not tiles, which only the whole answer shows.
            return None;
        }
        let (survey, mut kept) = (&self.survey, vec![Some(0u8); levels.len()]);
        for (&owner, state) in survey.owners.iter().zip(&survey.states).filter(|&(&owner, _)| owner != 0) {
            kept[owner as usize] = kept[owner as usize].filter(|_| !state.spoils()).map(|cells| cells + 1);
        }
        // A listed tile that overlaps an earlier one has not kept all its cells.
        let is_wrong = |cells: Option<u8>| cells.is_none_or(|cells| cells < 3 && !survey.answer.is_grid());
        let missing = (self.totals.uncovered_cells > 0).then_some(owners.len());
        owners.iter().position(|&owner| is_wrong(kept[owner as usize])).or(missing)
    }

    /// Draws a tile of the recursion in each coarser layer that has its call, three blocks large.
    fn enlarge(&self, words: &mut [u32], outline: &Outline, call: Call) {
        let (tile, ink) = (call.tile(), Ink::of_depth(self.k - call.square.level));
        for coarseness in (1..call.square.level).filter(|_| self.survey.has(tile)) {
            let step = Dot::unpack(words[self.survey.index(tile.corner())]).step;
            let origin = Cell::new(tile.origin.row >> coarseness, tile.origin.col >> coarseness);
            let cells = Tile { origin, ..tile }.cells();
            for cell in cells {
                let word = &mut words[outline.index(cell, coarseness) as usize];
                *word = Dot { patch: joined(ink, cell, &cells), step, ..Dot::unpack(*word) }.pack();
            }
        }
    }
}

fn merge(block: [Dot; 4]) -> Dot {
    let inks = block.map(|dot| dot.patch.ink().max(Ink::PLAIN));
    let ink = inks.into_iter().fold(Ink::PLAIN, Ink::max);
    let step = block.iter().map(|dot| dot.step).fold(0, u32::max);
    // A gap among tiles would be lost in a block that looked either covered or empty.
    let has_gap = ink == Ink::UNCOVERED && inks.contains(&Ink::PLAIN);
    let has_fault = has_gap || block.iter().any(|dot| dot.has_fault);
    Dot { patch: Patch::new(ink, false, false), has_fault, step }
}
