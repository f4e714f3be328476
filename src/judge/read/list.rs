//! What only a list needs: tiles that are given by their cells, its k, and an input that looks like a tile.

use super::answer::{Answer, Entry, tiles};
use super::label::Label;
use crate::Cell;
use crate::judge::findings::{MAX_CHECK_K, Unreadable};
use crate::judge::terms::Hints;

/// How many tiles are looked at to tell what kind of table it is.
const SAMPLE: usize = 16;

/// A row has a corner and a shape; or three cells, perhaps with the tile's number after them; or one cell.
pub fn is_list(table: &Answer) -> bool {
    let sample: Vec<i32> = by_cells(table).take(SAMPLE).map(|(_, tile)| tile.shape).collect();
    let are_tiles = 2 * sample.iter().filter(|&&shape| shape > 0).count() > sample.len();
    // A few rows of two that end with a defect's mark are printouts of the 2×2 grid.
    let ends_as_grid = sample.len() < 5 && table.values.iter().rev().take(4).any(|label| label.looks_empty());
    table.width == 3 || (are_tiles && (matches!(table.width, 6 | 7) || (table.width == 2 && !ends_as_grid)))
}

/// Each tile with its line, if the table gives their cells.
fn by_cells(table: &Answer) -> impl Iterator<Item = (u32, Entry)> {
    let rows = if table.width == 2 { 3 } else { 1 };
    // A row left over, when each cell has its own, is the echoed row and column.
    let echoed = usize::from(table.lines.len() % rows == 1);
    let tiles = table.values[echoed * table.width..].chunks(rows * table.width);
    let entries = tiles.filter(|values| values.len() >= 6).map(|values| Entry::of_cells(values, 2));
    table.lines[echoed..].iter().copied().step_by(rows).zip(entries)
}

/// Makes each row a corner and a shape, all counted from 1.
pub fn make_entries(list: &mut Answer, hints: Hints) -> Result<(), Unreadable> {
    if let Some(at) = list.values.iter().position(|label| !label.is_number()) {
        return Err(match (list.values[at], list.lines[at / list.width]) {
            (Label::BLANK, line) => Unreadable::DamagedTile { line },
            (label, line) => Unreadable::NotANumber { line, text: list.spell(label) },
        });
    }
    if list.width != 3 {
        if let Some(&line) = list.lines.get(list.values.len() / list.width) {
            list.ragged.get_or_insert(Unreadable::DamagedTile { line });
        }
        let rows = by_cells(list).map(|(line, Entry { x, y, shape })| (line, [x, y, shape].map(Label)));
        let (lines, rows): (_, Vec<_>) = rows.unzip();
        (list.width, list.by_cells, list.lines, list.values) = (3, true, lines, rows.into_flattened());
    }
    if hints.base.shift() > 0 {
        let coordinates = list.values.chunks_exact_mut(3).flat_map(|entry| &mut entry[..2]);
        coordinates.for_each(|at| at.0 = at.0.saturating_add(1));
    }
    Ok(())
}

/// The board that has this many tiles, or else the smallest that holds them.
pub fn infer_k(list: &Answer, hints: Hints) -> Option<u32> {
    let count = list.entries().len();
    let beyond = |k: u32| list.entries().filter(|entry| entry.x.max(entry.y) > 1 << k).count();
    let sizes = || (1..=MAX_CHECK_K).filter(|k| hints.row.max(hints.col).unwrap_or(1) <= 1 << k);
    let about = |k| [tiles(k), 3 * tiles(k)].iter().any(|&lines| count.abs_diff(lines) <= 1 + lines / 8);
    // The first row may be the input, which names k and not a row.
    let by_count = sizes().find(|&k| about(k) && 4 * beyond(k) <= count && (k > 1 || count <= 3));
    let by_reach = || sizes().find(|&k| count <= 4 * tiles(k) && beyond(k) == 0);
    by_count.or_else(by_reach).or_else(|| sizes().find(|&k| count <= tiles(k)))
}

/// `3 3 3` is both an input and a tile. It is the input if it names the cell that the list should leave
/// free, and the list is better off without it.
pub fn starts_with_input(list: &Answer, hints: Hints) -> bool {
    let (mut rest, k, side, shift) = (list.entries(), list.k, 1 << list.k, hints.base.shift());
    let Some(first) = rest.next().filter(|_| !list.by_cells) else { return false };
    let typed = first.moved(-(shift as i32));
    let [size, row, col] = [typed.x, typed.y, typed.shape].map(|number| number as u32);
    let is_covered =
        |cell| rest.clone().filter_map(|at| at.tile(side)).any(|tile| tile.cells().contains(&cell));
    let is_defect = |at: [u32; 2], shift: u32| {
        let cell = Cell::from(at.map(|at| at.wrapping_add(shift)));
        let on_board = [cell.row, cell.col].iter().all(|at| (1..=side).contains(at));
        on_board && hints.defect().map_or_else(|| !is_covered(cell), |defect| defect == cell)
    };
    // With no shape it is no tile, whichever board it names.
    let is_no_tile = size == k && first.missing().is_none() && hints.defect().is_none();
    if rest.len() == tiles(k) {
        // The program may ask for the side, count from 0, or take the column first.
        let names_defect =
            is_defect([row, col], 0) || is_defect([row, col], 1) || is_defect([col, row], shift);
        return is_no_tile || ((size == k || size == side) && names_defect);
    }
    let collides = |cell| rest.len() + 1 != tiles(k) && (hints.defect() == Some(cell) || is_covered(cell));
    let is_misfit = || first.tile(side).is_none_or(|tile| tile.cells().into_iter().any(collides));
    is_no_tile || (size == k && is_defect([row, col], shift) && is_misfit())
}
