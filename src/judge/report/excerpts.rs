//! The way back from a finding to the text that it came from.

use std::collections::BTreeSet;

use serde::Serialize;

use super::verdict::{Report, Verdict};
use crate::Tile;
use crate::judge::findings::{Fault, FaultKind, Unreadable};
use crate::judge::read::{Body, lines};

/// Lines quoted before and after each one that is named.
const CONTEXT: u32 = 3;
const LONGEST_QUOTE: usize = 240;

/// Some lines of a text that may be too large to show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Excerpts {
    /// In the whole text.
    pub line_count: u32,
    pub lines: Vec<(u32, String)>,
}

/// A line cut to a length that a page can lay out at once.
pub fn clip(line: &str) -> String {
    match line.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    }
}

impl Excerpts {
    /// The start of the checked `text`, and the lines around each one that the verdict names, or `more`.
    pub fn new(verdict: &Verdict, text: &str, more: Option<u32>) -> Self {
        let named: Vec<u32> = match verdict {
            Verdict::Right(report) | Verdict::Wrong(report) => {
                report.faults.iter().flat_map(Fault::lines).collect()
            }
            Verdict::Unreadable { reason } => reason.line().into_iter().collect(),
        };
        let around = |line: u32| line.saturating_sub(CONTEXT).max(1)..=line + CONTEXT;
        let mut wanted: BTreeSet<u32> =
            named.into_iter().chain(more).chain([1 + CONTEXT]).flat_map(around).collect();
        let mut excerpts = Self::default();
        for (number, line) in (1..).zip(lines(text)) {
            excerpts.line_count = number;
            if wanted.first() == Some(&number) {
                wanted.pop_first();
                excerpts.lines.push((number, clip(line)));
            }
        }
        excerpts
    }
}

impl Fault {
    fn lines(&self) -> impl Iterator<Item = u32> {
        let other = if let FaultKind::Overlap { other_line } = self.kind { Some(other_line) } else { None };
        other.into_iter().chain(self.line)
    }
}

impl Unreadable {
    fn line(&self) -> Option<u32> {
        match *self {
            Self::NoAnswer | Self::TooLarge | Self::BadHint(_) => None,
            Self::NotText { line }
            | Self::SourceCode { line }
            | Self::Crashed { line }
            | Self::RunTogether { line }
            | Self::Ragged { line, .. }
            | Self::NotABoard { line, .. }
            | Self::NotANumber { line, .. }
            | Self::DamagedTile { line }
            | Self::Elided { line } => Some(line),
        }
    }
}

impl Report {
    /// The listed tiles that a fault is about: those on its lines that have any of its cells.
    pub fn tiles_of(&self, fault: &Fault) -> Vec<Tile> {
        let (Body::List(list), lines) = (&self.survey.answer.body, &self.survey.answer.lines) else {
            return Vec::new();
        };
        let on_line = |line| {
            let [from, to] = [line, line + 1].map(|line| lines.partition_point(|&before| before < line));
            list.entries().take(to).skip(from).filter_map(|entry| entry.tile(self.survey.cover.side))
        };
        let tiles = fault.lines().flat_map(on_line);
        tiles.filter(|tile| tile.cells().iter().any(|cell| fault.cells.contains(cell))).take(4).collect()
    }
}
