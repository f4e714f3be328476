//! The judge problems Luogu P1228, P1911 and B2163: writing their answers, and checking anyone's.
//!
//! ```
//! use tromino::judge::{Cause, Format, Hints, check, read_input, write_answer};
//! use tromino::{Order, Run};
//!
//! let mut answer = Vec::new();
//! write_answer(Run::new(read_input("2\n1 3")?, Order::Rows), Format::B2163, &mut answer)?;
//! let answer = String::from_utf8(answer)?;
//! assert!(check(&answer, Hints::default())?.is_right());
//!
//! let report = check(&answer, Hints::from(read_input("2\n3 1")?))?;
//! assert_eq!(report.causes, [Cause::RowAndColumnSwapped]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod diagnose;
mod drawing;
mod english;
mod entry;
mod format;
mod hints;
mod printable;
mod read;
mod report;
mod sketch;
mod source;
mod timeline;
mod write;

pub use check::{check, check_bytes, decode};
pub use drawing::{CellState, Drawing};
pub use format::{Format, Layout};
pub use hints::{Base, Hints};
pub use printable::printable;
pub use read::{InputError, MAX_CHECK_BYTES, MAX_CHECK_K, Unreadable, read_input};
pub use report::{Cause, Fault, Note, Problem, Report, Totals, Verdict, WrongCall};
pub use sketch::{Spot, sketch_offset};
pub use source::{Excerpts, clip};
pub use timeline::{FirstWrong, Laid, Timeline};
pub use write::{MAX_WRITE_K, WriteError, write_answer};
