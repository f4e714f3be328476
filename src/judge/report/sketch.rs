//! A checked answer as a picture, at any step of its timeline and any coarseness.
//!
//! It is one flat array of words, so that it can be made once in a worker, and a frame can then read just
//! the rows in view. In turn it has a [`Dot`] for each real cell, each 2×2 block and so on up to the
//! whole board; each tile's label or line; and for a grid, each cell's label, each row's line and the names.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::judge::read::Label as Value;
use crate::judge::terms::Layout;
use crate::picture::{Ink, Label, Mark, Overlay, Patch, Sheet, Subject};
use crate::{Board, Cell, Order, Run};

/// The characters kept of a label that is a name.
pub(super) const NAME: usize = 8;
/// Faults too small to see get a frame of this many drawn cells.
const BEACON: u32 = 4;
/// In pixels.
const SMALLEST_SIGNED: f64 = 16.0;

/// Where a sketch's words are kept.
pub trait Store {
    fn read(&self, range: Range<u32>) -> Vec<u32>;
}

impl Store for Vec<u32> {
    fn read(&self, range: Range<u32>) -> Vec<u32> {
        self[range.start as usize..range.end as usize].to_vec()
    }
}

/// All of a sketch but its words.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub k: u32,
    pub layout: Layout,
    pub defect: Option<Cell>,
    /// One for each of the answer's tiles.
    pub steps: u32,
    /// The step that lays the first wrong tile, or the last if tiles are only missing.
    pub stop: Option<u32>,
    /// The cells of that tile.
    pub wrong: Option<Vec<Cell>>,
    /// A cell of the tile that was due.
    pub due: Option<Cell>,
    pub beacons: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub struct Sketch<Words> {
    pub outline: Outline,
    pub words: Words,
    /// How many of the tiles are shown. With all of them, so is every fault.
    pub step: u32,
}

/// What the text has for a cell or a tile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Written {
    pub label: Option<String>,
    pub line: Option<u32>,
}

/// A drawn cell.
#[derive(Clone, Copy)]
pub(super) struct Dot {
    pub patch: Patch,
    pub has_fault: bool,
    /// The step that covers it, or 0.
    pub step: u32,
}

impl Dot {
    pub fn pack(self) -> u32 {
        u32::from(self.patch.0) | u32::from(self.has_fault) << 8 | self.step.min(u32::MAX >> 9) << 9
    }

    pub fn unpack(word: u32) -> Self {
        Self { patch: Patch(word as u8), has_fault: word >> 8 & 1 == 1, step: word >> 9 }
    }
}

/// The patch for one of a piece's `cells`.
pub(super) fn joined(ink: Ink, Cell { row, col }: Cell, cells: &[Cell]) -> Patch {
    Patch::new(ink, cells.contains(&Cell::new(row, col + 1)), cells.contains(&Cell::new(row + 1, col)))
}

impl Outline {
    /// Where the dots of one coarseness start. Past the coarsest is where the tiles do.
    pub(super) fn layer(&self, coarseness: u32) -> u32 {
        (0..coarseness).map(|finer| 1 << (2 * (self.k - finer))).sum()
    }

    pub(super) fn index(&self, cell: Cell, coarseness: u32) -> u32 {
        self.layer(coarseness) + ((cell.row - 1) << (self.k - coarseness)) + cell.col - 1
    }
}

impl<Words: Store> Sketch<Words> {
    fn word(&self, index: u32) -> u32 {
        self.words.read(index..index + 1)[0]
    }

    /// The word at `index` among those after the dots.
    fn written(&self, index: u32) -> u32 {
        self.word(self.outline.layer(self.outline.k + 1) + index)
    }

    fn spell(&self, label: u32) -> String {
        let Outline { k, steps, .. } = self.outline;
        let letter = |at: usize| char::from_u32(self.written(steps + (1 << (2 * k)) + (1 << k) + at as u32));
        let name = |nth| (nth * NAME..(nth + 1) * NAME).filter_map(letter).filter(|&c| c != '\0').collect();
        Value(label as i32).text(name)
    }

    /// The tile that `step` lays.
    pub fn tile(&self, step: u32) -> Written {
        let word = (1..=self.outline.steps).contains(&step).then(|| self.written(step - 1));
        match self.outline.layout {
            Layout::Grid => Written { label: word.map(|label| self.spell(label)), line: None },
            Layout::List => Written { label: None, line: word },
        }
    }

    /// The tile that a cell is part of.
    fn tile_on(&self, cell: Cell) -> Written {
        self.tile(Dot::unpack(self.word(self.outline.index(cell, 0))).step)
    }

    /// What the whole answer has on a cell.
    pub fn cell(&self, cell: Cell) -> Written {
        let Outline { k, steps, layout, .. } = self.outline;
        if [cell.row, cell.col].iter().any(|at| !(1..=1 << k).contains(at)) {
            return Written::default();
        } else if layout == Layout::List {
            return self.tile_on(cell);
        }
        let label = self.spell(self.written(steps + self.outline.index(cell, 0)));
        let line = self.written(steps + (1 << (2 * k)) + cell.row - 1);
        Written { label: Some(label), line: (line > 0).then_some(line) }
    }

    fn is_whole(&self) -> bool {
        self.step >= self.outline.steps
    }

    /// The first wrong tile, once it is laid. It lies over whatever it overlaps.
    fn wrong_cells(&self) -> &[Cell] {
        let is_shown = |stop| stop == self.step || (stop < self.step && !self.is_whole());
        self.outline.wrong.as_deref().filter(|_| self.outline.stop.is_some_and(is_shown)).unwrap_or_default()
    }
}

impl<Words: Store> Subject for Sketch<Words> {
    fn last_cell(&self) -> Cell {
        Cell::new(1 << self.outline.k, 1 << self.outline.k)
    }

    fn fill(&self, sheet: &mut Sheet) {
        let ((first, last), coarseness) = (sheet.bounds(), sheet.coarseness());
        let (is_whole, stop) = (self.is_whole(), self.outline.stop.unwrap_or(0));
        for row in first.row..=last.row {
            let start = self.outline.index(Cell::new(row, first.col), coarseness);
            for (col, word) in (first.col..).zip(self.words.read(start..start + last.col + 1 - first.col)) {
                let Dot { patch, has_fault, step } = Dot::unpack(word);
                let ink = if has_fault && (is_whole || step >= stop) { Ink::FAULT } else { patch.ink() };
                if is_whole || patch.ink() == Ink::DEFECT || (1..=self.step).contains(&step) {
                    sheet.put(Cell::new(row, col), Patch::new(ink, patch.joins_right(), patch.joins_down()));
                }
            }
        }
        let wrong = self.wrong_cells();
        for &cell in wrong {
            let drawn = Cell::new(((cell.row - 1) >> coarseness) + 1, ((cell.col - 1) >> coarseness) + 1);
            sheet.put(drawn, joined(Ink::FAULT, cell, if coarseness == 0 { wrong } else { &[] }));
        }
    }

    fn may_have_faults(&self) -> bool {
        true
    }

    fn title(&self) -> String {
        format!("A program's tiling of the {0} × {0} board", 1 << self.outline.k)
    }

    fn labels(&self, sheet: &Sheet) -> Vec<Label> {
        let (first, last) = sheet.bounds();
        let row = |row| (first.col..=last.col).map(move |col| Cell::new(row, col));
        let is_covered =
            |&cell: &Cell| !sheet.get(cell).ink().is_blank() && Some(cell) != self.outline.defect;
        let covered = (first.row..=last.row).flat_map(row).filter(is_covered);
        let caption = |cell: Cell| match self.outline.stop.filter(|_| self.wrong_cells().contains(&cell)) {
            Some(stop) => self.tile(stop),
            None if self.is_whole() => self.cell(cell),
            None => self.tile_on(cell),
        };
        let text = |Written { label, line }| label.or(line.map(|line| line.to_string()));
        covered.filter_map(|cell| Some(Label::on_cell(cell, text(caption(cell))?))).collect()
    }

    fn marks(&self, sheet: &Sheet) -> Vec<Overlay> {
        let Outline { k, defect, due, stop, ref beacons, .. } = self.outline;
        let mut marks = Vec::from_iter(defect.map(|defect| Mark::Defect(defect).into()));
        let board = defect.and_then(|Cell { row, col }| Board::new(k.into(), row.into(), col.into()).ok());
        let frame = board.zip(due).and_then(|(board, due)| Run::new(board, Order::Rows).frame_covering(due));
        let call = frame.map(|frame| frame.call).filter(|_| stop == Some(self.step));
        let mut small =
            if self.is_whole() && sheet.viewport().cell() < SMALLEST_SIGNED { &beacons[..] } else { &[] };
        if let Some(call) = call.filter(|call| call.square.level > sheet.coarseness()) {
            marks.extend([Mark::Waiting(call.square).into(), Mark::Tile(call.tile()).into()]);
            // The ring would hide the wrong tile's label.
            let is_ringed = Some(call.hole) != defect && !self.wrong_cells().contains(&call.hole);
            marks.extend(is_ringed.then(|| Mark::Hole(call.hole).into()));
        } else if call.is_some() && small.is_empty() {
            small = due.as_slice();
        }
        let size = BEACON << sheet.coarseness();
        let start = |at: u32| at - (at - 1) % size;
        let frame = |at: &Cell| Mark::Frame(Cell::new(start(at.row), start(at.col)), size).inked(Ink::FAULT);
        marks.extend(small.iter().map(frame));
        marks
    }
}
