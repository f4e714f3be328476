//! What a cell or a mark is painted with. Colour means depth and nothing else, but that red marks a fault.

use crate::MAX_K;

/// A role that is given a colour. Among the inks of cells, the later is the more important to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ink(pub(super) u8);

impl Ink {
    pub const EMPTY: Self = Self(0);
    /// An empty cell inside the active call's square.
    pub const ACTIVE: Self = Self(1);
    const FIRST_DEPTH: u8 = 2;
    /// A tile that no call laid, and so has no depth.
    pub const PLAIN: Self = Self(Self::FIRST_DEPTH + MAX_K as u8);
    /// The defect, and the marks drawn over the board.
    pub const DEFECT: Self = Self(33);
    /// An empty cell that should not be. It gets a dot.
    pub const UNCOVERED: Self = Self(34);
    /// A cell in this ink gets an ×.
    pub const FAULT: Self = Self(35);
    /// The contrasting edge that keeps a mark readable on any tile.
    pub const HALO: Self = Self(36);
    /// What shows between cells.
    pub const GRID: Self = Self(37);
    pub const OUTLINE: Self = Self(38);

    /// `depth` must be less than [`MAX_K`].
    pub const fn of_depth(depth: u32) -> Self {
        Self(Self::FIRST_DEPTH + depth as u8)
    }

    pub const fn depth(self) -> Option<u32> {
        let depth = self.0.wrapping_sub(Self::FIRST_DEPTH) as u32;
        if depth < MAX_K { Some(depth) } else { None }
    }

    /// Whether a cell in this ink has nothing on it.
    pub const fn is_blank(self) -> bool {
        self.0 <= Self::ACTIVE.0 || self.0 == Self::UNCOVERED.0
    }
}
