//! Replays of the textbook solution, which is acted out here with one slip or none, as the page would trace it.

use proptest::prelude::*;
use tromino::judge::Hints;
use tromino::picture::{Ink, Picture, Theme, View};
use tromino::replay::{Following, Misstep, ProgramFunction, Recording, Replay};
use tromino::{Board, Cell};

/// Each quadrant has these four lines, ten further on than the last one's.
const TEST: u32 = 10;
const CALL_WITH_HOLE: u32 = 11;
const WRITE: u32 = 12;
const CALL: u32 = 13;
const MAIN_CALL: u32 = 61;
const MAIN_PRINT: u32 = 62;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    /// Each in one quadrant's lines.
    WritesOneRowDown(u32),
    PassesWrongHole(u32),
    PassesSizeOne(u32),
    WritesLatestLabel(u32),
    PrintsFirstRowTwice,
}

struct Textbook {
    slip: Slip,
    /// What the array counts from.
    base: i64,
    events: Vec<f64>,
    cells: Vec<Vec<i64>>,
    tiles: i64,
}

impl Textbook {
    fn note(&mut self, kind: u8, values: &[i64]) {
        self.events.push(kind.into());
        self.events.extend((0..4).map(|at| values.get(at).map_or(0.0, |&value| value as f64)));
    }

    fn line(&mut self, line: u32) {
        self.note(0, &[line.into()]);
    }

    fn cover(&mut self, top: i64, left: i64, size: i64, (row, col): (i64, i64)) {
        self.note(1, &[1]);
        for (position, value) in (0..).zip([top, left, size, row, col]) {
            self.note(2, &[position, value]);
        }
        self.line(2);
        self.note(4, &[2, (size == 1).into()]);
        self.tiles += i64::from(size > 1);
        let (label, half) = (self.tiles, size / 2);
        for quadrant in (0..4).filter(|_| size > 1) {
            let (down, across, offset) = (i64::from(quadrant / 2), i64::from(quadrant % 2), 10 * quadrant);
            let (r, c) = (top + down * half, left + across * half);
            let holds = (row >= top + half, col >= left + half) == (down == 1, across == 1);
            self.line(TEST + offset);
            self.note(4, &[(TEST + offset).into(), holds.into()]);
            if holds {
                self.line(CALL_WITH_HOLE + offset);
                self.cover(r, c, half, (row, col));
                continue;
            }
            let centre = (top + half - 1 + down, left + half - 1 + across);
            let written = centre.0 + i64::from(self.slip == Slip::WritesOneRowDown(quadrant));
            let label = if self.slip == Slip::WritesLatestLabel(quadrant) { self.tiles } else { label };
            self.line(WRITE + offset);
            self.note(5, &[7, written, centre.1, label]);
            self.cells[written as usize][centre.1 as usize] = label;
            let opposite = (r + down * (half - 1), c + across * (half - 1));
            let hole = if self.slip == Slip::PassesWrongHole(quadrant) { opposite } else { centre };
            self.line(CALL + offset);
            self.cover(r, c, if self.slip == Slip::PassesSizeOne(quadrant) { 1 } else { half }, hole);
        }
        self.note(3, &[]);
    }
}

fn replay(board: Board, slip: Slip, base: i64, is_traced: bool) -> Replay {
    let side = board.side() as usize;
    let mut run =
        Textbook { slip, base, events: Vec::new(), cells: vec![vec![0; side + 2]; side + 2], tiles: 0 };
    run.note(1, &[0]);
    run.line(MAIN_CALL);
    let Cell { row, col } = board.defect();
    run.cover(base, base, side as i64, (i64::from(row) - 1 + base, i64::from(col) - 1 + base));
    let mut output = String::new();
    for row in 0..side {
        let row = run.base as usize + if slip == Slip::PrintsFirstRowTwice && row == 1 { 0 } else { row };
        output.extend(run.cells[row][run.base as usize..][..side].iter().map(|label| format!("{label} ")));
        output.push('\n');
        run.line(MAIN_PRINT);
        run.note(8, &[output.len() as i64]);
    }
    run.note(3, &[]);
    let function = |name: &str, line, parameters: &str| ProgramFunction {
        name: name.into(),
        line,
        parameters: parameters.split_whitespace().map(Into::into).collect(),
    };
    let replay = Replay::new(Recording {
        board,
        hints: Hints::from(board),
        source: "",
        output: output.as_bytes(),
        events: if is_traced { &run.events } else { &[] },
        functions: vec![function("main", 60, ""), function("cover", 1, "top left size row col")],
        finished: true,
        overflowed: false,
    });
    // The page shows a copy of the one that its worker made.
    serde_json::from_slice(&serde_json::to_vec(&replay).unwrap()).unwrap()
}

fn boards(least_k: u64) -> impl Strategy<Value = Board> {
    (least_k..=4).prop_flat_map(|k| {
        (1..=1u64 << k, 1..=1u64 << k).prop_map(move |(row, col)| Board::new(k, row, col).unwrap())
    })
}

fn stack_lines(replay: &Replay) -> Vec<u32> {
    replay.at(replay.wrong_moment().unwrap().step).stack.iter().map(|row| row.line).collect()
}

fn inks(replay: &Replay, board: Board, step: usize) -> Vec<Ink> {
    let view = View::fit(Cell::new(board.side(), board.side()), 320, Theme::Light);
    let sheet = Picture::new(&replay.picture(step), &view).sheet;
    let cells = (1..=board.side()).flat_map(|row| (1..=board.side()).map(move |col| Cell::new(row, col)));
    cells.map(|cell| sheet.get(cell).ink()).collect()
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn a_right_run_has_no_wrong_moment_and_covers_each_cell_once(board in boards(1), base in 0..=1i64, is_traced: bool) {
        let replay = replay(board, Slip::None, base, is_traced);
        prop_assert!(replay.wrong_moment().is_none());
        prop_assert_eq!(replay.following(), if is_traced { Following::Array } else { Following::Labels });
        let mut covered: Vec<Cell> = (0..=replay.last_step()).flat_map(|step| replay.at(step).cells).collect();
        covered.push(board.defect());
        covered.sort();
        prop_assert!(covered.is_sorted_by(|a, b| a < b) && covered.len() == 1 << (2 * board.k()));
        let with_depth = |step| inks(&replay, board, step).iter().filter(|ink| ink.depth().is_some()).count();
        prop_assert_eq!((with_depth(0), with_depth(replay.last_step())), (0, covered.len() - 1));
    }

    #[test]
    fn a_faulty_call_is_on_the_stack_at_the_wrong_moment(board in boards(2), base in 0..=1i64, quadrant in 0..4u32, is_hole: bool) {
        let slip = if is_hole { Slip::PassesWrongHole(quadrant) } else { Slip::PassesSizeOne(quadrant) };
        let replay = replay(board, slip, base, true);
        prop_assume!(replay.wrong_moment().is_some());
        prop_assert!(stack_lines(&replay)[1..].contains(&(CALL + 10 * quadrant)));
        prop_assert!(replay.wrong_moment().unwrap().due.is_some());
    }

    #[test]
    fn a_stray_write_is_blamed_and_not_the_sound_one_that_meets_it(board in boards(2), base in 0..=1i64, quadrant in 2..4u32) {
        let replay = replay(board, Slip::WritesOneRowDown(quadrant), base, true);
        prop_assert_eq!(stack_lines(&replay)[0], WRITE + 10 * quadrant);
        let step = replay.wrong_moment().unwrap().step;
        prop_assert!(!inks(&replay, board, step - 1).contains(&Ink::FAULT));
        let is_on_board = replay.wrong_moment().unwrap().misstep != Misstep::OffBoard;
        prop_assert_eq!(inks(&replay, board, step).contains(&Ink::FAULT), is_on_board);
    }

    #[test]
    fn a_trace_that_makes_no_sense_is_survived(events in prop::collection::vec(-2..9i8, 0..400), huge in 0..400usize) {
        let mut events: Vec<f64> = [1, 0, 0, 0, 0].into_iter().chain(events).map(f64::from).collect();
        events.get_mut(huge + 5).into_iter().for_each(|number| *number = -1e300);
        let board = Board::new(2, 1, 1).unwrap();
        let functions = vec![ProgramFunction { name: "f".into(), line: 0, parameters: Vec::new() }; 4];
        let (hints, finished) = (Hints::from(board), huge % 2 == 0);
        let replay = Replay::new(Recording { board, hints, source: "x = 1", output: b"", events: &events, functions, finished, overflowed: !finished });
        prop_assert!(replay.wrong_moment().unwrap().step <= replay.last_step());
        for step in 0..=replay.last_step() + 1 {
            replay.at(step);
        }
    }
}

#[test]
fn the_wrong_moment_has_the_call_s_arguments_and_how_its_tests_came_out() {
    let replay = replay(Board::new(2, 1, 1).unwrap(), Slip::PassesWrongHole(3), 1, true);
    let moment = replay.wrong_moment().unwrap();
    let stack = replay.at(moment.step).stack;
    let arguments: Vec<_> =
        stack[0].arguments.iter().map(|(name, value)| format!("{name}={value}")).collect();
    assert_eq!(arguments, ["top=3", "left=3", "size=2", "row=4", "col=4"]);
    assert_eq!(stack_lines(&replay), [WRITE, CALL + 30, MAIN_CALL]);
    assert_eq!(moment.misstep, Misstep::Overlap { cell: Cell::new(3, 3), line: Some(WRITE + 30) });
    assert!(moment.tests.iter().all(|test| test.in_caller == (test.line > TEST)));
    assert_eq!(moment.last_test.map(|test| test.line), Some(TEST));
    let outcomes: Vec<_> = moment.tests.iter().map(|test| (test.line, test.outcome)).collect();
    assert_eq!(outcomes, [2, 10, 20, 30, 40].map(|line| (line, Some(false))));
}

#[test]
fn a_label_read_after_the_recursion_is_told_from_a_misplaced_cell() {
    let replay = replay(Board::new(2, 1, 1).unwrap(), Slip::WritesLatestLabel(1), 0, true);
    let misstep = replay.wrong_moment().unwrap().misstep;
    assert_eq!(misstep, Misstep::TwoLabels { cell: Cell::new(2, 3), label: 2, other: 1 });
}

#[test]
fn a_right_array_that_is_printed_wrongly_stops_at_the_printing() {
    let replay = replay(Board::new(3, 5, 2).unwrap(), Slip::PrintsFirstRowTwice, 1, true);
    assert_eq!(replay.wrong_moment().unwrap().misstep, Misstep::Printed);
    assert_eq!(stack_lines(&replay), [MAIN_PRINT]);
}
