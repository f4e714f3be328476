//! The way back from a finding to the text that it came from.

use serde::Serialize;

use super::verdict::{Report, Verdict};
use crate::Tile;
use crate::judge::findings::{Fault, FaultKind, Unreadable::*};
use crate::judge::read::lines;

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
    let end = line.char_indices().nth(LONGEST_QUOTE);
    end.map_or_else(|| line.into(), |(end, _)| format!("{}…", &line[..end]))
}

impl Excerpts {
    /// The start of the checked `text`, and the lines around each one that the verdict names, or `more`.
    pub fn new(verdict: &Verdict, text: &str, more: Option<u32>) -> Self {
        let mut named: Vec<u32> = match verdict {
            Verdict::Right(read) | Verdict::Wrong(read) => read.faults.iter().flat_map(lines_of).collect(),
            Verdict::Unreadable { reason } => match *reason {
                NoAnswer | TooLarge | BadHint(_) => vec![],
                NotText { line } | SourceCode { line } | Crashed { line } | RunTogether { line } => {
                    vec![line]
                }
                Ragged { line, .. } | NotABoard { line, .. } | NotANumber { line, .. } => vec![line],
                DamagedTile { line } | Elided { line } => vec![line],
            },
        };
        named.extend(more.into_iter().chain([1 + CONTEXT]));
        named.sort_unstable_by(|a, b| b.cmp(a));
        let mut excerpts = Self::default();
        for (number, line) in (1..).zip(lines(text)) {
            while named.pop_if(|passed| *passed + CONTEXT < number).is_some() {}
            excerpts.line_count = number;
            if named.last().is_some_and(|next| next.abs_diff(number) <= CONTEXT) {
                excerpts.lines.push((number, clip(line)));
            }
        }
        excerpts
    }
}

fn lines_of(fault: &Fault) -> impl Iterator<Item = u32> {
    let other = if let FaultKind::Overlap { other_line } = fault.kind { Some(other_line) } else { None };
    other.into_iter().chain(fault.line)
}

impl Report {
    /// The listed tiles that a fault is about: those on its lines that have any of its cells.
    pub fn tiles_of(&self, fault: &Fault) -> Vec<Tile> {
        let list = &self.survey.answer;
        let before = |line: u32| list.lines.partition_point(|&earlier| earlier < line);
        let on_line = |line: u32| list.entries().take(before(line + 1)).skip(before(line));
        let tiles = lines_of(fault).flat_map(on_line).filter_map(|entry| entry.tile(self.survey.side));
        tiles.filter(|tile| tile.cells().iter().any(|cell| fault.cells.contains(cell))).take(4).collect()
    }
}
