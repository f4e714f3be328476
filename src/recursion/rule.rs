//! The split rule. Everything else in the project that knows where a tile goes asks this file.
//!
//! To tile a square that has one hole: find the quadrant that holds the hole, lay one tromino on the
//! centre cells of the other three, and tile the four quadrants, which now have one hole each.

use crate::{Board, Cell, Quadrant, Square, Tile};

/// One call of the recursion: a square of side 2 or more, and the one cell in it to leave alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub square: Square,
    pub hole: Cell,
}

impl Call {
    pub const fn root(board: Board) -> Self {
        Self { square: board.square(), hole: board.defect() }
    }

    /// The quadrant that holds the hole.
    #[inline]
    pub const fn quadrant(self) -> Quadrant {
        self.square.quadrant_of(self.hole)
    }

    /// The tromino that this call lays: the four centre cells, less the one in the hole's quadrant.
    #[inline]
    pub const fn tile(self) -> Tile {
        Tile { origin: self.square.centre(Quadrant::TopLeft), missing: self.quadrant() }
    }

    /// A 2×2 square is finished by its own tromino.
    #[inline]
    pub const fn is_base(self) -> bool {
        self.square.level == 1
    }

    /// The call on one quadrant. It keeps the hole if it has it; otherwise the tromino gave it one.
    #[inline]
    pub fn child(self, quadrant: Quadrant) -> Self {
        debug_assert!(!self.is_base());
        let hole = if quadrant == self.quadrant() { self.hole } else { self.square.centre(quadrant) };
        Self { square: self.square.quadrant(quadrant), hole }
    }

    /// The corner that the hole is in. Only a call that holds the defect can have it elsewhere, so
    /// each level has just four other tilings, and work done on one of them can be reused.
    #[inline]
    pub fn corner(self) -> Option<Quadrant> {
        let quadrant = self.quadrant();
        (self.square.corner(quadrant) == self.hole).then_some(quadrant)
    }
}
