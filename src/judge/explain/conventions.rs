//! Answers that are right in other terms: the recursion is sound, but the input is read or the tiles are
//! printed in another way.

use fixedbitset::FixedBitSet;

use crate::judge::findings::{Cause, Fact, FaultKind};
use crate::judge::read::{Entry, shape_numberings, tiles};
use crate::judge::survey::{CellState, Survey};
use crate::judge::terms::Base;
use crate::{Cell, Order, Run};

pub fn side_for_k(survey: &Survey) -> Option<Fact> {
    let side = survey.answer.k;
    let fits = match survey.faults.first()?.kind {
        FaultKind::WrongSize { rows, cols, .. } => [rows, cols] == [side; 2],
        // The one tile of a 2×2 board could be the start of any answer.
        _ => side > 2 && 3 * survey.answer.entries().len() as u32 + 1 == side * side,
    };
    (fits && side.is_power_of_two()).then(|| Fact::SideForK { k: side.ilog2() })
}

/// As from Python's `[[0] * n] * n`. A grid that is all one label says nothing of its rows.
pub fn equal_rows(survey: &Survey) -> Option<Fact> {
    let mut rows = survey.answer.values.chunks(survey.side as usize);
    let first = rows.next().filter(|_| survey.answer.is_grid() && survey.is_whole && survey.side > 2)?;
    (first.iter().any(|&label| label != first[0]) && rows.all(|row| row == first)).then_some(Fact::EqualRows)
}

pub fn facts(survey: &Survey) -> Vec<Fact> {
    let other_board = survey.hole.map(|hole| Fact::OtherBoard { hole });
    other_board.into_iter().chain(empty_edge(survey)).chain(would_fit(survey)).collect()
}

/// An array that is filled from 1 and printed from 0, or the reverse, shows one empty row and column.
fn empty_edge(survey: &Survey) -> Option<Fact> {
    let (side, is_grid) = (survey.side, survey.answer.is_grid());
    let is_empty = |cell| matches!(survey.state(cell), CellState::Uncovered | CellState::Defect);
    let is_margin = |&at: &u32| (1..=side).flat_map(|by| [[at, by], [by, at]]).map(Cell::from).all(is_empty);
    let at = [1, side].into_iter().find(is_margin)?;
    (is_grid && side > 2 && survey.totals.uncovered_cells <= 2 * side).then_some(Fact::EmptyEdge { at })
}

/// The plainest readings of the input under which the answer is right.
fn would_fit(survey: &Survey) -> Vec<Fact> {
    let (hints, side, mut readings) = (survey.hints, survey.side, Vec::new());
    for base in [Base::One, Base::Zero] {
        let by = base.shift() as i32 - hints.base.shift() as i32;
        let is_moved = by != 0 && !survey.answer.is_grid();
        let hole = if is_moved { hole_after(survey, |entry| entry.moved(by)) } else { survey.hole };
        for (column_first, from_bottom) in [(false, false), (true, false), (false, true), (true, true)] {
            let meant = hints.defect().map(|given| moved(given, by)).map(|Cell { row, col }| {
                let (row, col) = if column_first { (col, row) } else { (row, col) };
                Cell::new(if from_bottom { side + 1 - row } else { row }, col)
            });
            let changes = by.abs() + i32::from(column_first) + i32::from(from_bottom);
            if hole.is_some() && meant.or(hole) == hole && changes > 0 && (side > 2 || !from_bottom) {
                readings.push((changes, Fact::WouldFit { base, column_first, from_bottom }));
            }
        }
    }
    let fewest = readings.iter().map(|&(changes, _)| changes).min();
    readings.into_iter().filter(|&(changes, _)| Some(changes) == fewest).map(|(_, fact)| fact).collect()
}

pub fn causes(survey: &Survey) -> Vec<Cause> {
    let mut causes = misread(survey).map_or_else(|| misprinted(survey), |cause| vec![cause]);
    // The one tile of a 2×2 board is no evidence of anything.
    causes.retain(|cause| survey.side > 2 || *cause == Cause::ThreeLinesPerTile);
    causes
}

/// For a tiling of another board.
fn misread(survey: &Survey) -> Option<Cause> {
    let (hole, defect) = (survey.hole?, survey.defect?);
    if hole == Cell::new(defect.col, defect.row) {
        return Some(Cause::RowAndColumnSwapped);
    }
    // Within one 2×2 square, the simpler account is that one call was given the wrong hole.
    let square = |cell: Cell| [cell.row, cell.col].map(|at| at.div_ceil(2));
    let is_next = [moved(defect, 1), moved(defect, -1)].contains(&hole) && square(hole) != square(defect);
    (is_next && survey.hints.base == Base::One).then_some(Cause::CountedFromZero)
}

/// Each repair of a list that makes it right.
fn misprinted(survey: &Survey) -> Vec<Cause> {
    let (list, hints) = (&survey.answer, survey.hints);
    // A program that is off by one may or may not have moved its input to match.
    let is_moved = |by: i32| {
        let hole = hole_after(survey, |entry| entry.moved(by));
        hints.allows(hole) || hints.allows(hole.map(|hole| moved(hole, -by)))
    };
    let is_from_zero = hints.base == Base::One && (is_moved(1) || is_moved(-1));
    let mut causes = Vec::from_iter(is_from_zero.then_some(Cause::CountedFromZero));
    if list.by_cells || list.is_grid() {
        return causes;
    }
    let in_threes = list.values.chunks_exact(9).enumerate().map(|(nth, lines)| {
        if lines[..6] == lines[3..] { list.entry(3 * nth) } else { Entry::of_cells(lines, 3) }
    });
    if list.values.len().is_multiple_of(9) && hints.allows(hole_of(survey, in_threes)) {
        causes.push(Cause::ThreeLinesPerTile);
    }
    if hints.allows(hole_after(survey, |entry| Entry { x: entry.y, y: entry.x, ..entry })) {
        causes.push(Cause::RowAndColumnSwapped);
    }
    // An exchange of shapes is found by trial too, in a tiling that is not the recursion's or has no known defect.
    let is_exchange = |printed: &[Option<i32>; 4]| {
        let meant = |shape| printed.iter().take_while(|&&other| other != Some(shape)).count() as i32 + 1;
        hints.allows(hole_after(survey, |entry| Entry { shape: meant(entry.shape), ..entry }))
    };
    let mut exchanges = shape_numberings().map(|numbers| numbers.map(|number| Some(number + 1)));
    if is_exchange(&[0, 1, 2, 3].map(Some)) {
        causes.push(Cause::CountedFromZero);
    } else if let Some(printed) = shapes_by_corner(survey).or_else(|| exchanges.find(is_exchange)) {
        causes.push(Cause::ShapesMixedUp { printed });
    }
    causes
}

fn moved(cell: Cell, by: i32) -> Cell {
    Cell::new(cell.row.wrapping_add_signed(by), cell.col.wrapping_add_signed(by))
}

fn hole_after(survey: &Survey, repair: impl Fn(Entry) -> Entry) -> Option<Cell> {
    hole_of(survey, survey.answer.entries().map(repair)).filter(|_| survey.is_whole)
}

/// The cell left free, if these entries are a tiling.
fn hole_of(survey: &Survey, mut entries: impl ExactSizeIterator<Item = Entry>) -> Option<Cell> {
    if entries.len() != tiles(survey.answer.k) {
        return None;
    }
    let mut covered = FixedBitSet::with_capacity(survey.owners.len());
    let mut lay = |tile| survey.places(tile).into_iter().all(|at| !covered.put(at));
    let is_tiling = entries.all(|entry| entry.tile(survey.side).is_some_and(&mut lay));
    covered.zeroes().next().filter(|_| is_tiling).map(|at| survey.cell(at))
}

/// The corners are the recursion's, and each shape is always printed as the same number.
fn shapes_by_corner(survey: &Survey) -> Option<[Option<i32>; 4]> {
    let (list, run) = (&survey.answer, Run::new(survey.board()?, Order::Rows));
    let corner = |entry: Entry| Entry { shape: 0, ..entry }.cells(survey.side).next();
    // A sample is tried first, each in O(k), since nearly every wrong answer fails at once.
    let is_corner = |cell| run.frame_covering(cell).is_some_and(|frame| frame.call.tile().corner() == cell);
    if !survey.is_whole || !list.entries().take(16).all(|entry| corner(entry).is_some_and(is_corner)) {
        return None;
    }
    let (root, mut due) = (survey.root()?, vec![None; survey.owners.len()]);
    root.for_each(Order::Rows, |call| due[survey.index(call.tile().corner())] = Some(call.quadrant()));
    let mut printed = [None; 4];
    for entry in list.entries() {
        let shape = due[survey.index(corner(entry)?)].take()?;
        if *printed[shape as usize].get_or_insert(entry.shape) != entry.shape {
            return None;
        }
    }
    Some(printed)
}
