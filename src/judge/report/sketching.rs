//! Makes a report's sketch.

use super::sketch::{Dot, NAME, Outline, Sketch};
use super::verdict::Report;
use crate::judge::explain::Timeline;
use crate::judge::findings::Cause;
use crate::judge::survey::CellState;
use crate::picture::{Ink, Patch};
use crate::{Cell, Order, Tile};

/// More frames than this around faults would hide the board.
const MAX_BEACONS: usize = 16;

impl Report {
    /// It starts stopped at the first wrong tile.
    pub fn sketch(&self) -> Sketch<Vec<u32>> {
        let (survey, timeline, k) =
            (&self.survey, Timeline::new(&self.survey, self.first_wrong_call.is_some()), self.k);
        let (cover, side, steps) = (&survey.cover, 1 << k, timeline.owners.len() as u32);
        let beacons: Vec<Cell> =
            self.faults.iter().filter_map(|fault| fault.cells.first().copied()).collect();
        // A counter that is read late spoils labels and not tiles, which only the whole answer shows.
        let first_wrong =
            timeline.first_wrong.filter(|_| !self.causes.contains(&Cause::CounterReadAfterRecursion));
        let wrong = first_wrong.and(timeline.wrong_cells).map(|cells| cells[..cells.len().min(64)].to_vec());
        // A call that lacks its tile elsewhere on the board is not the one that laid the wrong tile.
        let is_due = |cells: &[Cell; 3]| {
            wrong.as_ref().is_none_or(|wrong| wrong.iter().any(|cell| cells.contains(cell)))
        };
        let outline = Outline {
            k,
            layout: self.layout,
            defect: self.defect,
            steps,
            stop: first_wrong.map(|wrong| steps.min(wrong as u32 + 1)),
            due: self.first_wrong_call.as_ref().map(|call| call.cells).filter(is_due).map(|cells| cells[0]),
            wrong,
            beacons: if beacons.len() <= MAX_BEACONS { beacons } else { Vec::new() },
        };
        let mut step_of = vec![0; cover.groups.len().max(steps as usize + 1)];
        (1..).zip(&timeline.owners).for_each(|(step, &owner)| step_of[owner as usize] = step);

        let mut words = Vec::with_capacity(
            (outline.layer(k + 1) + steps) as usize + survey.grid().map_or(0, |_| side * (side + 1)),
        );
        words.extend(cover.states.iter().zip(&cover.owners).enumerate().map(|(at, (&state, &owner))| {
            let ink = match (state, timeline.levels.get(owner as usize)) {
                (CellState::Defect, _) => Ink::DEFECT,
                (CellState::Uncovered, _) => Ink::UNCOVERED,
                (_, Some(&level @ 1..)) => Ink::of_depth(k - u32::from(level)),
                _ => Ink::PLAIN,
            };
            let joins = |next: usize| owner != 0 && cover.owners.get(next) == Some(&owner);
            let has_fault =
                matches!(state, CellState::Overlap | CellState::CoveredDefect | CellState::BadTile);
            Dot::new(
                Patch::new(ink, (at + 1) % side != 0 && joins(at + 1), joins(at + side)),
                has_fault,
                step_of[owner as usize],
            )
            .0
        }));
        for coarseness in 0..k {
            let (start, side) = (outline.layer(coarseness) as usize, side >> coarseness);
            for at in (0..side)
                .step_by(2)
                .flat_map(|row| (0..side).step_by(2).map(move |col| start + row * side + col))
            {
                words.push(Dot::merge([0, 1, side, side + 1].map(|offset| Dot(words[at + offset]))).0);
            }
        }
        if let Some(root) = cover.root() {
            root.for_each(Order::Rows, |call| {
                if !call.is_base() && cover.has(call.tile()) {
                    enlarge(&mut words, &outline, call.tile(), call.square.level);
                }
            });
        }
        match survey.grid() {
            None => words.extend(&survey.answer.lines[..steps as usize]),
            Some(grid) => {
                words.extend(timeline.owners.iter().map(|&owner| survey.rank(owner) as u32));
                words.extend((0..side * side).map(|at| grid.label(cover.cell(at)).0 as u32));
                words.extend((0..side).map(|row| survey.answer.lines.get(row).copied().unwrap_or(0)));
                words.extend(
                    grid.spellings
                        .0
                        .iter()
                        .flat_map(|name| name.chars().map(u32::from).chain([0; NAME]).take(NAME)),
                );
            }
        }
        Sketch { step: outline.stop.unwrap_or(steps), outline, words }
    }
}

/// Draws a tile of the recursion in each coarser layer that has its call, three blocks large.
fn enlarge(words: &mut [u32], outline: &Outline, tile: Tile, level: u32) {
    let step = Dot(words[outline.index(tile.corner(), 0) as usize]).step();
    for coarseness in 1..level {
        let cells =
            Tile { origin: Cell::new(tile.origin.row >> coarseness, tile.origin.col >> coarseness), ..tile }
                .cells();
        for cell in cells {
            let joins = |down, right| cells.contains(&Cell::new(cell.row + down, cell.col + right));
            let word = &mut words[outline.index(cell, coarseness) as usize];
            let patch = Patch::new(Ink::of_depth(outline.k - level), joins(0, 1), joins(1, 0));
            *word = Dot::new(patch, Dot(*word).has_fault(), step).0;
        }
    }
}
