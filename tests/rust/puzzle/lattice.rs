//! The counting argument on a lattice.

use proptest::prelude::*;
use tromino::Cell;
use tromino::puzzle::{Lattice, Position, Reason, tile_of};

use super::brute::{self, Free};
use super::{position, positions};
use crate::seeded;

fn lattice_of(position: &Position) -> Option<(Lattice, bool)> {
    match position.obstacle()? {
        Reason::Lattice { lattice, pocket } => Some((lattice, pocket)),
        _ => None,
    }
}

/// Whether all that the student is told is so: these are the lattice's cells in one connected part, no
/// tile covers two of them, and that part takes fewer tiles.
pub fn holds(free: &Free, lattice: &Lattice, pocket: bool) -> bool {
    let cells = brute::set(lattice.cells.clone());
    let mut part: Free = cells.iter().take(1).copied().collect();
    let touches =
        |part: &Free, a: &(i64, i64)| part.iter().any(|b| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1);
    while let Some(&next) = free.difference(&part).find(|cell| touches(&part, cell)) {
        part.insert(next);
    }
    let is_on =
        |cell: &(i64, i64)| (cell.0 % 2 == 1, cell.1 % 2 == 1) == (lattice.odd_rows, lattice.odd_cols);
    let mut tiles = cells.iter().flat_map(|&cell| brute::fits(free, cell));
    cells == part.iter().copied().filter(is_on).collect()
        && tiles.all(|tile| tile.intersection(&cells).count() == 1)
        && part.len() == 3 * lattice.tiles
        && cells.len() > lattice.tiles
        && pocket == (&part != free)
}

#[test]
fn five_by_five_has_nine_odd_cells_and_eight_tiles() {
    for defect in [(2, 2), (1, 2), (3, 2), (4, 5)] {
        let (lattice, pocket) = lattice_of(&position(5, 5, Some(defect), "")).unwrap();
        let Lattice { odd_rows, odd_cols, cells, tiles } = lattice;
        assert_eq!((odd_rows, odd_cols, cells.len(), tiles, pocket), (true, true, 9, 8, false));
    }
}

/// On a board with even sides, a flip changes the parity of every row or of every column.
fn flipped(board: &Position, down: bool, across: bool) -> Position {
    let flip = |Cell { row, col }| {
        Cell::new(
            if down { board.rows() + 1 - row } else { row },
            if across { board.cols() + 1 - col } else { col },
        )
    };
    let mut image = position(board.rows().into(), board.cols().into(), None, "");
    board.tiles().iter().for_each(|tile| image.place(tile_of(tile.cells().map(flip)).unwrap()).unwrap());
    image
}

#[test]
fn each_of_the_four_lattices_is_used() {
    // Three tiles wall off the 3×3 corner of a 6×6 board.
    let walled = position(6, 6, None, "ADDAcc");
    for (down, across) in [(false, false), (false, true), (true, false), (true, true)] {
        let board = flipped(&walled, down, across);
        let (lattice, pocket) = lattice_of(&board).unwrap();
        assert_eq!((lattice.odd_rows, lattice.odd_cols, lattice.cells.len()), (!down, !across, 4));
        assert!(holds(&brute::free(&board), &lattice, pocket));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Any of a tiling's tiles make a position that can be finished, whatever the solver thinks.
    #[test]
    fn it_never_condemns_a_position_that_can_be_finished(start in positions(12), keep in any::<u64>()) {
        if let Some(mut position) = start.finished() {
            prop_assert!(brute::free(&position).is_empty());
            for (nth, tile) in position.tiles().to_vec().into_iter().enumerate() {
                if keep >> nth & 1 == 0 {
                    position.remove(tile.corner());
                    prop_assert_eq!(lattice_of(&position), None);
                }
            }
        }
    }
}
