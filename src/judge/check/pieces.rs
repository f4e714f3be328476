//! Groups a grid's cells by label, and tests each group's shape.

use rustc_hash::FxHashMap;

use crate::Cell;
use crate::judge::{CellState, Drawing};

/// The cells that share a label. The piece at index i is owner i + 1.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub first: u32,
    pub count: u32,
}

/// Gives every cell its owner.
pub(super) fn group(drawing: &mut Drawing) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::with_capacity(drawing.labels.len() / 3 + 2);
    // Nearly every program counts its tiles from about 0, and those labels need no hashing.
    let (mut small, mut other) = (vec![0; drawing.labels.len() + 2], FxHashMap::default());
    for (first, (&label, cell)) in (0..).zip(drawing.labels.iter().zip(&mut drawing.owners)) {
        let slot = label.number().and_then(|number| small.get_mut(number.wrapping_add(1) as usize));
        let owner: &mut u32 = slot.unwrap_or_else(|| other.entry(label).or_default());
        if *owner == 0 {
            pieces.push(Piece { first, count: 0 });
            *owner = pieces.len() as u32;
        }
        pieces[*owner as usize - 1].count += 1;
        *cell = *owner;
    }
    pieces
}

#[inline]
pub(super) fn is_l(drawing: &Drawing, Piece { first, count }: Piece) -> bool {
    let (first, side) = (first as usize, drawing.side as usize);
    let (col, owner) = (first & (side - 1), drawing.owners[first]);
    let same = |offset: usize| drawing.owners.get(first + offset) == Some(&owner);
    let right = u8::from(same(1)) + u8::from(same(side)) + u8::from(same(side + 1));
    count == 3 && ((col + 1 < side) & (right == 2) | (col > 0) & same(side - 1) & same(side))
}

/// Takes these owners off the board: their label is what the program filled it with at the start.
pub(super) fn clear(drawing: &mut Drawing, pieces: usize, owners: &[u32]) {
    let mut cleared = vec![false; pieces + 1];
    owners.iter().for_each(|&owner| cleared[owner as usize] = true);
    for (owner, state) in drawing.owners.iter_mut().zip(&mut drawing.states) {
        if cleared[*owner as usize] {
            (*owner, *state) = (0, CellState::Uncovered);
        }
    }
}

/// Whether the owner's four cells are the defect and one L.
pub(super) fn is_l_and(drawing: &Drawing, owner: u32, defect: Option<usize>) -> bool {
    let owned =
        (0..drawing.owners.len()).filter(|&index| drawing.owners[index] == owner && Some(index) != defect);
    let cells: Vec<Cell> = owned.map(|index| drawing.cell(index)).collect();
    cells.iter().all(|a| cells.iter().all(|b| a.row.abs_diff(b.row) <= 1 && a.col.abs_diff(b.col) <= 1))
}
