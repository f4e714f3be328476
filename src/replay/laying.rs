//! What a run put on the board, cell by cell, in the order that it did so.

use rustc_hash::FxHashMap;

use super::trace::Trace;
use crate::judge::Laid;
use crate::{Board, Call, Cell, Order, Quadrant};

/// One cell being covered.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    /// `None` if it is off the board.
    pub cell: Option<Cell>,
    pub piece: u32,
    /// `None` if the trace does not show when.
    pub visit: Option<u32>,
}

/// A new value on a cell that is covered already, once the recursion has returned.
pub(super) struct Relabel {
    pub cell: Cell,
    pub value: i64,
    pub visit: usize,
}

#[derive(Default)]
pub(super) struct Laying {
    pub strokes: Vec<Stroke>,
    pub relabels: Vec<Relabel>,
    /// For each piece, which is what the program takes for one tile, the value that it wrote.
    pub labels: Vec<i64>,
    /// The value that the defect was given or left with, in an array.
    pub defect_label: Option<i64>,
    /// Whether the values are the codes of characters.
    pub is_lettered: bool,
}

impl Laying {
    /// Printed tiles, each at the visit that `when` gives for its place among them.
    pub fn of_tiles(tiles: &[Laid], when: impl Fn(usize) -> Option<usize>) -> Self {
        let mut strokes = Vec::with_capacity(3 * tiles.len());
        for (index, laid) in tiles.iter().enumerate() {
            let visit = when(index).map(|visit| visit as u32);
            strokes.extend(laid.cells.iter().map(|&cell| Stroke {
                cell: Some(cell),
                piece: index as u32,
                visit,
            }));
        }
        Self { strokes, labels: (1..=tiles.len() as i64).collect(), ..Self::default() }
    }

    /// A list's tiles are laid when they are printed, unless they were first collected.
    pub fn of_list(tiles: &[Laid], output: &[u8], trace: &Trace, defect: Cell) -> Self {
        let ends = line_ends(output);
        let printed = |index: usize| trace.printing(*ends.get((tiles[index].line as usize).checked_sub(1)?)?);
        // Whatever order they were collected in, sorting has lost it.
        let is_sorted =
            tiles.len() > 5 && tiles.is_sorted_by_key(|laid| laid.cells.first().map(|cell| cell.row / 2));
        let collected =
            (!tiles.is_empty() && !is_sorted).then(|| collection(trace, tiles.len(), printed(0)?));
        let collected = collected.flatten();
        let when = |index| collected.as_ref().map_or_else(|| printed(index), |visits| Some(visits[index]));
        let mut laying = Self::of_tiles(tiles, when);
        for (index, _) in tiles.iter().enumerate().filter(|(_, laid)| laid.cells.len() < 3) {
            let visit = when(index).map(|visit| visit as u32);
            laying.strokes.push(Stroke { cell: None, piece: index as u32, visit });
        }
        // A tile's cells are laid at once, so the most telling comes first.
        laying.strokes.sort_by_key(|stroke| (stroke.piece, stroke.cell.map(|cell| cell != defect)));
        laying
    }
}

/// A value as the program would print it.
pub(super) fn spell(value: i64, is_lettered: bool) -> String {
    let letter = u32::try_from(value).ok().and_then(char::from_u32).filter(|_| is_lettered);
    letter.map_or_else(|| value.to_string(), String::from)
}

/// For each line of the output, the offset of its last byte that is not white space.
pub(super) fn line_ends(output: &[u8]) -> Vec<usize> {
    let mut start = 0;
    let end_of = |line: &[u8]| {
        let end = start + line.trim_ascii_end().len().saturating_sub(1);
        start += line.len() + 1;
        end
    };
    output.split(|&byte| byte == b'\n').map(end_of).collect()
}

/// When each entry went into a list or an array that had just `count` of them by the time printing began,
/// and was filled by calls that had returned by then.
fn collection(trace: &Trace, count: usize, first_print: usize) -> Option<Vec<usize>> {
    let mut lists: FxHashMap<(bool, i64), Vec<usize>> = FxHashMap::default();
    for &(visit, list) in &trace.appends {
        lists.entry((true, list)).or_default().push(visit);
    }
    let mut last_entry = FxHashMap::default();
    for store in &trace.stores {
        let entry = store.row.unwrap_or(store.col);
        if last_entry.insert(store.array, entry) != Some(entry) {
            lists.entry((false, store.array)).or_default().push(store.visit);
        }
    }
    let was_done =
        |&visit: &usize| trace.calls[trace.owner_at(visit)].last_visit.is_some_and(|last| last < first_print);
    lists.into_values().filter(|visits| visits.len() == count && visits.iter().all(was_done)).min()
}

/// The recursion's own tiling, to hold a run against.
pub(super) struct Expected {
    pub board: Board,
    /// A call comes before those that it makes.
    pub calls: Vec<Call>,
    /// For each cell, the index of the call that covers it. The defect's is out of range.
    covering: Vec<u32>,
}

impl Expected {
    pub fn new(board: Board) -> Self {
        let mut expected = Self { board, calls: Vec::new(), covering: vec![u32::MAX; 1 << (2 * board.k())] };
        Call::root(board).for_each(Order::Rows, |call| {
            for cell in call.tile().cells() {
                let index = expected.index(cell);
                expected.covering[index] = expected.calls.len() as u32;
            }
            expected.calls.push(call);
        });
        expected
    }

    pub fn cells(&self) -> usize {
        self.covering.len()
    }

    /// In reading order.
    pub fn all_cells(&self) -> impl Iterator<Item = Cell> {
        let lines = 1..=self.board.side();
        lines.clone().flat_map(move |row| lines.clone().map(move |col| Cell::new(row, col)))
    }

    /// A cell's place in reading order.
    pub fn index(&self, cell: Cell) -> usize {
        ((cell.row - 1) << self.board.k() | (cell.col - 1)) as usize
    }

    pub fn covering(&self, cell: Cell) -> Option<usize> {
        Some(self.covering[self.index(cell)] as usize).filter(|&call| call < self.calls.len())
    }

    /// The indices of the calls that this one makes.
    pub fn children(&self, call: usize) -> impl Iterator<Item = usize> {
        let call = self.calls[call];
        let quadrants = Quadrant::ALL.into_iter().filter(move |_| !call.is_base());
        quadrants.filter_map(move |quadrant| self.covering(call.child(quadrant).tile().corner()))
    }
}
