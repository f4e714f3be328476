//! Testing someone's program on many boards. It runs nothing itself: a caller takes jobs from a
//! [`Session`], runs them as it can, and says what happened.
//!
//! ```
//! use tromino::judge::{Format, read_input, write_answer};
//! use tromino::testing::{TestOptions, Outcome, Session, TestVerdict};
//! use tromino::{Order, Run};
//!
//! let mut session = Session::new(TestOptions { format: Some(Format::B2163), max_k: Some(3), ..TestOptions::default() })?;
//! while let Some(job) = session.next_job() {
//!     let mut answer = Vec::new();
//!     write_answer(Run::new(read_input(&job.input)?, Order::Rows), Format::B2163, &mut answer)?;
//!     session.record(job.id, Outcome::finished(String::from_utf8(answer)?));
//! }
//! let summary = session.summary();
//! assert_eq!((summary.verdict, summary.passed), (TestVerdict::Right, 84));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod convention;
mod evidence;
mod job;
mod options;
mod probes;
mod search;
mod session;
mod spelling;
mod template;

pub use convention::{Convention, Provenance};
pub use job::{Ending, Job, Outcome, TestVerdict};
pub use options::{OptionsError, TestOptions};
pub use session::{Failure, Session, TestSummary};
pub use spelling::{Arrangement, SizeAs, Spelling};
pub use template::Template;
