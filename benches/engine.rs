//! Seeking, and pictures without a canvas.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use tromino::picture::{Picture, Scene, Subject, Theme, View, svg};
use tromino::{Board, Cell, Move, Order, Run};

fn run(k: u64) -> Run {
    Run::new(Board::new(k, (29 << k) / 100 + 1, (68 << k) / 100 + 1).unwrap(), Order::DefectFirst)
}

/// Scattered numbers below `limit`, so that the branch predictor cannot learn the descent.
fn scattered(limit: u64) -> impl FnMut() -> u64 {
    let mut state = 1u64;
    move || {
        state = state.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
        (state >> 3) % limit
    }
}

fn seeking(c: &mut Criterion) {
    let run = run(30);
    let (mut step, mut line) = (scattered(run.total_steps()), scattered(1 << 30));
    let mut cell = move || Cell::new(line() as u32 + 1, line() as u32 + 1);
    c.bench_function("k30/event_at", |b| b.iter(|| black_box(run).event_at(step())));
    c.bench_function("k30/frame_covering", |b| b.iter(|| black_box(run).frame_covering(cell())));
    c.bench_function("k30/next_tile", |b| b.iter(|| black_box(run).step_after(step(), Move::NextTile)));
    c.bench_function("k30/p1911_number", |b| {
        b.iter(|| run.frame_covering(cell()).map(|frame| run.reading_number(frame.call.tile())))
    });
}

fn pictures(c: &mut Criterion) {
    let view = |scene: &Scene| View::fit(scene.last_cell(), 1024, Theme::Light);
    for k in [4, 6, 8, 30] {
        let scene = Scene::finished(run(k));
        c.bench_function(&format!("k{k}/pixels"), |b| {
            b.iter(|| {
                Picture::new(&scene, &view(&scene)).paint(&mut vec![], &mut |_, band| _ = black_box(band))
            });
        });
    }
    let scene = Scene::finished(run(10));
    c.bench_function("k10/svg", |b| b.iter(|| svg(&scene, &view(&scene))));
}

criterion_group!(benches, seeking, pictures);
criterion_main!(benches);
