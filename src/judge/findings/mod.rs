//! What a check can find, as data. Serialised, these are the parts of `tromino check --json`.
//!
//! A cell is `[row, col]`. Rows, columns and lines count from 1. Steps are decimal strings.

mod explanations;
mod faults;
mod reading;

pub use explanations::{Cause, Fact, Found, Parent, WrongCall};
pub use faults::{Fault, FaultKind, Totals};
pub use reading::{InputError, MAX_CHECK_BYTES, MAX_CHECK_K, Note, OutOfRange, Unreadable};
