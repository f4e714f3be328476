//! The solver's answers on the boards that cost it most.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use tromino::puzzle::{DefectMap, Position};

fn position(rows: u64, cols: u64, defect: Option<(u64, u64)>, link: &str) -> Position {
    let mut position = Position::new(rows, cols, defect).unwrap();
    position.load_link(link).unwrap();
    position
}

/// A wrong move made early: the search for the last good one then meets nearly empty boards.
fn dead_end(mut position: Position) -> Position {
    for tile in position.completion().unwrap().into_iter().take(6) {
        position.place(tile).unwrap();
    }
    let cells = (1..=16).flat_map(|row| (1..=16).map(move |col| tromino::Cell::new(row, col)));
    let mut next = cells.flat_map(|cell| position.fits(cell)).map(|tile| {
        let mut next = position.clone();
        next.place(tile).unwrap();
        next
    });
    next.find(|next| next.obstacle().is_some()).unwrap()
}

fn solver(criterion: &mut Criterion) {
    // One tile that the recursion would not lay keeps the completion from taking its short cut.
    let begun = position(16, 16, Some((3, 3)), "jk");
    let positions = [
        ("8x8 empty", position(8, 8, Some((3, 3)), "")),
        ("15x16 empty", position(15, 16, None, "")),
        ("16x16 empty", position(16, 16, Some((3, 3)), "")),
        ("16x16 begun", begun.clone()),
        ("16x16 dead end", dead_end(begun)),
    ];
    for (name, position) in &positions {
        let mut group = criterion.benchmark_group(*name);
        group.sample_size(20);
        group.bench_function("verdict", |bench| bench.iter(|| black_box(position).verdict()));
        group.bench_function("hint", |bench| bench.iter(|| black_box(position).hint()));
        group.bench_function("completion", |bench| bench.iter(|| black_box(position).completion()));
    }
}

fn defect_map(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("defect map");
    group.sample_size(10);
    for side in [8, 13] {
        let whole = || {
            let mut map = DefectMap { position: position(side, side, None, ""), counts: Vec::new() };
            while let Some(count) = map.next_count() {
                map.counts.push(count);
            }
            map
        };
        group.bench_function(format!("{side}x{side}"), |bench| bench.iter(whole));
    }
}

criterion_group!(benches, solver, defect_map);
criterion_main!(benches);
