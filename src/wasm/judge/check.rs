//! Checking a program's output.

use js_sys::Uint32Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileReaderSync};

use crate::judge::{
    self, Base, Excerpts, Fault, Format, Hints, InputError, MAX_CHECK_BYTES, MAX_CHECK_K, Outline,
    Unreadable, Verdict, Wording,
};
use crate::wasm::args::Checked;
use crate::wasm::convert::{from_js, to_js};
use crate::{Board, Tile};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckLimits {
    k: u32,
    bytes: usize,
    faults_of_a_kind: u32,
    formats: Vec<Format>,
}

#[wasm_bindgen(js_name = checkLimits)]
pub fn check_limits() -> Checked<Ts<CheckLimits>> {
    to_js(&CheckLimits {
        k: MAX_CHECK_K,
        bytes: MAX_CHECK_BYTES,
        faults_of_a_kind: Fault::MAX_OF_A_KIND,
        formats: Format::ALL.into(),
    })
}

/// The board that a judge's input names, or why it names none.
#[derive(Serialize, Tsify)]
pub struct InputReading {
    board: Option<Board>,
    error: Option<InputError>,
    english: Option<String>,
}

#[wasm_bindgen(js_name = readInput)]
pub fn read_input(text: &str, base: &Ts<Base>) -> Checked<Ts<InputReading>> {
    let reading = judge::read_input_from(text, from_js(base)?);
    let error = reading.clone().err();
    to_js(&InputReading { board: reading.ok(), english: error.as_ref().map(InputError::english), error })
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CheckResult {
    /// The same object that `--json` prints.
    verdict: Verdict,
    english: Wording,
    base: Base,
    excerpts: Excerpts,
    /// For each fault, the listed tiles that it is about.
    tiles: Vec<Vec<Tile>>,
    /// With `words`, the picture.
    outline: Option<Outline>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    words: Uint32Array,
}

/// For a worker only. Where `input` names no board, the board is worked out from the output.
#[wasm_bindgen(js_name = checkOutput)]
pub fn check_output(
    output: &Blob,
    input: &str,
    format: Option<Ts<Format>>,
    base: &Ts<Base>,
) -> Checked<Ts<CheckResult>> {
    let (format, base) = (format.as_ref().map(from_js).transpose()?, from_js(base)?);
    let hints =
        Hints { format, base, ..judge::read_input_from(input, base).map(Hints::from).unwrap_or_default() };
    // The browser decodes by the same standard as `judge::decode`, whose tables would be a third of this wasm.
    let text = (output.size() <= MAX_CHECK_BYTES as f64)
        .then(|| FileReaderSync::new()?.read_as_text(output))
        .transpose()?;
    let verdict =
        Verdict::from(text.as_ref().map_or(Err(Unreadable::TooLarge), |text| judge::check(text, hints)));
    let sketch = verdict.report().map(|report| report.sketch());
    let stop_line = sketch.as_ref().and_then(|sketch| sketch.tile(sketch.step).line);
    to_js(&CheckResult {
        english: verdict.english(),
        base,
        excerpts: Excerpts::new(&verdict, &text.unwrap_or_default(), stop_line),
        tiles: verdict
            .report()
            .iter()
            .flat_map(|report| report.faults.iter().map(|fault| report.tiles_of(fault)))
            .collect(),
        words: sketch.as_ref().map_or(&[][..], |sketch| &sketch.words).into(),
        outline: sketch.map(|sketch| sketch.outline),
        verdict,
    })
}
