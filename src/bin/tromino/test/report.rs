//! The full report on one program, for its author.

use std::fmt::{self, Display, Formatter};

use tromino::judge::{Base, Verdict, printable};
use tromino::testing::{Convention, Ending, Provenance, TestVerdict};

use super::finding::{Failed, Finding, State};

/// A list for k = 3, with its prompts, is quoted whole.
const LINES_QUOTED: usize = 30;
const CHARACTERS_QUOTED: usize = 200;
/// How Unix and Windows report an access violation or a full stack.
const BAD_ADDRESS: [&str; 3] = ["SIGSEGV", "0xc0000005", "0xc00000fd"];

impl Display for Finding<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (name, summary) = (printable(self.name), &self.summary);
        let max_k = self.boards.last().map_or(0, |board| board.k());
        match &self.state {
            State::Unfit(unfit) => {
                writeln!(f, "{name} was not run: {}.", printable(&unfit.reason))?;
                return quote(f, "The compiler said", &unfit.log);
            }
            State::Right => writeln!(f, "{name}: right on all {} boards, up to k = {max_k}.", summary.total)?,
            State::Failed(_) => {
                writeln!(
                    f,
                    "{name}: {}. It passed {} of {} boards.",
                    self.verdict(),
                    summary.passed,
                    summary.total
                )?;
            }
        }
        if summary.tried < summary.total {
            writeln!(
                f,
                "It kept running past a limit, so the last {} were not tried.",
                summary.total - summary.tried
            )?;
        }
        summary.convention.iter().try_for_each(|convention| write_convention(f, convention))?;
        let Some(failed) = self.failed() else { return Ok(()) };
        self.write_map(f, failed.board.k().max(2))?;
        write_failure(f, failed)
    }
}

impl Finding<'_> {
    /// Which defects fail at this k, if every one was tried and they differ.
    fn write_map(&self, f: &mut Formatter, k: u32) -> fmt::Result {
        let of_size = self.boards.iter().zip(&self.summary.marks).filter(|(board, _)| board.k() == k);
        let marks: Vec<&str> = of_size
            .filter_map(|(_, &mark)| Some(if mark? == TestVerdict::Right { "." } else { "x" }))
            .collect();
        if marks.len() != 1 << (2 * k) || !marks.contains(&".") || !marks.contains(&"x") {
            return Ok(());
        }
        writeln!(f, "\nAt k = {k}, it fails when the defect is on an x:")?;
        marks.chunks(1 << k).try_for_each(|row| writeln!(f, "    {}", row.join(" ")))
    }
}

fn write_convention(f: &mut Formatter, convention: &Convention) -> fmt::Result {
    match (convention.source, convention.spelling) {
        (Provenance::Found, Some(spelling)) => writeln!(f, "Found by trying: it reads {spelling}.")?,
        (Provenance::Likely, Some(spelling)) => {
            writeln!(f, "It seems to read {spelling}. If not, use --input.")?;
        }
        (Provenance::Assumed, Some(spelling)) => writeln!(
            f,
            "Trying did not show how it reads its input, so it was given {spelling}.\n\
             Use --input for another way. It cannot be tested if it reads a file, or has one board written in."
        )?,
        _ => {}
    }
    if convention.listed {
        writeln!(
            f,
            "Its list of tiles was read as counting from {}.",
            u8::from(convention.output_base == Base::One)
        )?;
    }
    Ok(())
}

fn write_failure(f: &mut Formatter, failed: &Failed) -> fmt::Result {
    let Failed { board, outcome, .. } = failed;
    let (k, defect) = (board.k(), board.defect());
    writeln!(
        f,
        "\nThe smallest board that fails: k = {k}, with the defect in row {}, column {} (from 1, at the top left).",
        defect.row, defect.col
    )?;
    quote(f, "Its arguments", &failed.arguments.join(" "))?;
    quote(f, "Its input", &failed.input)?;
    quote(f, "Its output", &outcome.stdout)?;
    quote(f, "Its standard error", &outcome.stderr)?;
    quote(f, "The compiler warned", &failed.warnings)?;
    writeln!(f)?;
    match (outcome.ending, &failed.checked) {
        (Ending::Finished, _) if outcome.stdout.trim().is_empty() => {
            writeln!(f, "It printed nothing to standard output.")
        }
        (Ending::Finished, Some(verdict)) => write!(f, "{verdict}"),
        (_, Some(Verdict::Right(_))) => writeln!(f, "Its answer is right, but {}.", outcome.detail),
        _ if BAD_ADDRESS.iter().any(|name| outcome.detail.contains(name)) => writeln!(
            f,
            "On this board, {}: it used memory that is not its own.\n\
             An index out of bounds can do that, and so can a recursion that never ends.",
            outcome.detail
        ),
        _ => writeln!(f, "On this board, {}.", outcome.detail),
    }
}

/// The start and the end of a long text: Python puts its error last, and Java first.
fn quote(f: &mut Formatter, title: &str, text: &str) -> fmt::Result {
    if text.trim().is_empty() {
        return Ok(());
    }
    writeln!(f, "{title}:")?;
    let lines = text.trim_end().lines();
    let count = lines.clone().count();
    let left_out = if count > LINES_QUOTED { LINES_QUOTED / 3..count - LINES_QUOTED / 6 } else { 0..0 };
    for (index, line) in lines.enumerate() {
        if !left_out.contains(&index) {
            writeln!(f, "    {}", one_line(line, CHARACTERS_QUOTED))?;
        } else if index == left_out.start {
            writeln!(f, "    ... {} more lines ...", left_out.len())?;
        }
    }
    Ok(())
}

/// Safe for a terminal, and cut after `limit` characters.
pub fn one_line(text: &str, limit: usize) -> String {
    let end = text.char_indices().nth(limit).map_or(text.len(), |(at, _)| at);
    let more = if end < text.len() { "..." } else { "" };
    format!("{}{more}", printable(&text[..end].replace('\t', "    ")))
}
