//! Labels that more than one tile has.

use tromino::judge::{CellState, Fact, FaultKind, Format, Hints, Note, check};

use super::{Rows, boards, grid, hints, list, plain, print, report};

/// Gives each tile the least colour, from 1, that no tile beside it has.
fn coloured(rows: &Rows) -> Rows {
    let mut colours: Rows = vec![vec![0; rows.len()]; rows.len()];
    let cells = || (0..rows.len()).flat_map(|row| (0..rows.len()).map(move |col| (row, col)));
    for tile in 1..=*rows.iter().flatten().max().unwrap() {
        let own: Vec<_> = cells().filter(|&(row, col)| rows[row][col] == tile).collect();
        let beside =
            cells().filter(|cell| own.iter().any(|at| at.0.abs_diff(cell.0) + at.1.abs_diff(cell.1) == 1));
        let taken: Vec<i64> = beside.map(|(row, col)| colours[row][col]).collect();
        let colour = (1..).find(|colour| !taken.contains(colour)).unwrap();
        own.into_iter().for_each(|(row, col)| colours[row][col] = colour);
    }
    colours
}

#[test]
fn colours_that_never_touch_and_the_numbers_of_shapes_are_right_but_not_for_a_judge() {
    for (k, defect) in boards(2..=4) {
        let (rows, tiles) = (grid(k, defect, "rows"), list(k, defect, "rows"));
        let letter = |n: i64| if n == 0 { "*".into() } else { char::from(b'`' + n as u8).to_string() };
        let shape = |from: i64| {
            print(
                &rows,
                |n| if n == 0 { 9 } else { (tiles[n as usize - 1][2] + from) % 4 }.to_string(),
                " ",
                |_, row| row + "\n",
            )
        };
        for text in [
            plain(&coloured(&rows)),
            print(&coloured(&rows), letter, "", |_, row| row + "\n"),
            shape(0),
            shape(3),
        ] {
            for hints in [Hints::default(), hints(k, defect)] {
                let report = check(&text, hints).unwrap();
                let is_noted =
                    report.notes.iter().any(|note| matches!(note, Note::Colours | Note::ShapeNumbers));
                assert!(report.is_right() && report.recursive && is_noted, "{report}{text}");
            }
            let judged = check(&text, Hints { format: Some(Format::B2163), ..Hints::default() }).unwrap();
            assert!(judged.tiling_right && judged.faults[0].kind == FaultKind::ReusedLabels);
            assert!(
                !check(&text, hints(k, (defect.0 % 4 + 1, defect.1))).unwrap().is_right()
                    || defect.0 == defect.0 % 4 + 1
            );
        }
    }
}

#[test]
fn a_counter_that_repeats_is_wrong_with_its_tiles_in_place_and_no_call_blamed() {
    for (k, defect) in boards(3..=4) {
        let counters: [fn(i64) -> i64; 4] =
            [|n| (n - 1) % 9 + 1, |n| n % 10, |n| if n == 21 { 3 } else { n }, |_| 1];
        for counter in counters {
            let rows = grid(k, defect, "rows")
                .iter()
                .map(|row| row.iter().map(|&n| if n == 0 { -1 } else { counter(n) }).collect())
                .collect();
            let report = report(&rows, hints(k, defect));
            assert!(
                !report.is_right() && report.facts == [Fact::TilesInPlace] && report.causes.is_empty(),
                "{report}{}",
                plain(&rows)
            );
            assert!(report.first_wrong_call.is_none() && !report.states().contains(&CellState::BadTile));
        }
    }
}
