//! Divide-and-conquer L-tromino tiling of a 2^k × 2^k board with one defect, with no stored board.
//!
//! ```
//! use tromino::{Board, Cell, Order, Run};
//!
//! let run = Run::new(Board::new(30, 3, 3)?, Order::Rows);
//! let far_corner = run.frame_covering(Cell::new(1 << 30, 1 << 30)).unwrap();
//! assert_eq!(far_corner.depth, 29);
//! # Ok::<(), tromino::RangeError>(())
//! ```

mod board;
#[cfg(feature = "tools")]
pub mod judge;
pub mod picture;
#[cfg(feature = "tools")]
mod plain;
#[cfg(feature = "tools")]
pub mod puzzle;
#[cfg(feature = "tools")]
pub mod quiz;
mod recursion;
#[cfg(feature = "tools")]
pub mod replay;
#[cfg(feature = "tools")]
pub mod testing;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use board::{Board, Cell, MAX_K, Quadrant, RangeError, Square, Tile};
pub use recursion::{Action, Call, Event, Events, Frame, Kind, Move, Order, Run};
