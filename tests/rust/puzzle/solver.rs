//! Counts, reasons, hints and completions.

use proptest::prelude::*;
use tromino::puzzle::{LADDER, Position, Reason, Verdict, Why};
use tromino::{Cell, Tile};

use super::{brute, lattice, position, positions};
use crate::{oracle, seeded};

fn ways(position: &Position) -> u128 {
    match position.verdict() {
        Verdict::Solved => 1,
        Verdict::Open { ways } => ways,
        Verdict::NoTiling { .. } => 0,
    }
}

fn after(position: &Position, tiles: impl IntoIterator<Item = Tile>) -> Position {
    let mut position = position.clone();
    tiles.into_iter().for_each(|tile| position.place(tile).unwrap());
    position
}

#[test]
fn counts_match_an_independent_count() {
    let known = [
        (8, Some((3, 3)), 14_177),
        (5, Some((1, 1)), 8),
        (5, Some((3, 3)), 32),
        (5, Some((2, 2)), 0),
        (6, None, 162),
        (3, None, 0),
        (9, None, 1_193_600),
        (16, Some((3, 3)), 403_423_939_616_922_259_457_143),
    ];
    let four = (0..16).map(|i| (4, Some((i / 4 + 1, i % 4 + 1)), 1));
    for (side, defect, count) in known.into_iter().chain(four) {
        assert_eq!(ways(&position(side, side, defect, "")), count, "side {side}, defect {defect:?}");
    }
}

#[test]
fn no_board_has_enough_tilings_to_overflow_the_count() {
    let totals: Vec<_> = (1..=16).map(brute::ways_with_any_defect).collect();
    assert_eq!((totals[3][3], totals[8][8]), (16.0, 1_193_600.0));
    assert!(totals.concat().iter().all(|&total| total < 2f64.powi(90)));
    let wide = ways(&position(15, 16, None, "")) as f64;
    assert!((wide / totals[15][14] - 1.0).abs() < 1e-12);
}

#[test]
fn every_board_of_the_ladder_can_be_tiled() {
    let boards = LADDER.map(|rung| rung.position());
    assert_eq!(boards.each_ref().map(Position::rows), [4, 8, 5, 7, 6, 16]);
    for board in boards {
        assert_eq!(after(&board, board.completion().unwrap()).verdict(), Verdict::Solved);
    }
}

#[test]
fn some_defects_work_on_five_by_five_and_all_on_seven_by_seven() {
    for (row, col) in (0..49).map(|i| (i / 7 + 1, i % 7 + 1)) {
        assert_eq!(position(7, 7, Some((row, col)), "").obstacle(), None);
        if let Ok(five) = Position::new(5, 5, Some((row, col))) {
            assert_eq!(five.obstacle().is_none(), row * col % 2 == 1);
        }
    }
}

#[test]
fn each_dead_end_gets_its_simplest_reason() {
    let corner = Cell::new(1, 1);
    assert_eq!(position(4, 4, None, "").obstacle(), Some(Reason::Area));
    assert_eq!(position(6, 6, None, "aa").obstacle(), Some(Reason::CellCutOff { cell: corner }));
    let cells = vec![corner, Cell::new(1, 2)];
    assert_eq!(position(6, 6, None, "abbA").obstacle(), Some(Reason::PocketArea { cells }));
    assert_eq!(position(1, 3, None, "").obstacle(), Some(Reason::NoTileFits { cell: corner }));
    assert!(matches!(position(3, 9, None, "AD").obstacle(), Some(Reason::Lattice { pocket: false, .. })));
    assert!(matches!(position(3, 9, None, "ADbd").obstacle(), Some(Reason::Lattice { pocket: true, .. })));
    assert_eq!(position(4, 6, None, "AE").obstacle(), Some(Reason::Exhausted));
    let left = brute::cells(&position(4, 2, None, "")).chain([Cell::new(4, 3)]).collect();
    assert_eq!(position(4, 6, None, "ACCc").obstacle(), Some(Reason::PocketShape { cells: left }));
}

#[test]
fn a_student_who_follows_the_recursion_is_helped_along_it() {
    let empty = position(16, 16, Some((6, 11)), "");
    assert_eq!(empty.hint().unwrap().why, Why::Recursive { depth: 0 });
    let full = after(&empty, empty.completion().unwrap());
    let events = oracle::events(4, (6, 11), "rows", 0, usize::MAX);
    let (depths, cells): (Vec<_>, Vec<_>) =
        events.into_iter().filter_map(|event| Some((Some(event.depth), event.tile?.1))).unzip();
    let laid = full.tiles().iter().map(|tile| tile.cells().map(|c| (c.row.into(), c.col.into())).to_vec());
    assert_eq!(laid.collect::<Vec<Vec<(u64, u64)>>>(), cells);
    assert_eq!(full.recursive_depths(), depths);
}

#[test]
fn only_the_recursions_own_tiles_have_a_depth() {
    assert_eq!(position(4, 4, Some((1, 1)), "bbcc").recursive_depths(), [Some(0), Some(1)]);
    assert_eq!(position(4, 4, Some((1, 1)), "bB").recursive_depths(), [None]);
    for (rows, cols, defect) in [(4, 4, None), (4, 8, Some((1, 1))), (6, 6, Some((1, 1)))] {
        assert_eq!(position(rows, cols, defect, "bb").recursive_depths(), [None]);
    }
    assert_eq!(position(1, 1, Some((1, 1)), "").lesson_board(), None);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn verdicts_and_their_reasons_are_true(position in positions(7)) {
        let free = brute::free(&position);
        prop_assert_eq!(ways(&position), brute::ways(&free));
        prop_assert_eq!(position.verdict() == Verdict::Solved, free.is_empty());
        if let Verdict::NoTiling { reason, last_good } = position.verdict() {
            let cut_off = |cells: &[Cell]| brute::is_cut_off(&free, &brute::set(cells.to_vec()));
            let holds = match &reason {
                Reason::Area => !free.len().is_multiple_of(3),
                Reason::CellCutOff { cell } => cut_off(&[*cell]),
                Reason::PocketArea { cells } => cut_off(cells) && cells.len() % 3 != 0,
                Reason::NoTileFits { cell } => {
                    let cell = (cell.row.into(), cell.col.into());
                    free.contains(&cell) && brute::fits(&free, cell).is_empty()
                }
                Reason::Lattice { lattice, pocket } => lattice::holds(&free, lattice, *pocket),
                Reason::PocketShape { cells } => {
                    cut_off(cells) && brute::ways(&brute::set(cells.clone())) == 0
                }
                Reason::Exhausted => free.len().is_multiple_of(3),
            };
            prop_assert!(holds, "{reason:?}");
            let mut earlier = position.clone();
            let expected = (0..position.tiles().len()).rev().find(|&moves| {
                earlier.truncate(moves);
                brute::ways(&brute::free(&earlier)) > 0
            });
            prop_assert_eq!(last_good, expected);
        }
    }

    #[test]
    fn hints_keep_the_board_finishable_for_the_reason_given(position in positions(7)) {
        let free = brute::free(&position);
        let hint = position.hint();
        prop_assert_eq!(hint.is_some(), !free.is_empty() && brute::ways(&free) > 0);
        if let Some(hint) = hint {
            let next = after(&position, [hint.tile]);
            prop_assert!(brute::ways(&brute::free(&next)) > 0);
            let tally = |cell: Cell| {
                assert!(hint.tile.cells().contains(&cell));
                let fits = brute::fits(&free, (cell.row.into(), cell.col.into()));
                (fits.len(), fits.iter().filter(|&shape| brute::ways(&(&free - shape)) > 0).count())
            };
            let holds = match hint.why {
                Why::OnlyFit { cell } => tally(cell) == (1, 1),
                Why::Recursive { depth } => next.recursive_depths().last() == Some(&Some(depth)),
                Why::Forced { cell } => matches!(tally(cell), (2.., 1)),
                Why::Choice { cell, options } => options > 1 && tally(cell).1 == options,
            };
            prop_assert!(holds, "{hint:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Too large for brute force, but the count and the search are separate code, and must agree.
    #[test]
    fn on_large_boards_the_ways_split_among_the_tiles_over_a_cell(position in positions(16)) {
        let total = ways(&position);
        let finished = position.completion().map(|tiles| after(&position, tiles).free_cells());
        prop_assert_eq!(finished, (total > 0).then_some(0));
        if let Some(hint) = position.hint() {
            let fits = position.fits(hint.tile.corner());
            prop_assert_eq!(fits.iter().map(|&tile| ways(&after(&position, [tile]))).sum::<u128>(), total);
            prop_assert!(after(&position, [hint.tile]).obstacle().is_none());
        }
    }
}
