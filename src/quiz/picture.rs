//! The board as a question finds it, and then its answer. The lesson's own picture would mark the
//! active call and its hole, which are often the answer.

use super::{Ask, Grade, Input, Mistake, Question, Solution};
use crate::picture::{Ink, Mark, Overlay, Patch, Sheet, Subject};
use crate::{Cell, Quadrant, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuestionPicture {
    pub run: Run,
    pub question: Question,
    /// `None` until the answer may be shown.
    pub grade: Option<Grade>,
}

impl Subject for QuestionPicture {
    fn last_cell(&self) -> Cell {
        Cell::new(self.run.board.side(), self.run.board.side())
    }

    fn title(&self) -> String {
        let (side, Cell { row, col }) = (self.run.board.side(), self.run.board.defect());
        format!("A question on a {side}×{side} board, defect at ({row}, {col})")
    }

    fn fill(&self, sheet: &mut Sheet) {
        sheet.shade(self.question.framed(), Ink::ACTIVE);
        sheet.put(self.run.board.defect(), Patch::new(Ink::DEFECT, false, false));
        for frame in self.run.placed_by(self.question.step()) {
            sheet.lay(frame.call.tile(), Ink::of_depth(frame.depth));
        }
        if let Some(Grade { solution: Solution::NextTile { tile, .. }, .. }) = self.grade {
            sheet.lay(tile, Ink::of_depth(self.question.frame.depth));
        }
    }

    fn marks(&self, _: &Sheet) -> Vec<Overlay> {
        let defect = self.run.board.defect();
        let mut marks = match self.grade {
            Some(grade) => self.answer(grade),
            None => self.framing(),
        };
        marks.insert(0, Mark::Defect(defect).into());
        marks.extend(self.hole().filter(|&hole| hole != defect).map(|hole| Mark::Hole(hole).into()));
        marks
    }
}

impl QuestionPicture {
    fn hole(&self) -> Option<Cell> {
        match self.grade.map(|grade| grade.solution) {
            Some(Solution::HoleQuadrant { hole, .. } | Solution::CallHole { hole, .. }) => Some(hole),
            _ => self.question.given_hole(),
        }
    }

    fn framing(&self) -> Vec<Overlay> {
        let frame = Mark::Square(self.question.framed()).into();
        match self.question.input() {
            Input::Quadrant(square) => vec![Mark::Split(square).into(), frame],
            _ => vec![frame],
        }
    }

    /// The mistake goes under the solution, but for a cross, which would be lost there.
    fn answer(&self, Grade { solution, mistake, .. }: Grade) -> Vec<Overlay> {
        let call = self.question.frame.call.square;
        let mut marks: Vec<Overlay> = match self.question.ask {
            Ask::CallHole { .. } => self.framing(),
            Ask::NextTile => vec![Mark::SplitAround(call).into(), Mark::Square(call).into()],
            Ask::TileCount { .. } => vec![Mark::Split(call).into(), Mark::Square(call).into()],
            Ask::HoleQuadrant | Ask::NextCall { .. } => vec![Mark::Split(call).into()],
        };
        marks.extend(mistake.map(outline).unwrap_or_default());
        match solution {
            Solution::HoleQuadrant { square, .. } => marks.push(Mark::Square(square).into()),
            Solution::NextTile { tile, .. } => marks.push(Mark::Tile(tile).into()),
            Solution::CallHole { made_by, .. } => marks.extend(made_by.map(|tile| Mark::Tile(tile).into())),
            Solution::TileCount { per_quadrant, .. } => {
                let count = |quadrant| Mark::Badge(call.quadrant(quadrant), per_quadrant.to_string()).into();
                marks.extend(Quadrant::ALL.map(count));
                marks.push(Mark::Badge(call, "+1".into()).into());
            }
            Solution::NextCall { square, sequence, .. } => {
                marks.push(Mark::Square(square).into());
                for (turn, quadrant) in (1u32..).zip(sequence) {
                    marks.push(Mark::Badge(call.quadrant(quadrant), turn.to_string()).into());
                }
            }
        }
        marks.extend(mistake.and_then(cross).map(|cross| cross.inked(Ink::FAULT)));
        marks
    }
}

/// What was chosen in error.
fn outline(mistake: Mistake) -> Vec<Overlay> {
    match mistake {
        Mistake::NoHoleThere { square }
        | Mistake::AlreadyTiled { square }
        | Mistake::ComesLater { square } => {
            vec![Mark::Square(square).inked(Ink::FAULT)]
        }
        Mistake::OffCentre { tile } | Mistake::InHoleQuadrant { tile, .. } => {
            Overlay::wrong_tile(tile).into()
        }
        Mistake::NotCovered { .. } | Mistake::Miscounted { .. } => Vec::new(),
    }
}

fn cross(mistake: Mistake) -> Option<Mark> {
    match mistake {
        Mistake::NoHoleThere { square } => Some(Mark::Badge(square, "×".into())),
        Mistake::InHoleQuadrant { cell, .. } | Mistake::NotCovered { cell } => Some(Mark::Cross(cell)),
        _ => None,
    }
}
