use tromino::judge::Cause::{self, *};

use super::solver::{Bug, solve};
use super::{Rows, boards, grid, hints, list, report};
use crate::oracle::{self, Pos};

#[track_caller]
fn assert_causes(rows: &Rows, k: u32, defect: Pos, expected: &[Cause]) {
    let report = report(rows, hints(k, defect));
    assert!(!report.is_right() && report.causes == expected, "{report}{}", super::plain(rows));
}

fn mapped(rows: Rows, change: impl Fn(&[i64]) -> [i64; 3]) -> Rows {
    rows.iter().map(|row| change(row).into()).collect()
}

#[test]
fn each_mistake_with_the_counter_is_named() {
    for (k, defect) in boards(2..=5) {
        assert_causes(&solve(k, defect, Bug::CounterByValue).grid, k, defect, &[CounterPassedByValue]);
        assert_causes(&solve(k, defect, Bug::CounterReadLate).grid, k, defect, &[CounterReadAfterRecursion]);
        assert_causes(&solve(k, defect, Bug::CounterFromZero).grid, k, defect, &[FirstTileLikeDefect]);
    }
}

#[test]
fn recursing_into_one_quadrant_is_named() {
    for (k, defect) in boards(2..=5) {
        let solver = solve(k, defect, Bug::OnlyHoleQuadrant);
        assert_causes(&solver.grid, k, defect, &[OneQuadrantRecursed]);
        assert_eq!(report(&solver.list, hints(k, defect)).causes[0], OneQuadrantRecursed);
    }
}

#[test]
fn a_missing_offset_is_named_and_a_skipped_quadrant_is_not_taken_for_one() {
    for (k, defect) in boards(3..=5) {
        for bug in [Bug::NoOffset(1), Bug::NoOffset(2), Bug::NoOffset(3), Bug::HoleTestWithoutTop] {
            let solver = solve(k, defect, bug);
            let twin = solve(k, defect, Bug::MiddleOff(-1, -1));
            let causes = [MissingOffset, QuadrantTestOffByOne { rows: true, columns: true }];
            for (rows, twin) in [(solver.grid, twin.grid), (solver.list, twin.list)] {
                assert_causes(&rows, k, defect, &causes[..=usize::from(rows == twin)]);
            }
        }
        for solver in (0..4).map(|quadrant| solve(k, defect, Bug::SkipsQuadrant(quadrant))) {
            assert_causes(&solver.grid, k, defect, &[]);
            assert_causes(&solver.list, k, defect, &[]);
        }
    }
}

#[test]
fn swapping_row_and_column_is_named_in_the_input_and_in_the_output() {
    for (k, (row, col)) in boards(2..=5).filter(|(_, (row, col))| row != col) {
        let printed_swapped = mapped(list(k, (row, col), "rows"), |t| [t[1], t[0], t[2]]);
        for rows in [grid(k, (col, row), "rows"), list(k, (col, row), "rows"), printed_swapped] {
            assert_causes(&rows, k, (row, col), &[RowAndColumnSwapped]);
        }
    }
}

#[test]
fn counting_from_zero_is_named_for_input_positions_shapes_and_a_shifted_array() {
    for (k, (row, col)) in boards(2..=5).filter(|&(k, (row, col))| row.max(col) < 1 << k) {
        let (right, late) = (list(k, (row, col), "rows"), list(k, (row + 1, col + 1), "rows"));
        let mut shifted = grid(k, (row, col), "rows");
        shifted.insert(0, vec![0; 1 << k]);
        shifted.pop();
        shifted.iter_mut().for_each(|row| *row = [&[0], &row[..row.len() - 1]].concat());
        let from_zero = |rows| mapped(rows, |t| [t[0] - 1, t[1] - 1, t[2]]);
        let shapes = mapped(right.clone(), |t| [t[0], t[1], t[2] - 1]);
        for rows in [grid(k, (row + 1, col + 1), "rows"), from_zero(late), from_zero(right), shapes, shifted]
        {
            assert_causes(&rows, k, (row, col), &[CountedFromZero]);
        }
    }
}

#[test]
fn mixed_up_shapes_are_named_with_what_each_is_printed_as() {
    for (k, defect) in boards(3..=4) {
        for printed in [[4, 3, 2, 1], [1, 2, 4, 3], [1, 2, 3, 3]] {
            let rows =
                mapped(list(k, defect, "defect-first"), |t| [t[0], t[1], printed[t[2] as usize - 1].into()]);
            assert_causes(&rows, k, defect, &[ShapesMixedUp { printed: printed.map(Some) }]);
        }
    }
}

#[test]
fn a_line_for_each_cell_is_named() {
    for (k, defect) in boards(1..=4) {
        let tiles =
            oracle::events(k, defect, "rows", 0, usize::MAX).into_iter().filter_map(|event| event.tile);
        let rows = tiles.flat_map(|tile| tile.1).map(|(x, y)| vec![x as i64, y as i64, 1]).collect();
        assert_causes(&rows, k, defect, &[ThreeLinesPerTile]);
    }
}

#[test]
fn output_cut_short_is_named_and_leads_to_the_first_tile_left_out() {
    for (k, defect) in boards(3..=4) {
        for order in ["rows", "columns", "defect-first"] {
            assert_causes(&grid(k, defect, order)[..5].to_vec(), k, defect, &[CutShort]);
            let rows = list(k, defect, order)[..17].to_vec();
            assert_causes(&rows, k, defect, &[CutShort]);
            let call = report(&rows, hints(k, defect)).first_wrong_call.unwrap();
            let event = &oracle::events(k, defect, call.order.name(), call.step - 1, 1)[0];
            assert_eq!((call.order.name(), event.tile.as_ref().map(|tile| tile.0)), (order, Some(18)));
        }
    }
}

#[test]
fn output_that_stops_in_the_middle_of_a_line_is_cut_short() {
    for text in [grid(4, (3, 12), "rows"), list(4, (3, 12), "rows")].iter().map(super::plain) {
        let line_ends =
            |end: usize| text[end..].trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('\n');
        for end in (text.len() / 4..text.len() - 8).filter(|&end| !line_ends(end)) {
            let report = tromino::judge::check(&text[..end], hints(4, (3, 12))).unwrap();
            assert_eq!(report.causes, [CutShort], "{report}{}", &text[..end]);
        }
    }
}

#[test]
fn a_stray_slip_is_given_no_cause() {
    for (k, defect) in boards(3..=4) {
        let at = (defect.0 * 3 + defect.1) as usize % 19 + 1;
        let (mut dropped, mut twice) = (list(k, defect, "rows"), list(k, defect, "rows"));
        dropped.remove(at);
        twice[at] = twice[at - 1].clone();
        let (mut reused, mut erased) = (grid(k, defect, "rows"), grid(k, defect, "rows"));
        reused.iter_mut().flatten().filter(|n| **n == at as i64 + 1).for_each(|n| *n = 1);
        erased.iter_mut().flatten().filter(|n| **n == at as i64).for_each(|n| *n = 0);
        for rows in [dropped, twice, reused, erased] {
            assert_causes(&rows, k, defect, &[]);
        }
    }
}

#[test]
fn an_off_by_one_in_the_quadrant_test_is_named_only_if_it_accounts_for_every_tile() {
    for (k, defect) in boards(2..=5) {
        for (down, across) in [(1, 1), (1, 0), (0, 1), (-1, -1), (-1, 0), (0, -1), (1, -1), (-1, 1)] {
            let mut solver = solve(k, defect, Bug::MiddleOff(down, across));
            let off_by_one = QuadrantTestOffByOne { rows: down != 0, columns: across != 0 };
            // A first tile that spells the input and collides with another reads as its echo.
            if solver.list[0] == [k.into(), defect.0 as i64, defect.1 as i64] {
                continue;
            }
            let twin = solve(k, defect, Bug::HoleTestWithoutTop);
            for (rows, twin) in [(&solver.grid, &twin.grid), (&solver.list, &twin.list)] {
                assert_causes(rows, k, defect, &[MissingOffset, off_by_one][usize::from(rows != twin)..]);
            }
            assert!(k == 2 || report(&solver.list, Default::default()).causes.contains(&off_by_one));
            let [of_grid, of_list] = [&solver.grid, &solver.list]
                .map(|rows| report(rows, hints(k, defect)).first_wrong_call.unwrap());
            assert!(k == 2 || (of_grid == of_list && of_list.order.name() == "rows"), "{of_grid}\n{of_list}");

            solver.list[2] = solver.list[1].clone();
            let last = solver.list.len() as i64;
            solver.grid.iter_mut().flatten().filter(|n| **n == last).for_each(|n| *n -= 1);
            for rows in [solver.list, solver.grid] {
                assert!(!report(&rows, hints(k, defect)).causes.contains(&off_by_one));
            }
        }
    }
}

#[test]
fn an_answer_that_only_starts_as_the_recursion_does_has_a_first_wrong_call() {
    for (k, defect) in boards(3..=4) {
        for order in ["rows", "columns", "defect-first"] {
            let (mut listed, mut numbered) = (list(k, defect, order), grid(k, defect, order));
            listed[4..].fill(vec![0, 0, 1]);
            numbered.iter_mut().flatten().filter(|n| **n > 4).for_each(|n| *n = 99);
            for rows in [&listed, &numbered] {
                let call = report(rows, hints(k, defect)).first_wrong_call.unwrap();
                let event = &oracle::events(k, defect, call.order.name(), call.step - 1, 1)[0];
                assert_eq!(event.tile.as_ref().map(|tile| tile.0), Some(5), "{order} {defect:?}");
            }
            listed.reverse();
            assert_eq!(report(&listed, hints(k, defect)).first_wrong_call, None);
        }
    }
}
