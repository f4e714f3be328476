use tromino::Cell;
use tromino::judge::{CellState, Fault, FaultKind, Format, Hints, Layout, Report, check};

use super::{grid, hints, report};

type Found = (FaultKind, Option<u32>, Vec<(u32, u32)>);

fn found(report: &Report) -> Vec<Found> {
    let cells = |fault: &Fault| fault.cells.iter().map(|cell| (cell.row, cell.col)).collect();
    report.faults.iter().map(|fault| (fault.kind.clone(), fault.line, cells(fault))).collect()
}

#[test]
fn each_fault_of_a_list_has_its_line_and_cells() {
    let report = check("3 3 1\n1 1 4\n1 4 3\n1 4 3\n4 4 4\n4 1 7\n", hints(2, (1, 1))).unwrap();
    let expected = [
        (FaultKind::WrongCount { found: 6, expected: 5, layout: Layout::List }, Some(6), vec![]),
        (FaultKind::CoveredDefect, Some(2), vec![(1, 1)]),
        (FaultKind::Overlap { other_line: 3 }, Some(4), vec![(1, 3), (1, 4), (2, 4)]),
        (FaultKind::OffBoard { x: 4, y: 4, shape: 4 }, Some(5), vec![(4, 4)]),
        (FaultKind::UnknownShape { shape: 7 }, Some(6), vec![(4, 1)]),
        (FaultKind::Uncovered { count: 1 }, None, vec![(2, 2)]),
    ];
    assert_eq!(found(&report)[..6], expected);
    use CellState::*;
    assert_eq!(report.states()[..6], [CoveredDefect, Covered, Overlap, Overlap, Covered, Uncovered]);
}

#[test]
fn an_odd_cell_comes_first_and_a_tile_in_place_is_not_marked() {
    let report = check("title\n0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 4 5\n", Hints::default()).unwrap();
    let expected = [
        (FaultKind::StrayLabel { label: "4".into() }, Some(5), vec![(4, 3)]),
        (FaultKind::NotAnL { label: "5".into(), count: 2 }, Some(4), vec![(3, 4), (4, 4)]),
    ];
    assert_eq!(found(&report), expected);
    assert_eq!(report.label(Cell::new(4, 4)).as_deref(), Some("5"));
    assert_eq!(report.states().iter().filter(|&&state| state == CellState::BadTile).count(), 3);

    for at in (0..16).filter(|&at| at != 6) {
        let mut rows = grid(2, (2, 3), "rows");
        rows[at / 4][at % 4] = 0;
        let (report, cell) =
            (super::report(&rows, hints(2, (2, 3))), Cell::new(at as u32 / 4 + 1, at as u32 % 4 + 1));
        assert_eq!((&report.faults[0].cells[..], &report.causes[..]), (&[cell][..], &[][..]));
        assert_eq!(report.first_wrong_call.unwrap().found, tromino::judge::Found::OddCell { cell });
    }
}

#[test]
fn p1911_alone_requires_its_numbering_and_the_recursive_tiling() {
    let as_format = |rows, format| report(rows, Hints { format: Some(format), ..Hints::default() });
    let as_laid = grid(3, (1, 1), "rows");
    assert!(as_format(&as_laid, Format::B2163).is_right());
    assert_eq!(
        as_format(&as_laid, Format::P1911).faults[0].kind,
        FaultKind::WrongNumber { label: "3".into(), expected: 1 }
    );
    assert!(matches!(as_format(&as_laid, Format::P1228).faults[0].kind, FaultKind::WrongLayout { .. }));

    // A 2×3 block is two tiles, and blocks can pave all but a corner 2×2 of the board.
    let mut other = vec![vec![0; 8]; 8];
    (other[0][1], other[1][0], other[1][1]) = (1, 1, 1);
    let across = [0, 2, 4, 6].into_iter().flat_map(|row| [(row, 2, false), (row, 5, false)]);
    for (block, (top, left, upright)) in (1..).zip(across.chain([(2, 0, true), (5, 0, true)])) {
        for (at, second) in [0, 0, 1, 0, 1, 1].into_iter().enumerate() {
            let (down, along) = if upright { (at % 3, at / 3) } else { (at / 3, at % 3) };
            other[top + down][left + along] = 2 * block + second;
        }
    }
    let lenient = as_format(&other, Format::B2163);
    assert!(lenient.is_right() && !lenient.recursive);
    assert!(
        as_format(&other, Format::P1911).faults.iter().any(|fault| fault.kind == FaultKind::NotRecursive)
    );
}

#[test]
fn many_faults_are_all_counted_and_few_are_listed() {
    let distinct = (0..64).map(|row| (1..=64).map(|col| 1000 * col + row * 7).collect()).collect();
    let report = report(&distinct, hints(6, (1, 1)));
    assert_eq!((report.totals.bad_labels, report.faults.len()), (4095, Fault::MAX_OF_A_KIND as usize));
}

#[test]
fn a_grid_for_another_k_is_wrong_for_that_reason_alone() {
    let report = report(&grid(2, (1, 1), "rows"), hints(3, (1, 1)));
    assert_eq!(found(&report), [(FaultKind::WrongSize { rows: 4, cols: 4, side: 8 }, Some(1), vec![])]);
}

#[test]
fn an_overlap_lists_only_the_cells_of_the_tile_that_it_names() {
    let report = check("1 2 3\n1 3 4\n2 2 2\n", hints(2, (4, 4))).unwrap();
    let overlaps = found(&report).into_iter().filter(|fault| matches!(fault.0, FaultKind::Overlap { .. }));
    let with = |other_line, cells| (FaultKind::Overlap { other_line }, Some(3), cells);
    assert_eq!(Vec::from_iter(overlaps), [with(1, vec![(1, 2), (2, 2)]), with(2, vec![(2, 3)])]);
}

#[test]
fn a_right_answer_is_conditional_until_the_defect_is_given() {
    let said = |hints| report(&grid(3, (7, 2), "rows"), hints).to_string();
    assert!(said(Hints::default()).starts_with("Right, if the defect is at (7, 2): "));
    assert!(said(hints(3, (7, 2))).starts_with("Right: "));
}

#[test]
fn no_more_than_twenty_faults_of_one_kind_are_listed() {
    let rows = super::solver::solve(5, (5, 4), super::solver::Bug::MiddleOff(1, 1)).grid;
    let faults = report(&rows, hints(5, (5, 4))).faults;
    let overwritten = faults.iter().filter(|fault| matches!(fault.kind, FaultKind::Overwritten { .. }));
    assert_eq!(overwritten.count(), Fault::MAX_OF_A_KIND as usize);
}
