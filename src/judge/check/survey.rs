//! What is known of an answer once it is on the board, whether it came as a grid or as a list.

use std::collections::VecDeque;

use crate::judge::{CellState, Drawing, Fault, Layout, Problem, Totals};
use crate::{Board, Cell, Quadrant, Square, Tile};

pub(in crate::judge) struct Survey {
    pub drawing: Drawing,
    pub defect: Option<Cell>,
    /// The one cell left free, if the answer is a tiling of some board, be it not the one asked for.
    pub hole: Option<Cell>,
    pub faults: Vec<Fault>,
    pub totals: Totals,
    /// For a list: a bit for each shape listed on the 2×2 block that starts at each cell.
    pub(super) listed: Vec<u8>,
}

/// Faults of the whole answer come first, and uncovered cells, which follow from the rest, last.
pub(super) fn rank(problem: &Problem) -> u8 {
    match problem {
        Problem::WrongLayout { .. } => 0,
        Problem::WrongSize { .. } | Problem::WrongCount { .. } => 1,
        Problem::CoveredDefect | Problem::SharedWithDefect { .. } => 2,
        Problem::Uncovered { .. } => 4,
        _ => 3,
    }
}

/// Counts one more fault in `total`, and says whether it is among those that are listed.
pub(super) fn tally(total: &mut u32) -> bool {
    *total += 1;
    *total <= Fault::MAX_OF_A_KIND
}

impl Survey {
    pub(super) fn new(drawing: Drawing) -> Self {
        Self {
            drawing,
            defect: None,
            hole: None,
            faults: Vec::new(),
            totals: Totals::default(),
            listed: Vec::new(),
        }
    }

    pub fn square(&self) -> Square {
        Square { top: 1, left: 1, level: self.drawing.side.ilog2() }
    }

    pub fn board(&self) -> Option<Board> {
        self.board_with(self.defect?)
    }

    pub fn board_with(&self, defect: Cell) -> Option<Board> {
        Board::new(self.square().level.into(), defect.row.into(), defect.col.into()).ok()
    }

    /// Whether a list has this tile, or a grid has one label on its three cells.
    #[inline]
    pub fn has(&self, tile: Tile) -> bool {
        if self.drawing.layout == Layout::List {
            return self.listed[self.drawing.index(tile.origin)] >> tile.missing as u8 & 1 == 1;
        }
        self.drawing.holds(tile)
    }

    /// Follows the centre tiles down to the cell that the recursion would leave free. Where they
    /// give out, the error is a cell that agrees with them as far as they go.
    pub fn trace_defect(&self) -> Result<Cell, Cell> {
        let mut square = self.square();
        while square.level > 0 {
            let origin = square.centre(Quadrant::TopLeft);
            let laid = only(|missing| self.has(Tile { origin, missing }));
            // A defect-first solver fills the defect's quadrant before it lays the centre tile.
            let begun = || only(|quadrant| square.level > 1 && self.has_any_in(square.quadrant(quadrant)));
            let Some(quadrant) = laid.or_else(begun) else {
                return Err(self.hole_of(square).unwrap_or(square.corner(Quadrant::TopLeft)));
            };
            square = square.quadrant(quadrant);
        }
        Ok(Cell::new(square.top, square.left))
    }

    /// A cell of `square` that nothing covers.
    fn hole_of(&self, square: Square) -> Option<Cell> {
        cells_of(square).find(|&cell| self.drawing.owner(cell) == 0)
    }

    fn has_any_in(&self, square: Square) -> bool {
        cells_of(square).any(|cell| self.drawing.owner(cell) != 0)
    }

    pub(super) fn add(&mut self, problem: Problem, line: Option<u32>, cells: impl IntoIterator<Item = Cell>) {
        self.faults.push(Fault { problem, line, cells: cells.into_iter().take(Fault::MAX_CELLS).collect() });
    }

    /// Counts the uncovered cells, and lists the first few connected patches of them.
    pub(super) fn add_uncovered(&mut self) {
        let is_uncovered = |state: &CellState| *state == CellState::Uncovered;
        self.totals.uncovered_cells =
            self.drawing.states.iter().map(|state| u32::from(is_uncovered(state))).sum();
        if self.totals.uncovered_cells == 0 {
            return;
        }
        let mut left: Vec<bool> = self.drawing.states.iter().map(is_uncovered).collect();
        let mut start = 0;
        for _ in 0..Fault::MAX_OF_A_KIND {
            let Some(skipped) = left[start..].iter().position(|&left| left) else { break };
            start += skipped;
            let (count, first) = take_patch(&mut left, start, self.drawing.side as usize);
            let cells: Vec<Cell> = first.into_iter().map(|index| self.drawing.cell(index)).collect();
            self.add(Problem::Uncovered { count }, self.drawing.line(cells[0]), cells);
        }
    }
}

fn only(test: impl Fn(Quadrant) -> bool) -> Option<Quadrant> {
    let mut passing = Quadrant::ALL.into_iter().filter(|&quadrant| test(quadrant));
    passing.next().filter(|_| passing.next().is_none())
}

fn cells_of(square: Square) -> impl Iterator<Item = Cell> {
    let along = move |from| from..from + square.size();
    along(square.top).flat_map(move |row| along(square.left).map(move |col| Cell::new(row, col)))
}

/// Clears the patch around `start`, a stretch of a row at a time. Returns its size and first cells.
fn take_patch(left: &mut [bool], start: usize, side: usize) -> (u32, Vec<usize>) {
    let (mut count, mut first, mut seeds) = (0, Vec::new(), VecDeque::from([start]));
    while let Some(seed) = seeds.pop_front() {
        if !left[seed] {
            continue;
        }
        let row = seed - seed % side;
        let from = seed - left[row..seed].iter().rev().take_while(|&&left| left).count();
        let to = seed + left[seed..row + side].iter().take_while(|&&left| left).count();
        left[from..to].fill(false);
        count += (to - from) as u32;
        first.extend((from..to).take(Fault::MAX_CELLS - first.len()));
        for next in [from.checked_sub(side), Some(from + side).filter(|&next| next < left.len())]
            .into_iter()
            .flatten()
        {
            seeds.extend((next..next + to - from).filter(|&at| left[at] && (at == next || !left[at - 1])));
        }
    }
    first.sort_unstable();
    (count, first)
}
