//! An answer as written, not yet judged: a table of labels, which is a grid or a list of tiles.

use std::ops::Range;

use super::label::Label;
use crate::judge::findings::{MAX_CHECK_K, Note, Unreadable};
use crate::judge::terms::Layout;
use crate::{Cell, Quadrant, Tile};

#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub k: u32,
    pub layout: Layout,
    /// A list's rows have the three numbers of an [`Entry`].
    pub width: usize,
    /// Row after row. The last one may be short.
    pub values: Vec<Label>,
    /// The line that each row starts on.
    pub lines: Vec<u32>,
    /// The text behind the labels that are names.
    pub names: Vec<String>,
    /// Whether the text gives each tile's three cells, in place of its corner and shape.
    pub by_cells: bool,
    /// The defect that the input names, where that is echoed above the answer.
    pub echo: Option<Cell>,
    pub notes: Vec<Note>,
    /// The first row that does not fit. It is an error unless the text holds several answers.
    pub(super) ragged: Option<Unreadable>,
}

/// How many tiles the board of this `k` has.
pub fn tiles(k: u32) -> usize {
    (1 << (2 * k)) / 3
}

/// The k of the board whose whole answer has this many rows of this width.
pub fn k_of(width: usize, rows: usize) -> Option<u32> {
    (1..=MAX_CHECK_K).find(|&k| [(1 << k, 1 << k), (3, tiles(k))].contains(&(width, rows)))
}

impl Answer {
    pub fn is_grid(&self) -> bool {
        self.layout == Layout::Grid
    }

    /// How many values of the text it was read from.
    pub fn value_count(&self) -> usize {
        self.values.len() << u32::from(self.by_cells)
    }

    /// Whether it has just as many values as its board asks for.
    pub fn is_whole(&self) -> bool {
        let side = 1 << self.k;
        (self.width, self.values.len())
            == if self.is_grid() { (side, side * side) } else { (3, side * side - 1) }
    }

    /// What a grid has on `cell`. It is blank past the end of the text.
    pub fn label(&self, cell: Cell) -> Label {
        let index = (cell.row as usize - 1) * self.width + cell.col as usize - 1;
        self.values.get(index).copied().unwrap_or(Label::BLANK)
    }

    pub fn spell(&self, label: Label) -> String {
        label.text(|index| self.names[index].clone())
    }

    /// A list's tiles. A grid has none.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry> + Clone {
        let rows = if self.is_grid() { &[] } else { self.values.as_chunks().0 };
        rows.iter().map(|&[x, y, shape]| Entry { x: x.0, y: y.0, shape: shape.0 })
    }

    /// A list's tile at `index`.
    pub fn entry(&self, index: usize) -> Entry {
        let [x, y, shape] = self.values.as_chunks().0[index];
        Entry { x: x.0, y: y.0, shape: shape.0 }
    }

    pub(super) fn keep(&mut self, rows: Range<usize>) {
        self.values.truncate(rows.end * self.width);
        self.values.drain(..rows.start * self.width);
        self.lines.truncate(rows.end);
        self.lines.drain(..rows.start);
    }
}

/// A listed tile: its corner cell's row `x` and column `y`, from 1, and its shape as written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub x: i32,
    pub y: i32,
    pub shape: i32,
}

/// Every way to give the four shapes the numbers 0 to 3.
pub fn shape_numberings() -> impl Iterator<Item = [i32; 4]> {
    let codes = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    codes.filter(|numbers| (0..4).all(|number| numbers.contains(&number)))
}

impl Entry {
    /// The tile on three cells whose rows are `stride` values apart, each before its column.
    /// Its shape is 0 unless they are an L.
    pub fn of_cells(values: &[Label], stride: usize) -> Self {
        let cell = |nth: usize| [0, 1].map(|axis| values[nth % 3 * stride + axis].0);
        let bent = (0..3).find_map(|corner| {
            let [[x, y], a, b] = [corner, corner + 1, corner + 2].map(cell);
            let ([level, across], [down, upright]) = if a[0] == x { (a, b) } else { (b, a) };
            let is_l = (level, upright) == (x, y) && across.abs_diff(y) == 1 && down.abs_diff(x) == 1;
            is_l.then(|| Self { x, y, shape: Quadrant::new(down > x, across > y) as i32 + 1 })
        });
        bent.unwrap_or(Self { x: values[0].0, y: values[1].0, shape: 0 })
    }

    pub fn moved(self, by: i32) -> Self {
        Self { x: self.x.saturating_add(by), y: self.y.saturating_add(by), ..self }
    }

    /// The cell that its 2×2 block lacks, if its shape is one of the four.
    pub fn missing(self) -> Option<Quadrant> {
        Quadrant::ALL.get((self.shape as usize).wrapping_sub(1)).copied()
    }

    /// Its tile, if the shape is one of the four and all of it is on the board.
    #[inline]
    pub fn tile(self, side: u32) -> Option<Tile> {
        let missing = self.missing()?;
        let row = (self.x as u32).wrapping_sub(missing.opposite().down());
        let col = (self.y as u32).wrapping_sub(missing.opposite().across());
        let is_on_board = (1..side).contains(&row) && (1..side).contains(&col);
        is_on_board.then_some(Tile { origin: Cell::new(row, col), missing })
    }

    /// Those of its cells that are on the board, its corner first. With no known shape, that is its corner at most.
    pub fn cells(self, side: u32) -> impl Iterator<Item = Cell> {
        let (x, y) = (self.x as u32, self.y as u32);
        let reach = |from: u32, onward: u32| from.wrapping_add(2 * onward).wrapping_sub(1);
        let arms =
            self.missing().map(|to| [Cell::new(reach(x, to.down()), y), Cell::new(x, reach(y, to.across()))]);
        let on_board = move |cell: &Cell| (1..=side).contains(&cell.row) && (1..=side).contains(&cell.col);
        [Cell::new(x, y)].into_iter().chain(arms.into_iter().flatten()).filter(on_board)
    }
}
