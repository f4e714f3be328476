//! The result of a check: as data, as English, as quoted lines and as a picture.

mod english;
mod excerpts;
mod sentences;
mod sketch;
mod sketching;
mod verdict;

pub use english::Wording;
pub use excerpts::{Excerpts, clip};
pub use sketch::{Outline, Sketch, Store, Written};
pub use verdict::{Report, Verdict, check, check_bytes};
