//! An answer as written, not yet judged.

use super::label::{Label, Spellings};
use crate::judge::findings::Note;
use crate::judge::format::Layout;
use crate::{Cell, Quadrant, Tile};

#[derive(Clone, Debug)]
pub(in crate::judge) struct Answer {
    pub k: u32,
    pub body: Body,
    /// The line that each row of a grid, or each tile of a list, starts on.
    pub lines: Vec<u32>,
    /// The defect that the input names, where that is echoed above the answer.
    pub echo: Option<Cell>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub(in crate::judge) enum Body {
    Grid(Grid),
    List(List),
}

#[derive(Clone, Debug)]
pub(in crate::judge) struct Grid {
    pub width: usize,
    /// Row after row. The last one may be short.
    pub labels: Vec<Label>,
    pub spellings: Spellings,
}

#[derive(Clone, Debug)]
pub(in crate::judge) struct List {
    /// The three numbers of each [`Entry`]. The last may lack some.
    pub numbers: Vec<Label>,
    /// Whether the text gives each tile's three cells, in place of its corner and shape.
    pub by_cells: bool,
}

impl Answer {
    pub fn layout(&self) -> Layout {
        if matches!(self.body, Body::Grid(_)) { Layout::Grid } else { Layout::List }
    }

    /// How many values of the text it was read from.
    pub fn value_count(&self) -> usize {
        match &self.body {
            Body::Grid(grid) => grid.labels.len(),
            Body::List(list) => list.numbers.len() << u32::from(list.by_cells),
        }
    }

    /// Whether it has just as many values as its board asks for.
    pub fn is_whole(&self) -> bool {
        let cells = 1 << (2 * self.k);
        match &self.body {
            Body::Grid(grid) => grid.width == 1 << self.k && grid.labels.len() == cells,
            Body::List(list) => list.numbers.len() == cells - 1,
        }
    }
}

impl Grid {
    /// Blank past the end of the text.
    #[inline]
    pub fn label(&self, cell: Cell) -> Label {
        let index = (cell.row as usize - 1) * self.width + cell.col as usize - 1;
        self.labels.get(index).copied().unwrap_or(Label::BLANK)
    }
}

impl List {
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry> + Clone {
        self.numbers.as_chunks().0.iter().map(|&[x, y, shape]| Entry { x: x.0, y: y.0, shape: shape.0 })
    }
}

/// A listed tile: its corner cell's row `x` and column `y`, from 1, and its shape as written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::judge) struct Entry {
    pub x: i32,
    pub y: i32,
    pub shape: i32,
}

/// Every way to give the four shapes the numbers 0 to 3.
pub(in crate::judge) fn shape_numberings() -> impl Iterator<Item = [i32; 4]> {
    let codes = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    codes.filter(|numbers| (0..4).all(|number| numbers.contains(&number)))
}

impl Entry {
    /// The tile on three cells, each a row and a column. Its shape is 0 unless they are an L.
    pub fn of_cells(cells: [[i32; 2]; 3]) -> Self {
        let mut turns = (0..3).map(|corner| [corner, corner + 1, corner + 2].map(|at| cells[at % 3]));
        let bent = turns.find_map(|[[x, y], a, b]| {
            let (level, upright) = if a[0] == x { (a, b) } else { (b, a) };
            let is_l =
                level[0] == x && upright[1] == y && level[1].abs_diff(y) == 1 && upright[0].abs_diff(x) == 1;
            is_l.then(|| Self { x, y, shape: Quadrant::new(upright[0] > x, level[1] > y) as i32 + 1 })
        });
        bent.unwrap_or(Self { x: cells[0][0], y: cells[0][1], shape: 0 })
    }

    pub fn moved(self, by: i32) -> Self {
        Self { x: self.x.saturating_add(by), y: self.y.saturating_add(by), ..self }
    }

    /// The cell that its 2×2 block lacks, if its shape is one of the four.
    #[inline]
    pub fn missing(self) -> Option<Quadrant> {
        Quadrant::ALL.get((self.shape as usize).wrapping_sub(1)).copied()
    }

    /// Its tile, if the shape is one of the four and all of it is on the board.
    #[inline]
    pub fn tile(self, side: u32) -> Option<Tile> {
        let missing = self.missing()?;
        let row = (self.x as u32).wrapping_sub(missing.opposite().down());
        let col = (self.y as u32).wrapping_sub(missing.opposite().across());
        ((1..side).contains(&row) && (1..side).contains(&col))
            .then_some(Tile { origin: Cell::new(row, col), missing })
    }

    /// Those of its cells that are on the board. With no known shape, that is its corner at most.
    pub fn cells_on_board(self, side: u32) -> impl Iterator<Item = Cell> {
        let (x, y) = (self.x as u32, self.y as u32);
        let arms = self.missing().map(|missing| {
            let reach = |from: u32, onward: u32| from.wrapping_add(2 * onward).wrapping_sub(1);
            [Cell::new(reach(x, missing.down()), y), Cell::new(x, reach(y, missing.across()))]
        });
        let on_board = move |cell: &Cell| (1..=side).contains(&cell.row) && (1..=side).contains(&cell.col);
        [Cell::new(x, y)].into_iter().chain(arms.into_iter().flatten()).filter(on_board)
    }
}
