//! `tromino test`: runs programs on many boards, and reports on each.

mod build;
mod finding;
mod java;
mod pool;
mod process;
mod program;
mod report;
mod table;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tromino::judge::Format;
use tromino::testing::{Session, TestOptions};

use crate::{args, is_closed_pipe};
use pool::{Flow, Pool};
use program::Program;
use table::Table;

/// Run programs on many boards, and find the smallest one that each fails
#[derive(Args)]
#[command(
    override_usage = "tromino test [OPTIONS] PROGRAM...\n       tromino test [OPTIONS] -- COMMAND...",
    after_help = "\
It tries every defect up to k = 3, then ten on each larger board. Without --format or --input, it finds
how each program takes its input by trying, and says which way that is.

Placeholders, for --input and for a command's arguments:
  {k} {side}      the board's size
  {row} {col}     the defect, from 1 at the top left; {row0} and {col0} count from 0
  {up} {up0}      the defect's row, counted from the bottom

Examples:
  tromino test --format p1228 main.cpp
  tromino test --csv submissions > marks.csv
  tromino test --input '{side}\\n{row0},{col0}' board.py
  tromino test -- node tile.js {k} {row} {col}

The programs run with your rights, and in no sandbox.

Exit code: 0 all right, 1 not all right, 2 bad usage."
)]
pub struct Test {
    /// Give this problem's input, and require its output
    #[arg(long, value_parser = args::format(), ignore_case = true)]
    format: Option<Format>,
    /// The program's input, with placeholders, and \n for a line break
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    input: Option<String>,
    /// The largest board [default: 10 with --format, else 6]
    #[arg(long, value_name = "K")]
    max_k: Option<u32>,
    /// The limit on each run [default: 3, rising to 15 at k = 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// How many runs go on at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Print a line of JSON for each program
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
    /// An executable; a C, C++, Python or Java source; or a folder of such sources
    #[arg(value_name = "PROGRAM", required_unless_present = "command", conflicts_with = "command")]
    programs: Vec<PathBuf>,
    /// Any other command, with its arguments
    #[arg(last = true)]
    command: Vec<String>,
}

/// As a shell reports a command that Ctrl+C ended.
const INTERRUPTED: u8 = 130;

impl Test {
    pub fn run(self) -> Result<ExitCode> {
        let (programs, arguments) = match &self.command[..] {
            [] => (Program::gather(&self.programs)?, Vec::new()),
            [executable, arguments @ ..] => (
                vec![Program::command(executable, arguments)?],
                arguments.iter().map(|argument| program::anchored(argument)).collect(),
            ),
        };
        let options = TestOptions { format: self.format, input: self.input, arguments, max_k: self.max_k };
        let boards = Session::new(options.clone())?.boards().len();
        let table = match (self.json, self.csv) {
            (true, _) => Table::Json,
            (_, true) => Table::Csv,
            _ if programs.len() == 1 => Table::Report,
            _ => Table::rows(&programs),
        };
        let bar = progress_bar(programs.len() * boards)?;
        let jobs = self.jobs.map_or_else(std::thread::available_parallelism, Ok)?.get();
        let pool = Pool { options, jobs, timeout: self.timeout, bar: &bar };

        let mut right = 0;
        let print = |text: String| match bar.suspend(|| io::stdout().write_all(text.as_bytes())) {
            // The exit code is the verdict, whether or not anyone read the words.
            Err(error) if !is_closed_pipe(&error) => Err(error).context("cannot write the results"),
            _ => Ok(()),
        };
        print(table.head()?)?;
        let flow = pool.test(&programs, |finding| {
            right += usize::from(finding.is_right());
            print(table.row(&finding)?)
        })?;
        if flow == Flow::Interrupted {
            return Ok(ExitCode::from(INTERRUPTED));
        }
        print(table.foot(right, programs.len()))?;
        Ok(ExitCode::from(u8::from(right < programs.len())))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number of seconds from 0.001 to 86400")
}

/// On stderr, if that is a terminal.
fn progress_bar(runs: usize) -> Result<ProgressBar> {
    // Short of the right edge, so that an echoed ^C does not wrap and strand it.
    let style = ProgressStyle::with_template("{bar:24} {percent:>3}%  {msg:44!}")?;
    Ok(ProgressBar::new(runs as u64).with_style(style).with_finish(ProgressFinish::AndClear))
}
