//! `tromino trace`: the recursion's events as JSON Lines.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use clap::Args;
use serde::Serialize;
use tromino::{Call, Cell, Event, Kind, Order, RangeError, Run};

use crate::args::{self, BoardArgs};
use crate::progress::Output;

/// Print the recursion's events as JSON Lines, starting at once from any step
#[derive(Args)]
#[command(after_help = "\
Each call has four events: enter, split, place and leave. K is at most 30. \"step\" and \"tile\" are
decimal strings, since they outgrow a JSON number.")]
pub struct Trace {
    #[command(flatten)]
    board: BoardArgs,
    /// The sequence in which tiles are laid
    #[arg(long, value_parser = args::order(), default_value = "rows")]
    order: Order,
    /// The first step to print
    #[arg(long, value_name = "STEP", default_value_t = 1)]
    from: u64,
    /// Print at most N events [default: all]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
}

/// Fewer events are written before a bar could be seen.
const LONG_RUN: u64 = 1 << 20;

impl Trace {
    pub fn run(self) -> Result<()> {
        let run = Run::new(self.board.board()?, self.order);
        // Step 0 is the empty board, which has no event, so starting there is starting at 1.
        let from = RangeError::check("--from", self.from, 0, run.total_steps())?.max(1);
        let count = (run.total_steps() - from + 1).min(self.limit.unwrap_or(u64::MAX));
        let mut out = BufWriter::with_capacity(64 << 10, Output::new(count, count >= LONG_RUN));
        let mut events = run.events_from(from).take_while(|event| event.step - from < count);
        events
            .try_for_each(|event| write_event(&mut out, event))
            .and_then(|()| out.flush())
            .context("cannot write the trace")
    }
}

#[derive(Serialize)]
struct Line<'a> {
    step: &'a str,
    kind: &'a str,
    depth: u32,
    top: u32,
    left: u32,
    size: u32,
    hole: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    quadrant: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<[Cell; 3]>,
}

fn write_event(out: &mut impl Write, Event { step, kind, frame }: Event) -> io::Result<()> {
    let (Call { square, hole }, places) = (frame.call, kind == Kind::Place);
    let [mut step_digits, mut tile_digits] = [itoa::Buffer::new(); 2];
    let line = Line {
        step: step_digits.format(step),
        kind: kind.name(),
        depth: frame.depth,
        top: square.top,
        left: square.left,
        size: square.size(),
        hole,
        quadrant: (places || kind == Kind::Split).then(|| frame.call.quadrant().name()),
        tile: places.then(|| tile_digits.format(frame.tile_number())),
        cells: places.then(|| frame.call.tile().cells()),
    };
    serde_json::to_writer(&mut *out, &line)?;
    out.write_all(b"\n")
}
