//! What a position shows.

use tromino::Cell;
use tromino::picture::{Ink, Mark, Picture, Sheet, Subject, Theme, View};
use tromino::puzzle::{Position, PositionPicture, Verdict};

use super::{brute, position};

pub fn sheet_of(subject: &dyn Subject) -> Sheet {
    Picture::new(subject, &View::fit(subject.last_cell(), 400, Theme::Light)).sheet
}

pub fn judged(position: Position) -> PositionPicture {
    match position.verdict() {
        Verdict::NoTiling { reason, last_good } => {
            PositionPicture { position, reason: Some(reason), last_good }
        }
        _ => PositionPicture { position, reason: None, last_good: None },
    }
}

/// A letter for each cell in reading order, or a tile's depth.
fn letters(position: Position) -> String {
    let sheet = sheet_of(&judged(position.clone()));
    let letter = |ink: Ink| match ink.depth() {
        Some(depth) => char::from_digit(depth, 10).unwrap(),
        None if ink == Ink::PLAIN => 'o',
        None if ink == Ink::DEFECT => '#',
        None => '.',
    };
    brute::cells(&position).map(|cell| letter(sheet.get(cell).ink())).collect()
}

#[test]
fn tiles_take_their_depths_colours_only_when_the_board_is_full() {
    let begun = position(4, 4, Some((1, 1)), "bb");
    assert_eq!(letters(begun.clone()), ["#...", "..o.", ".oo.", "...."].concat());
    assert_eq!(letters(begun.finished().unwrap()), ["#111", "1101", "1001", "1111"].concat());
    assert_eq!(letters(position(2, 3, None, "AAab")), "oooooo");
}

#[test]
fn a_dead_end_marks_the_losing_tile_and_the_cell_cut_off() {
    let picture = judged(position(8, 8, Some((3, 3)), "ddaagg"));
    let losing = picture.position.tiles()[1];
    let faults = picture.marks(&sheet_of(&picture)).into_iter().filter(|overlay| overlay.ink == Ink::FAULT);
    assert_eq!(
        Vec::from_iter(faults.map(|overlay| overlay.mark)),
        [Mark::Cover(losing), Mark::Tile(losing), Mark::Cross(Cell::new(1, 1))]
    );
}
