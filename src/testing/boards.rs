//! Which boards a program is tried on.

use std::collections::BTreeSet;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::{Board, Cell, Quadrant, Square};

/// Up to this k, every defect is tried.
const EXHAUSTIVE_K: u32 = 3;
/// On a larger board: the four corners, the four centre cells, and seeded cells for the rest.
const SAMPLED: usize = 10;

/// Smallest first: by k, then row, then column. They are the same for every program, every time.
pub(super) fn boards(max_k: u32) -> Vec<Board> {
    let of_size = |k: u32| {
        let board = move |cell: Cell| Board::new(k.into(), cell.row.into(), cell.col.into()).ok();
        defects(k).into_iter().filter_map(board)
    };
    (1..=max_k).flat_map(of_size).collect()
}

fn defects(k: u32) -> BTreeSet<Cell> {
    let square = Square { top: 1, left: 1, level: k };
    let side = square.size();
    if k <= EXHAUSTIVE_K {
        return (0..side * side).map(|index| Cell::new(1 + index / side, 1 + index % side)).collect();
    }
    let mut cells: BTreeSet<Cell> = Quadrant::ALL
        .into_iter()
        .flat_map(|quadrant| [square.corner(quadrant), square.centre(quadrant)])
        .collect();
    let mut chance = Pcg32::new(k.into(), 0);
    while cells.len() < SAMPLED {
        cells.insert(Cell::new(1 + chance.next_u32() % side, 1 + chance.next_u32() % side));
    }
    cells
}
