//! One run of a program: what it is given, what came of it, and its verdict.

use serde::{Deserialize, Serialize};

use crate::judge::MAX_CHECK_BYTES;

/// After this many runs that outgrow a limit, more would only keep the user waiting.
pub(super) const PATIENCE: usize = 2;

/// Python's and Java's exceptions for input.
const END_OF_INPUT: [&str; 2] = ["EOFError", "NoSuchElementException"];
const BAD_NUMBER: [&str; 3] = ["ValueError", "NumberFormatException", "InputMismatchException"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Job {
    pub id: usize,
    /// Its place among the session's boards; `None` while the convention is sought.
    pub board: Option<usize>,
    /// For standard input.
    pub input: String,
    pub arguments: Vec<String>,
    /// The limit on its time. It is there to stop an endless loop, so it is ample for slow Python.
    pub millis: u32,
    /// The limit on its output. It is ample for printing the board after every tile, up to k = 6.
    pub bytes: usize,
}

impl Job {
    /// With the limits for a board of side 2^k.
    pub(super) fn new(id: usize, k: u32, input: String, arguments: Vec<String>) -> Self {
        let cells = 1u64 << (2 * k);
        let millis = 3000 + ((12_000 * cells) >> 20) as u32;
        let bytes = (4 * cells * cells).clamp(1 << 20, MAX_CHECK_BYTES as u64) as usize;
        Self { id, board: None, input, arguments, millis, bytes }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Finished,
    /// An exception, a signal, or an exit code other than 0.
    Crash,
    Timeout,
    /// It passed the limit on output.
    Flood,
}

impl Ending {
    pub(super) fn is_overrun(self) -> bool {
        matches!(self, Self::Timeout | Self::Flood)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Outcome {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    /// The caller's own words for the ending, which it gets back with a failure.
    #[serde(default)]
    pub detail: String,
}

impl Outcome {
    pub fn finished(stdout: String) -> Self {
        Self { ending: Ending::Finished, stdout, stderr: String::new(), detail: String::new() }
    }

    /// Whether it threw on reaching the end of its input, as at a closing "press Enter".
    pub(super) fn ran_out_of_input(&self) -> bool {
        END_OF_INPUT.iter().any(|name| self.stderr.contains(name))
    }

    /// Whether it threw as when the numbers are not where it looks for them.
    pub(super) fn misread_input(&self) -> bool {
        self.ran_out_of_input() || BAD_NUMBER.iter().any(|name| self.stderr.contains(name))
    }
}

/// For one board, or for all of them: that of the smallest one that fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TestVerdict {
    Right,
    /// A wrong answer, no answer, or too much output.
    Wrong,
    Crash,
    Timeout,
}

impl TestVerdict {
    pub const fn name(self) -> &'static str {
        ["right", "wrong", "crash", "timeout"][self as usize]
    }
}
