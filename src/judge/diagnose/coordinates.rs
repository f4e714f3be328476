//! Mistakes in reading or printing positions and shapes: the recursion itself is sound.

use crate::judge::check::Survey;
use crate::judge::entry::Entry;
use crate::judge::{Cause, CellState};
use crate::{Call, Cell, Order};

/// The answer tiles a board, but its free cell is the defect as a careless program would take it.
pub(super) fn misplaced_hole(survey: &Survey) -> Option<Cause> {
    let (hole, Cell { row, col }) = (survey.hole?, survey.defect?);
    if hole == Cell::new(col, row) {
        return Some(Cause::RowAndColumnSwapped);
    }
    [Cell::new(row + 1, col + 1), Cell::new(row - 1, col - 1)]
        .contains(&hole)
        .then_some(Cause::CountedFromZero)
}

/// An array filled from 1 and printed from 0, or the reverse, shows one empty row and column.
pub(super) fn shifted_grid(survey: &Survey) -> bool {
    let drawing = &survey.drawing;
    let side = drawing.side;
    let empty =
        |cell| matches!(drawing.states[drawing.index(cell)], CellState::Uncovered | CellState::Defect);
    let margin = |at| (1..=side).all(|along| empty(Cell::new(at, along)) && empty(Cell::new(along, at)));
    side > 2 && survey.totals.uncovered_cells <= 2 * side && (margin(1) || margin(side))
}

pub(super) fn misprinted_list(survey: &Survey) -> Vec<Cause> {
    let entries = Entry::all(&survey.drawing.labels);
    let tiles = survey.square().tiles() as usize;
    if entries.len() == 3 * tiles {
        return Vec::from_iter(in_threes(entries).then_some(Cause::ThreeLinesPerTile));
    }
    if entries.len() != tiles {
        return Vec::new();
    }
    let is_defect = |hole| survey.defect.is_none_or(|defect| defect == hole);
    let mut causes = Vec::new();
    if hole_after(survey, |e| Entry { x: e.y, y: e.x, ..e }).is_some_and(is_defect) {
        causes.push(Cause::RowAndColumnSwapped);
    }
    // A program that is off by one may or may not have moved its input to match.
    let shifted = |by: i32| {
        let hole = hole_after(survey, |e| Entry { x: e.x.wrapping_add(by), y: e.y.wrapping_add(by), ..e });
        let back = |at: u32| at.wrapping_add_signed(-by);
        hole.is_some_and(|hole| is_defect(hole) || is_defect(Cell::new(back(hole.row), back(hole.col))))
    };
    if shifted(1) || shifted(-1) {
        causes.push(Cause::CountedFromZero);
    }
    if let Some(printed) = shapes_by_corner(survey).or_else(|| shapes_by_trial(survey, is_defect)) {
        let from_zero =
            printed[0] == Some(0) && (0..).zip(printed).all(|(less, shape)| shape.is_none_or(|s| s == less));
        causes.push(if from_zero { Cause::CountedFromZero } else { Cause::ShapesMixedUp { printed } });
    }
    causes.dedup();
    causes
}

/// Whether each three lines in turn name one tile's three cells, or repeat one line.
fn in_threes(mut entries: impl Iterator<Item = Entry>) -> bool {
    std::iter::from_fn(|| Some([entries.next()?, entries.next()?, entries.next()?])).all(|[a, b, c]| {
        let apart = |(p, q): (Entry, Entry)| p.x.abs_diff(q.x).max(p.y.abs_diff(q.y));
        matches!([(a, b), (b, c), (a, c)].map(apart), [1, 1, 1] | [0, 0, 0])
    })
}

/// The cell left free if a list of the right length, once repaired, has no tile astray.
fn hole_after(survey: &Survey, repair: impl Fn(Entry) -> Entry) -> Option<Cell> {
    let drawing = &survey.drawing;
    let mut covered = vec![0u64; drawing.owners.len().div_ceil(64)];
    for entry in Entry::all(&drawing.labels) {
        for index in repair(entry).tile(drawing.side)?.cells().map(|cell| drawing.index(cell)) {
            let (word, bit) = (&mut covered[index / 64], 1 << (index % 64));
            if *word & bit != 0 {
                return None;
            }
            *word |= bit;
        }
    }
    let at = covered.iter().position(|&word| word != u64::MAX)?;
    Some(drawing.cell(64 * at + covered[at].trailing_ones() as usize))
}

/// The corners are the recursion's, and each shape is always printed as the same number. This also
/// finds two shapes that are printed alike.
fn shapes_by_corner(survey: &Survey) -> Option<[Option<i32>; 4]> {
    let drawing = &survey.drawing;
    let mut due = vec![0; drawing.owners.len()];
    Call::root(survey.board()?).all(Order::Rows, |call| {
        due[drawing.index(call.tile().corner())] = call.tile().shape() as u8;
        true
    });
    let mut printed = [None; 4];
    for entry in Entry::all(&drawing.labels) {
        let corner =
            Some(Cell::new(entry.x as u32, entry.y as u32)).filter(|&cell| survey.square().contains(cell))?;
        let shape = std::mem::take(&mut due[drawing.index(corner)]).checked_sub(1)?;
        if *printed[usize::from(shape)].get_or_insert(entry.shape) != entry.shape {
            return None;
        }
    }
    Some(printed)
}

/// Some renaming of the shapes makes it a tiling, recursive or not.
fn shapes_by_trial(survey: &Survey, is_defect: impl Fn(Cell) -> bool) -> Option<[Option<i32>; 4]> {
    let mut used = Vec::new();
    for Entry { shape, .. } in Entry::all(&survey.drawing.labels) {
        if !used.contains(&shape) {
            used.push(shape);
            used.get(4).is_none().then_some(())?;
        }
    }
    let renamings = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    renamings.filter(|meant| (0..4).all(|shape| meant.contains(&shape))).find_map(|meant: [usize; 4]| {
        let printed = meant.map(|at| used.get(at).copied());
        let shape =
            |entry: Entry| printed.iter().take_while(|&&shape| shape != Some(entry.shape)).count() as i32 + 1;
        hole_after(survey, |entry| Entry { shape: shape(entry), ..entry })
            .filter(|&hole| is_defect(hole))
            .map(|_| printed)
    })
}
