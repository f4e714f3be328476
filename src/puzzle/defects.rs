//! The map of where a defect can be on a board of some size, and how many tilings each place leaves.

use serde::{Deserialize, Serialize};

use super::{Position, Verdict};
use crate::picture::{Ink, Label, Mark, Overlay, Patch, Sheet, Subject};
use crate::{Cell, Square};

/// How much of a cell's width a character takes in the smallest type, in CSS pixels.
const CHARACTER_PIXELS: f64 = 7.7;

/// Cells that the board's flips and turns carry into each other, so that one count serves them all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DefectCount {
    pub cells: Vec<Cell>,
    pub ways: u128,
}

/// It is counted a piece at a time, from the corners inward, so that it can be shown as it grows.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DefectMap {
    /// Only its size matters, and its defect, which is framed.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Puzzle"))]
    pub position: Position,
    pub counts: Vec<DefectCount>,
}

impl DefectMap {
    /// The count for the first cell that has none; `None` once the map is whole.
    pub fn next_count(&self) -> Option<DefectCount> {
        let (rows, cols) = (self.position.rows(), self.position.cols());
        let mut cells = (1..=rows).flat_map(|row| (1..=cols).map(move |col| Cell::new(row, col)));
        let defect = cells.find(|cell| !self.counts.iter().any(|count| count.cells.contains(cell)))?;
        let ways = match Position::empty(rows, cols, Some(defect)).verdict() {
            Verdict::Solved => 1,
            Verdict::Open { ways } => ways,
            Verdict::NoTiling { .. } => 0,
        };
        Some(DefectCount { cells: images(defect, rows, cols), ways })
    }

    fn possible(&self) -> impl Iterator<Item = (Cell, u128)> {
        self.ways_by_cell().filter(|&(_, ways)| ways > 0)
    }

    fn ways_by_cell(&self) -> impl Iterator<Item = (Cell, u128)> {
        self.counts.iter().flat_map(|count| count.cells.iter().map(|&cell| (cell, count.ways)))
    }
}

fn images(Cell { row, col }: Cell, rows: u32, cols: u32) -> Vec<Cell> {
    let mut images = Vec::new();
    for row in [row, rows + 1 - row] {
        for col in [col, cols + 1 - col] {
            images.push(Cell::new(row, col));
            if rows == cols {
                images.push(Cell::new(col, row));
            }
        }
    }
    images.sort();
    images.dedup();
    images
}

impl Subject for DefectMap {
    fn last_cell(&self) -> Cell {
        Cell::new(self.position.rows(), self.position.cols())
    }

    fn title(&self) -> String {
        let Cell { row: rows, col: cols } = self.last_cell();
        format!("The tilings of a {rows}×{cols} board with its defect at each cell")
    }

    /// The more tilings, the stronger the colour.
    fn fill(&self, sheet: &mut Sheet) {
        let most = self.possible().map(|(_, ways)| ways).max().unwrap_or(0);
        let least = self.possible().map(|(_, ways)| ways).min().unwrap_or(0);
        // The ramp has a tone for each depth that a board of this size could have.
        let side = self.position.rows().max(self.position.cols());
        let quietest = side.next_power_of_two().ilog2().saturating_sub(1);
        for (cell, ways) in self.possible() {
            let share = (ways - least) as f64 / (most - least).max(1) as f64;
            let tone = ((1.0 - share) * f64::from(quietest)).round() as u32;
            sheet.put(cell, Patch::new(Ink::of_depth(tone), false, false));
        }
    }

    /// Counts too long for a cell are rounded to two figures, or to one.
    fn labels(&self, sheet: &Sheet) -> Vec<Label> {
        let room = (sheet.viewport().css_cell() / CHARACTER_PIXELS) as usize;
        let longest = self.possible().map(|(_, ways)| ways.to_string().len()).max().unwrap_or(0);
        let decimals = usize::from(room >= "4.0e23".len());
        let text = |ways: u128| {
            if longest <= room.max(5) { ways.to_string() } else { format!("{ways:.decimals$e}") }
        };
        self.possible().map(|(cell, ways)| Label::on_cell(cell, text(ways))).collect()
    }

    fn svg_cell(&self, _: f64) -> f64 {
        8.0 * CHARACTER_PIXELS
    }

    fn marks(&self, _: &Sheet) -> Vec<Overlay> {
        let impossible = self.ways_by_cell().filter(|&(_, ways)| ways == 0);
        let crosses = impossible.map(|(cell, _)| Overlay::from(Mark::Cross(cell)).faint(0.55));
        let chosen = self.position.defect().map(|Cell { row, col }| Square { top: row, left: col, level: 0 });
        // In line art, a frame alone would be one more outline.
        let framed = |square| [Overlay::from(Mark::Wash(square)).faint(0.15), Mark::Square(square).into()];
        crosses.chain(chosen.into_iter().flat_map(framed)).collect()
    }
}
