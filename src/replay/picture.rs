//! The board as a run had left it at some step.

use rustc_hash::FxHashMap;

use super::laying::Stroke;
use super::matching::Matching;
use super::{Following, Misstep, Replay};
use crate::picture::{Ink, Label, Mark, Overlay, Patch, Sheet, Subject};
use crate::{Call, Cell, Quadrant, Square};

/// What painting needs to know of the strokes.
pub(super) struct Inking {
    inks: Vec<Ink>,
    /// For each cell, its last stroke; and for each stroke, the one that it went over.
    last: Vec<Option<u32>>,
    under: Vec<Option<u32>>,
    /// The recursion's call that each of the program's calls has shown itself to be.
    calls: FxHashMap<usize, Call>,
}

impl Inking {
    pub fn new(matching: &Matching, following: Following, is_right: bool) -> Self {
        let (expected, strokes) = (matching.expected, &matching.laying.strokes);
        let mut last = vec![None; expected.cells()];
        let replace = |(stroke, index): (&Stroke, u32)| last[expected.index(stroke.cell?)].replace(index);
        let under: Vec<Option<u32>> = strokes.iter().zip(0..).map(replace).collect();
        let ink = |(stroke, under): (&Stroke, &Option<u32>)| {
            let piece = stroke.piece as usize;
            let is_in_place = stroke.cell.and_then(|cell| expected.covering(cell)) == matching.meant[piece];
            // A listed tile is right or wrong as a whole.
            let is_sound = if following == Following::List { matching.is_exact[piece] } else { is_in_place };
            let is_alone = under.is_none_or(|under| strokes[under as usize].piece == stroke.piece);
            match matching.meant[piece] {
                _ if is_right && !matching.is_exact[piece] => Ink::PLAIN,
                Some(call) if is_right || is_sound && is_alone => {
                    Ink::of_depth(expected.board.k() - expected.calls[call].square.level)
                }
                _ => Ink::FAULT,
            }
        };
        let inks = strokes.iter().zip(&under).map(ink).collect();
        let exact = (0..matching.meant.len()).rev().filter(|&piece| matching.is_exact[piece]);
        let calls =
            exact.filter_map(|piece| Some((matching.owners[piece]?, expected.calls[matching.meant[piece]?])));
        let calls = calls.filter(|&(owner, _)| matching.trace.calls[owner].parent.is_some()).collect();
        Self { inks, last, under, calls }
    }
}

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

impl ReplayPicture<'_> {
    /// The stroke that shows on a cell.
    fn stroke(&self, cell: Cell) -> Option<usize> {
        let Replay { inking, expected, steps, .. } = self.replay;
        let mut strokes =
            std::iter::successors(inking.last[expected.index(cell)], |&over| inking.under[over as usize]);
        strokes.find(|&stroke| (stroke as usize) < steps.all[self.step].strokes).map(|stroke| stroke as usize)
    }

    /// The stroke that stands for a drawn cell. Of a square of cells, a larger tile can reach only a corner.
    fn drawn(&self, drawn: Cell, level: u32) -> Option<usize> {
        let first = |line: u32| ((line - 1) << level) + 1;
        let square = Square { top: first(drawn.row), left: first(drawn.col), level };
        let corners = &Quadrant::ALL[..if level == 0 { 1 } else { 4 }];
        let strokes = corners.iter().filter_map(|&corner| self.stroke(square.corner(corner)));
        strokes.min_by_key(|&stroke| self.replay.inking.inks[stroke])
    }

    /// The square of the call that is running, where its tile shows which that is.
    fn active(&self) -> Option<Square> {
        let owner = self.replay.trace.owner_at(self.replay.steps.all[self.step].visit?);
        Some(self.replay.inking.calls.get(&owner)?.square)
    }
}

impl Subject for ReplayPicture<'_> {
    fn last_cell(&self) -> Cell {
        self.replay.expected.board.square().corner(Quadrant::BottomRight)
    }

    fn may_have_faults(&self) -> bool {
        self.replay.wrong.is_some()
    }

    fn fill(&self, sheet: &mut Sheet) {
        let Replay { inking, laying, expected, steps, .. } = self.replay;
        let (level, (first, last)) = (sheet.coarseness(), sheet.bounds());
        let is_over =
            self.step == self.replay.last_step() && self.replay.finished && !laying.strokes.is_empty();
        self.active().into_iter().for_each(|square| sheet.shade(square, Ink::ACTIVE));
        let piece = |stroke: usize| laying.strokes[stroke].piece;
        let row_of = |row: u32| -> Vec<Option<usize>> {
            let cols = first.col..=last.col;
            if row > last.row {
                Vec::new()
            } else {
                cols.map(|col| self.drawn(Cell::new(row, col), level)).collect()
            }
        };
        let mut below = row_of(first.row);
        for row in first.row..=last.row {
            let strokes = std::mem::replace(&mut below, row_of(row + 1));
            for (at, stroke) in strokes.iter().enumerate() {
                let cell = Cell::new(row, first.col + at as u32);
                if let &Some(stroke) = stroke {
                    let joins = |next: Option<&Option<usize>>| {
                        next.copied().flatten().map(piece) == Some(piece(stroke))
                    };
                    sheet.put(
                        cell,
                        Patch::new(inking.inks[stroke], joins(strokes.get(at + 1)), joins(below.get(at))),
                    );
                } else if is_over {
                    sheet.put(cell, Patch::new(Ink::UNCOVERED, false, false));
                }
            }
        }
        let Cell { row: top, col: left } = expected.board.defect();
        if level > 0 || self.stroke(expected.board.defect()).is_none() {
            sheet.shade(Square { top, left, level: 0 }, Ink::DEFECT);
        }
        // A fault is never merged away.
        let made = laying.strokes[..steps.all[self.step].strokes].iter().zip(&inking.inks);
        let faults =
            made.filter(|&(_, &ink)| level > 0 && ink == Ink::FAULT).filter_map(|(stroke, _)| stroke.cell);
        faults.for_each(|cell| sheet.shade(Square { top: cell.row, left: cell.col, level: 0 }, Ink::FAULT));
    }

    fn title(&self) -> String {
        let (side, Cell { row, col }) =
            (self.replay.expected.board.side(), self.replay.expected.board.defect());
        format!("A program's tiles on a {side} × {side} board with its defect at ({row}, {col})")
    }

    fn labels(&self, sheet: &Sheet) -> Vec<Label> {
        let (laying, (first, last)) = (&self.replay.laying, sheet.bounds());
        let cells =
            (first.row..=last.row).flat_map(|row| (first.col..=last.col).map(move |col| Cell::new(row, col)));
        let label =
            |cell| Some(Label::on_cell(cell, laying.label(laying.strokes[self.stroke(cell)?].piece)?));
        cells.filter_map(label).collect()
    }

    fn marks(&self, _sheet: &Sheet) -> Vec<Overlay> {
        let Replay { expected, wrong, .. } = self.replay;
        let defect = expected.board.defect();
        // Hatching would hide a tile that covers it.
        let defect = if self.stroke(defect).is_some() { Mark::Hole(defect) } else { Mark::Defect(defect) };
        let mut marks = vec![defect.into()];
        match wrong.as_ref().filter(|(_, wrong)| wrong.step == self.step) {
            Some((moment, _)) => {
                marks.extend(moment.due.map(|call| Mark::Tile(expected.calls[call].tile()).into()));
                if let Misstep::CellLeft { cell } = moment.misstep {
                    marks.push(Mark::Cross(cell).inked(Ink::FAULT));
                }
            }
            None => marks.extend(self.active().map(|square| Mark::Square(square).into())),
        }
        marks
    }
}
