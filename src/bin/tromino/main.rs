//! The `tromino` command: arguments and I/O only.

mod args;
mod check;
mod progress;
mod solve;
mod svg;
mod test;
mod trace;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Tile a 2^k × 2^k board that has one defect with L-trominoes, or check a program that does.
///
/// Rows and columns count from 1, from the top left.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  tromino solve --format p1228 -k 3 --row 3 --col 3
  echo 3 3 3 | ./my-program | tromino check -k 3 --row 3 --col 3
  tromino test my-program.cpp
  tromino trace -k 30 --row 1 --col 1 --from 1000000000000 --limit 5
  tromino svg -k 4 --row 3 --col 6 > board.svg";

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Trace(trace::Trace),
    Check(check::Check),
    Test(test::Test),
    Svg(svg::Svg),
}

/// The exit code for anything but a verdict, as for a usage error. 1 is kept for a wrong answer.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Solve(solve) => solve.run().map(|()| ExitCode::SUCCESS),
        Command::Trace(trace) => trace.run().map(|()| ExitCode::SUCCESS),
        Command::Check(check) => check.run(),
        Command::Test(test) => test.run(),
        Command::Svg(svg) => svg.run().map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| {
        if error.chain().filter_map(|cause| cause.downcast_ref()).any(is_closed_pipe) {
            return ExitCode::SUCCESS;
        }
        // With stderr gone as well, the exit code is all that can be said.
        let _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::from(TROUBLE)
    })
}

/// The reader has all that it wants, as with `| head`.
fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
