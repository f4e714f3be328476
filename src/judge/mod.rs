//! The judge problems Luogu P1228, P1911 and B2163: writing their answers, and checking anyone's.
//!
//! A check runs one way: `read` finds the answer in the text, `survey` lays it on the board and lists
//! its faults, `explain` says what they have in common, and `report` gives it all as data, words and a
//! picture. Each uses only those before it, and the `findings` that they all fill in.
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

mod explain;
mod findings;
mod read;
mod report;
mod survey;
mod terms;
mod write;

pub use explain::Laid;
pub use findings::*;
pub use read::{decode, printable, read_input, read_input_from};
pub use report::*;
pub use survey::CellState;
pub(crate) use survey::integers_end;
pub use terms::{Base, Format, Hints, Layout};
pub use write::{MAX_WRITE_K, WriteError, write_answer};
