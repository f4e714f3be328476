//! The board as a run had left it at some step.

use rustc_hash::FxHashMap;

use super::tables::{StepRow, StrokeRow};
use super::{Misstep, Replay};
use crate::picture::{Ink, Label, Mark, Overlay, Patch, Sheet, Subject};
use crate::{Cell, Quadrant, Square};

pub struct ReplayPicture<'a> {
    replay: &'a Replay,
    step: usize,
}

impl Replay {
    /// A step past the last is the last.
    pub fn picture(&self, step: usize) -> ReplayPicture<'_> {
        ReplayPicture { replay: self, step: step.min(self.last_step()) }
    }
}

impl StrokeRow {
    fn ink(self) -> Ink {
        match self.depth {
            Self::FOREIGN => Ink::PLAIN,
            Self::FAULTY => Ink::FAULT,
            depth => Ink::of_depth(depth),
        }
    }
}

impl ReplayPicture<'_> {
    fn now(&self) -> StepRow {
        self.replay.steps.get(self.step)
    }

    /// The stroke that shows on a cell.
    fn stroke(&self, Cell { row, col }: Cell) -> Option<StrokeRow> {
        let (Replay { strokes, last, board, .. }, made) = (self.replay, self.now().strokes as usize);
        let last = last.get(((row - 1) * board.side() + col - 1) as usize);
        let mut pile = std::iter::successors(last.row(), |&over| strokes.get(over).under.row());
        pile.find(|&stroke| stroke < made).map(|stroke| strokes.get(stroke))
    }

    /// The stroke that stands for a drawn cell. Of a square of cells, a larger tile can reach only a corner.
    fn drawn(&self, drawn: Cell, level: u32) -> Option<StrokeRow> {
        let first = |line: u32| ((line - 1) << level) + 1;
        let square = Square { top: first(drawn.row), left: first(drawn.col), level };
        let corners = &Quadrant::ALL[..if level == 0 { 1 } else { 4 }];
        let strokes = corners.iter().filter_map(|&corner| self.stroke(square.corner(corner)));
        strokes.min_by_key(|stroke| stroke.ink())
    }

    /// The square of the call that is running, where its tile shows which that is.
    fn active(&self) -> Option<Square> {
        self.replay.calls.get(self.now().call.row()?).square()
    }
}

impl Subject for ReplayPicture<'_> {
    fn last_cell(&self) -> Cell {
        self.replay.board.square().corner(Quadrant::BottomRight)
    }

    fn may_have_faults(&self) -> bool {
        self.replay.wrong.is_some()
    }

    fn fill(&self, sheet: &mut Sheet) {
        let Replay { strokes, board, wrong, finished, .. } = self.replay;
        let (level, (first, last)) = (sheet.coarseness(), sheet.bounds());
        let is_over = self.step == self.replay.last_step() && *finished && strokes.len() > 0;
        self.active().into_iter().for_each(|square| sheet.shade(square, Ink::ACTIVE));
        let row_of = |row: u32| -> Vec<Option<StrokeRow>> {
            let cols = first.col..=last.col;
            if row > last.row {
                Vec::new()
            } else {
                cols.map(|col| self.drawn(Cell::new(row, col), level)).collect()
            }
        };
        let mut below = row_of(first.row);
        for row in first.row..=last.row {
            let here = std::mem::replace(&mut below, row_of(row + 1));
            for (at, stroke) in here.iter().enumerate() {
                let cell = Cell::new(row, first.col + at as u32);
                if let &Some(stroke) = stroke {
                    let joins = |next: Option<&Option<StrokeRow>>| {
                        next.copied().flatten().is_some_and(|next| next.piece == stroke.piece)
                    };
                    sheet.put(cell, Patch::new(stroke.ink(), joins(here.get(at + 1)), joins(below.get(at))));
                } else if is_over {
                    sheet.put(cell, Patch::new(Ink::UNCOVERED, false, false));
                }
            }
        }
        let Cell { row: top, col: left } = board.defect();
        if level > 0 || self.stroke(board.defect()).is_none() {
            sheet.shade(Square { top, left, level: 0 }, Ink::DEFECT);
        }
        // A fault is never merged away.
        let made = if level > 0 && wrong.is_some() { self.now().strokes as usize } else { 0 };
        let faults = strokes.rows(0..made).filter(|stroke| stroke.depth == StrokeRow::FAULTY);
        let faults = faults.filter_map(|stroke| stroke.spot.cell());
        faults.for_each(|cell| sheet.shade(Square { top: cell.row, left: cell.col, level: 0 }, Ink::FAULT));
    }

    fn title(&self) -> String {
        let (side, Cell { row, col }) = (self.replay.board.side(), self.replay.board.defect());
        format!("A program's tiles on a {side} × {side} board with its defect at ({row}, {col})")
    }

    fn labels(&self, sheet: &Sheet) -> Vec<Label> {
        let (first, last) = sheet.bounds();
        let cells =
            (first.row..=last.row).flat_map(|row| (first.col..=last.col).map(move |col| Cell::new(row, col)));
        let Replay { labels, relabels, .. } = self.replay;
        let made = relabels.rows(0..relabels.len()).take_while(|relabel| relabel.step as usize <= self.step);
        let newer: FxHashMap<_, _> = made.map(|relabel| (relabel.spot.cell(), relabel.value)).collect();
        let label = |cell| {
            let laid = labels.get(self.stroke(cell)?.piece as usize);
            Some(Label::on_cell(cell, self.replay.label(*newer.get(&Some(cell)).unwrap_or(&laid))?))
        };
        cells.filter_map(label).collect()
    }

    fn marks(&self, _sheet: &Sheet) -> Vec<Overlay> {
        let Replay { board, wrong, .. } = self.replay;
        let defect = board.defect();
        // Hatching would hide a tile that covers it.
        let defect = if self.stroke(defect).is_some() { Mark::Hole(defect) } else { Mark::Defect(defect) };
        let mut marks = vec![defect.into()];
        match wrong.as_ref().filter(|wrong| wrong.step == self.step) {
            Some(wrong) => {
                marks.extend(wrong.due.map(|tile| Mark::Tile(tile).into()));
                if let Misstep::CellLeft { cell } = wrong.misstep {
                    marks.push(Mark::Cross(cell).inked(Ink::FAULT));
                }
            }
            None => marks.extend(self.active().map(|square| Mark::Square(square).into())),
        }
        marks
    }
}
