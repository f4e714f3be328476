//! The ways to print findings: a report, aligned rows, JSON Lines and CSV.

use anyhow::Result;
use serde::Serialize;
use tromino::Board;
use tromino::judge::{Verdict, printable};
use tromino::testing::{Convention, Provenance};
use unicode_width::UnicodeWidthStr;

use super::finding::Finding;
use super::program::Program;
use super::report::one_line;

/// The most that is kept of a compiler's or an exception's line.
const REASON_CHARACTERS: usize = 120;

pub enum Table {
    Report,
    Rows { name_width: usize },
    Json,
    Csv,
}

impl Table {
    pub fn rows(programs: &[Program]) -> Self {
        let widths = programs.iter().map(|program| printable(&program.name).width());
        Self::Rows { name_width: widths.fold("program".len(), usize::max) }
    }

    pub fn head(&self) -> Result<String> {
        Ok(match *self {
            Self::Rows { name_width } => {
                aligned(name_width, ["program", "verdict", "passed", "fails at", "notes"])
            }
            // Without the byte-order mark, Excel reads Chinese names in the system's code page.
            Self::Csv => {
                let head =
                    ["program", "verdict", "passed", "total", "tried", "k", "row", "col", "input", "reason"];
                format!("\u{feff}{}", csv_line(head.map(String::from))?)
            }
            Self::Report | Self::Json => String::new(),
        })
    }

    pub fn row(&self, finding: &Finding) -> Result<String> {
        let (name, summary) = (printable(finding.name), &finding.summary);
        let board = finding.failed().map(|failed| failed.board);
        let place =
            board.map(|board| [board.k(), board.defect().row, board.defect().col].map(|n| n.to_string()));
        let reason = finding.reason().map(|reason| one_line(&reason, REASON_CHARACTERS));
        let input = summary.convention.as_ref().and_then(found_input);
        match *self {
            Self::Report => Ok(finding.to_string()),
            Self::Rows { name_width } => {
                let passed = format!("{}/{}", summary.passed, summary.total);
                let place = place.map(|place| place.join(" ")).unwrap_or_default();
                let is_cut = board.is_some() && summary.tried < summary.total;
                let cut = is_cut.then(|| format!("only {} tried", summary.tried));
                let notes: Vec<String> = [reason, cut, input].into_iter().flatten().collect();
                Ok(aligned(name_width, [&name, finding.verdict(), &passed, &place, &notes.join("; ")]))
            }
            Self::Json => json_line(finding, reason),
            Self::Csv => {
                let [k, row, col] = place.unwrap_or_default();
                let [passed, total, tried] =
                    [summary.passed, summary.total, summary.tried].map(|count| count.to_string());
                let [input, reason] = [input, reason].map(|text| as_text(&text.unwrap_or_default()));
                csv_line([
                    as_text(&name),
                    finding.verdict().into(),
                    passed,
                    total,
                    tried,
                    k,
                    row,
                    col,
                    input,
                    reason,
                ])
            }
        }
    }

    pub fn foot(&self, right: usize, programs: usize) -> String {
        match self {
            Self::Rows { .. } if right == programs => format!("\nAll {programs} are right.\n"),
            Self::Rows { .. } => format!(
                "\nRight: {right} of {programs}. \"fails at\" is the smallest failing board, as k, row and column from 1.\n\
                 Test one program alone for its full report.\n"
            ),
            _ => String::new(),
        }
    }
}

/// The template that trying led to, with how sure that is.
fn found_input(convention: &Convention) -> Option<String> {
    let how_sure = match convention.source {
        Provenance::Found => "reads",
        Provenance::Likely => "seems to read",
        Provenance::Assumed => "assumed to read",
        Provenance::Judge | Provenance::Given => return None,
    };
    Some(format!("{how_sure} {}", convention.template.escaped()))
}

fn aligned(name_width: usize, [name, verdict, passed, place, notes]: [&str; 5]) -> String {
    let padding = " ".repeat(name_width - name.width());
    format!("{name}{padding}  {verdict:13}  {passed:>7}  {place:12}  {notes}").trim_end().to_owned() + "\n"
}

#[derive(Serialize)]
struct Line<'a> {
    program: &'a str,
    verdict: &'a str,
    passed: usize,
    total: usize,
    tried: usize,
    #[serde(flatten)]
    board: Option<Board>,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    convention: Option<&'a Convention>,
    #[serde(skip_serializing_if = "Option::is_none")]
    report: Option<&'a Verdict>,
}

fn json_line(finding: &Finding, reason: Option<String>) -> Result<String> {
    let (summary, failed) = (&finding.summary, finding.failed());
    let json = serde_json::to_string(&Line {
        program: finding.name,
        verdict: finding.verdict(),
        passed: summary.passed,
        total: summary.total,
        tried: summary.tried,
        board: failed.map(|failed| failed.board),
        input: failed.map(|failed| &failed.input[..]),
        reason,
        convention: summary.convention.as_ref(),
        report: failed.and_then(|failed| failed.checked.as_ref()),
    })?;
    // JSON lets DEL and the C1 controls stand, and a terminal would obey them.
    let escape = |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
    Ok(json.chars().map(escape).collect::<String>() + "\n")
}

fn csv_line(fields: [String; 10]) -> Result<String> {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    writer.write_record(fields)?;
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// Puts an apostrophe before what a spreadsheet would take for a formula, a number or a date.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let has_word = text.contains(|c: char| c.is_alphabetic() && !"eE年月日".contains(c));
    let is_value = text.contains(char::is_numeric) && !has_word;
    if is_formula || is_value { format!("'{text}") } else { text.to_owned() }
}
