//! Lays an answer on its board and lists its faults.

mod cover;
mod gaps;
mod grid;
mod list;
mod odd;
mod pieces;
mod reuse;
mod rules;

pub use cover::{CellState, Survey, only};
pub use rules::integers_end;

use super::findings::{FaultKind, Note};
use super::read::Answer;
use super::terms::Hints;

impl Survey {
    pub fn new(answer: Answer, hints: Hints) -> Self {
        let (side, cells, is_whole) = (1 << answer.k, 1 << (2 * answer.k), answer.is_whole());
        let (owners, states) = (vec![0; cells], vec![CellState::Uncovered; cells]);
        let mut survey = Self { answer, hints, side, owners, states, is_whole, ..Self::default() };
        if survey.answer.is_grid() {
            survey.lay_grid()
        } else {
            survey.lay_list()
        }
        survey.add_gaps();
        if survey.faults.first().is_some_and(|fault| matches!(fault.kind, FaultKind::WrongSize { .. })) {
            // The other faults of a grid that was forced onto this board would only mislead.
            survey.faults.truncate(1);
            survey.totals = Default::default();
        }
        // Faults of the whole answer come first. Then a grid's odd cells come before the labels that they
        // spoil, and a list's tiles before the gaps that they leave.
        survey.faults.sort_by_key(|fault| match fault.kind {
            FaultKind::WrongSize { .. } | FaultKind::WrongCount { .. } => 0,
            FaultKind::CoveredDefect | FaultKind::SharedWithDefect { .. } => 1,
            FaultKind::StrayLabel { .. } | FaultKind::Overwritten { .. } => 2,
            FaultKind::Uncovered { .. } if survey.answer.is_grid() => 2,
            FaultKind::Uncovered { .. } => 4,
            _ => 3,
        });
        let echoed = survey.answer.echo.filter(|&echoed| survey.is_tiling() && survey.defect != Some(echoed));
        survey.answer.notes.extend(echoed.map(|echoed| Note::EchoDiffers { echoed }));
        survey
    }
}
