//! Laying, turning and lifting a puzzle's tiles.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{JsCell, JsPuzzle, JsQuadrant, laying, piece, position, read_cell, read_cells};
use crate::puzzle::{self, MAX_SIDE};
use crate::wasm::args::{self, Checked, field};
use crate::wasm::convert::{from_js, to_js};
use crate::{Cell, Quadrant, Tile};

/// The tile of one rotation for a pointed cell. With `snap`, it turns until it fits.
#[wasm_bindgen(js_name = aimTile, unchecked_return_type = "Laying")]
pub fn aim_tile(puzzle: &JsPuzzle, at: &JsCell, missing: &JsQuadrant, snap: bool) -> Checked<JsValue> {
    let (position, at, missing) = (position(puzzle)?, read_cell(at)?, args::quadrant(missing)?);
    let aimed = if snap { position.snap(at, missing) } else { position.preview(at, missing) };
    let tile = aimed.ok_or_else(|| args::refuse("that cell is off the board"))?;
    Ok(laying(position, tile).into())
}

/// A tile exactly where it is given, which may be one cell over any edge.
#[wasm_bindgen(js_name = layTile, unchecked_return_type = "Laying")]
pub fn lay_tile(
    puzzle: &JsPuzzle,
    #[wasm_bindgen(unchecked_param_type = "Omit<Piece, 'cells'>")] tile: &JsValue,
) -> Checked<JsValue> {
    let line = |name| args::whole_field(tile, name, 0, MAX_SIDE.into()).map(|n| n as u32);
    let (origin, missing) =
        (Cell::new(line("row")?, line("col")?), args::quadrant(&field(tile, "quadrant"))?);
    Ok(laying(position(puzzle)?, Tile { origin, missing }).into())
}

/// The tile that three cells make, if they form an L.
#[wasm_bindgen(js_name = pieceOf, unchecked_return_type = "Piece | undefined")]
pub fn piece_of(#[wasm_bindgen(unchecked_param_type = "Cell[]")] cells: &JsValue) -> Checked<JsValue> {
    Ok(puzzle::tile_of(read_cells(cells)?).map(|tile| JsValue::from(piece(tile))).into())
}

#[wasm_bindgen]
pub fn clockwise(missing: &Ts<Quadrant>) -> Checked<Ts<Quadrant>> {
    to_js(&puzzle::clockwise(from_js(missing)?))
}

/// The tiles with the one on a cell turned to the next that fits there; nothing if no other does.
#[wasm_bindgen(js_name = turnTile)]
pub fn turn_tile(puzzle: &JsPuzzle, at: &JsCell) -> Checked<Option<String>> {
    let mut position = position(puzzle)?;
    Ok(position.rotate(read_cell(at)?).map(|_| position.link()))
}

#[wasm_bindgen(js_name = liftTile)]
pub fn lift_tile(puzzle: &JsPuzzle, at: &JsCell) -> Checked<String> {
    let mut position = position(puzzle)?;
    position.remove(read_cell(at)?);
    Ok(position.link())
}

#[wasm_bindgen(js_name = firstTiles)]
pub fn first_tiles(puzzle: &JsPuzzle, count: usize) -> Checked<String> {
    let mut position = position(puzzle)?;
    position.truncate(count);
    Ok(position.link())
}
