//! A board tiled by hand, and an exact solver that says where the student stands.
//!
//! ```
//! use tromino::puzzle::{Position, Verdict};
//!
//! let mut position = Position::new(8, 8, Some((3, 3)))?;
//! assert_eq!(position.verdict(), Verdict::Open { ways: 14_177 });
//! while let Some(hint) = position.hint() {
//!     position.place(hint.tile)?;
//! }
//! assert_eq!(position.verdict(), Verdict::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aim;
mod cells;
mod defects;
mod hint;
mod ladder;
mod lattice;
mod link;
mod picture;
mod position;
mod recursive;
mod solver;
mod verdict;

pub use aim::{Laying, clockwise, tile_of};
pub use cells::MAX_SIDE;
pub use defects::{DefectCount, DefectMap};
pub use hint::{Hint, Why};
pub use ladder::{LADDER, Rung};
pub use lattice::Lattice;
pub use link::{LinkError, Puzzle, Salvage};
pub use picture::PositionPicture;
pub use position::{Illegal, Position};
pub use recursive::Progress;
pub use verdict::{Reason, Verdict};
