//! Numbers to offer for a square's tiles. Each wrong one is what some real slip would give.

use serde::Serialize;

use super::dice::Dice;
use crate::{Quadrant, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Miscount {
    /// The four quadrants' tiles, without the one in the centre.
    ForgotCentre,
    /// A third of the cells, rounded up, as if the hole needed a tile.
    CoveredHole,
    /// The cells to cover, not the tiles.
    CountedCells,
    /// The tiles of one quadrant.
    OneQuadrant,
    /// Half of the cells, as if tiles were dominoes.
    Dominoes,
}

impl Miscount {
    const ALL: [Self; 5] =
        [Self::ForgotCentre, Self::CoveredHole, Self::CountedCells, Self::OneQuadrant, Self::Dominoes];

    /// These all differ, from each other and from the truth, for a side of 4 or more.
    fn gives(self, square: Square) -> u64 {
        let (cells, quadrant) = (u64::from(square.size()).pow(2), square.quadrant(Quadrant::TopLeft));
        match self {
            Self::ForgotCentre => 4 * quadrant.tiles(),
            Self::CoveredHole => cells.div_ceil(3),
            Self::CountedCells => cells - 1,
            Self::OneQuadrant => quadrant.tiles(),
            Self::Dominoes => cells / 2,
        }
    }

    pub(super) fn behind(number: u64, square: Square) -> Option<Self> {
        Self::ALL.into_iter().find(|slip| slip.gives(square) == number)
    }
}

/// The right number and three wrong ones, ascending. Which three varies, and so does its place.
pub(super) fn choices(square: Square, dice: &mut Dice) -> [u64; 4] {
    let mut wrong = Miscount::ALL.map(|slip| slip.gives(square));
    dice.shuffle(&mut wrong);
    let mut choices = [square.tiles(), wrong[0], wrong[1], wrong[2]];
    choices.sort_unstable();
    choices
}
