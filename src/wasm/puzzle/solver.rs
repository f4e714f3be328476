//! The solver's answers. On a large board each can outlast a frame, so they take and give plain data
//! that a worker can pass on.

use wasm_bindgen::prelude::*;

use super::{JsPuzzle, laying, position};
use crate::puzzle::{Hint, Reason, Verdict, Why};
use crate::wasm::args::Checked;
use crate::wasm::values::{Record, cell, list};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `cells` are those that the reason names. `lastGood` is the most tiles to keep, if any number will do. */
export interface DeadEnd {
  kind: "none"; reason: "area" | "cell" | "pocket-area" | "no-fit" | "pocket-shape" | "exhausted";
  cells: Cell[]; lastGood?: number
}
export type PuzzleVerdict = { kind: "solved" } | { kind: "open"; ways: bigint } | DeadEnd;
/** `cell` is the one that the reason is about. `count` is a recursive tile's depth, or a choice's options. */
export interface PuzzleHint extends Laying {
  why: "only-fit" | "recursive" | "forced" | "choice"; cell: Cell; count: number
}
"#;

#[wasm_bindgen(js_name = puzzleVerdict, unchecked_return_type = "PuzzleVerdict")]
pub fn puzzle_verdict(puzzle: &JsPuzzle) -> Checked<JsValue> {
    let verdict = match position(puzzle)?.verdict() {
        Verdict::Solved => Record::new().with("kind", "solved"),
        Verdict::Open { ways } => Record::new().with("kind", "open").with("ways", ways),
        Verdict::NoTiling { reason, last_good } => {
            let (reason, cells) = match reason {
                Reason::Area => ("area", Vec::new()),
                Reason::CellCutOff { cell } => ("cell", vec![cell]),
                Reason::PocketArea { cells } => ("pocket-area", cells),
                Reason::NoTileFits { cell } => ("no-fit", vec![cell]),
                Reason::PocketShape { cells } => ("pocket-shape", cells),
                Reason::Exhausted => ("exhausted", Vec::new()),
            };
            Record::new()
                .with("kind", "none")
                .with("reason", reason)
                .with("cells", list(cells.into_iter().map(cell)))
                .with("lastGood", last_good.map(|moves| moves as u32))
        }
    };
    Ok(verdict.into())
}

#[wasm_bindgen(js_name = puzzleHint, unchecked_return_type = "PuzzleHint | undefined")]
pub fn puzzle_hint(puzzle: &JsPuzzle) -> Checked<JsValue> {
    let position = position(puzzle)?;
    let Some(Hint { tile, why }) = position.hint() else { return Ok(JsValue::UNDEFINED) };
    let (why, about, count) = match why {
        Why::OnlyFit { cell } => ("only-fit", cell, 1),
        Why::Recursive { depth } => ("recursive", tile.corner(), depth),
        Why::Forced { cell } => ("forced", cell, 1),
        Why::Choice { cell, options } => ("choice", cell, options as u32),
    };
    Ok(laying(position, tile).with("why", why).with("cell", cell(about)).with("count", count).into())
}

/// The tiles of the finished board, or nothing if it cannot be finished.
#[wasm_bindgen(js_name = finishPuzzle)]
pub fn finish_puzzle(puzzle: &JsPuzzle) -> Checked<Option<String>> {
    let mut position = position(puzzle)?;
    let rest = position.completion();
    Ok(rest
        .and_then(|rest| rest.into_iter().try_for_each(|tile| position.place(tile).ok()))
        .map(|()| position.link()))
}
