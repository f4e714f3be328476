//! Writing and checking answers, without the cost of starting a process.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use tromino::judge::{Format, Hints, check_bytes, write_answer};
use tromino::{Board, Run};

fn answers(criterion: &mut Criterion) {
    for (k, format) in [6, 10].into_iter().flat_map(|k| Format::ALL.map(|format| (k, format))) {
        let board = Board::new(k, 23, 42).expect("a cell of both boards");
        let (run, mut right) = (Run::new(board, format.default_order()), Vec::new());
        write_answer(run, format, &mut right).expect("a small answer");
        let wrong: Vec<u8> = right.iter().map(|&byte| if byte == b'3' { b'2' } else { byte }).collect();

        let mut group = criterion.benchmark_group(format!("{} k={k}", format.name()));
        group.throughput(Throughput::Bytes(right.len() as u64));
        group.bench_function("write", |b| b.iter(|| write_answer(run, format, std::io::sink())));
        group.bench_function("check right", |b| b.iter(|| check_bytes(&right, Hints::default())));
        group.bench_function("check wrong", |b| b.iter(|| check_bytes(&wrong, board.into())));
    }
}

criterion_group!(benches, answers);
criterion_main!(benches);
