//! The sequences in which a call can do its work. All of them lay the same tiles.

use std::cmp::Ordering;

use crate::Quadrant::{self, BottomLeft as BL, BottomRight as BR, TopLeft as TL, TopRight as TR};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "tools", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Order {
    /// The textbook's: the tile, then the quadrants in reading order.
    #[default]
    Rows,
    /// The tile, then the left quadrants, then the right ones.
    Columns,
    /// The hole's quadrant, then the tile, then the rest: it grows outward as the induction does.
    DefectFirst,
}

/// One of the five things that a call does after its split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place,
    Recurse(Quadrant),
}

impl Order {
    pub const ALL: [Self; 3] = [Self::Rows, Self::Columns, Self::DefectFirst];

    pub const fn name(self) -> &'static str {
        ["rows", "columns", "defect-first"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|order| order.name() == name)
    }

    /// The quadrants in the sequence visited by a call whose hole is in `hole`.
    #[inline]
    pub const fn quadrants(self, hole: Quadrant) -> [Quadrant; 4] {
        const DEFECT_FIRST: [[Quadrant; 4]; 4] =
            [[TL, BL, BR, TR], [TR, TL, BL, BR], [BL, BR, TL, TR], [BR, TL, TR, BL]];
        match self {
            Self::Rows => [TL, TR, BL, BR],
            Self::Columns => [TL, BL, TR, BR],
            Self::DefectFirst => DEFECT_FIRST[hole as usize],
        }
    }

    /// How many quadrants a call visits before it lays its tile.
    #[inline]
    pub const fn before_tile(self) -> usize {
        matches!(self, Self::DefectFirst) as usize
    }

    /// All that a call does after its split. A 2×2 call only places.
    #[inline]
    pub fn actions(self, hole: Quadrant) -> [Action; 5] {
        let (quadrants, place) = (self.quadrants(hole), self.before_tile());
        std::array::from_fn(|i| match i.cmp(&place) {
            Ordering::Less => Action::Recurse(quadrants[i]),
            Ordering::Equal => Action::Place,
            Ordering::Greater => Action::Recurse(quadrants[i - 1]),
        })
    }
}
