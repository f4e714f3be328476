//! What reading a text can come upon: things to pass over, and reasons to give up.

use serde::Serialize;

use crate::judge::format::Base;
use crate::{Board, Cell};

/// The largest k whose answer is checked.
pub const MAX_CHECK_K: u32 = 12;
/// The largest output that is read. A k = 12 grid fits even as UTF-16.
pub const MAX_CHECK_BYTES: usize = 256 << 20;

/// What the reader forgave. None of these makes an answer wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum Note {
    /// The first line with text that is not part of the answer.
    OtherText { line: u32 },
    /// The first line with numbers that are neither the answer nor the input.
    OtherNumbers { line: u32 },
    /// With a format, these two are all that is passed over.
    TypedInput,
    ClosingLine { line: u32 },
    /// The board is printed more than once, and the printout at `line` was checked.
    LastPrintout { line: u32 },
    /// The text has `count` answers, and the one at `line` was checked.
    SeveralCases { count: u32, line: u32 },
    /// The values touch, and were cut into columns of `width` characters.
    Packed { width: u32 },
    /// The line breaks are not at the ends of the rows.
    Reflowed,
    /// Labels are reused as colours, or as the numbers of shapes.
    Colours,
    ShapeNumbers,
    /// The report of a crash starts at `line`, and the text was read as far as that.
    Crashed { line: u32 },
    /// The input echoed above the answer names another defect than the answer leaves free.
    EchoDiffers { echoed: Cell },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum Unreadable {
    NoAnswer,
    TooLarge,
    BadHint(OutOfRange),
    NotText { line: u32 },
    SourceCode { line: u32 },
    /// The report of a crash, with no answer before it.
    Crashed { line: u32 },
    RunTogether { line: u32 },
    Ragged { line: u32, found: u32, expected: u32 },
    NotABoard { line: u32, rows: u32, cols: u32 },
    NotANumber { line: u32, text: String },
    DamagedTile { line: u32 },
    /// Values are left out, as by numpy's "...".
    Elided { line: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum InputError {
    NotThreeNumbers,
    OutOfRange(OutOfRange),
}

/// One of k, row and col, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OutOfRange {
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""k" | "row" | "col""#))]
    pub name: &'static str,
    pub value: i64,
    pub min: i64,
    pub max: i64,
}

impl OutOfRange {
    /// The board that three typed numbers name.
    pub(in crate::judge) fn check([k, row, col]: [i64; 3], max_k: u32, base: Base) -> Result<Board, Self> {
        if !(1..=max_k.into()).contains(&k) {
            return Err(Self { name: "k", value: k, min: 1, max: max_k.into() });
        }
        let shift = i64::from(base.shift());
        Board::new(k as u64, (row + shift) as u64, (col + shift) as u64).map_err(|error| Self {
            name: error.name,
            value: if error.name == "row" { row } else { col },
            min: 1 - shift,
            max: error.max as i64 - shift,
        })
    }
}
