//! The exact solver: dynamic programming over the frontier of a sweep across one region.
//!
//! [`Sweep`] defines the frontier and its moves. [`count`] keeps a number for each frontier.
//! [`Reach`] keeps only a bit, 64 to a word, and answers every question but "how many".

mod count;
mod frontiers;
mod reach;
mod sweep;

pub(super) use count::count;
pub(super) use reach::Reach;
pub(super) use sweep::Sweep;
