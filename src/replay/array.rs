//! Finds the board among the arrays that a run wrote to, and reads its tiles off the writes.

use rustc_hash::{FxHashMap, FxHashSet};

use super::laying::{Expected, Laying, Relabel, Stroke};
use super::likeness::{agreement, fit_so_far, labels, likeness, share};
use super::trace::{Store, Trace};
use crate::Cell;
use crate::judge::Report;

/// The share of neighbouring cells on which an array must agree with the output. A row of numbers may
/// be anything, and is held to more than a table is.
const TABLE_AGREEMENT: f64 = 0.5;
const ROW_AGREEMENT: f64 = 0.9;
/// A renumbered copy agrees with the output at least as well as the board that it was made from.
const HEAD_START: f64 = 0.4;
/// Arguments such as `cover(1, 1, n)` settle the base while too few cells are written to show it.
const BASE_HINT: f64 = 0.1;
/// A label on this many cells is taken for a label that was used again, and not for one tile gone astray.
const REUSED: usize = 5;

/// How indices stand for cells.
#[derive(Clone, Copy)]
struct Mapping {
    base: i64,
    /// The length of a row, in an array with one index.
    stride: i64,
    transposed: bool,
    from_bottom: bool,
}

impl Mapping {
    fn cell(self, store: &Store, side: u32) -> Option<Cell> {
        let (row, col) =
            store.row.map_or((store.col / self.stride, store.col % self.stride), |row| (row, store.col));
        let (row, col) = if self.transposed { (col, row) } else { (row, col) };
        let place = |index: i64| u32::try_from(index.checked_sub(self.base)?).ok().filter(|&at| at < side);
        let row = place(row)?;
        Some(Cell::new(if self.from_bottom { side - row } else { row + 1 }, place(col)? + 1))
    }

    fn is_plain(self) -> bool {
        !self.transposed && !self.from_bottom
    }

    /// The likeliest come first.
    fn all(stores: &[Store], side: u32) -> impl Iterator<Item = Self> {
        let mut strides = vec![i64::from(side)];
        if stores[0].row.is_none() {
            // The cells of a tile are a row apart, give or take a column.
            let gaps = stores
                .windows(2)
                .rev()
                .take(4)
                .map(|pair| pair[0].col.saturating_sub(pair[1].col).saturating_abs());
            let near =
                gaps.chain([i64::from(side) + 1]).flat_map(|gap| [gap, gap - 1, gap.saturating_add(1)]);
            strides.extend(near.filter(|&stride| stride > side.into()));
        }
        let turns = [(false, false), (true, false), (false, true), (true, true)];
        turns.into_iter().flat_map(move |(transposed, from_bottom)| {
            let bases = move |stride| [0, 1].map(|base| Self { base, stride, transposed, from_bottom });
            strides.clone().into_iter().flat_map(bases)
        })
    }
}

/// The tiles in the likeliest array, if any is likely. `printed` is the output's grid, if it could be read.
pub(super) fn follow(trace: &Trace, expected: &Expected, printed: Option<&Report>) -> Option<Laying> {
    let mut arrays: FxHashMap<(i64, bool), Vec<Store>> = FxHashMap::default();
    for store in &trace.stores {
        arrays.entry((store.array, store.row.is_some())).or_default().push(*store);
    }
    let mut arrays: Vec<_> = arrays.into_values().map(|stores| less_clearing(stores, expected)).collect();
    arrays.retain(|(stores, _)| !stores.is_empty());
    arrays.sort_by_key(|(stores, _)| (stores[0].row.is_none(), stores[0].visit));
    if arrays.is_empty() {
        return None;
    }
    let printed: Option<Vec<_>> =
        printed.map(|grid| expected.all_cells().map(|cell| grid.label(cell)).collect());
    let right: Vec<_> = expected.all_cells().map(|cell| expected.covering(cell)).collect();

    let mut best: Option<(f64, Laying)> = None;
    for (rank, (stores, blank)) in arrays.iter().enumerate() {
        let is_table = stores[0].row.is_some();
        for mapping in Mapping::all(stores, expected.board.side()) {
            let mut laying = read(trace, stores, *blank, mapping, expected);
            let mut written = labels(&laying, expected);
            let defect = &mut written[expected.index(expected.board.defect())];
            *defect = defect.or(laying.defect_label.filter(|mark| mark != blank));
            let on_board = share(laying.strokes.iter().map(|stroke| stroke.cell.is_some()));
            if mapping.is_plain() && on_board == 1.0 && agreement(&written, &right) == 1.0 {
                laying.is_lettered = printed.is_some_and(|printed| likeness(&written, &printed, true) > 0.5);
                return Some(laying);
            }
            let agreed = printed.as_ref().map(|printed| agreement(&written, printed));
            let is_likely = match agreed {
                Some(agreed) => agreed >= if is_table { TABLE_AGREEMENT } else { ROW_AGREEMENT },
                None => is_table && mapping.is_plain(),
            };
            let [as_numbers, as_letters] = [false, true].map(|lettered| {
                printed.as_ref().map_or(0.0, |printed| likeness(&written, printed, lettered))
            });
            laying.is_lettered = as_letters > as_numbers;
            // A run that crashed before printing has only the recursion to be held against.
            let fit = || {
                fit_so_far(&written, &right)
                    + BASE_HINT * f64::from(u8::from(starts_at(trace, &stores[0], mapping.base)))
            };
            let (alike, filled) = (as_numbers.max(as_letters), share(written.iter().map(Option::is_some)));
            // Where the output is renumbered, a turned board shares some of its numbers by chance.
            let is_evidence = mapping.is_plain() || alike >= filled;
            let score = 2.0 * agreed.unwrap_or_else(fit)
                + if is_evidence { alike } else { 0.0 }
                + (filled + on_board) / 2.0
                + if rank == 0 { HEAD_START } else { 0.0 };
            if is_likely && best.as_ref().is_none_or(|(best, _)| score > *best) {
                best = Some((score, laying));
            }
        }
    }
    best.map(|(_, laying)| laying)
}

/// Whether the outermost call around a store has `base` as two arguments in a row.
fn starts_at(trace: &Trace, store: &Store, base: i64) -> bool {
    let calls = trace.callers(trace.visits[store.visit].call).map(|call| &trace.calls[call].arguments);
    let outermost = calls.filter(|arguments| arguments.len() > 2).last();
    outermost.is_some_and(|arguments| arguments.windows(2).any(|pair| pair[0].1 == base && pair[1].1 == base))
}

/// The stores after those that clear the array, and the value that it was cleared to.
fn less_clearing(mut stores: Vec<Store>, expected: &Expected) -> (Vec<Store>, i64) {
    let first = stores[0].value;
    let same = stores.iter().take_while(|store| store.value == first).count();
    // A tile's label on every cell, and nothing after it, is a fault.
    let places: FxHashSet<_> = stores[..same].iter().map(|store| (store.row, store.col)).collect();
    let is_clearing = places.len() >= expected.cells().min(100) && (first <= 0 || same < stores.len());
    if is_clearing { (stores.split_off(same), first) } else { (stores, 0) }
}

fn read(trace: &Trace, stores: &[Store], blank: i64, mapping: Mapping, expected: &Expected) -> Laying {
    let cell = |store: &Store| mapping.cell(store, expected.board.side());
    // What is written once the recursion has returned, such as new numbers, lays nothing.
    let done = stores.iter().find_map(|store| recursion_end(trace, store.visit));
    let mut written = vec![false; expected.cells()];
    let mut is_laying = |store: &&Store| {
        let is_again =
            cell(store).is_some_and(|cell| std::mem::replace(&mut written[expected.index(cell)], true));
        !is_again || done.is_none_or(|done| store.visit <= done)
    };
    let (stores, later): (Vec<&Store>, Vec<&Store>) = stores.iter().partition(&mut is_laying);

    let mut uses: FxHashMap<i64, usize> = FxHashMap::default();
    let mut uses_by_call: FxHashMap<(i64, usize), usize> = FxHashMap::default();
    for store in &stores {
        *uses.entry(store.value).or_default() += 1;
        *uses_by_call.entry((store.value, trace.owner_at(store.visit))).or_default() += 1;
    }
    // Once a call has laid a whole tile with a label, other calls' cells with that label are other pieces.
    let spent: FxHashSet<i64> =
        uses_by_call.iter().filter(|&(_, &count)| count >= 3).map(|(&(value, _), _)| value).collect();
    let relabel =
        |store: &&Store| Some(Relabel { cell: cell(store)?, value: store.value, visit: store.visit });
    let relabels = later.iter().filter_map(relabel).collect();
    let mut laying = Laying { defect_label: Some(blank), relabels, ..Laying::default() };
    let mut pieces = FxHashMap::default();
    for (index, store) in stores.iter().enumerate() {
        // The defect is marked before or after the recursion, or by it, with a value that no tile has.
        let is_outside = trace.calls[trace.owner_at(store.visit)].parent.is_none();
        let is_mark = is_outside && (index == 0 || index + 1 == stores.len())
            || uses[&store.value] == 1
                && (is_outside || store.value <= 0 || stores.len() >= expected.cells());
        if is_mark && cell(store) == Some(expected.board.defect()) {
            laying.defect_label = Some(store.value);
            continue;
        }
        let is_reused = uses[&store.value] >= REUSED || spent.contains(&store.value);
        let owner = is_reused.then(|| trace.owner_at(store.visit));
        let piece = *pieces.entry((store.value, owner)).or_insert_with(|| {
            laying.labels.push(store.value);
            laying.labels.len() as u32 - 1
        });
        laying.strokes.push(Stroke { cell: cell(store), piece, visit: Some(store.visit as u32) });
    }
    laying
}

/// The last visit of the outermost call of the recursion around `visit`.
fn recursion_end(trace: &Trace, visit: usize) -> Option<usize> {
    let owners = trace.callers(trace.owner_at(visit)).map(|call| &trace.calls[trace.calls[call].owner]);
    owners.filter(|owner| owner.parent.is_some()).last()?.last_visit
}
