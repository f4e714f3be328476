//! The puzzle: playing it, its link, and its solver against brute force.

mod brute;
mod defects;
mod lattice;
mod picture;
mod play;
mod solver;

use proptest::prelude::*;
use tromino::Cell;
use tromino::puzzle::Position;

fn position(rows: u64, cols: u64, defect: Option<(u64, u64)>, link: &str) -> Position {
    let mut position = Position::new(rows, cols, defect).unwrap();
    position.load_link(link).unwrap();
    position
}

/// Boards up to a side, mostly of a workable area, with random tiles. Careful players make only moves
/// that the solver allows, until the last: otherwise nearly every position would be a dead end.
fn positions(side: u64) -> impl Strategy<Value = Position> {
    let moves = prop::collection::vec(any::<(u32, u32, usize)>(), 0..2 * side as usize);
    let sizes = (1..=side).flat_map(|rows| (1..=side).map(move |cols| (rows, cols)));
    let workable = sizes.filter(|&(rows, cols)| rows.min(cols) > 3 && rows * cols % 3 != 2);
    let size = prop_oneof![1 => (1..=side, 1..=side), 4 => prop::sample::select(Vec::from_iter(workable))];
    (size, any::<(u64, u64)>(), 0..10, moves).prop_map(|((rows, cols), at, style, moves)| {
        let has_defect = (rows * cols % 3 == 1) != (style == 0);
        let mut position = position(rows, cols, has_defect.then_some((at.0 % rows + 1, at.1 % cols + 1)), "");
        for (i, &(row, col, which)) in moves.iter().enumerate() {
            let fits = position.fits(Cell::new(row % rows as u32 + 1, col % cols as u32 + 1));
            if !fits.is_empty() {
                position.place(fits[which % fits.len()]).unwrap();
                if style > 3 && i + 1 < moves.len() && position.obstacle().is_some() {
                    position.truncate(position.tiles().len() - 1);
                }
            }
        }
        position
    })
}
