//! Answers that are right in other terms: the recursion is sound, but the input is read or the tiles are
//! printed in another way.

use crate::judge::findings::{Cause, Fact, FaultKind};
use crate::judge::format::Base;
use crate::judge::hints::Hints;
use crate::judge::read::{Body, Entry, List, shape_numberings};
use crate::judge::survey::{CellState, Cover, Survey};
use crate::{Cell, Order, Run};

/// The k of the board whose side is the k given, if the answer has that board's size.
pub(super) fn side_for_k(survey: &Survey) -> Option<u32> {
    let side = survey.answer.k;
    let fits = survey.cover.faults.iter().any(|fault| match fault.kind {
        FaultKind::WrongSize { rows, cols, .. } => [rows, cols] == [side; 2],
        FaultKind::WrongCount { found, .. } => survey.grid().is_none() && 3 * found + 1 == side * side,
        _ => false,
    });
    // The one tile of a 2×2 board could be the start of any answer.
    (fits && side.is_power_of_two() && (side > 2 || survey.grid().is_some())).then(|| side.ilog2())
}

/// As from Python's `[[0] * n] * n`. A grid that is all one label says nothing of its rows.
pub(super) fn are_rows_equal(survey: &Survey) -> bool {
    let Some(grid) = survey.grid().filter(|grid| survey.is_whole && grid.width > 2) else { return false };
    let first = &grid.labels[..grid.width];
    first.iter().any(|&label| label != first[0]) && grid.labels.chunks(grid.width).all(|row| row == first)
}

pub(super) fn explain(survey: &Survey, hints: Hints) -> (Vec<Cause>, Vec<Fact>) {
    let (cover, mut causes, mut facts) = (&survey.cover, Vec::new(), Vec::new());
    let other_base = if hints.base == Base::One { Base::Zero } else { Base::One };
    let rebase = other_base.shift() as i32 - hints.base.shift() as i32;
    // The cell left free if a list's coordinates count from the other base.
    let mut rebased = cover.hole;
    if let Some((hole, defect)) = cover.hole.zip(cover.defect) {
        causes.extend(misread_input(hole, defect, hints));
        facts.push(Fact::OtherBoard { hole });
    }
    match &survey.answer.body {
        Body::List(list) => {
            rebased = hole_after(cover, list.entries().map(|entry| entry.moved(rebase)));
            if causes.is_empty() {
                causes = misprinted(cover, list, hints);
            }
        }
        Body::Grid(_) => facts.extend(empty_edge(cover)),
    }
    facts.extend(would_fit(cover, hints, [(hints.base, cover.hole), (other_base, rebased)]));
    // The one tile of a 2×2 board is no evidence of anything.
    causes.retain(|cause| cover.side > 2 || *cause == Cause::ThreeLinesPerTile);
    (causes, facts)
}

fn misread_input(hole: Cell, Cell { row, col }: Cell, hints: Hints) -> Option<Cause> {
    // Within one 2×2 square, the simpler account is that one call was given the wrong hole.
    let is_next = |to: Cell| {
        hole == to && [to.row, to.col].map(|at| at.div_ceil(2)) != [row, col].map(|at| at.div_ceil(2))
    };
    if hole == Cell::new(col, row) {
        Some(Cause::RowAndColumnSwapped)
    } else if hints.base == Base::One
        && (is_next(Cell::new(row + 1, col + 1)) || is_next(Cell::new(row - 1, col - 1)))
    {
        Some(Cause::CountedFromZero)
    } else {
        None
    }
}

/// The plainest readings of the input under which the answer is right, given its free cell in each base.
fn would_fit(cover: &Cover, hints: Hints, holes: [(Base, Option<Cell>); 2]) -> Vec<Fact> {
    let mut readings = Vec::new();
    for (rebased, (base, hole)) in holes.into_iter().enumerate() {
        for (column_first, from_bottom) in [(false, false), (true, false), (false, true), (true, true)] {
            let meant = hints.defect().map(|given| {
                let [row, col] = [given.row, given.col].map(|at| at + base.shift() - hints.base.shift());
                let (row, col) = if column_first { (col, row) } else { (row, col) };
                Cell::new(if from_bottom { cover.side + 1 - row } else { row }, col)
            });
            let changes = rebased + usize::from(column_first) + usize::from(from_bottom);
            if hole.is_some() && meant.or(hole) == hole && changes > 0 && (cover.side > 2 || !from_bottom) {
                readings.push((changes, Fact::WouldFit { base, column_first, from_bottom }));
            }
        }
    }
    let fewest = readings.iter().map(|&(changes, _)| changes).min();
    readings.into_iter().filter(|&(changes, _)| Some(changes) == fewest).map(|(_, fact)| fact).collect()
}

/// An array that is filled from 1 and printed from 0, or the reverse, shows one empty row and column.
fn empty_edge(cover: &Cover) -> Option<Fact> {
    let is_empty = |cell| matches!(cover.states[cover.index(cell)], CellState::Uncovered | CellState::Defect);
    let is_margin = |&at: &u32| {
        (1..=cover.side).all(|along| is_empty(Cell::new(at, along)) && is_empty(Cell::new(along, at)))
    };
    let at = [1, cover.side].into_iter().find(is_margin)?;
    (cover.side > 2 && cover.totals.uncovered_cells <= 2 * cover.side).then_some(Fact::EmptyEdge { at })
}

fn misprinted(cover: &Cover, list: &List, hints: Hints) -> Vec<Cause> {
    let is_defect = |hole: Option<Cell>| hole.is_some() && hints.defect().or(hole) == hole;
    let hole_with = |repair: &dyn Fn(Entry) -> Entry| hole_after(cover, list.entries().map(repair));
    // A program that is off by one may or may not have moved its input to match.
    let is_moved = |by: i32| {
        let hole = hole_with(&|entry| entry.moved(by));
        let typed =
            hole.map(|hole| Cell::new(hole.row.wrapping_add_signed(-by), hole.col.wrapping_add_signed(-by)));
        is_defect(hole) || is_defect(typed)
    };
    let mut causes = Vec::new();
    if hints.base == Base::One && (is_moved(1) || is_moved(-1)) {
        causes.push(Cause::CountedFromZero);
    }
    if list.by_cells {
        return causes;
    }
    let in_threes = list.numbers.as_chunks::<9>().0.iter().map(|lines| {
        match lines[..3] == lines[3..6] && lines[..3] == lines[6..] {
            true => Entry { x: lines[0].0, y: lines[1].0, shape: lines[2].0 },
            false => Entry::of_cells([0, 3, 6].map(|at| [lines[at].0, lines[at + 1].0])),
        }
    });
    if list.numbers.len().is_multiple_of(9) && is_defect(hole_after(cover, in_threes)) {
        causes.push(Cause::ThreeLinesPerTile);
    }
    if is_defect(hole_with(&|entry| Entry { x: entry.y, y: entry.x, ..entry })) {
        causes.push(Cause::RowAndColumnSwapped);
    }
    // An exchange of shapes is found by trial too, in a tiling that is not the recursion's or has no known defect.
    let is_exchange = |printed: &[Option<i32>; 4]| {
        let meant =
            |entry: Entry| printed.iter().take_while(|&&shape| shape != Some(entry.shape)).count() as i32 + 1;
        is_defect(hole_with(&|entry| Entry { shape: meant(entry), ..entry }))
    };
    let mut exchanges = shape_numberings().map(|numbers| numbers.map(|number| Some(number + 1)));
    if is_exchange(&[0, 1, 2, 3].map(Some)) {
        causes.push(Cause::CountedFromZero);
    } else if let Some(printed) = shapes_by_corner(cover, list).or_else(|| exchanges.find(is_exchange)) {
        causes.push(Cause::ShapesMixedUp { printed });
    }
    causes
}

/// The cell left free, if these entries are a tiling.
fn hole_after(cover: &Cover, entries: impl ExactSizeIterator<Item = Entry>) -> Option<Cell> {
    if entries.len() as u64 != cover.square().tiles() {
        return None;
    }
    let mut covered = vec![0u64; cover.owners.len().div_ceil(64)];
    for entry in entries {
        for at in cover.places(entry.tile(cover.side)?) {
            let (word, bit) = (&mut covered[at / 64], 1 << (at % 64));
            if *word & bit != 0 {
                return None;
            }
            *word |= bit;
        }
    }
    let word = covered.iter().position(|&word| word != u64::MAX)?;
    Some(cover.cell(64 * word + covered[word].trailing_ones() as usize))
}

/// The corners are the recursion's, and each shape is always printed as the same number.
fn shapes_by_corner(cover: &Cover, list: &List) -> Option<[Option<i32>; 4]> {
    let corner = |entry: Entry| {
        Some(Cell::new(entry.x as u32, entry.y as u32)).filter(|&cell| cover.square().contains(cell))
    };
    let root = cover.root().filter(|root| list.entries().len() as u64 == root.square.tiles())?;
    // A sample is tried first, each in O(k), since nearly every wrong answer fails at once.
    let run = Run::new(cover.board()?, Order::Rows);
    let is_corner = |cell| run.frame_covering(cell).is_some_and(|frame| frame.call.tile().corner() == cell);
    list.entries().take(16).try_for_each(|entry| corner(entry).filter(|&cell| is_corner(cell)).map(drop))?;
    let mut due = vec![0; cover.owners.len()];
    root.for_each(Order::Rows, |call| due[cover.index(call.tile().corner())] = call.tile().shape() as u8);
    let mut printed = [None; 4];
    for entry in list.entries() {
        let shape = std::mem::take(&mut due[cover.index(corner(entry)?)]).checked_sub(1)?;
        if *printed[usize::from(shape)].get_or_insert(entry.shape) != entry.shape {
            return None;
        }
    }
    Some(printed)
}
