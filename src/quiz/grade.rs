//! Marks an answer, and says what is wrong with a wrong one.

use serde::{Deserialize, Serialize};

use super::{Input, Miscount, Question, Solution};
use crate::puzzle::tile_of;
use crate::{Cell, Quadrant, Square, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// A cell, or the quadrant that it is in.
    Cell(Cell),
    Quadrant(Quadrant),
    /// A tile's cells, in any sequence.
    Cells([Cell; 3]),
    Tile(Tile),
    Number(u64),
}

/// A slip of the hand, not of the mind: the student should simply answer again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum WrongForm {
    #[error("this question takes another kind of answer")]
    #[serde(skip)]
    Kind,
    #[error("that is outside the square in question")]
    Outside,
    #[error("those three cells do not form an L")]
    NotAnL,
}

/// What is wrong with an answer. [`Question::solution`] has what is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Mistake {
    /// The chosen quadrant does not have the hole.
    NoHoleThere { square: Square },
    /// The slip that gives the chosen number, if one is known.
    Miscounted { slip: Option<Miscount> },
    /// The tile is not within the four centre cells, so it does not reach three quadrants.
    OffCentre { tile: Tile },
    /// The tile is in the centre, but covers `cell`, in the quadrant that has a hole already.
    InHoleQuadrant { tile: Tile, cell: Cell },
    /// The call on the chosen quadrant has returned.
    AlreadyTiled { square: Square },
    /// The call on the chosen quadrant is still to come, but is not the next.
    ComesLater { square: Square },
    /// The chosen cell is bare, so that call has to cover it.
    NotCovered { cell: Cell },
}

/// What is said of an answer. `step` is where the lesson shows the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Grade {
    pub solution: Solution,
    pub mistake: Option<Mistake>,
    pub step: u64,
}

impl Question {
    /// The grade of a right answer, as an answer key has it.
    pub fn key(&self) -> Grade {
        Grade { solution: self.solution(), mistake: None, step: self.lesson_step() }
    }

    /// The mistake in an answer; `None` if it is right.
    pub fn grade(&self, answer: Answer) -> Result<Option<Mistake>, WrongForm> {
        let square = self.frame.call.square;
        let mistake = match (self.solution(), self.read(answer)?) {
            (Solution::HoleQuadrant { quadrant, .. }, Answer::Quadrant(chosen))
            | (Solution::NextCall { quadrant, .. }, Answer::Quadrant(chosen))
                if chosen == quadrant =>
            {
                return Ok(None);
            }
            (Solution::TileCount { tiles, .. }, Answer::Number(chosen)) if chosen == tiles => {
                return Ok(None);
            }
            (Solution::NextTile { tile, .. }, Answer::Tile(chosen)) if chosen == tile => return Ok(None),
            (Solution::CallHole { hole, .. }, Answer::Cell(chosen)) if chosen == hole => return Ok(None),

            (Solution::HoleQuadrant { .. }, Answer::Quadrant(chosen)) => {
                Mistake::NoHoleThere { square: square.quadrant(chosen) }
            }
            (Solution::TileCount { .. }, Answer::Number(chosen)) => {
                Mistake::Miscounted { slip: Miscount::behind(chosen, square) }
            }
            (Solution::NextTile { tile: right, .. }, Answer::Tile(tile)) if tile.origin == right.origin => {
                Mistake::InHoleQuadrant { tile, cell: right.cell(right.missing) }
            }
            (Solution::NextTile { .. }, Answer::Tile(tile)) => Mistake::OffCentre { tile },
            (Solution::NextCall { sequence, done, .. }, Answer::Quadrant(chosen)) => {
                let square = square.quadrant(chosen);
                if sequence[..done].contains(&chosen) {
                    Mistake::AlreadyTiled { square }
                } else {
                    Mistake::ComesLater { square }
                }
            }
            (Solution::CallHole { .. }, Answer::Cell(cell)) => Mistake::NotCovered { cell },
            _ => return Err(WrongForm::Kind),
        };
        Ok(Some(mistake))
    }

    /// Turns cells on the board into the quadrant or tile that they stand for.
    fn read(&self, answer: Answer) -> Result<Answer, WrongForm> {
        let inside = |square: Square, cell| square.contains(cell).then_some(cell).ok_or(WrongForm::Outside);
        Ok(match (self.input(), answer) {
            (Input::Quadrant(square), Answer::Cell(cell)) => {
                Answer::Quadrant(square.quadrant_of(inside(square, cell)?))
            }
            (Input::Cell(square), Answer::Cell(cell)) => Answer::Cell(inside(square, cell)?),
            (Input::Tile(_), Answer::Cells(cells)) => {
                self.read(Answer::Tile(tile_of(cells).ok_or(WrongForm::NotAnL)?))?
            }
            (Input::Tile(square), Answer::Tile(tile)) => {
                // An L spans its block, so it is in a square only if the block's two corners are.
                inside(square, tile.origin)?;
                inside(square, tile.cell(Quadrant::BottomRight))?;
                answer
            }
            _ => answer,
        })
    }
}
