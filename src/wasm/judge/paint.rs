//! A checked answer's picture. Its words stay in JS, and a frame reads only those in view.

use std::ops::Range;

use js_sys::Uint32Array;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Cell;
use crate::judge::{Outline, Sketch, Store, Written};
use crate::wasm::args::{Checked, JsView};
use crate::wasm::canvas::{JsPainted, JsTarget, draw};
use crate::wasm::convert::{from_js, to_js};

impl Store for Uint32Array {
    fn read(&self, range: Range<u32>) -> Vec<u32> {
        let mut words = self.subarray(range.start, range.end).to_vec();
        words.resize(range.len(), 0);
        words
    }
}

/// A result's picture, with this many of its tiles laid.
#[derive(Deserialize, Tsify)]
pub struct Drawn {
    outline: Outline,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    words: Uint32Array,
    step: u32,
}

fn sketch(drawn: &Ts<Drawn>) -> Checked<Sketch<Uint32Array>> {
    from_js(drawn).map(|Drawn { outline, words, step }| Sketch { outline, words, step })
}

#[wasm_bindgen(js_name = paintChecked)]
pub fn paint_checked(target: &JsTarget, drawn: &Ts<Drawn>, view: &JsView) -> Checked<JsPainted> {
    draw(target, &sketch(drawn)?, view)
}

#[wasm_bindgen(js_name = checkedCell)]
pub fn checked_cell(drawn: &Ts<Drawn>, cell: &Ts<Cell>) -> Checked<Ts<Written>> {
    let cell: Cell = from_js(cell)?;
    to_js(&sketch(drawn)?.cell(cell))
}

/// The tile last laid.
#[wasm_bindgen(js_name = checkedTile)]
pub fn checked_tile(drawn: &Ts<Drawn>) -> Checked<Ts<Written>> {
    let sketch = sketch(drawn)?;
    to_js(&sketch.tile(sketch.step))
}
