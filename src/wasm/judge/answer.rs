//! Our own answers, whole or just their start.

use std::io::{self, Write};

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag};

use crate::judge::{Format, MAX_CHECK_K, clip, write_answer};
use crate::wasm::args::{self, Checked, JsRun, refuse};
use crate::wasm::convert::{from_js, to_js};
use crate::{Order, RangeError, Run};

const PREVIEW_LINES: usize = 100;
const PREVIEW_BYTES: usize = 256 << 10;

/// A page holds the whole answer in memory, so it writes no more than it can check.
fn writable(run: &JsRun) -> Checked<Run> {
    let run = args::run(run)?;
    RangeError::check("k", run.board.k().into(), 1, MAX_CHECK_K.into())?;
    Ok(run)
}

/// Moves each chunk out of wasm's memory, which never shrinks.
struct Parts(Array);

impl Write for Parts {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push(&Uint8Array::from(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[wasm_bindgen(js_name = defaultOrder)]
pub fn default_order(format: &Ts<Format>) -> Checked<Ts<Order>> {
    to_js(&from_js(format)?.default_order())
}

#[wasm_bindgen(js_name = answerFile)]
pub fn answer_file(run: &JsRun, format: &Ts<Format>) -> Checked<Blob> {
    let mut parts = Parts(Array::new());
    write_answer(writable(run)?, from_js(format)?, &mut parts).map_err(|e| refuse(&e.to_string()))?;
    let options = BlobPropertyBag::new();
    options.set_type("text/plain");
    Blob::new_with_u8_array_sequence_and_options(&parts.0, &options)
}

/// The first lines, each cut short if it is long, and how many the whole answer has.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AnswerPreview {
    lines: Vec<String>,
    line_count: u64,
}

#[wasm_bindgen(js_name = answerPreview)]
pub fn answer_preview(run: &JsRun, format: &Ts<Format>) -> Checked<Ts<AnswerPreview>> {
    let (run, format) = (writable(run)?, from_js(format)?);
    let mut start = io::Cursor::new(vec![0; PREVIEW_BYTES].into_boxed_slice());
    // The buffer's filling up is the error that stops the writer early.
    let _ = write_answer(run, format, &mut start);
    let text = String::from_utf8_lossy(&start.get_ref()[..start.position() as usize]);
    let lines = text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')).take(PREVIEW_LINES);
    to_js(&AnswerPreview { lines: lines.map(clip).collect(), line_count: format.lines(run.board) })
}
