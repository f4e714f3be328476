//! The recursion: its one rule, and ways to look at any moment of it without running it.

mod events;
mod frame;
mod moves;
mod numbering;
mod order;
mod plain;
mod rule;
mod run;

pub use events::{Event, Events, Kind};
pub use frame::Frame;
pub use moves::Move;
pub use order::{Action, Order};
pub use rule::Call;
pub use run::Run;
