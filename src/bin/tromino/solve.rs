//! `tromino solve`: a judge's answer on standard output.

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result};
use clap::Args;
use tromino::judge::{Format, InputError, MAX_WRITE_K, decode, read_input, write_answer};
use tromino::{Board, Order, Run};

use crate::args::{self, BoardArgs};
use crate::progress::Output;

/// Print the answer to Luogu P1228, P1911 or B2163
#[derive(Args)]
#[command(
    mut_arg("k", |k| k.required(false).requires_all(["row", "col"])),
    mut_arg("row", |row| row.required(false).requires("k")),
    mut_arg("col", |col| col.required(false).requires("k")),
    after_help = format!("\
Without -k, --row and --col, it reads the judge's input, \"K ROW COL\", from standard input.
K is at most {MAX_WRITE_K}.

The samples printed in the judges' statements use --order rows:
  echo 3 3 3 | tromino solve --format p1228 --order rows"),
)]
pub struct Solve {
    /// The problem whose answer to print
    #[arg(long, value_parser = args::format(), ignore_case = true)]
    format: Format,
    /// The sequence in which tiles are laid [default: defect-first for p1228, else columns]
    #[arg(long, value_parser = args::order())]
    order: Option<Order>,
    #[command(flatten)]
    board: Option<BoardArgs>,
}

/// Smaller answers are written before a bar could be seen.
const LONG_K: u32 = 12;
const MAX_INPUT_BYTES: u64 = 4096;

impl Solve {
    pub fn run(self) -> Result<()> {
        let board = match self.board {
            Some(board) => board.board()?,
            None => board_from_stdin()?,
        };
        let run = Run::new(board, self.order.unwrap_or(self.format.default_order()));
        Ok(write_answer(run, self.format, Output::new(self.format.lines(board), board.k() >= LONG_K))?)
    }
}

/// Stops at the line that completes the input, as the judges' own programs do.
fn board_from_stdin() -> Result<Board> {
    if io::stdin().is_terminal() {
        eprintln!("Type k, then the defect's row and column:");
    }
    let (mut stdin, mut bytes) = (io::stdin().lock().take(MAX_INPUT_BYTES), Vec::new());
    loop {
        let more = stdin.read_until(b'\n', &mut bytes).context("cannot read standard input")? > 0;
        match read_input(&decode(&bytes)) {
            Err(InputError::NotThreeNumbers) if more => {}
            board => return Ok(board?),
        }
    }
}
