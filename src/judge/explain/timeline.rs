//! The answer's own tiles in the order that it laid them: a list's as printed, a grid's by rising label.

use super::calls::{Comparison, cells, owners};
use crate::judge::findings::WrongCall;
use crate::judge::read::{Body, Entry};
use crate::judge::survey::{CellState, Survey};
use crate::{Call, Cell, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    pub tiles: Vec<Laid>,
    pub first_wrong: Option<FirstWrong>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Laid {
    pub line: u32,
    /// Those of its cells that are on the board.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstWrong {
    /// Among the tiles. It is one past the last if all are sound and some are missing.
    pub index: usize,
    /// The recursion's call that it belongs to.
    pub call: Option<Call>,
}

/// A timeline that names its tiles by their owners, which is small enough for any board.
pub(in crate::judge) struct Sequence {
    pub owners: Vec<u32>,
    /// For each owner, the level of the call that lays the same tile, or 0. Empty with no known defect.
    pub levels: Vec<u8>,
    pub first_wrong: Option<FirstWrong>,
}

impl Sequence {
    pub fn new(survey: &Survey, wrong_call: Option<&WrongCall>) -> Self {
        let mut ranked: Vec<(i32, u32)> = owners(survey).collect();
        // What is left of a label comes after the tiles that were found in it.
        ranked.sort_unstable_by_key(|&(rank, owner)| (rank, std::cmp::Reverse(owner)));
        let owners: Vec<u32> = ranked.into_iter().map(|(_, owner)| owner).collect();
        let comparison = Comparison::new(survey);
        let index =
            match comparison.as_ref().filter(|_| wrong_call.is_some()) {
                Some(comparison) => Some(comparison.first_stray().map_or(owners.len(), |stray| {
                    owners.iter().take_while(|&&owner| owner != stray).count()
                })),
                None if survey.is_tiling => None,
                None => first_with_fault(survey, &owners)
                    .or((survey.cover.totals.uncovered_cells > 0).then_some(owners.len())),
            };
        let call = wrong_call.map(|&WrongCall { top, left, size, hole, .. }| Call {
            square: Square { top, left, level: size.ilog2() },
            hole,
        });
        let levels = comparison.map(|comparison| comparison.levels).unwrap_or_default();
        Self { owners, levels, first_wrong: index.map(|index| FirstWrong { index, call }) }
    }

    pub fn first_wrong_cells(&self, survey: &Survey) -> Option<Vec<Cell>> {
        self.owners.get(self.first_wrong?.index).map(|&owner| cells(survey, owner))
    }

    pub fn timeline(&self, survey: &Survey) -> Timeline {
        let cover = &survey.cover;
        let tiles = match &survey.answer.body {
            Body::List(list) => {
                let laid = |(entry, &line): (Entry, _)| Laid {
                    line,
                    cells: entry.cells_on_board(cover.side).collect(),
                };
                list.entries().zip(&survey.answer.lines).map(laid).collect()
            }
            Body::Grid(_) => {
                let mut cells = vec![Vec::new(); cover.groups.len()];
                let kept = (0..).zip(&cover.owners).map(|(at, &owner)| (cover.cell(at), owner));
                kept.chain(cover.overwritten.iter().copied())
                    .for_each(|(cell, owner)| cells[owner as usize].push(cell));
                let tiles = self.owners.iter().map(|&owner| std::mem::take(&mut cells[owner as usize]));
                tiles
                    .map(|cells| Laid {
                        line: cells.first().and_then(|&cell| survey.line(cell)).unwrap_or(1),
                        cells,
                    })
                    .collect()
            }
        };
        Timeline { tiles, first_wrong: self.first_wrong }
    }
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
