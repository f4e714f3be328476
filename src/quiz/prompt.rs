//! A round with only what may be shown before the student answers.

use serde::Serialize;

use super::{Ask, Question, Round};
use crate::{Board, Cell, Order, Quadrant, Run, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Prompt {
    #[serde(flatten)]
    // Without a type of its own, tsify would have an interface extend a union.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Ask"))]
    pub ask: Ask,
    /// The depth and the square of the call in question.
    pub depth: u32,
    pub call: Square,
    /// The square to answer in.
    pub framed: Square,
    pub covered: Vec<Cell>,
    /// For "which call is next", the quadrants that the order visits after its first.
    pub rest: Vec<Quadrant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Quiz {
    #[serde(flatten)]
    pub board: Board,
    pub order: Order,
    pub prompts: Vec<Prompt>,
}

impl From<Round> for Quiz {
    fn from(Round { run, questions }: Round) -> Self {
        let prompts = questions.iter().map(|question| prompt(run, question)).collect();
        Self { board: run.board, order: run.order, prompts }
    }
}

fn prompt(run: Run, question: &Question) -> Prompt {
    let Question { frame, ask } = *question;
    Prompt {
        ask,
        depth: frame.depth,
        call: frame.call.square,
        framed: question.framed(),
        covered: run.placed_by(question.step()).flat_map(|frame| frame.call.tile().cells()).collect(),
        rest: if matches!(ask, Ask::NextCall { .. }) { frame.quadrants()[1..].to_vec() } else { Vec::new() },
    }
}
