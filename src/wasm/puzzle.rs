//! The puzzle. A position crosses as the fields of its link, so each move returns new `tiles`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::args::{Checked, JsView, refuse};
use super::canvas::{JsPainted, JsTarget, draw};
use super::convert::{from_js, to_js};
use crate::puzzle::{
    self, DefectCount, DefectMap, Hint, LADDER, Laying, MAX_SIDE, Position, PositionPicture, Progress,
    Puzzle, Salvage, Verdict,
};
use crate::{Cell, Quadrant, Tile};

#[wasm_bindgen(js_name = largestPuzzle)]
pub fn largest_puzzle() -> u32 {
    MAX_SIDE
}

#[wasm_bindgen(js_name = puzzleLadder)]
pub fn puzzle_ladder() -> Checked<Vec<Ts<Position>>> {
    LADDER.iter().map(|rung| to_js(&rung.position())).collect()
}

#[wasm_bindgen(js_name = salvageTiles)]
pub fn salvage_tiles(puzzle: &Ts<Puzzle>) -> Checked<Ts<Salvage>> {
    to_js(&from_js(puzzle)?.salvage()?)
}

#[wasm_bindgen(js_name = puzzleProgress)]
pub fn puzzle_progress(position: &Ts<Position>) -> Checked<Ts<Progress>> {
    to_js(&from_js(position)?.progress())
}

#[wasm_bindgen(js_name = paintPuzzle)]
pub fn paint_puzzle(target: &JsTarget, picture: &Ts<PositionPicture>, view: &JsView) -> Checked<JsPainted> {
    draw(target, &from_js(picture)?, view)
}

/// The tile of one rotation for a pointed cell. With `snap`, it turns until it fits.
#[wasm_bindgen(js_name = aimTile)]
pub fn aim_tile(
    position: &Ts<Position>,
    at: &Ts<Cell>,
    missing: &Ts<Quadrant>,
    snap: bool,
) -> Checked<Ts<Laying>> {
    let (position, at, missing) = (from_js(position)?, from_js(at)?, from_js(missing)?);
    let aimed = if snap { position.snap(at, missing) } else { position.preview(at, missing) };
    to_js(&position.laying(aimed.ok_or_else(|| refuse("that cell is off the board"))?))
}

#[wasm_bindgen(js_name = layTile)]
pub fn lay_tile(position: &Ts<Position>, tile: &Ts<Tile>) -> Checked<Ts<Laying>> {
    to_js(&from_js(position)?.laying(from_js(tile)?))
}

/// The tile that three cells make, if they form an L.
#[wasm_bindgen(js_name = tileOf)]
pub fn tile_of(a: &Ts<Cell>, b: &Ts<Cell>, c: &Ts<Cell>) -> Checked<Option<Ts<Tile>>> {
    puzzle::tile_of([from_js(a)?, from_js(b)?, from_js(c)?]).as_ref().map(to_js).transpose()
}

#[wasm_bindgen]
pub fn clockwise(missing: &Ts<Quadrant>) -> Checked<Ts<Quadrant>> {
    to_js(&puzzle::clockwise(from_js(missing)?))
}

/// The tiles with the one on a cell turned to the next that fits there; nothing if no other does.
#[wasm_bindgen(js_name = turnTile)]
pub fn turn_tile(position: &Ts<Position>, at: &Ts<Cell>) -> Checked<Option<String>> {
    let mut position = from_js(position)?;
    Ok(position.rotate(from_js(at)?).map(|_| position.link()))
}

#[wasm_bindgen(js_name = liftTile)]
pub fn lift_tile(position: &Ts<Position>, at: &Ts<Cell>) -> Checked<String> {
    let mut position = from_js(position)?;
    position.remove(from_js(at)?);
    Ok(position.link())
}

#[wasm_bindgen(js_name = firstTiles)]
pub fn first_tiles(position: &Ts<Position>, count: usize) -> Checked<String> {
    let mut position = from_js(position)?;
    position.truncate(count);
    Ok(position.link())
}

/// The tiles of `from` that fit on `to`.
#[wasm_bindgen(js_name = adoptTiles)]
pub fn adopt_tiles(from: &Ts<Position>, to: &Ts<Position>) -> Checked<String> {
    let mut position = from_js(to)?;
    position.adopt(&from_js(from)?);
    Ok(position.link())
}

#[wasm_bindgen(js_name = puzzleVerdict)]
pub fn puzzle_verdict(position: &Ts<Position>) -> Checked<Ts<Verdict>> {
    to_js(&from_js(position)?.verdict())
}

#[wasm_bindgen(js_name = puzzleHint)]
pub fn puzzle_hint(position: &Ts<Position>) -> Checked<Option<Ts<Hint>>> {
    from_js(position)?.hint().as_ref().map(to_js).transpose()
}

/// The tiles of the finished board, or nothing if it cannot be finished.
#[wasm_bindgen(js_name = finishPuzzle)]
pub fn finish_puzzle(position: &Ts<Position>) -> Checked<Option<String>> {
    Ok(from_js(position)?.finished().map(|position| position.link()))
}

/// What the map lacks next; nothing once it is whole.
#[wasm_bindgen(js_name = nextDefectCount)]
pub fn next_defect_count(map: &Ts<DefectMap>) -> Checked<Option<Ts<DefectCount>>> {
    from_js(map)?.next_count().as_ref().map(to_js).transpose()
}

#[wasm_bindgen(js_name = paintDefectMap)]
pub fn paint_defect_map(target: &JsTarget, map: &Ts<DefectMap>, view: &JsView) -> Checked<JsPainted> {
    draw(target, &from_js(map)?, view)
}
