use std::collections::HashMap;

use tromino::judge::{Format, Hints, MAX_WRITE_K, WriteError, check, write_answer};
use tromino::{Board, Cell, Order, Run};

use super::{boards, grid, list, plain, print};

fn written(run: Run, format: Format) -> String {
    let mut out = Vec::new();
    write_answer(run, format, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn each_format_equals_the_oracle_byte_for_byte_and_checks_as_right() {
    let at_stamp_corners = [(16, 16), (16, 17), (17, 16), (32, 33), (64, 1)].map(|defect| (6, defect));
    for (k, defect) in boards(1..=6).chain(at_stamp_corners).chain([(8, (200, 77))]) {
        for order in Order::ALL {
            let run = Run::new(Board::new(k.into(), defect.0, defect.1).unwrap(), order);
            let mut cells = grid(k, defect, order.name());
            assert_eq!(written(run, Format::P1228), plain(&list(k, defect, order.name())));
            assert_eq!(written(run, Format::B2163), plain(&cells));
            let mut met = HashMap::from([(0, 0)]);
            for label in cells.iter_mut().flatten() {
                let next = met.len() as i64;
                *label = *met.entry(*label).or_insert(next);
            }
            assert_eq!(
                written(run, Format::P1911),
                print(&cells, |n| format!("{n} "), "", |_, row| row + "\n")
            );

            for format in Format::ALL {
                let report =
                    check(&written(run, format), Hints { format: Some(format), ..Hints::default() }).unwrap();
                assert!(report.is_right() && report.recursive && report.notes.is_empty(), "{run:?} {report}");
                assert_eq!((report.k, report.defect), (k, Some(Cell::new(defect.0 as u32, defect.1 as u32))));
                assert!(k == 1 || format == Format::P1911 || report.order == Some(order), "{run:?} {report}");
            }
        }
    }
}

#[test]
fn a_board_past_the_limit_is_refused_before_anything_is_written() {
    let (run, mut out) =
        (Run::new(Board::new((MAX_WRITE_K + 1).into(), 1, 1).unwrap(), Order::Rows), Vec::new());
    assert!(matches!(write_answer(run, Format::P1228, &mut out), Err(WriteError::TooLarge(_))));
    assert!(out.is_empty());
}
