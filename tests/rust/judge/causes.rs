use tromino::Cell;
use tromino::Quadrant::*;
use tromino::judge::Cause::{self, *};
use tromino::judge::{Base, Fact, Found, Hints, Parent, check};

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
fn calls_that_never_ran_are_told_as_what_is_missing() {
    for (k, defect) in boards(2..=5) {
        let solver = solve(k, defect, Bug::OnlyHoleQuadrant);
        for report in [&solver.grid, &solver.list].map(|rows| report(rows, hints(k, defect))) {
            let count = (1 << (2 * k)) / 3 - k;
            assert!(
                report.causes.is_empty() && report.facts.contains(&Fact::OnlyMissing { count }),
                "{report}"
            );
            assert_eq!(report.first_wrong_call.unwrap().found, Found::EmptySquare);
        }
        let solver = solve(k, defect, Bug::EarlyBaseCase);
        for report in [&solver.grid, &solver.list].map(|rows| report(rows, hints(k, defect))) {
            assert!(
                report.causes.is_empty() && report.facts.contains(&Fact::NoSmallTiles { size: 2 }),
                "{report}"
            );
        }
    }
}

#[test]
fn a_wrong_hole_is_told_by_the_tile_that_it_led_to() {
    for (k, defect) in [(2, (1, 4)), (3, (2, 7)), (5, (1, 30))] {
        let solver = solve(k, defect, Bug::OwnHoleTo(3));
        for report in [&solver.grid, &solver.list].map(|rows| report(rows, hints(k, defect))) {
            let call = report.first_wrong_call.as_ref().unwrap();
            assert!(report.causes.is_empty() && call.quadrant == TopLeft, "{report}");
            assert_eq!(call.parent.unwrap().child, BottomRight, "{report}");
        }
    }
    let report = report(&solve(2, (1, 4), Bug::OwnHoleTo(3)).grid, hints(2, (1, 4)));
    let call = report.first_wrong_call.as_ref().unwrap();
    assert_eq!(
        (call.found, call.parent),
        (Found::OtherTile { quadrant: TopRight }, Some(Parent { child: BottomRight, hole: TopRight }))
    );
    assert!(report.to_string().contains(
        "The 2×2 call at (3, 3) laid the tile for a hole at its top right, but its hole is at the top left."
    ));
}

#[test]
fn an_input_that_does_not_fit_is_told_what_would() {
    let facts = |rows: &Rows, hints| report(rows, hints).facts;
    let fit = |base, column_first, from_bottom| Fact::WouldFit { base, column_first, from_bottom };
    for answer in [grid, list] {
        assert!(facts(&answer(3, (7, 2), "rows"), hints(3, (2, 7))).contains(&fit(Base::One, true, false)));
        assert!(facts(&answer(3, (7, 3), "rows"), hints(3, (2, 3))).contains(&fit(Base::One, false, true)));
        assert!(facts(&answer(3, (6, 2), "rows"), hints(3, (2, 3))).contains(&fit(Base::One, true, true)));
        assert_eq!(facts(&answer(3, (2, 3), "rows"), hints(8, (2, 3))), [Fact::SideForK { k: 3 }]);
    }
    let from_zero = mapped(list(3, (3, 4), "rows"), |t| [t[0] - 1, t[1] - 1, t[2]]);
    for rows in [grid(3, (3, 4), "rows"), from_zero] {
        assert!(facts(&rows, hints(3, (2, 3))).contains(&fit(Base::Zero, false, false)));
        assert!(report(&rows, Hints { base: Base::Zero, ..hints(3, (3, 4)) }).is_right());
    }
    assert!(check("", hints(16, (1, 1))).unwrap_err().to_string().ends_with("if that is the side, k is 4"));
}

#[test]
fn a_slip_in_the_recursion_is_given_a_call_and_no_cause() {
    let offsets = (1..4).map(Bug::NoOffset).chain((0..4).map(Bug::SkipsQuadrant));
    let tests = [(1, 1), (1, 0), (0, 1), (-1, -1), (-1, 0), (1, -1)]
        .map(|(down, across)| Bug::MiddleOff(down, across));
    for bug in offsets.chain(tests).chain([Bug::HoleTestWithoutTop]) {
        for (k, defect) in boards(3..=5) {
            let solver = solve(k, defect, bug);
            for report in [&solver.grid, &solver.list].map(|rows| report(rows, hints(k, defect))) {
                assert!(report.causes.is_empty() && report.first_wrong_call.is_some(), "{bug:?}\n{report}");
            }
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
fn counting_from_zero_is_named_for_input_positions_and_shapes() {
    for (k, (row, col)) in boards(2..=5).filter(|&(k, (row, col))| row.max(col) < 1 << k) {
        let (right, late) = (list(k, (row, col), "rows"), list(k, (row + 1, col + 1), "rows"));
        let from_zero = |rows| mapped(rows, |t| [t[0] - 1, t[1] - 1, t[2]]);
        let shapes = mapped(right.clone(), |t| [t[0], t[1], t[2] - 1]);
        // Within one 2×2 square, a hole that is one off is as likely to have been passed down wrongly.
        let is_apart = row % 2 == 0 || col % 2 == 0;
        let causes = Vec::from_iter(is_apart.then_some(CountedFromZero));
        assert_causes(&grid(k, (row + 1, col + 1), "rows"), k, (row, col), &causes);
        for rows in [from_zero(late), from_zero(right), shapes] {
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
fn output_cut_short_leads_to_the_first_tile_left_out() {
    for (k, defect) in boards(3..=4) {
        for order in ["rows", "columns", "defect-first"] {
            assert_causes(&grid(k, defect, order)[..5].to_vec(), k, defect, &[]);
            let rows = list(k, defect, order)[..17].to_vec();
            assert_causes(&rows, k, defect, &[]);
            let call = report(&rows, hints(k, defect)).first_wrong_call.unwrap();
            let event = &oracle::events(k, defect, call.order.name(), call.step - 1, 1)[0];
            assert_eq!((call.order.name(), event.tile.as_ref().map(|tile| tile.0)), (order, Some(18)));
        }
    }
}

#[test]
fn output_that_stops_in_the_middle_of_a_line_has_no_tile_blamed() {
    for text in [grid(4, (3, 12), "rows"), list(4, (3, 12), "rows")].iter().map(super::plain) {
        let line_ends =
            |end: usize| text[end..].trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('\n');
        for end in (text.len() / 4..text.len() - 8).filter(|&end| !line_ends(end)) {
            let report = check(&text[..end], hints(4, (3, 12))).unwrap();
            let totals = report.totals;
            assert!(
                report.causes.is_empty() && totals.bad_labels + totals.overlapping_tiles == 0,
                "{report}{}",
                &text[..end]
            );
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
fn an_answer_that_only_starts_as_the_recursion_does_has_a_first_wrong_call() {
    for (k, defect) in boards(3..=4) {
        for order in ["rows", "columns", "defect-first"] {
            let (mut listed, mut numbered) = (list(k, defect, order), grid(k, defect, order));
            listed[4..].fill(vec![0, 0, 1]);
            numbered.iter_mut().flatten().filter(|n| **n > 4).for_each(|n| *n = 0);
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

#[test]
fn no_call_is_blamed_for_a_tile_that_it_cannot_have_laid() {
    let from_zero = mapped(list(3, (3, 6), "rows"), |t| [t[0] - 1, t[1] - 1, t[2]]);
    assert_eq!(report(&from_zero, hints(3, (3, 6))).first_wrong_call, None);
    // The first call of a board of side 6 lays its tile where a 2×2 call's belongs.
    let call = report(&vec![vec![4, 3, 2]], hints(3, (3, 6))).first_wrong_call;
    assert!(call.is_none_or(|call| call.depth == 0));

    let shared = report(&vec![grid(3, (3, 6), "rows").remove(7); 8], hints(3, (3, 6)));
    assert_eq!((&shared.facts[..], &shared.first_wrong_call), (&[Fact::EqualRows][..], &None));
    let late = report(&solve(3, (3, 6), Bug::CounterReadLate).grid, hints(3, (3, 6)));
    assert_eq!(late.sketch().outline.stop, None);
}

#[test]
fn an_empty_call_is_named_only_if_the_first_wrong_tile_was_laid_in_its_turn() {
    let named = |rows: &Rows| {
        let call = report(rows, hints(3, (2, 7))).first_wrong_call;
        call.map(|call| (call.top, call.left, call.size, call.found))
    };
    // The third line is printed twice, and the last quadrant not at all.
    let mut rows = list(3, (2, 7), "rows")[..16].to_vec();
    assert_eq!(named(&rows), Some((5, 5, 4, Found::EmptySquare)));
    rows.insert(3, rows[2].clone());
    assert_eq!(named(&rows), None);

    // In an order of the program's own, the bottom-right quadrant comes second and is laid over the first.
    let right = list(3, (2, 7), "rows");
    let rows = [&right[..6], &right[1..6], &right[11..16], &right[6..10]].concat();
    let (_, _, size, found) = named(&rows).unwrap();
    assert_eq!((size, found), (4, Found::EmptySquare));
}

#[test]
fn values_after_the_last_tile_are_not_put_down_to_its_shapes() {
    let mut rows = list(2, (1, 1), "rows");
    rows.insert(0, vec![2, 1, 1]);
    rows.push(vec![1, 2]);
    assert_causes(&rows, 2, (1, 1), &[]);
}

#[test]
fn a_slip_in_renumbering_is_not_put_down_to_the_recursion() {
    let collided = check("0 1 2 2\n1 1 1 2\n3 1 1 4\n3 3 4 4\n", hints(2, (1, 1))).unwrap();
    assert!(!collided.is_right() && !collided.causes.contains(&Cause::CounterReadAfterRecursion));
    // The last column kept its old numbers, one of which the centre tile now has.
    let unfinished = check("1 1 2 3\n1 3 3 3\n4 0 3 5\n4 4 5 5\n", hints(2, (3, 2))).unwrap();
    assert_eq!(unfinished.first_wrong_call.unwrap().found, Found::OddCell { cell: Cell::new(1, 3) });
}
