//! Questions about a run.

use wasm_bindgen::prelude::*;

use super::args::{self, Checked, JsMoment, JsRun, JsWhole};
use super::values::{self, list};
use crate::{Event, Frame, Kind, MAX_K, Move, Quadrant, Square};

/// The tiles on a board of side 2^k.
#[wasm_bindgen(js_name = tileCount)]
pub fn tile_count(k: &JsWhole) -> Checked<u64> {
    Ok(Square { top: 1, left: 1, level: args::whole("k", k, 0, MAX_K.into())? as u32 }.tiles())
}

#[wasm_bindgen(js_name = totalSteps)]
pub fn total_steps(run: &JsRun) -> Checked<u64> {
    Ok(args::run(run)?.total_steps())
}

#[wasm_bindgen(js_name = eventAt, unchecked_return_type = "StepEvent | null")]
pub fn event_at(moment: &JsMoment) -> Checked<JsValue> {
    let (run, step) = args::moment(moment)?;
    Ok(run.event_at(step).map_or(JsValue::NULL, |event| values::event(event).into()))
}

#[wasm_bindgen(js_name = stackAt, unchecked_return_type = "Frame[]")]
pub fn stack_at(moment: &JsMoment) -> Checked<JsValue> {
    let (run, step) = args::moment(moment)?;
    Ok(list(run.stack(step).map(values::frame)))
}

/// The four calls that the call at `depth` on the stack makes, in sequence.
#[wasm_bindgen(js_name = childrenAt, unchecked_return_type = "Frame[]")]
pub fn children_at(moment: &JsMoment, depth: &JsWhole) -> Checked<JsValue> {
    let (run, step) = args::moment(moment)?;
    let depth = args::whole("depth", depth, 0, (run.board.k() - 1).into())?;
    let parent = run.stack(step).nth(depth as usize);
    Ok(list(parent.into_iter().flat_map(Frame::children).map(values::frame)))
}

/// The quadrants, numbered in reading order, in the sequence visited for a hole in each of them.
#[wasm_bindgen(js_name = visitingOrder, unchecked_return_type = "number[][]")]
pub fn visiting_order(run: &JsRun) -> Checked<JsValue> {
    let order = args::run(run)?.order;
    Ok(list(Quadrant::ALL.map(|hole| list(order.quadrants(hole).map(|quadrant| quadrant as u32)))))
}

/// The tile that covers a cell in the finished tiling, or null for the defect.
#[wasm_bindgen(js_name = tileAt, unchecked_return_type = "TileInfo | null")]
pub fn tile_at(run: &JsRun, row: &JsWhole, col: &JsWhole) -> Checked<JsValue> {
    let run = args::run(run)?;
    let cell = args::cell_at(row, col, run.board.side())?;
    Ok(run.frame_covering(cell).map_or(JsValue::NULL, |frame| {
        values::event(Event { step: frame.place(), kind: Kind::Place, frame })
            .with("shape", frame.call.tile().shape())
            .with("p1911", run.reading_number(frame.call.tile()))
            .into()
    }))
}

#[wasm_bindgen(js_name = laidByDepth, unchecked_return_type = "bigint[]")]
pub fn laid_by_depth(moment: &JsMoment) -> Checked<JsValue> {
    let (run, step) = args::moment(moment)?;
    Ok(list(run.laid_by_depth(step)))
}

#[wasm_bindgen(js_name = tilesLaid)]
pub fn tiles_laid(moment: &JsMoment) -> Checked<u64> {
    let (run, step) = args::moment(moment)?;
    Ok(run.laid(step))
}

#[wasm_bindgen(js_name = stepAfter)]
pub fn step_after(
    moment: &JsMoment,
    #[wasm_bindgen(unchecked_param_type = "Move")] how: &JsValue,
) -> Checked<u64> {
    let (run, step) = args::moment(moment)?;
    Ok(run.step_after(step, Move::ALL[args::choice("move", how, &Move::ALL.map(Move::name))?]))
}
