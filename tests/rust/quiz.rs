//! Rounds of the quiz, answered from the oracle's run.

use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use tromino::picture::{Ink, Mark, Picture, Subject, Theme, View};
use tromino::quiz::{
    Answer, Ask, Grade, Input, Miscount, Mistake, Question, QuestionPicture, Round, Setup, Solution,
    WrongForm,
};
use tromino::{Cell, Order, Quadrant, Square, Tile};

use crate::oracle::{self, Pos, Step};

fn pos(cell: Cell) -> Pos {
    (cell.row.into(), cell.col.into())
}

fn cells(square: Square) -> impl Iterator<Item = Cell> {
    let size = square.size();
    (0..size * size).map(move |i| Cell::new(square.top + i / size, square.left + i % size))
}

fn rounds() -> impl Iterator<Item = Round> {
    let round = |seed, k| Round::new(seed, Setup { k: Some(k), ..Setup::default() }).unwrap();
    (0..100).flat_map(move |seed| [2, 3, 4].map(|k| round(seed, k)))
}

/// Every answer that the question's input allows.
fn answers(question: &Question) -> Vec<Answer> {
    match question.input() {
        Input::Quadrant(square) | Input::Cell(square) => cells(square).map(Answer::Cell).collect(),
        Input::Number(choices) => choices.map(Answer::Number).to_vec(),
        Input::Tile(square) => cells(square)
            .flat_map(|origin| Quadrant::ALL.map(|missing| Tile { origin, missing }.cells()))
            .filter(|cells| cells.iter().all(|&cell| square.contains(cell)))
            .map(Answer::Cells)
            .collect(),
    }
}

/// What the oracle makes of an answer, given the events before and after the step shown.
fn expected(question: &Question, answer: Answer, past: &[Step], future: &[Step]) -> &'static str {
    let (now, next) = (past.last().unwrap(), &future[0]);
    let block = |(row, col): Pos, size: u64| ((row - 1) / size, (col - 1) / size);
    let laid = |cell| past.iter().filter_map(|e| e.tile.as_ref()).any(|(_, cells)| cells.contains(&cell));
    match (question.ask, answer, next.kind) {
        (Ask::HoleQuadrant, Answer::Cell(cell), "split") => {
            let right = block(pos(cell), next.size / 2) == block(next.hole, next.size / 2);
            if right { "None" } else { "NoHoleThere" }
        }
        (Ask::TileCount { .. }, Answer::Number(number), "split") => {
            let call = future.iter().take_while(|e| e.kind != "leave" || e.depth > now.depth);
            if call.filter(|e| e.tile.is_some()).count() as u64 == number { "None" } else { "slip: Some" }
        }
        (Ask::NextTile, Answer::Cells(cells), "place") => {
            let quadrants: BTreeSet<_> = cells.map(|cell| block(pos(cell), next.size / 2)).into();
            match (next.tile.as_ref().unwrap().1 == cells.map(pos), quadrants.len()) {
                (true, _) => "None",
                (_, 3) => "InHoleQuadrant",
                _ => "OffCentre",
            }
        }
        (Ask::NextCall { .. }, Answer::Cell(cell), "enter") => {
            let chosen =
                |e: &Step| e.size == next.size && block(e.top_left, e.size) == block(pos(cell), e.size);
            match (chosen(next), past.iter().any(chosen)) {
                (true, _) => "None",
                (_, true) => "AlreadyTiled",
                _ => "ComesLater",
            }
        }
        (Ask::CallHole { .. }, Answer::Cell(cell), "enter") => {
            assert_eq!(pos(cell) == next.hole, laid(pos(cell)) || pos(cell) == past[0].hole);
            if pos(cell) == next.hole { "None" } else { "NotCovered" }
        }
        other => panic!("the step shown is not the one before the answer: {other:?}"),
    }
}

#[test]
fn every_possible_answer_is_graded_as_the_oracle_would() {
    for Round { run, questions } in rounds() {
        let events = oracle::events(run.board.k(), pos(run.board.defect()), run.order.name(), 0, usize::MAX);
        for question in &questions {
            let (past, future) = events.split_at(question.step() as usize);
            let mut right = 0;
            for answer in answers(question) {
                let grade = question.grade(answer).unwrap();
                let expected = expected(question, answer, past, future);
                assert_eq!(grade.is_none(), expected == "None", "{question:?} {answer:?}");
                assert!(format!("{grade:?}").contains(expected), "{question:?} {answer:?} {grade:?}");
                right += usize::from(grade.is_none());
            }
            assert!(right > 0);
            assert!(run.stack(question.step()).any(|frame| frame == question.frame));
        }
    }
}

#[test]
fn a_solution_is_graded_right_and_its_reason_holds() {
    for question in rounds().flat_map(|round| round.questions) {
        let (answer, holds) = match question.solution() {
            Solution::HoleQuadrant { quadrant, square, hole } => {
                (Answer::Quadrant(quadrant), square.contains(hole))
            }
            Solution::TileCount { tiles, cells, per_quadrant } => {
                (Answer::Number(tiles), 3 * tiles + 1 == cells && tiles == 4 * per_quadrant + 1)
            }
            Solution::NextTile { tile, hole } => {
                let square = question.frame.call.square;
                let spared = square.quadrant(tile.missing);
                (
                    Answer::Tile(tile),
                    spared.contains(hole) && !tile.cells().iter().any(|&c| spared.contains(c)),
                )
            }
            Solution::NextCall { quadrant, sequence, done, .. } => {
                (Answer::Quadrant(quadrant), sequence[done] == quadrant)
            }
            Solution::CallHole { hole, made_by } => {
                let kept = hole == question.frame.call.hole;
                (Answer::Cell(hole), made_by.map_or(kept, |tile| tile.cells().contains(&hole)))
            }
        };
        assert!(holds, "{question:?}");
        assert_eq!(question.grade(answer), Ok(None));
    }
}

#[test]
fn a_round_is_short_has_every_kind_and_follows_the_run() {
    for Round { run, questions } in rounds() {
        assert_eq!(questions.len(), if run.board.k() == 2 { 7 } else { 8 });
        assert_eq!(questions.iter().map(|q| discriminant(&q.ask)).collect::<HashSet<_>>().len(), 5);
        assert!(questions.is_sorted_by_key(Question::step));
        assert_eq!(
            questions.iter().map(Question::lesson_step).collect::<HashSet<_>>().len(),
            questions.len()
        );
    }
}

#[test]
fn the_right_number_is_not_always_in_the_same_place() {
    let places = rounds().flat_map(|round| round.questions).filter_map(|question| {
        let Input::Number(choices) = question.input() else { return None };
        assert!(choices.is_sorted_by(|a, b| a < b));
        choices.iter().position(|&number| question.grade(Answer::Number(number)) == Ok(None))
    });
    assert!(places.collect::<HashSet<_>>().len() >= 3);
}

#[test]
fn a_seed_means_the_same_round_in_every_release() {
    let summary = |seed, k| {
        let Round { run, questions } = Round::new(seed, Setup { k, ..Setup::default() }).unwrap();
        let asks = questions.iter().map(|question| match question.ask {
            Ask::HoleQuadrant => format!("quadrant@{}", question.step()),
            Ask::TileCount { choices } => format!("{choices:?}@{}", question.step()),
            Ask::NextTile => format!("tile@{}", question.step()),
            Ask::NextCall { .. } => format!("call@{}", question.step()),
            Ask::CallHole { .. } => format!("hole@{}", question.step()),
        });
        format!("{:?} {} {}", pos(run.board.defect()), run.order.name(), asks.collect::<Vec<_>>().join(" "))
    };
    let frozen = [
        "(8, 1) defect-first quadrant@1 [5, 20, 21, 32]@1 quadrant@3 hole@4 tile@22 hole@23 tile@49 call@70",
        "(3, 2) rows quadrant@1 [5, 6, 8, 15]@1 tile@2 hole@3 tile@9 call@11 quadrant@16",
        "(9, 12) rows quadrant@1 tile@2 hole@3 quadrant@27 tile@68 [1, 4, 5, 6]@131 call@205 hole@289",
    ];
    assert_eq!([summary(1, None), summary(2024, Some(2)), summary(u32::MAX, Some(4))], frozen);
}

#[test]
fn a_given_board_and_order_are_used_and_checked() {
    let setup = Setup { k: Some(4), defect: Some((9, 2)), order: Some(Order::Columns) };
    let run = Round::new(5, setup).unwrap().run;
    assert_eq!((run.board.k(), run.board.defect(), run.order), (4, Cell::new(9, 2), Order::Columns));
    for (k, name) in [(1, "k"), (5, "k"), (u64::MAX, "k"), (3, "row")] {
        assert_eq!(Round::new(5, Setup { k: Some(k), ..setup }).unwrap_err().name, name);
    }
    let dealt = Round::new(5, Setup::default()).unwrap();
    let spelt =
        Setup { k: Some(3), defect: Some(pos(dealt.run.board.defect())), order: Some(dealt.run.order) };
    assert_eq!(Round::new(5, spelt).unwrap(), dealt);
}

#[test]
fn a_stray_tap_is_not_a_wrong_answer() {
    let frame = Round::new(0, Setup::default()).unwrap().run.root();
    let grade = |ask, answer| Question { frame, ask }.grade(answer);
    assert_eq!(grade(Ask::HoleQuadrant, Answer::Cell(Cell::new(9, 1))), Err(WrongForm::Outside));
    let over_the_edge = Answer::Tile(Tile { origin: Cell::new(8, 1), missing: Quadrant::BottomRight });
    assert_eq!(grade(Ask::NextTile, over_the_edge), Err(WrongForm::Outside));
    assert_eq!(grade(Ask::HoleQuadrant, Answer::Number(1)), Err(WrongForm::Kind));
    let line = Answer::Cells([1, 2, 3].map(|col| Cell::new(1, col)));
    assert_eq!(grade(Ask::NextTile, line), Err(WrongForm::NotAnL));
    let slip = Some(Miscount::ForgotCentre);
    let count = Ask::TileCount { choices: [5, 20, 21, 63] };
    assert_eq!(grade(count, Answer::Number(20)), Ok(Some(Mistake::Miscounted { slip })));
}

fn drawn(subject: &QuestionPicture) -> (BTreeSet<Pos>, Vec<(Mark, Ink)>) {
    let sheet = Picture::new(subject, &View::fit(subject.last_cell(), 320, Theme::Light)).sheet;
    let tiled = cells(subject.run.board.square()).filter(|&cell| sheet.get(cell).ink().depth().is_some());
    let marks = subject.marks(&sheet).into_iter().map(|overlay| (overlay.mark, overlay.ink));
    (tiled.map(pos).collect(), marks.collect())
}

#[test]
fn a_questions_picture_has_the_tiles_so_far_and_its_answer_only_once_graded() {
    for Round { run, questions } in rounds().take(30) {
        let events = oracle::events(run.board.k(), pos(run.board.defect()), run.order.name(), 0, usize::MAX);
        for question in questions {
            let picture = |grade| drawn(&QuestionPicture { run, question, grade });
            let ((tiled, asked), (_, answered)) = (picture(None), picture(Some(question.key())));
            let past = events[..question.step() as usize].iter().filter_map(|event| event.tile.clone());
            assert_eq!(tiled, past.flat_map(|(_, cells)| cells).collect());
            let answer = match question.solution() {
                Solution::HoleQuadrant { square, .. } | Solution::NextCall { square, .. } => {
                    Mark::Square(square)
                }
                Solution::TileCount { .. } => Mark::Badge(question.frame.call.square, "+1".into()),
                Solution::NextTile { tile, .. } => Mark::Tile(tile),
                Solution::CallHole { hole, .. } if hole == run.board.defect() => continue,
                Solution::CallHole { hole, .. } => Mark::Hole(hole),
            };
            assert!(!asked.iter().any(|(mark, _)| *mark == answer), "{question:?}");
            assert!(answered.contains(&(answer, Ink::DEFECT)), "{question:?}");
        }
    }
}

#[test]
fn only_a_wrong_choice_on_the_board_is_drawn_as_a_fault() {
    let Round { run, questions } = Round::new(1, Setup::default()).unwrap();
    for question in questions {
        for answer in answers(&question) {
            let mistake = question.grade(answer).unwrap();
            let grade = Some(Grade { mistake, ..question.key() });
            let (_, marks) = drawn(&QuestionPicture { run, question, grade });
            let is_wrong_on_board = mistake.is_some() && !matches!(answer, Answer::Number(_));
            assert_eq!(marks.iter().any(|(_, ink)| *ink == Ink::FAULT), is_wrong_on_board);
        }
    }
}
