//! The map of where a defect can be.

use tromino::Cell;
use tromino::picture::{Label, Mark, Subject};
use tromino::puzzle::DefectMap;

use super::picture::sheet_of;
use super::{brute, position};

fn whole_map(rows: u64, cols: u64) -> DefectMap {
    let mut map = DefectMap { position: position(rows, cols, None, ""), counts: Vec::new() };
    while let Some(count) = map.next_count() {
        map.counts.push(count);
    }
    map
}

#[test]
fn every_cell_gets_the_count_of_a_plain_search_once() {
    for (rows, cols) in
        [(1, 1), (2, 2), (1, 4), (2, 5), (5, 2), (4, 4), (5, 5), (4, 7), (7, 4), (3, 3), (6, 5)]
    {
        let map = whole_map(rows, cols);
        let mut counted: Vec<_> =
            map.counts.iter().flat_map(|count| count.cells.iter().map(|&cell| (cell, count.ways))).collect();
        counted.sort();
        let expected = brute::cells(&map.position).map(|cell| {
            let board = position(rows, cols, Some((cell.row.into(), cell.col.into())), "");
            (cell, brute::ways(&brute::free(&board)))
        });
        assert_eq!(counted, Vec::from_iter(expected), "{rows}×{cols}");
    }
}

#[test]
fn symmetry_leaves_ten_counts_on_eight_by_eight() {
    let map = whole_map(8, 8);
    let total: u128 = map.counts.iter().map(|count| count.ways * count.cells.len() as u128).sum();
    assert_eq!((map.counts.len(), total as f64), (10, brute::ways_with_any_defect(8)[7]));
    assert_eq!(whole_map(8, 5).counts.len(), 12);
}

#[test]
fn the_map_writes_each_count_on_a_tone_that_follows_it_and_crosses_out_the_rest() {
    let map = whole_map(5, 5);
    let sheet = sheet_of(&map);
    let tones =
        [(3, 3), (1, 3), (1, 1), (2, 2)].map(|(row, col)| sheet.get(Cell::new(row, col)).ink().depth());
    assert_eq!(tones, [Some(0), Some(1), Some(2), None]);
    let labels = map.labels(&sheet);
    assert!(labels.len() == 9 && labels.contains(&Label::on_cell(Cell::new(5, 3), "16".into())));
    assert_eq!(map.marks(&sheet).iter().filter(|overlay| matches!(overlay.mark, Mark::Cross(_))).count(), 16);
}
