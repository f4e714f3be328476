//! A check from start to end, and its result as data.

use serde::Serialize;

use crate::judge::explain::{Explanation, Laid, explain, laid, order_followed};
use crate::judge::findings::*;
use crate::judge::read::{decode, read};
use crate::judge::survey::{CellState, Survey};
use crate::judge::terms::{Format, Hints, Layout};
use crate::{Cell, Order};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Verdict {
    Right(Report),
    Wrong(Report),
    Unreadable { reason: Unreadable },
}

impl Verdict {
    pub fn report(&self) -> Option<&Report> {
        match self {
            Self::Right(report) | Self::Wrong(report) => Some(report),
            Self::Unreadable { .. } => None,
        }
    }
}

impl From<Result<Report, Unreadable>> for Verdict {
    fn from(result: Result<Report, Unreadable>) -> Self {
        match result {
            Ok(report) if report.is_right() => Self::Right(report),
            Ok(report) => Self::Wrong(report),
            Err(reason) => Self::Unreadable { reason },
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The problem whose judge gave the verdict.
    pub format: Option<Format>,
    pub layout: Layout,
    pub k: u32,
    /// `None` when it was not given and a wrong answer does not settle it.
    pub defect: Option<Cell>,
    /// If not, a right answer is right only for the defect that it leaves free.
    pub defect_given: bool,
    /// The one cell left free, if the answer is a tiling of some board, be it not the one asked for.
    pub hole: Option<Cell>,
    /// If so and the answer is wrong, its faults are the judge's objections to how it is printed.
    pub tiling_right: bool,
    /// Whether the tiles are just those that the recursion lays.
    pub recursive: bool,
    /// The order that a recursive tiling is listed or numbered in, if it is one of the three.
    pub order: Option<Order>,
    /// Whether a grid is numbered as P1911 asks.
    pub row_by_row: bool,
    pub totals: Totals,
    /// The first [`Fault::MAX_OF_A_KIND`] of each kind; `totals` counts them all.
    pub faults: Vec<Fault>,
    /// Two are named only if they print the very same text, and then either may be the mistake.
    pub causes: Vec<Cause>,
    pub facts: Vec<Fact>,
    pub first_wrong_call: Option<WrongCall>,
    pub notes: Vec<Note>,
    #[serde(skip)]
    pub(super) survey: Survey,
}

impl Report {
    pub fn is_right(&self) -> bool {
        self.faults.is_empty()
    }

    /// The answer's own tiles: a list's as printed, a grid's by rising label.
    pub fn timeline(&self) -> Vec<Laid> {
        laid(&self.survey)
    }

    /// For each cell in reading order.
    pub fn states(&self) -> &[CellState] {
        &self.survey.states
    }

    /// What a grid has written on `cell`. It is the user's text, never markup.
    pub fn label(&self, cell: Cell) -> Option<String> {
        let (grid, along) = (&self.survey.answer, 1..=self.survey.side);
        let is_on_grid = grid.is_grid() && along.contains(&cell.row) && along.contains(&cell.col);
        is_on_grid.then(|| grid.spell(grid.label(cell)))
    }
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
    let answer = read(text, hints)?;
    Hints { k: Some(answer.k), ..hints }.validate()?;
    let mut survey = Survey::new(answer, hints);
    let (faults, tiling_right) = (survey.judge(text), survey.is_tiling());
    let order = tiling_right.then(|| order_followed(&survey)).flatten();
    let Explanation { causes, facts, first_wrong_call } = explain(&survey, &faults);
    Ok(Report {
        format: hints.format,
        layout: survey.answer.layout,
        k: survey.answer.k,
        defect: survey.defect,
        defect_given: hints.defect().is_some(),
        hole: survey.hole,
        tiling_right,
        recursive: order.is_some() || (tiling_right && survey.first_lacking(Order::Rows).is_none()),
        order,
        row_by_row: tiling_right && survey.answer.is_grid() && survey.misnumbered().is_none(),
        totals: survey.totals,
        faults,
        causes,
        facts,
        first_wrong_call,
        notes: survey.answer.notes.clone(),
        survey,
    })
}
