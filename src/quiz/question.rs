//! One question: what to show, what is asked, and the right answer with its reason.

use serde::Serialize;

use crate::{Cell, Frame, Quadrant, Square, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Ask {
    /// Which quadrant of the call's square holds its hole?
    HoleQuadrant,
    /// How many tiles does the call's square need?
    TileCount { choices: [u64; 4] },
    /// Where does the call's tile, the next to be laid, go?
    NextTile,
    /// Which quadrant does the call recurse into next? `child` is the answer.
    NextCall {
        #[serde(skip)]
        child: Frame,
    },
    /// The call is about to recurse into `child`'s square. What is the hole there?
    CallHole {
        #[serde(skip)]
        child: Frame,
    },
}

/// How a question is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A quadrant of this square, by name or by any cell in it.
    Quadrant(Square),
    /// A cell of this square.
    Cell(Square),
    /// A tile in this square, whole or as three cells.
    Tile(Square),
    Number([u64; 4]),
}

/// The right answer, and what to mark on the board to show why it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Solution {
    /// `hole` lies in `square`, which is that `quadrant`.
    HoleQuadrant { quadrant: Quadrant, square: Square, hole: Cell },
    /// `tiles` is (`cells` − 1)/3, and also 4 × `per_quadrant` + 1.
    TileCount { tiles: u64, cells: u64, per_quadrant: u64 },
    /// `tile` takes the centre cell of each quadrant but the one that has `hole`.
    NextTile { tile: Tile, hole: Cell },
    /// The call visits its quadrants in `sequence`, and has finished `done` of them.
    NextCall { quadrant: Quadrant, square: Square, sequence: [Quadrant; 4], done: usize },
    /// The call's tile `made_by` gave the quadrant its hole; if `None`, it keeps the call's own.
    CallHole { hole: Cell, made_by: Option<Tile> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The call in question. It is under way at [`step`](Self::step).
    pub frame: Frame,
    pub ask: Ask,
}

impl Question {
    /// The step to show. The event that answers the question has not happened yet.
    pub fn step(&self) -> u64 {
        match self.ask {
            Ask::TileCount { .. } => self.frame.enter,
            _ => self.lesson_step() - 1,
        }
    }

    /// The step at which the lesson shows the answer.
    pub fn lesson_step(&self) -> u64 {
        match self.ask {
            Ask::HoleQuadrant => self.frame.split(),
            Ask::TileCount { .. } => self.frame.leave(),
            Ask::NextTile => self.frame.place(),
            Ask::NextCall { child } | Ask::CallHole { child } => child.enter,
        }
    }

    /// With [`step`](Self::step), all that may be shown before the student answers.
    pub fn input(&self) -> Input {
        let square = self.frame.call.square;
        match self.ask {
            Ask::HoleQuadrant | Ask::NextCall { .. } => Input::Quadrant(square),
            Ask::TileCount { choices } => Input::Number(choices),
            Ask::NextTile => Input::Tile(square),
            Ask::CallHole { child } => Input::Cell(child.call.square),
        }
    }

    /// The square to answer in.
    pub fn framed(&self) -> Square {
        match self.input() {
            Input::Quadrant(square) | Input::Cell(square) | Input::Tile(square) => square,
            Input::Number(_) => self.frame.call.square,
        }
    }

    /// The hole to point out before the student answers, where that gives nothing away.
    pub fn given_hole(&self) -> Option<Cell> {
        matches!(self.ask, Ask::NextTile | Ask::NextCall { .. }).then_some(self.frame.call.hole)
    }

    pub fn solution(&self) -> Solution {
        let call = self.frame.call;
        let (hole, held) = (call.hole, call.square.quadrant(call.quadrant()));
        match self.ask {
            Ask::HoleQuadrant => Solution::HoleQuadrant { quadrant: call.quadrant(), square: held, hole },
            Ask::TileCount { .. } => Solution::TileCount {
                tiles: call.square.tiles(),
                cells: u64::from(call.square.size()).pow(2),
                per_quadrant: held.tiles(),
            },
            Ask::NextTile => Solution::NextTile { tile: call.tile(), hole },
            Ask::NextCall { child } => Solution::NextCall {
                quadrant: call.square.quadrant_of(child.call.hole),
                square: child.call.square,
                sequence: self.frame.quadrants(),
                done: self.frame.children().filter(|sibling| sibling.enter < child.enter).count(),
            },
            Ask::CallHole { child } => Solution::CallHole {
                hole: child.call.hole,
                made_by: (child.call.hole != hole).then(|| call.tile()),
            },
        }
    }
}
