//! An answer to the quiz, and its grade as data that the page explains in either language.

use wasm_bindgen::prelude::*;

use super::{JsSetup, area, given, nth, of_kind, round};
use crate::Quadrant;
use crate::quiz::{Answer, Miscount, Mistake, Question, Solution, WrongForm};
use crate::wasm::args::{self, Checked};
use crate::wasm::puzzle::{piece, read_cell, read_cells};
use crate::wasm::values::{Record, cell, list};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Answer = { cell: Cell } | { cells: Cell[] } | { quadrant: Quadrant } | { number: number };
export type Solution =
  | { kind: "hole-quadrant"; quadrant: Quadrant; area: Area; hole: Cell }
  | { kind: "tile-count"; tiles: number; cells: number; each: number; quadrants: Area[] }
  | { kind: "next-tile"; piece: Piece; hole: Cell }
  | { kind: "next-call"; quadrant: Quadrant; area: Area; sequence: Area[] }
  | { kind: "call-hole"; hole: Cell; piece?: Piece };
/** What was chosen in error is an `area`, a `piece` or a `cell`; a piece may have a cell at fault. */
export interface Mistake {
  kind: "no-hole-there" | "off-centre" | "in-hole-quadrant" | "already-tiled" | "comes-later" | "not-covered"
    | "forgot-centre" | "covered-hole" | "counted-cells" | "one-quadrant" | "dominoes" | "miscounted";
  area?: Area; piece?: Piece; cell?: Cell
}
/** `step` is where the lesson shows the answer. */
export interface Grade { solution: Solution; mistake?: Mistake; step: bigint }
/** A slip of the hand, which is not graded. */
export type Stray = "outside" | "not-an-l";
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Answer")]
    pub type JsAnswer;
}

fn solution(question: &Question) -> Record {
    let areas =
        |quadrants: [Quadrant; 4]| list(quadrants.map(|q| area(question.frame.call.square.quadrant(q))));
    let quadrant_of = |kind, quadrant: Quadrant, square| {
        of_kind(kind).with("quadrant", quadrant.name()).with("area", area(square))
    };
    match question.solution() {
        Solution::HoleQuadrant { quadrant, square, hole } => {
            quadrant_of("hole-quadrant", quadrant, square).with("hole", cell(hole))
        }
        Solution::TileCount { tiles, cells, per_quadrant } => of_kind("tile-count")
            .with("tiles", tiles as u32)
            .with("cells", cells as u32)
            .with("each", per_quadrant as u32)
            .with("quadrants", areas(Quadrant::ALL)),
        Solution::NextTile { tile, hole } => {
            of_kind("next-tile").with("piece", piece(tile)).with("hole", cell(hole))
        }
        Solution::NextCall { quadrant, square, sequence, .. } => {
            quadrant_of("next-call", quadrant, square).with("sequence", areas(sequence))
        }
        Solution::CallHole { hole, made_by } => of_kind("call-hole")
            .with("hole", cell(hole))
            .with("piece", made_by.map(|tile| JsValue::from(piece(tile)))),
    }
}

fn mistake(mistake: Mistake) -> Record {
    match mistake {
        Mistake::NoHoleThere { square } => of_kind("no-hole-there").with("area", area(square)),
        Mistake::AlreadyTiled { square } => of_kind("already-tiled").with("area", area(square)),
        Mistake::ComesLater { square } => of_kind("comes-later").with("area", area(square)),
        Mistake::OffCentre { tile } => of_kind("off-centre").with("piece", piece(tile)),
        Mistake::InHoleQuadrant { tile, cell: at } => {
            of_kind("in-hole-quadrant").with("piece", piece(tile)).with("cell", cell(at))
        }
        Mistake::NotCovered { cell: at } => of_kind("not-covered").with("cell", cell(at)),
        Mistake::Miscounted { slip } => of_kind(match slip {
            Some(Miscount::ForgotCentre) => "forgot-centre",
            Some(Miscount::CoveredHole) => "covered-hole",
            Some(Miscount::CountedCells) => "counted-cells",
            Some(Miscount::OneQuadrant) => "one-quadrant",
            Some(Miscount::Dominoes) => "dominoes",
            None => "miscounted",
        }),
    }
}

fn answer(object: &JsValue) -> Checked<Answer> {
    Ok(if let Some(at) = given(object, "cell") {
        Answer::Cell(read_cell(&at)?)
    } else if let Some(cells) = given(object, "cells") {
        Answer::Cells(read_cells(&cells)?)
    } else if let Some(name) = given(object, "quadrant") {
        Answer::Quadrant(args::quadrant(&name)?)
    } else {
        Answer::Number(args::whole_field(object, "number", 0, u32::MAX.into())?)
    })
}

#[wasm_bindgen(js_name = gradeAnswer, unchecked_return_type = "Grade | Stray")]
pub fn grade_answer(setup: &JsSetup, index: usize, given: &JsAnswer) -> Checked<JsValue> {
    let question = nth(&round(setup)?, index)?;
    Ok(match question.grade(answer(given)?) {
        Ok(wrong) => Record::new()
            .with("solution", solution(&question))
            .with("mistake", wrong.map(|wrong| JsValue::from(mistake(wrong))))
            .with("step", question.lesson_step())
            .into(),
        Err(WrongForm::Outside) => "outside".into(),
        Err(WrongForm::NotAnL) => "not-an-l".into(),
        Err(kind @ WrongForm::Kind) => return Err(args::refuse(&kind.to_string())),
    })
}
