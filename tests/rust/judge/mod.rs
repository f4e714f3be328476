//! The judges' answers and the checker, against the oracle and a faulty solver for each mistake.

mod causes;
mod cli;
mod faults;
mod fuzz;
mod judges;
mod mutation;
mod programs;
mod reading;
mod reuse;
mod solver;
mod timeline;
mod writing;

use tromino::judge::{Hints, Report, check};

use crate::oracle::{self, Pos};

type Rows = Vec<Vec<i64>>;

fn hints(k: u32, (row, col): Pos) -> Hints {
    Hints { k: Some(k), row: Some(row as u32), col: Some(col as u32), ..Hints::default() }
}

/// Every board up to k = 3, and a spread of larger ones.
fn boards(ks: std::ops::RangeInclusive<u32>) -> impl Iterator<Item = (u32, Pos)> {
    ks.flat_map(|k| {
        let stride = if k <= 3 { 1 } else { (1 << (2 * k - 3)) + 3 };
        (0..1u64 << (2 * k)).step_by(stride).map(move |i| (k, ((i >> k) + 1, i % (1 << k) + 1)))
    })
}

fn grid(k: u32, defect: Pos, order: &'static str) -> Rows {
    oracle::grid(k, defect, order).iter().map(|row| row.iter().map(|&n| n as i64).collect()).collect()
}

/// P1228's `x y c` for each tile.
fn list(k: u32, defect: Pos, order: &'static str) -> Rows {
    let line = |(_, cells): (u64, Vec<Pos>)| {
        let shared = |axis: fn(&Pos) -> u64| {
            let mut along: Vec<u64> = cells.iter().map(axis).collect();
            along.sort_unstable();
            (along[1] as i64, i64::from(along[0] == along[1]))
        };
        let ((x, arm_down), (y, arm_right)) = (shared(|cell| cell.0), shared(|cell| cell.1));
        vec![x, y, 1 + 2 * arm_down + arm_right]
    };
    oracle::events(k, defect, order, 0, usize::MAX).into_iter().filter_map(|e| e.tile).map(line).collect()
}

/// Rows printed with `cell` for each value, `between` among them, and `row` around each.
fn print(
    rows: &Rows,
    cell: impl Fn(i64) -> String,
    between: &str,
    row: impl Fn(usize, String) -> String,
) -> String {
    let joined = rows.iter().map(|values| values.iter().map(|&n| cell(n)).collect::<Vec<_>>().join(between));
    joined.enumerate().map(|(index, text)| row(index + 1, text)).collect()
}

fn plain(rows: &Rows) -> String {
    print(rows, |n| n.to_string(), " ", |_, row| row + "\n")
}

#[track_caller]
fn report(rows: &Rows, hints: Hints) -> Report {
    let text = plain(rows);
    check(&text, hints).unwrap_or_else(|error| panic!("{error}\n{hints:?}\n{text}"))
}
