//! Laying, aiming and lifting tiles, and keeping them in a link.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tromino::puzzle::{Illegal, LinkError, Position, clockwise, tile_of};
use tromino::{Cell, Quadrant, Tile};

use super::{brute, position, positions};
use crate::seeded;

fn tile(cells: [(u32, u32); 3]) -> Option<Tile> {
    tile_of(cells.map(|(row, col)| Cell::new(row, col)))
}

#[test]
fn a_size_or_defect_out_of_range_is_refused_by_name() {
    let fault = |rows, cols, defect| Position::new(rows, cols, defect).unwrap_err().name;
    assert_eq!(
        [fault(17, 4, None), fault(4, 0, None), fault(4, 1 << 32 | 4, None)],
        ["rows", "cols", "cols"]
    );
    assert_eq!([fault(4, 6, Some((5, 5))), fault(6, 4, Some((5, 5)))], ["row", "col"]);
}

#[test]
fn an_illegal_tile_is_refused_with_the_cells_at_fault() {
    let start = position(4, 4, Some((1, 1)), "bb");
    let mut board = start.clone();
    let mut refusal = |cells| board.place(tile(cells).unwrap()).unwrap_err();
    assert_eq!(refusal([(4, 4), (4, 5), (3, 4)]), Illegal::OffBoard { cells: vec![Cell::new(4, 5)] });
    assert_eq!(refusal([(1, 1), (1, 2), (2, 1)]), Illegal::OnDefect { cell: Cell::new(1, 1) });
    let cells = vec![Cell::new(3, 2), Cell::new(3, 3)];
    assert_eq!(refusal([(3, 2), (3, 3), (4, 3)]), Illegal::Overlaps { cells });
    let far = Tile { origin: Cell::new(u32::MAX, 0), missing: Quadrant::TopLeft };
    assert!(matches!(board.place(far), Err(Illegal::OffBoard { .. })));
    assert_eq!(board, start);
}

#[test]
fn three_cells_make_a_tile_only_in_an_l() {
    assert_eq!(tile([(3, 4), (2, 3), (3, 3)]).unwrap().missing, Quadrant::TopRight);
    for cells in [[(1, 1), (1, 2), (1, 3)], [(1, 1), (1, 1), (1, 2)], [(1, 1), (2, 2), (1, 3)], [(!0, !0); 3]]
    {
        assert_eq!(tile(cells), None);
    }
}

#[test]
fn a_preview_bends_on_the_cell_where_it_can() {
    let (board, cell) = (position(4, 4, None, ""), Cell::new(2, 2));
    for missing in Quadrant::ALL {
        assert_eq!(board.preview(cell, missing).unwrap().corner(), cell);
    }
    assert_eq!(board.preview(Cell::new(0, 1), Quadrant::TopLeft), None);
    assert_eq!(clockwise(Quadrant::TopRight), Quadrant::BottomRight);
}

#[test]
fn lifting_a_tile_keeps_the_sequence_of_the_rest() {
    let mut board = position(4, 4, Some((1, 1)), "bbccaa");
    assert_eq!(board.remove(Cell::new(1, 1)), None);
    assert_eq!(board.remove(Cell::new(4, 4)), tile([(3, 4), (4, 3), (4, 4)]));
    assert_eq!(board, position(4, 4, Some((1, 1)), "bbaa"));
}

#[test]
fn another_board_adopts_the_tiles_that_fit_it() {
    let mut board = position(3, 4, Some((1, 2)), "");
    board.adopt(&position(4, 4, Some((1, 1)), "bbccaa"));
    assert_eq!(board, position(3, 4, Some((1, 2)), "bb"));
}

#[test]
fn the_link_format_is_fixed() {
    let tiles = [[(2, 3), (3, 3), (3, 4)], [(15, 15), (15, 16), (16, 16)]].map(|cells| tile(cells).unwrap());
    assert_eq!(position(16, 16, None, "bCOo").tiles(), tiles);
}

#[test]
fn a_damaged_link_says_where_and_keeps_the_tiles_before() {
    let why = Illegal::OnDefect { cell: Cell::new(1, 1) };
    for (text, error) in [
        ("bbc", LinkError::CutShort { tile: 2 }),
        ("bbc棋", LinkError::NotALetter { tile: 2, found: '棋' }),
        ("bb%", LinkError::NotALetter { tile: 2, found: '%' }),
        ("bbAAcc", LinkError::Illegal { tile: 2, why }),
    ] {
        let mut board = position(4, 4, Some((1, 1)), "cc");
        assert_eq!(board.load_link(text), Err(error));
        assert_eq!(board.link(), "bb");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_link_restores_the_position(position in positions(12)) {
        let mut loaded = position.clone();
        loaded.load_link(&position.link()).unwrap();
        prop_assert_eq!(loaded, position);
    }

    #[test]
    fn any_text_loads_as_a_legal_prefix_of_itself(text in "[a-qA-Q]{0,24}(\\PC{0,4}|[a-zA-Z]{0,400})") {
        let mut board = position(16, 13, Some((2, 2)), "");
        let result = board.load_link(&text);
        prop_assert!(text.starts_with(&board.link()));
        prop_assert_eq!(result.is_ok(), board.link() == text);
        prop_assert_eq!(brute::free(&board).len(), 16 * 13 - 1 - 3 * board.tiles().len());
    }

    #[test]
    fn aiming_finds_a_legal_tile_whenever_there_is_one(position in positions(6)) {
        let free = brute::free(&position);
        for cell in brute::cells(&position) {
            let fits = position.fits(cell);
            let shapes: BTreeSet<_> = fits.iter().map(|tile| brute::set(tile.cells())).collect();
            let expected = brute::fits(&free, (cell.row.into(), cell.col.into()));
            prop_assert_eq!(shapes, BTreeSet::from_iter(expected));
            for missing in Quadrant::ALL {
                let preview = position.preview(cell, missing).unwrap();
                prop_assert!(preview.missing == missing && preview.cells().contains(&cell));
                prop_assert_eq!(fits.contains(&preview), fits.iter().any(|tile| tile.missing == missing));
                let snap = position.snap(cell, missing).unwrap();
                let bends = fits.iter().any(|tile| tile.corner() == cell);
                prop_assert!(!bends || snap.corner() == cell);
                let held_will_do = fits.contains(&preview) && (preview.corner() == cell || !bends);
                prop_assert!(snap == preview || !held_will_do && fits.contains(&snap));
                prop_assert_eq!(position.clone().place(snap).is_err(), fits.is_empty());
            }
        }
    }

    #[test]
    fn rotating_visits_every_tile_that_fits(mut position in positions(6)) {
        if let Some(cell) = position.tiles().first().map(|tile| tile.corner()) {
            let mut lifted = position.clone();
            lifted.remove(cell);
            let fits = lifted.fits(cell);
            let seen: Vec<_> = fits.iter().filter_map(|_| position.rotate(cell)).collect();
            prop_assert_eq!(fits.iter().all(|tile| seen.contains(tile)), fits.len() > 1);
        }
    }
}
