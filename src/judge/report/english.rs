//! The report in English. The page shows its parts, and the command line prints them in turn.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::sentences::{English, counted};
use super::verdict::{Report, Verdict};
use crate::judge::findings::{Fact, InputError, Totals};
use crate::judge::terms::{Base, Layout};

const FAULTS_PRINTED: usize = 10;

/// Each list follows the report's list of the same name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Wording {
    pub headline: String,
    pub summary: Vec<String>,
    /// A name, and what to do about it.
    pub causes: Vec<(String, String)>,
    pub facts: Vec<String>,
    pub call: Option<String>,
    pub faults: Vec<String>,
    pub notes: Vec<String>,
}

impl Verdict {
    pub fn english(&self) -> Wording {
        match self {
            Self::Right(report) | Self::Wrong(report) => report.english(),
            Self::Unreadable { reason } => Wording {
                headline: "The output cannot be checked".into(),
                summary: vec![sentence(reason)],
                ..Wording::default()
            },
        }
    }
}

impl InputError {
    pub fn english(&self) -> String {
        sentence(self)
    }
}

fn sentence(error: impl Display) -> String {
    let mut sentence = format!("{error}.");
    if !sentence.starts_with("k ") {
        sentence[..1].make_ascii_uppercase();
    }
    sentence
}

impl Report {
    fn english(&self) -> Wording {
        let english = English(self.survey.hints.base);
        let headline = match self.defect.filter(|_| !self.defect_given) {
            _ if !self.is_right() => "Wrong".into(),
            Some(assumed) => format!("Right, if the defect is at {}", english.cell(assumed)),
            None => "Right".into(),
        };
        Wording {
            headline,
            summary: self.summary(english),
            causes: self.causes.iter().map(|&cause| english.cause(cause)).collect(),
            facts: self.facts.iter().map(|&fact| english.fact(fact)).collect(),
            call: self.first_wrong_call.as_ref().map(|call| english.call(call)),
            faults: self.faults.iter().map(|fault| english.fault(fault)).collect(),
            notes: self.notes.iter().map(|&note| english.note(note)).collect(),
        }
    }

    fn summary(&self, english: English) -> Vec<String> {
        let (k, side) = (self.k, 1 << self.k);
        let placed = if self.defect_given || self.is_right() { "at" } else { "apparently at" };
        let layout = if self.layout == Layout::Grid { "grid" } else { "list of tiles" };
        let defect =
            self.defect.map_or(String::new(), |at| format!(" with its defect {placed} {}", english.cell(at)));
        let base = if self.survey.hints.base == Base::Zero { ", counting from 0" } else { "" };
        let mut summary = vec![format!("A {layout} for the {side}×{side} board (k = {k}){defect}{base}.")];
        if let Some(format) = self.format.filter(|_| self.tiling_right && !self.is_right()) {
            let problem = format.name().to_uppercase();
            summary.push(format!("The tiling is right, but {problem}’s judge rejects this output."));
        }
        if self.is_right() {
            summary.push(match self.order {
                _ if !self.recursive => "It is a valid tiling, but not the recursive one.".into(),
                _ if self.row_by_row && k > 1 => "It is the recursive tiling, numbered row by row.".into(),
                Some(order) => format!("It is the recursive tiling, in the order “{}”.", order.name()),
                None => "It is the recursive tiling.".into(),
            });
            summary.push("This is one board of many, and a wrong program is often right on one.".into());
        }
        summary.extend((self.totals != Totals::default()).then(|| in_all(self.totals)));
        summary
    }

    /// What only the command line can advise.
    fn advice(&self) -> Option<&'static str> {
        let fits_zero = self.facts.iter().any(|fact| matches!(fact, Fact::WouldFit { base: Base::Zero, .. }));
        if fits_zero && self.survey.hints.base == Base::One {
            self.format.is_none().then_some("If the program is meant to count from 0, add --base 0.")
        } else if !self.defect_given {
            Some("Give the judge’s input, with -k, --row and --col, to be sure of the board.")
        } else {
            self.is_right().then_some("To try a program on many boards, use tromino test.")
        }
    }
}

fn in_all(totals: Totals) -> String {
    let kinds = [
        (totals.tiles_off_board, "tile", " off the board"),
        (totals.unknown_shapes, "unknown shape", ""),
        (totals.overlapping_tiles, "overlapping tile", ""),
        (totals.bad_labels, "label", " not on one L"),
        (totals.uncovered_cells, "uncovered cell", ""),
    ];
    let found =
        kinds.iter().filter(|kind| kind.0 > 0).map(|&(count, noun, rest)| counted(count, noun) + rest);
    format!("In all: {}.", found.collect::<Vec<_>>().join(", "))
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Right(report) | Self::Wrong(report) => report.fmt(f),
            Self::Unreadable { reason } => writeln!(f, "Unreadable: {reason}"),
        }
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Wording { headline, summary, causes, facts, call, faults, notes } = self.english();
        writeln!(f, "{headline}: {}", summary.join("\n"))?;
        for (nth, (name, advice)) in causes.iter().enumerate() {
            writeln!(f, "{}: {name}. {advice}", if nth == 0 { "Cause" } else { "Or, with the same output" })?;
        }
        call.iter().chain(&facts).try_for_each(|sentence| writeln!(f, "{sentence}"))?;
        for (fault, sentence) in self.faults.iter().zip(&faults).take(FAULTS_PRINTED) {
            let line = fault.line.map(|line| format!("line {line}: ")).unwrap_or_default();
            writeln!(f, "  {line}{sentence}")?;
        }
        if faults.len() > FAULTS_PRINTED {
            writeln!(f, "  and more")?;
        }
        notes.iter().try_for_each(|note| writeln!(f, "Note: {note}"))?;
        self.advice().iter().try_for_each(|advice| writeln!(f, "{advice}"))
    }
}
