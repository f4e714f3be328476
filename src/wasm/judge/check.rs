//! Checking a program's output.

use js_sys::{Object, Uint8Array, Uint32Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Blob, FileReaderSync};
use crate::judge::{self, Fault, Hints, MAX_CHECK_BYTES, MAX_CHECK_K, Problem, Report, Unreadable, Verdict};
use crate::wasm::args::Checked;
use crate::wasm::values::{Record, list};

/// The same object that `--json` prints.
fn plain(value: &impl Serialize) -> Checked<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

#[wasm_bindgen(js_name = checkLimits, unchecked_return_type = "{ k: number; bytes: number; faultsOfAKind: number }")]
pub fn check_limits() -> JsValue {
    Record::new()
        .with("k", MAX_CHECK_K)
        .with("bytes", MAX_CHECK_BYTES as u32)
        .with("faultsOfAKind", Fault::MAX_OF_A_KIND)
        .into()
}

/// The board that a judge's input names, or why it names none.
#[wasm_bindgen(js_name = readInput, unchecked_return_type = "Board | OneOf<InputErrorKinds>")]
pub fn read_input(text: &str) -> Checked<JsValue> {
    match judge::read_input(text) {
        Ok(board) => {
            let defect = board.defect();
            Ok(Record::new().with("k", board.k()).with("row", defect.row).with("col", defect.col).into())
        }
        Err(error) => plain(&error),
    }
}

/// For a worker only. Where `input` names no board, the board is worked out from the output.
#[wasm_bindgen(js_name = checkOutput, unchecked_return_type = "Drawn | Unread")]
pub fn check_output(
    output: &Blob,
    input: &str,
    #[wasm_bindgen(unchecked_param_type = "Format | undefined")] format: &JsValue,
) -> Checked<JsValue> {
    let format = (!format.is_undefined()).then(|| super::format(format)).transpose()?;
    let hints = Hints { format, ..judge::read_input(input).map(Hints::from).unwrap_or_default() };
    if output.size() > MAX_CHECK_BYTES as f64 {
        return findings(&Verdict::Unreadable { reason: Unreadable::TooLarge }, "");
    }
    // The browser decodes by the same standard as `judge::decode`, whose tables would be a third of this wasm.
    let text = FileReaderSync::new()?.read(output)?;
    findings(&judge::check(&text, hints).into(), &text)
}

fn findings(verdict: &Verdict, text: &str) -> Checked<JsValue> {
    let excerpts = verdict.excerpts(text);
    let mut more =
        Record::new().with("lineCount", excerpts.line_count).with("excerpts", plain(&excerpts.lines)?);
    if let Verdict::Right(report) | Verdict::Wrong(report) = verdict {
        let (captions, offsets) = report.drawing.captions();
        more = more
            .with("outlines", list(report.faults.iter().map(|fault| outlines(report, fault))))
            .with("spots", Uint8Array::from(&report.sketch()[..]))
            .with("owners", Uint32Array::from(&report.drawing.owners[..]))
            .with("lines", Uint32Array::from(report.drawing.lines()))
            .with("captions", Uint8Array::from(captions.as_bytes()))
            .with("offsets", Uint32Array::from(&offsets[..]));
    }
    let [verdict, more] = [plain(verdict)?, more.into()].map(JsValue::unchecked_into::<Object>);
    Ok(Object::assign(&verdict, &more).into())
}

fn outlines(report: &Report, fault: &Fault) -> JsValue {
    let lines = match fault.problem {
        Problem::Overlap { other_line } => [Some(other_line), fault.line],
        Problem::CoveredDefect | Problem::NotRecursive => [fault.line, None],
        _ => [None, None],
    };
    list(lines.into_iter().filter_map(|line| report.drawing.tile_on_line(line?)).map(|tile| {
        Record::new()
            .with("shape", "tile")
            .with("row", tile.origin.row)
            .with("col", tile.origin.col)
            .with("quadrant", tile.missing.name())
    }))
}
