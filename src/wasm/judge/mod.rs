//! The judge problems: checking an answer, drawing it, and writing ours.
//!
//! Large texts cross as `Blob`s, which pass between the page and its worker without being copied.

mod answer;
mod check;
mod paint;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::args::{self, Checked};
use crate::judge::Format;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Blob")]
    pub type Blob;
    #[wasm_bindgen(constructor, catch)]
    fn new(parts: &Array, options: &JsValue) -> Checked<Blob>;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Blob) -> f64;

    /// Only workers have it.
    type FileReaderSync;
    #[wasm_bindgen(constructor, catch)]
    fn new() -> Checked<FileReaderSync>;
    #[wasm_bindgen(method, catch, js_name = readAsText)]
    fn read(this: &FileReaderSync, blob: &Blob) -> Checked<String>;

    #[wasm_bindgen(typescript_type = "Format")]
    pub type JsFormat;
}

fn format(value: &JsValue) -> Checked<Format> {
    Ok(Format::ALL[args::choice("format", value, &Format::ALL.map(Format::name))?])
}
