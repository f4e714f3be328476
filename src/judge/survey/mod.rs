//! Lays an answer on its board and lists its faults.

mod cover;
mod gaps;
mod grid;
mod groups;
mod list;
mod odd;
mod reuse;
mod rules;

pub use cover::CellState;
pub(super) use cover::{Cover, cells_of};

use super::findings::{Fault, FaultKind, Totals};
use super::hints::Hints;
use super::read::{Answer, Body, Grid};
use crate::Cell;

#[derive(Clone, Debug)]
pub(super) struct Survey {
    pub answer: Answer,
    pub cover: Cover,
    /// Whether the text has just as many values as the board asks for.
    pub is_whole: bool,
    /// Whether it tiles the board, whatever a judge may think of how it is printed.
    pub is_tiling: bool,
    /// Whether it is a grid that is numbered as P1911 asks.
    pub row_by_row: bool,
    /// What the judge of a given format would reject besides.
    pub objections: Vec<Fault>,
}

impl Survey {
    pub fn new(mut answer: Answer, text: &str, hints: Hints) -> Self {
        let (mut cover, is_whole) = (Cover::new(answer.k), answer.is_whole());
        match &mut answer.body {
            Body::Grid(grid) => {
                if !is_whole {
                    grid::fit_to_board(&mut cover, grid, &answer.lines);
                }
                answer.notes.extend(grid::lay(&mut cover, grid, hints, answer.echo));
            }
            Body::List(list) => list::lay(&mut cover, list, &answer.lines, hints, answer.echo),
        }
        gaps::add(&mut cover);
        if matches!(cover.faults.first().map(|fault| &fault.kind), Some(FaultKind::WrongSize { .. })) {
            // The other faults of a grid that was forced onto this board would only mislead.
            cover.faults.truncate(1);
            cover.totals = Totals::default();
        }
        let is_tiling = cover.faults.is_empty();
        let row_by_row = is_tiling
            && matches!(&answer.body, Body::Grid(grid) if rules::misnumbered(&cover, grid).is_none());
        let own = cover.faults.len();
        if let Some(format) = hints.format {
            rules::apply(format, &mut cover, &mut answer, text, hints);
        }
        let objections = cover.faults.split_off(own);
        Self { answer, cover, is_whole, is_tiling, row_by_row, objections }
    }

    pub fn grid(&self) -> Option<&Grid> {
        if let Body::Grid(grid) = &self.answer.body { Some(grid) } else { None }
    }

    /// The line of the text that put something on `cell`.
    pub fn line(&self, cell: Cell) -> Option<u32> {
        let row = if self.grid().is_some() { cell.row } else { self.cover.owner(cell) };
        self.answer.lines.get((row as usize).checked_sub(1)?).copied()
    }

    /// Something that grows as the answer goes on: a tile's place in a list, or its label in a grid.
    #[inline]
    pub fn rank(&self, owner: u32) -> i32 {
        self.grid()
            .map_or(owner as i32, |grid| grid.labels[self.cover.groups[owner as usize].first as usize].0)
    }

    /// Faults of the whole answer come first. Then a grid's odd cells come before the labels that they spoil,
    /// and a list's tiles before the gaps that they leave.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = [&self.cover.faults[..], &self.objections].concat();
        for fault in &mut faults {
            fault.line = fault.line.or_else(|| self.line(*fault.cells.first()?));
        }
        faults.sort_by_key(|fault| match fault.kind {
            FaultKind::WrongLayout { .. } => 0,
            FaultKind::WrongSize { .. } | FaultKind::WrongCount { .. } => 1,
            FaultKind::CoveredDefect | FaultKind::SharedWithDefect { .. } => 2,
            FaultKind::StrayLabel { .. } | FaultKind::Overwritten { .. } => 3,
            FaultKind::Uncovered { .. } if self.grid().is_some() => 3,
            FaultKind::Uncovered { .. } => 5,
            _ => 4,
        });
        faults
    }
}
