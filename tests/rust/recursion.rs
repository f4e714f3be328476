use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use tromino::{Board, Cell, Event, Kind, Move, Order, Run};

use crate::oracle::{self, Pos, Step};

fn pos(cell: Cell) -> Pos {
    (cell.row.into(), cell.col.into())
}

fn plain(event: Event) -> Step {
    let call = event.frame.call;
    Step {
        step: event.step,
        kind: event.kind.name(),
        depth: event.frame.depth,
        top_left: (call.square.top.into(), call.square.left.into()),
        size: call.square.size().into(),
        hole: pos(call.hole),
        tile: (event.kind == Kind::Place)
            .then(|| (event.frame.tile_number(), call.tile().cells().map(pos).into())),
    }
}

pub fn expected(run: Run, skip: u64, limit: usize) -> Vec<Step> {
    oracle::events(run.board.k(), pos(run.board.defect()), run.order.name(), skip, limit)
}

fn every_run(max_k: u64) -> impl Iterator<Item = Run> {
    (1..=max_k)
        .flat_map(|k| (0..1 << (2 * k)).map(move |i| Board::new(k, (i >> k) + 1, i % (1 << k) + 1).unwrap()))
        .flat_map(|board| Order::ALL.map(|order| Run::new(board, order)))
}

/// A run, and one of its steps from 1 on.
pub fn any_moment(max_k: u64) -> impl Strategy<Value = (Run, u64)> {
    (1..=max_k, any::<[u64; 3]>(), 0..3usize).prop_map(|(k, [row, col, step], order)| {
        let board = Board::new(k, row % (1 << k) + 1, col % (1 << k) + 1).unwrap();
        (Run::new(board, Order::ALL[order]), step % (4 * ((1 << (2 * k)) - 1) / 3) + 1)
    })
}

#[test]
fn a_bad_board_is_refused_with_the_value_and_its_range() {
    let message = |k, row, col| Board::new(k, row, col).unwrap_err().to_string();
    assert_eq!(message(0, 1, 1), "k must be a whole number from 1 to 30, not 0");
    assert_eq!(message(31, 1, 1), "k must be a whole number from 1 to 30, not 31");
    assert_eq!(message(3, 9, 1), "row must be a whole number from 1 to 8, not 9");
    assert_eq!(message(3, 8, 0), "col must be a whole number from 1 to 8, not 0");
}

#[test]
fn every_defect_up_to_k_5_gives_an_exact_cover_by_l_shapes() {
    for run in every_run(5) {
        let side = run.board.side() as usize;
        let mut covered = vec![0; side * side];
        let mut cover = |cell: Cell| covered[(cell.row as usize - 1) * side + cell.col as usize - 1] += 1;
        cover(run.board.defect());
        for event in run.events_from(0).filter(|event| event.kind == Kind::Place) {
            let [a, b, c] = event.frame.call.tile().cells();
            let cols = [a.col, b.col, c.col];
            assert!(a < b && b < c && c.row - a.row == 1);
            assert_eq!(cols.iter().max().unwrap() - cols.iter().min().unwrap(), 1);
            [a, b, c].into_iter().for_each(&mut cover);
        }
        assert!(covered.iter().all(|&times| times == 1), "{run:?}");
    }
}

#[test]
fn seeking_equals_iterating_and_both_equal_the_oracle() {
    for run in every_run(3) {
        let events: Vec<_> = run.events_from(0).collect();
        assert_eq!(events.iter().copied().map(plain).collect::<Vec<_>>(), expected(run, 0, usize::MAX));
        let mut stack = Vec::new();
        for event in events {
            assert_eq!(run.event_at(event.step), Some(event));
            if event.kind == Kind::Enter {
                stack.push(event.frame);
            }
            assert_eq!(run.stack(event.step).collect::<Vec<_>>(), stack);
            if event.kind == Kind::Leave {
                stack.pop();
            }
        }
        assert_eq!(run.event_at(0), None);
        assert_eq!(run.events_from(run.total_steps() + 1).next(), None);
    }
}

#[test]
fn no_tile_covers_the_defect_or_a_cell_off_the_board() {
    let run = Run::new(Board::new(4, 6, 11).unwrap(), Order::Rows);
    for (row, col) in [(6, 11), (0, 1), (17, 1), (1, 17)] {
        assert_eq!(run.frame_covering(Cell::new(row, col)), None);
    }
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn events_from_any_step_up_to_k_30_equal_the_oracle((run, step) in any_moment(30)) {
        let events: Vec<_> = run.events_from(step).take(40).map(plain).collect();
        prop_assert_eq!(&events, &expected(run, step - 1, 40));
        prop_assert_eq!(&plain(run.event_at(step).unwrap()), &events[0]);
    }

    #[test]
    fn a_cell_leads_to_the_step_that_covered_it((run, step) in any_moment(30)) {
        for event in expected(run, step - 1, 12) {
            let Some((number, cells)) = event.tile else { continue };
            prop_assert_eq!(run.laid(event.step), number);
            for (row, col) in cells {
                let frame = run.frame_covering(Cell::new(row as u32, col as u32)).unwrap();
                prop_assert_eq!((frame.place(), frame.tile_number()), (event.step, number));
            }
        }
    }

    #[test]
    fn counts_and_debugger_moves_match_a_search_of_the_events((run, step) in any_moment(4)) {
        let all = expected(run, 0, usize::MAX);
        let (past, future) = all.split_at(step as usize);
        let mut laid = vec![0; run.board.k() as usize];
        past.iter().filter(|e| e.kind == "place").for_each(|e| laid[e.depth as usize] += 1);
        prop_assert_eq!(run.laid_by_depth(step), laid);

        let now = past.last().unwrap();
        let open = i64::from(now.depth) - i64::from(now.kind == "leave");
        let first = |wanted: &dyn Fn(&Step) -> bool| future.iter().find(|e| wanted(e)).map_or(all.len() as u64, |e| e.step);
        let back_in = |depth: i64| first(&|e| i64::from(e.depth) - i64::from(e.kind == "leave") <= depth);
        prop_assert_eq!(run.step_after(step, Move::Into), first(&|e| e.kind == "enter" || e.kind == "place"));
        prop_assert_eq!(run.step_after(0, Move::Over), 1);
        prop_assert_eq!(run.step_after(step, Move::Over), back_in(open));
        prop_assert_eq!(run.step_after(step, Move::Out), back_in(open - 1));
        prop_assert_eq!(run.step_after(step, Move::NextTile), first(&|e| e.kind == "place"));
        let previous = past.iter().rfind(|e| e.kind == "place" && e.step < step);
        prop_assert_eq!(run.step_after(step, Move::PreviousTile), previous.map_or(0, |e| e.step));
    }

    #[test]
    fn reading_numbers_equal_a_scan_of_the_board((run, _) in any_moment(5)) {
        let mut seen = HashMap::from([(0, 0)]);
        for &number in oracle::grid(run.board.k(), pos(run.board.defect()), run.order.name()).iter().flatten() {
            let next = seen.len() as u64;
            seen.entry(number).or_insert(next);
        }
        for (&number, &rank) in seen.iter().filter(|(number, _)| **number > 0) {
            prop_assert_eq!(run.reading_number(run.frame_of_tile(number).unwrap().call.tile()), rank);
        }
    }

    #[test]
    fn reading_numbers_run_on_without_a_gap_along_any_row_up_to_k_30((run, step) in any_moment(30)) {
        let start = run.event_at(step).unwrap().frame.call.tile().origin;
        let mut numbers = Vec::new();
        let mut seen = HashSet::new();
        for cell in (start.col..start.col + 24).map(|col| Cell::new(start.row, col)) {
            let tile = run.frame_covering(cell).map(|frame| frame.call.tile());
            numbers.extend(tile.filter(|tile| tile.cells()[0] == cell && seen.insert(*tile)).map(|t| run.reading_number(t)));
        }
        prop_assert!(!numbers.is_empty() && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1));
    }
}
