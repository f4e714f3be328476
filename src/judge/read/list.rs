//! Reads a table as a list of tiles: chooses among its cases, works out k, and tells echoed input from
//! a first tile.

use super::answer::{Answer, Body, Entry, List};
use super::family::k_of_tiles;
use super::label::{Label, Names};
use super::table::Table;
use crate::Cell;
use crate::judge::findings::{MAX_CHECK_K, Note, Unreadable};
use crate::judge::hints::Hints;

/// How many tiles are looked at to tell what kind of table it is.
const SAMPLE: usize = 16;

/// A row has a corner and a shape; or three cells, perhaps with the tile's number after them; or one cell.
pub(super) fn is_list(table: &Table) -> bool {
    let tiles = cell_lists(table).take(SAMPLE).map(|(_, values)| entry_of(values));
    let (count, sound) =
        tiles.fold((0, 0), |(count, sound), tile| (count + 1, sound + usize::from(tile.shape > 0)));
    // A few rows of two that end with a defect's mark are printouts of the 2×2 grid.
    let is_grid =
        table.width == 2 && count < 5 && table.values.iter().rev().take(4).any(|label| label.looks_empty());
    table.width == 3 || (matches!(table.width, 2 | 6 | 7) && 2 * sound > count && !is_grid)
}

/// The line and the values of each tile that is given by its cells.
fn cell_lists(table: &Table) -> impl Iterator<Item = (u32, &[Label])> {
    let rows = if table.width == 2 { 3 } else { 1 };
    // A row left over, when each cell has its own, is the echoed row and column.
    let echoed = usize::from(table.lines.len() % rows == 1);
    let values =
        table.values[echoed * table.width..].chunks(rows * table.width).filter(|values| values.len() >= 6);
    table.lines[echoed..].iter().copied().step_by(rows).zip(values)
}

fn entry_of(values: &[Label]) -> Entry {
    Entry::of_cells([0, 2, 4].map(|at| [values[at].0, values[at + 1].0]))
}

pub(super) fn read(mut table: Table, names: &Names, hints: Hints) -> Result<Answer, Unreadable> {
    if let Some(at) = table.values.iter().position(|label| !label.is_number()) {
        let (line, label) = (table.lines[at / table.width], table.values[at]);
        let text = names.spellings(&[label]).text(label);
        return Err(if label == Label::BLANK {
            Unreadable::DamagedTile { line }
        } else {
            Unreadable::NotANumber { line, text }
        });
    }
    let by_cells = table.width != 3;
    if by_cells {
        let (lines, entries): (_, Vec<_>) =
            cell_lists(&table).map(|(line, values)| (line, entry_of(values))).unzip();
        let is_cut = !table.values.len().is_multiple_of(table.width);
        let cut = is_cut.then(|| Unreadable::DamagedTile { line: table.lines[table.lines.len() - 1] });
        let values = entries.iter().flat_map(|entry| [entry.x, entry.y, entry.shape].map(Label)).collect();
        table = Table { width: 3, values, lines, ragged: table.ragged.or(cut), others: table.others };
    }
    let notes = Vec::from_iter(choose_case(&mut table, hints));
    if let Some(ragged) = table.ragged.filter(|_| notes.is_empty()) {
        return Err(ragged);
    }
    let Table { values: mut numbers, mut lines, .. } = table;
    if hints.base.shift() > 0 {
        for at in numbers.as_chunks_mut::<3>().0.iter_mut().flat_map(|entry| &mut entry[..2]) {
            at.0 = at.0.saturating_add(1);
        }
    }
    let mut list = List { numbers, by_cells };
    let k = hints.k.map_or_else(|| infer_k(&list, hints), Ok)?;
    if !by_cells && starts_with_input(&list, k, hints) {
        list.numbers.drain(..3);
        lines.remove(0);
    }
    if lines.is_empty() {
        return Err(Unreadable::NoAnswer);
    }
    Ok(Answer { k, body: Body::List(list), lines, echo: None, notes })
}

/// Keeps one of several whole lists that stand apart: the last for the given board, or else the last.
fn choose_case(table: &mut Table, hints: Hints) -> Option<Note> {
    let spacing = table.lines.get(1)? - table.lines[0];
    let is_one = k_of_tiles(table.lines.len()).is_some();
    let (mut cases, mut end) = (Vec::new(), 0);
    for run in table.lines.chunk_by(|a, b| is_one || b - a <= spacing.max(1)) {
        // Each may have its echoed input as a first row.
        let k = k_of_tiles(run.len()).or(k_of_tiles(run.len() - 1)).filter(|&k| k > 1)?;
        end += run.len();
        cases.push((k, end - (1 << (2 * k)) / 3..end));
    }
    let count = cases.len() as u32 + table.others;
    if count == 1 {
        return None;
    }
    let covers_defect = |numbers: &[Label]| {
        let entry =
            Entry { x: numbers[0].0, y: numbers[1].0, shape: numbers[2].0 }.moved(hints.base.shift() as i32);
        entry.cells_on_board(u32::MAX).any(|cell| Some(cell) == hints.defect())
    };
    let fits = cases.iter().rev().find(|(k, rows)| {
        hints.k.is_none_or(|given| given == *k)
            && !table.values[3 * rows.start..].chunks_exact(3).take(rows.len()).any(covers_defect)
    });
    table.keep(fits.or(cases.last())?.1.clone());
    Some(Note::SeveralCases { count, line: table.lines[0] })
}

/// The board that has this many tiles, or else the smallest that holds them.
fn infer_k(list: &List, hints: Hints) -> Result<u32, Unreadable> {
    let count = list.entries().len();
    let tiles = |k: u32| (1 << (2 * k)) / 3;
    let beyond = |k: u32| list.entries().filter(|entry| entry.x.max(entry.y) > 1 << k).count();
    let holds_defect = |k: &u32| hints.row.max(hints.col).unwrap_or(1) <= 1 << k;
    let sizes = (1..=MAX_CHECK_K).filter(holds_defect);
    let about = |k| [tiles(k), 3 * tiles(k)].iter().any(|&lines| count.abs_diff(lines) <= 1 + lines / 8);
    // The first row may be the input, which names k and not a row.
    let by_count = sizes.clone().find(|&k| about(k) && 4 * beyond(k) <= count && (k > 1 || count <= 3));
    by_count
        .or_else(|| sizes.clone().find(|&k| count <= 4 * tiles(k) && beyond(k) == 0))
        .or_else(|| sizes.clone().find(|&k| count <= tiles(k)))
        .ok_or(Unreadable::TooLarge)
}

/// `3 3 3` is both an input and a tile. It is the input if it names the cell that the list should leave
/// free, and the list is better off without it.
fn starts_with_input(list: &List, k: u32, hints: Hints) -> bool {
    let (mut rest, side, shift) = (list.entries(), 1 << k, hints.base.shift());
    let Some(first) = rest.next() else { return false };
    let typed = first.moved(-(shift as i32));
    let [size, row, col] = [typed.x, typed.y, typed.shape].map(|number| number as u32);
    let is_covered =
        |cell| rest.clone().filter_map(|entry| entry.tile(side)).any(|tile| tile.cells().contains(&cell));
    let is_defect = |(row, col): (u32, u32), shift: u32| {
        let cell = Cell::new(row.wrapping_add(shift), col.wrapping_add(shift));
        let on_board = [cell.row, cell.col].iter().all(|at| (1..=side).contains(at));
        on_board && hints.defect().map_or_else(|| !is_covered(cell), |defect| defect == cell)
    };
    // With no shape it is no tile, whichever board it names.
    let is_no_tile = size == k && first.missing().is_none() && hints.defect().is_none();
    let tiles = (1 << (2 * k)) / 3;
    if rest.len() == tiles {
        // The program may ask for the side, count from 0, or take the column first.
        let names_defect =
            is_defect((row, col), 0) || is_defect((row, col), 1) || is_defect((col, row), shift);
        return (size == k || size == side) && (is_no_tile || names_defect);
    }
    let collides = |cells: [Cell; 3]| {
        rest.len() + 1 != tiles
            && cells.into_iter().any(|cell| hints.defect() == Some(cell) || is_covered(cell))
    };
    is_no_tile
        || (size == k
            && is_defect((row, col), shift)
            && first.tile(side).is_none_or(|tile| collides(tile.cells())))
}
