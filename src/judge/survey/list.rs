//! Lays a list's tiles on the board one by one, and notes each that does not fit.

use super::cover::{CellState, Cover, only, tally};
use crate::judge::findings::{Fault, FaultKind};
use crate::judge::format::Layout;
use crate::judge::hints::Hints;
use crate::judge::read::{Entry, List};
use crate::{Cell, Tile};

pub(super) fn lay(cover: &mut Cover, list: &List, lines: &[u32], hints: Hints, echo: Option<Cell>) {
    cover.listed = vec![0; cover.owners.len()];
    for (owner, entry) in (1..).zip(list.entries()) {
        match entry.tile(cover.side) {
            Some(tile) => lay_tile(cover, tile, owner, lines),
            None => lay_misfit(cover, entry, owner, lines, list.by_cells, hints),
        }
    }
    let (found, expected) = (list.entries().len() as u32, cover.square().tiles() as u32);
    if found != expected || !list.numbers.len().is_multiple_of(3) {
        let line = lines.get(expected as usize).or(lines.last()).copied();
        cover.add(FaultKind::WrongCount { found, expected, layout: Layout::List }, line, []);
    }

    let free = only((0..).zip(&cover.owners).filter(|&(_, &owner)| owner == 0)).map(|(at, _)| cover.cell(at));
    cover.hole = free.filter(|_| cover.faults.is_empty());
    let traced = || cover.trace_defect().filter(|&cell| cover.owner(cell) == 0);
    cover.defect = hints.defect_or(|| free.or(echo).or_else(traced));
    if let Some(defect) = cover.defect {
        let (at, is_covered) = (cover.index(defect), cover.owner(defect) != 0);
        cover.states[at] = if is_covered { CellState::CoveredDefect } else { CellState::Defect };
        if is_covered {
            cover.add(FaultKind::CoveredDefect, None, [defect]);
        }
    }
}

#[inline]
fn lay_tile(cover: &mut Cover, tile: Tile, owner: u32, lines: &[u32]) {
    let origin = cover.index(tile.origin);
    cover.listed[origin] |= 1 << tile.missing as u8;
    let claimed = cover.places(tile).map(|at| claim(cover, at, owner, CellState::Covered));
    if claimed != [true; 3] && tally(&mut cover.totals.overlapping_tiles) {
        add_overlaps(cover, tile.cells(), owner, lines);
    }
}

/// One fault for each earlier tile that has some of these cells.
#[cold]
fn add_overlaps(cover: &mut Cover, cells: [Cell; 3], owner: u32, lines: &[u32]) {
    let owners = cells.map(|cell| cover.owner(cell));
    let others = (0..3).filter(|&at| owners[at] != owner && !owners[..at].contains(&owners[at]));
    let listed = cover.faults.iter().filter(|fault| matches!(fault.kind, FaultKind::Overlap { .. })).count();
    for other in others.take(Fault::MAX_OF_A_KIND as usize - listed).map(|at| owners[at]) {
        let [line, other_line] = [owner, other].map(|owner| lines[owner as usize - 1]);
        let shared = (0..3).filter(|&at| owners[at] == other).map(|at| cells[at]);
        cover.add(FaultKind::Overlap { other_line }, Some(line), shared);
    }
}

fn lay_misfit(cover: &mut Cover, entry: Entry, owner: u32, lines: &[u32], by_cells: bool, hints: Hints) {
    for cell in entry.cells_on_board(cover.side) {
        claim(cover, cover.index(cell), owner, CellState::BadTile);
    }
    let Entry { x, y, shape } = entry.moved(-(hints.base.shift() as i32));
    let (total, kind) = match entry.missing() {
        Some(_) => (&mut cover.totals.tiles_off_board, FaultKind::OffBoard { x, y, shape }),
        None if by_cells => (&mut cover.totals.unknown_shapes, FaultKind::NotATile),
        None => (&mut cover.totals.unknown_shapes, FaultKind::UnknownShape { shape }),
    };
    if tally(total) {
        cover.add(kind, Some(lines[owner as usize - 1]), entry.cells_on_board(cover.side));
    }
}

/// Gives a cell to `owner`, unless another has it.
#[inline]
fn claim(cover: &mut Cover, at: usize, owner: u32, state: CellState) -> bool {
    let is_free = cover.owners[at] == 0;
    if is_free {
        cover.owners[at] = owner;
    }
    cover.states[at] = if is_free { state } else { CellState::Overlap };
    is_free
}
