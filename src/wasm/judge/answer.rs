//! Our own answers, whole or just their start.

use std::io::{self, Write};

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{Blob, JsFormat};
use crate::judge::{MAX_CHECK_K, clip, write_answer};
use crate::wasm::args::{self, Checked, JsRun, refuse};
use crate::wasm::values::{Record, list};
use crate::{RangeError, Run};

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

#[wasm_bindgen(js_name = defaultOrder, unchecked_return_type = "Order")]
pub fn default_order(format: &JsFormat) -> Checked<JsValue> {
    Ok(super::format(format)?.default_order().name().into())
}

#[wasm_bindgen(js_name = answerFile)]
pub fn answer_file(run: &JsRun, format: &JsFormat) -> Checked<Blob> {
    let mut parts = Parts(Array::new());
    write_answer(writable(run)?, super::format(format)?, &mut parts).map_err(|e| refuse(&e.to_string()))?;
    Blob::new(&parts.0, &Record::new().with("type", "text/plain").into())
}

/// The first lines, each cut short if it is long, and how many the whole answer has.
#[wasm_bindgen(js_name = answerPreview, unchecked_return_type = "{ lines: string[]; lineCount: number }")]
pub fn answer_preview(run: &JsRun, format: &JsFormat) -> Checked<JsValue> {
    let (run, format) = (writable(run)?, super::format(format)?);
    let mut start = io::Cursor::new(vec![0; PREVIEW_BYTES].into_boxed_slice());
    // The buffer's filling up is the error that stops the writer early.
    let _ = write_answer(run, format, &mut start);
    let text = String::from_utf8_lossy(&start.get_ref()[..start.position() as usize]);
    let lines = text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')).take(PREVIEW_LINES);
    Ok(Record::new()
        .with("lines", list(lines.map(clip)))
        .with("lineCount", format.lines(run.board) as u32)
        .into())
}
