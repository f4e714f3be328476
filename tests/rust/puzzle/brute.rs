//! Tilings counted the plain way, sharing no code with the solver.

use std::collections::BTreeSet;

use tromino::Cell;
use tromino::puzzle::Position;

pub type Free = BTreeSet<(i64, i64)>;

pub fn set(cells: impl IntoIterator<Item = Cell>) -> Free {
    cells.into_iter().map(|cell| (cell.row.into(), cell.col.into())).collect()
}

pub fn cells(position: &Position) -> impl Iterator<Item = Cell> + use<> {
    let cols = position.cols();
    (1..=position.rows()).flat_map(move |row| (1..=cols).map(move |col| Cell::new(row, col)))
}

pub fn free(position: &Position) -> Free {
    let taken = position.tiles().iter().flat_map(|tile| tile.cells()).chain(position.defect());
    &set(cells(position)) - &set(taken)
}

/// Each L of free cells that has `cell` in it.
pub fn fits(free: &Free, cell: (i64, i64)) -> Vec<Free> {
    let mut all = Vec::new();
    for (row, col) in [(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)].map(|(r, c)| (cell.0 + r, cell.1 + c)) {
        for (down, across) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let shape = [(row, col), (row + down, col), (row, col + across)];
            if shape.contains(&cell) && shape.iter().all(|cell| free.contains(cell)) {
                all.push(shape.into());
            }
        }
    }
    all
}

pub fn ways(free: &Free) -> u128 {
    match free.first() {
        None => 1,
        Some(_) if !free.len().is_multiple_of(3) => 0,
        Some(&cell) => fits(free, cell).iter().map(|shape| ways(&(free - shape))).sum(),
    }
}

/// Whether `pocket` is free, and no other free cell touches it.
pub fn is_cut_off(free: &Free, pocket: &Free) -> bool {
    let touches = |a: &(i64, i64)| pocket.iter().any(|b| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1);
    pocket.is_subset(free) && pocket != free && !free.difference(pocket).any(touches)
}

/// For each height from 1 to 16, the tilings with no defect plus those with one, wherever it is.
pub fn ways_with_any_defect(width: usize) -> Vec<f64> {
    // An index is the covered cells from the current one on, above a bit for "the defect is used".
    let mut ways = vec![0.0; 8 << width];
    ways[0] = 1.0;
    let mut totals = Vec::new();
    for col in (0..width).cycle().take(16 * width) {
        let (mut next, below) = (vec![0.0; ways.len()], 1 << width);
        let mut shapes = Vec::new();
        if col + 1 < width {
            shapes.extend([3 | below, 3 | below << 1, 1 | below | below << 1]);
        }
        if col > 0 {
            shapes.push(1 | below | below >> 1);
        }
        for (index, &count) in ways.iter().enumerate().filter(|(_, count)| **count > 0.0) {
            let (covered, used) = (index >> 1, index & 1);
            if covered & 1 == 1 || used == 0 {
                next[covered & !1 | used | !covered & 1] += count;
            }
            for shape in shapes.iter().filter(|&shape| covered & shape == 0) {
                next[(covered | shape) & !1 | used] += count;
            }
        }
        ways = next;
        if col + 1 == width {
            totals.push(ways[0] + ways[1]);
        }
    }
    totals
}
