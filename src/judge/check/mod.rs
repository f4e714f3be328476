//! Judges an answer: reads it, lays it on the board, lists its faults and asks what caused them.

mod grid;
mod list;
mod pieces;
mod recursive;
mod survey;

use std::borrow::Cow;

pub(super) use recursive::likeliest_order;
pub(super) use survey::Survey;

use super::diagnose::diagnose;
use super::read::read;
use super::{Format, Hints, Layout, MAX_CHECK_BYTES, Note, Problem, Report, Unreadable};

/// UTF-8, or UTF-16 where a byte-order mark says so. Text in any other encoding loses its words and
/// keeps its numbers.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Checks a saved file.
pub fn check_bytes(bytes: &[u8], hints: Hints) -> Result<Report, Unreadable> {
    if bytes.len() > MAX_CHECK_BYTES { Err(Unreadable::TooLarge) } else { check(&decode(bytes), hints) }
}

/// Checks a program's output, in time and memory that grow linearly with the text and the board.
pub fn check(text: &str, hints: Hints) -> Result<Report, Unreadable> {
    hints.validate()?;
    if text.len() > MAX_CHECK_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let mut answer = read(text, hints)?;
    let (layout, k, echo, mut notes) =
        (answer.layout, answer.k, answer.echo, std::mem::take(&mut answer.notes));
    Hints { k: Some(k), ..hints }.validate()?;
    let mut survey = match layout {
        Layout::Grid => grid::survey(answer, hints),
        Layout::List => list::survey(answer, hints),
    };

    let tiled = survey.board().filter(|_| survey.faults.is_empty());
    let recursive = tiled.filter(|&board| recursive::is_recursive(&survey, board));
    let order = recursive.and_then(|board| recursive::order_followed(&survey, board, hints));
    let misnumbered = tiled.filter(|_| layout == Layout::Grid).map(|_| grid::first_misnumbered(&survey));
    let row_by_row = misnumbered.as_ref().is_some_and(Option::is_none);
    if let Some(format) = hints.format.filter(|format| format.layout() != layout) {
        survey.add(Problem::WrongLayout { format, expected: format.layout() }, None, []);
    } else if let (Some(Format::P1911), Some(board)) = (hints.format, tiled) {
        if recursive.is_none() {
            let cells = recursive::first_stray(&survey, board);
            survey.add(
                Problem::NotRecursive,
                cells.first().and_then(|&cell| survey.drawing.line(cell)),
                cells,
            );
        }
        survey.faults.extend(misnumbered.flatten());
    }

    let (causes, first_wrong_call) =
        if survey.faults.is_empty() { Default::default() } else { diagnose(&survey, hints) };
    let echoed =
        echo.map(|board| board.defect()).filter(|&echoed| tiled.is_some() && survey.defect != Some(echoed));
    notes.extend(echoed.map(|echoed| Note::EchoDiffers { echoed }));
    let Survey { drawing, defect, hole, totals, mut faults, .. } = survey;
    faults.sort_by_key(|fault| survey::rank(&fault.problem));
    let recursive = recursive.is_some();
    Ok(Report {
        layout,
        k,
        defect,
        defect_given: hints.defect().is_some(),
        recursive,
        order,
        row_by_row,
        totals,
        faults,
        causes,
        first_wrong_call,
        notes,
        hole,
        drawing,
    })
}
