//! `tromino check`: a verdict on a program's output.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use tromino::judge::{
    Base, Format, Hints, MAX_CHECK_BYTES, MAX_CHECK_K, Unreadable, Verdict, check_bytes, printable,
};

use crate::{TROUBLE, args, is_closed_pipe};

/// Check a program's output, and say what is wrong with it and why
#[derive(Args)]
#[command(after_help = format!("\
It reads a grid, a list of \"x y c\" lines or each tile's three cells, among prompts and messages. Any
valid tiling is right, unless --format asks for a judge's verdict. K and the defect are worked out from the
text; give them to catch a program that tiles the wrong board. It takes up to K = {MAX_CHECK_K} and {} MiB.

Exit code: 0 right, 1 wrong, 2 unreadable.", MAX_CHECK_BYTES >> 20))]
pub struct Check {
    /// Give this problem's verdict: all that its judge would reject is wrong
    #[arg(long, value_parser = args::format(), ignore_case = true)]
    format: Option<Format>,
    /// The board's side should be 2^K
    #[arg(short)]
    k: Option<u32>,
    /// The defect should be in this row, from the top
    #[arg(long)]
    row: Option<u32>,
    /// The defect should be in this column, from the left
    #[arg(long)]
    col: Option<u32>,
    /// What --row, --col and a list's coordinates count from
    #[arg(long, value_parser = args::base(), default_value = "1")]
    base: Base,
    /// Print the verdict as one line of JSON
    #[arg(long)]
    json: bool,
    /// The output to check [default: standard input]
    file: Option<PathBuf>,
}

impl Check {
    pub fn run(self) -> Result<ExitCode> {
        let [row, col] = [self.row, self.col].map(|at| at.map(|at| at.saturating_add(self.base.shift())));
        let hints = Hints { format: self.format, base: self.base, k: self.k, row, col };
        let verdict = Verdict::from(match hints.validate() {
            Ok(()) => self.read()?.and_then(|bytes| check_bytes(&bytes, hints)),
            Err(reason) => Err(reason),
        });
        let text = if self.json { serde_json::to_string(&verdict)? + "\n" } else { verdict.to_string() };
        match io::stdout().write_all(text.as_bytes()) {
            Err(error) if !is_closed_pipe(&error) => Err(error).context("cannot write the verdict"),
            // The exit code is the verdict, whether or not anyone read the words.
            _ => Ok(ExitCode::from(match verdict {
                Verdict::Right(_) => 0,
                Verdict::Wrong(_) => 1,
                Verdict::Unreadable { .. } => TROUBLE,
            })),
        }
    }

    fn read(&self) -> Result<Result<Vec<u8>, Unreadable>> {
        let Some(path) = self.file.as_deref().filter(|&path| path != Path::new("-")) else {
            if io::stdin().is_terminal() {
                eprintln!("Paste the output, then press Ctrl+D (on Windows, Ctrl+Z and Enter):");
            }
            return read_bounded(io::stdin(), 0).context("cannot read standard input");
        };
        File::open(path)
            .and_then(|file| read_bounded(&file, file.metadata()?.len()))
            .with_context(|| format!("cannot read {}", printable(&path.to_string_lossy())))
    }
}

/// Reads no further than the checker would, so that an endless program cannot fill the memory.
fn read_bounded(source: impl Read, known_size: u64) -> io::Result<Result<Vec<u8>, Unreadable>> {
    if known_size > MAX_CHECK_BYTES as u64 {
        return Ok(Err(Unreadable::TooLarge));
    }
    let mut bytes = Vec::with_capacity(known_size as usize);
    source.take(MAX_CHECK_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Ok(bytes))
}
