//! The answer's own tiles in the order that it laid them: a list's as printed, a grid's by rising label.

use std::cmp::Reverse;

use super::calls::{Comparison, cells, owners};
use crate::Cell;
use crate::judge::read::Body;
use crate::judge::survey::{CellState, Survey};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Laid {
    pub line: u32,
    /// Those of its cells that are on the board.
    pub cells: Vec<Cell>,
}

/// It names the tiles by their owners, which is small enough for any board.
pub(in crate::judge) struct Timeline {
    pub owners: Vec<u32>,
    /// For each owner, the level of the call that lays the same tile, or 0. Empty with no known defect.
    pub levels: Vec<u8>,
    /// Among the owners. It is one past the last if all are sound and some are missing.
    pub first_wrong: Option<usize>,
    pub wrong_cells: Option<Vec<Cell>>,
}

fn in_order(survey: &Survey) -> Vec<u32> {
    let mut ranked: Vec<(i32, u32)> = owners(survey).collect();
    // What is left of a label comes after the tiles that were found in it.
    ranked.sort_unstable_by_key(|&(rank, owner)| (rank, Reverse(owner)));
    ranked.into_iter().map(|(_, owner)| owner).collect()
}

impl Timeline {
    /// Where a call is blamed, a tile is wrong if the recursion does not lay it.
    pub fn new(survey: &Survey, blames_a_call: bool) -> Self {
        let owners = in_order(survey);
        let levels = Comparison::new(survey).map_or(Vec::new(), |comparison| comparison.levels);
        let first_wrong = match blames_a_call {
            true => Some(owners.iter().take_while(|&&owner| levels[owner as usize] > 0).count()),
            false if survey.is_tiling => None,
            false => first_with_fault(survey, &owners)
                .or((survey.cover.totals.uncovered_cells > 0).then_some(owners.len())),
        };
        let wrong_cells = first_wrong.and_then(|nth| owners.get(nth)).map(|&owner| cells(survey, owner));
        Self { owners, levels, first_wrong, wrong_cells }
    }
}

pub(in crate::judge) fn laid(survey: &Survey) -> Vec<Laid> {
    let cover = &survey.cover;
    if let Body::List(list) = &survey.answer.body {
        let cells = list.entries().map(|entry| entry.cells_on_board(cover.side).collect());
        return cells.zip(&survey.answer.lines).map(|(cells, &line)| Laid { line, cells }).collect();
    }
    let mut cells = vec![Vec::new(); cover.groups.len()];
    let kept = (0..).zip(&cover.owners).map(|(at, &owner)| (cover.cell(at), owner));
    for (cell, owner) in kept.chain(cover.overwritten.iter().copied()) {
        cells[owner as usize].push(cell);
    }
    let line = |cells: &[Cell]| cells.first().and_then(|&cell| survey.line(cell)).unwrap_or(1);
    let tiles = in_order(survey).into_iter().map(|owner| std::mem::take(&mut cells[owner as usize]));
    tiles.map(|cells| Laid { line: line(&cells), cells }).collect()
}

/// For an answer that is not compared with the recursion: the first tile that is wrong as it is laid.
fn first_with_fault(survey: &Survey, owners: &[u32]) -> Option<usize> {
    let cover = &survey.cover;
    if let Body::List(list) = &survey.answer.body {
        let is_own = |cell: &Cell, owner| cover.owner(*cell) == owner && Some(*cell) != cover.defect;
        let mut tiles = list.entries().map(|entry| entry.tile(cover.side)).zip(1..);
        return tiles.position(|(tile, owner)| {
            tile.is_none_or(|tile| !tile.cells().iter().all(|cell| is_own(cell, owner)))
        });
    }
    let mut has_fault = vec![false; cover.groups.len()];
    for (&owner, state) in cover.owners.iter().zip(&cover.states) {
        has_fault[owner as usize] |= matches!(state, CellState::BadTile | CellState::CoveredDefect);
    }
    owners.iter().position(|&owner| has_fault[owner as usize])
}
