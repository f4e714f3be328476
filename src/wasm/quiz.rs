//! The quiz. A question crosses with only what may be shown; its solution comes with the grade.

mod grade;

use wasm_bindgen::prelude::*;

use super::args::{self, Checked, JsView, field};
use super::canvas::{JsPainted, JsTarget, draw};
use super::puzzle::read_defect;
use super::values::{Record, cell, list};
use crate::picture::{Ink, Patch, Sheet, Subject};
use crate::quiz::{Ask, Input, K_RANGE, Question, Round, Setup};
use crate::{Cell, Frame, Kind, Run, Square};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What is left out comes from the seed. */
export interface QuizSetup { seed: number; k?: number; row?: number; col?: number; order?: Order }
export interface Area { row: number; col: number; size: number }
/**
 * `call` is the square of the call in question, and `area` the one to answer in. `hole` is the call's,
 * unless that is what is asked. `rest` is the order's quadrants after its first.
 */
export interface Question {
  kind: "hole-quadrant" | "tile-count" | "next-tile" | "next-call" | "call-hole";
  depth: number; call: Area; area: Area; covered: Cell[]; hole?: Cell; choices?: number[]; rest?: Quadrant[]
}
export interface Round extends Run { questions: Question[] }
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "QuizSetup")]
    pub type JsSetup;
}

fn given(object: &JsValue, name: &str) -> Option<JsValue> {
    Some(field(object, name)).filter(|value| !value.is_undefined())
}

fn round(setup: &JsValue) -> Checked<Round> {
    let seed = args::whole_field(setup, "seed", 0, u32::MAX.into())? as u32;
    let k = given(setup, "k").map(|k| args::whole("k", &k, 0, u64::MAX)).transpose()?;
    let order = given(setup, "order").map(|name| args::order(&name)).transpose()?;
    Ok(Round::new(seed, Setup { k, defect: read_defect(setup)?, order })?)
}

fn nth(round: &Round, index: usize) -> Checked<Question> {
    round.questions.get(index).copied().ok_or_else(|| args::refuse("the round has no such question"))
}

fn area(square: Square) -> Record {
    Record::new().with("row", square.top).with("col", square.left).with("size", square.size())
}

fn of_kind(kind: &str) -> Record {
    Record::new().with("kind", kind)
}

fn answered_in(question: &Question) -> Square {
    match question.input() {
        Input::Quadrant(square) | Input::Cell(square) | Input::Tile(square) => square,
        Input::Number(_) => question.frame.call.square,
    }
}

/// The calls whose tiles are on the board when the question is asked.
fn laid(run: Run, question: &Question) -> impl Iterator<Item = Frame> {
    let past = run.events_from(1).take(question.step() as usize);
    past.filter(|event| event.kind == Kind::Place).map(|event| event.frame)
}

fn question(run: Run, question: &Question) -> Record {
    let Question { frame, ask } = *question;
    let with_hole = |kind| of_kind(kind).with("hole", cell(frame.call.hole));
    let asked = match ask {
        Ask::HoleQuadrant => of_kind("hole-quadrant"),
        Ask::TileCount { choices } => of_kind("tile-count").with("choices", list(choices.map(|n| n as u32))),
        Ask::NextTile => with_hole("next-tile"),
        Ask::NextCall { .. } => {
            with_hole("next-call").with("rest", list(frame.quadrants()[1..].iter().map(|next| next.name())))
        }
        Ask::CallHole { .. } => of_kind("call-hole"),
    };
    asked
        .with("depth", frame.depth)
        .with("call", area(frame.call.square))
        .with("area", area(answered_in(question)))
        .with("covered", list(laid(run, question).flat_map(|frame| frame.call.tile().cells()).map(cell)))
}

/// The least and the greatest k of a round.
#[wasm_bindgen(js_name = quizSizes, unchecked_return_type = "[number, number]")]
pub fn quiz_sizes() -> JsValue {
    list([*K_RANGE.start() as u32, *K_RANGE.end() as u32])
}

#[wasm_bindgen(js_name = quizRound, unchecked_return_type = "Round")]
pub fn quiz_round(setup: &JsSetup) -> Checked<JsValue> {
    let Round { run, questions } = round(setup)?;
    Ok(Record::new()
        .with("k", run.board.k())
        .with("row", run.board.defect().row)
        .with("col", run.board.defect().col)
        .with("order", run.order.name())
        .with("questions", list(questions.iter().map(|asked| question(run, asked))))
        .into())
}

/// The board as a question finds it, with the square to answer in lit. The lesson's own picture would
/// mark the active call and its hole, which are often the answer.
struct Asked(Run, Question);

impl Subject for Asked {
    fn last_cell(&self) -> Cell {
        Cell::new(self.0.board.side(), self.0.board.side())
    }

    fn fill(&self, sheet: &mut Sheet) {
        let Self(run, question) = self;
        sheet.shade(answered_in(question), Ink::ACTIVE);
        sheet.put(run.board.defect(), Patch::new(Ink::DEFECT, false, false));
        for frame in laid(*run, question) {
            sheet.lay(frame.call.tile(), Ink::of_depth(frame.depth));
        }
    }

    fn title(&self) -> String {
        "A question on L-tromino tiling".into()
    }
}

#[wasm_bindgen(js_name = paintQuestion)]
pub fn paint_question(target: &JsTarget, setup: &JsSetup, index: usize, view: &JsView) -> Checked<JsPainted> {
    let round = round(setup)?;
    draw(target, &Asked(round.run, nth(&round, index)?), view)
}
