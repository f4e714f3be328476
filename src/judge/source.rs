//! The way back from a finding to the text that it came from.

use std::collections::BTreeSet;

use super::entry::Entry;
use super::read::Label;
use super::{Drawing, Layout, Note, Problem, Unreadable, Verdict};
use crate::Tile;

/// Lines quoted before and after each one that is named.
const CONTEXT: u32 = 3;
const LONGEST_QUOTE: usize = 240;

/// Some lines of a text that may be too large to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

impl Verdict {
    fn lines_named(&self) -> Vec<u32> {
        let report = match self {
            Self::Right(report) | Self::Wrong(report) => report,
            Self::Unreadable { reason } => return reason.line().into_iter().collect(),
        };
        let faults = report.faults.iter().flat_map(|fault| match fault.problem {
            Problem::Overlap { other_line } => [fault.line, Some(other_line)],
            _ => [fault.line, None],
        });
        let notes = report.notes.iter().map(|note| match *note {
            Note::OtherText { line } | Note::LastPrintout { line } => Some(line),
            _ => None,
        });
        faults.chain(notes).flatten().collect()
    }

    /// The start of the checked `text`, and the lines around each one that the verdict names.
    pub fn excerpts(&self, text: &str) -> Excerpts {
        let around = |line: u32| line.saturating_sub(CONTEXT)..=line + CONTEXT;
        let named = self.lines_named().into_iter().chain([1 + CONTEXT]);
        let mut wanted = named.flat_map(around).filter(|&line| line > 0).collect::<BTreeSet<_>>();
        let mut excerpts = Excerpts::default();
        // A lone CR ends a line too, as it does for the reader.
        for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            excerpts.line_count = number;
            if wanted.first() == Some(&number) {
                wanted.pop_first();
                excerpts.lines.push((number, clip(line)));
            }
        }
        excerpts
    }
}

impl Unreadable {
    fn line(&self) -> Option<u32> {
        match *self {
            Self::NoAnswer | Self::TooLarge | Self::BadHint { .. } => None,
            Self::NotText { line }
            | Self::Ragged { line, .. }
            | Self::NotABoard { line, .. }
            | Self::NotANumber { line, .. }
            | Self::Elided { line }
            | Self::DamagedTile { line }
            | Self::CellsOfTiles { line }
            | Self::TwoAnswers { line, .. } => Some(line),
        }
    }
}

impl Drawing {
    /// The line that each row of a grid, or each tile of a list, starts on.
    pub fn lines(&self) -> &[u32] {
        &self.lines
    }

    /// The tile that a list has on `line`, if it has just one there and that is on the board.
    pub fn tile_on_line(&self, line: u32) -> Option<Tile> {
        let index = self.lines.partition_point(|&before| before < line);
        let alone = self.lines.get(index) == Some(&line) && self.lines.get(index + 1) != Some(&line);
        let labels = self.labels.get(3 * index..).filter(|_| alone && self.layout == Layout::List)?;
        Entry::all(labels).next()?.tile(self.side)
    }

    /// What to write on each owner's cells: a grid's own label, or a list's line number. Owner n's caption
    /// is the text between the offsets n − 1 and n.
    pub fn captions(&self) -> (String, Vec<u32>) {
        let (mut text, mut offsets) = (String::new(), vec![0]);
        let mut add = |caption: &str| {
            text += caption;
            offsets.push(text.len() as u32);
        };
        if self.layout == Layout::List {
            self.lines.iter().for_each(|&line| add(itoa::Buffer::new().format(line)));
        } else {
            let mut labels =
                vec![Label::BLANK; self.owners.iter().max().map_or(0, |&last| last as usize) + 1];
            self.owners.iter().zip(&self.labels).for_each(|(&owner, &label)| labels[owner as usize] = label);
            labels[1..].iter().for_each(|&label| add(&self.spellings.text(label)));
        }
        (text, offsets)
    }
}
