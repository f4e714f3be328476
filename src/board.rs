//! The board and its parts. Rows and columns count from 1, from the top left.

/// The largest k: every step of its run still fits in a `u64`.
pub const MAX_K: u32 = 30;

/// A number outside the range that its role allows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name} must be a whole number from {min} to {max}, not {value}")]
pub struct RangeError {
    pub name: &'static str,
    pub value: String,
    pub min: u64,
    pub max: u64,
}

impl RangeError {
    /// Passes `value` through if it lies in `min..=max`.
    pub fn check(name: &'static str, value: u64, min: u64, max: u64) -> Result<u64, Self> {
        if (min..=max).contains(&value) {
            Ok(value)
        } else {
            Err(Self { name, value: value.to_string(), min, max })
        }
    }
}

/// Cells compare in reading order: by row, then by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "tools", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "tools", serde(from = "[u32; 2]", into = "[u32; 2]"))]
pub struct Cell {
    pub row: u32,
    pub col: u32,
}

impl Cell {
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "tools", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Quadrant {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Quadrant {
    /// In reading order, which is also the order of `quadrant as usize`.
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    #[inline]
    pub const fn new(bottom: bool, right: bool) -> Self {
        Self::ALL[2 * bottom as usize + right as usize]
    }

    /// 1 in the bottom half, else 0.
    #[inline]
    pub const fn down(self) -> u32 {
        self as u32 >> 1
    }

    /// 1 in the right half, else 0.
    #[inline]
    pub const fn across(self) -> u32 {
        self as u32 & 1
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["top-left", "top-right", "bottom-left", "bottom-right"][self as usize]
    }
}

/// A square of side 2^level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "tools", derive(serde::Serialize), serde(into = "crate::plain::Square"))]
pub struct Square {
    pub top: u32,
    pub left: u32,
    pub level: u32,
}

impl Square {
    #[inline]
    pub const fn size(self) -> u32 {
        1 << self.level
    }

    /// How many trominoes cover all of its cells but one: (4^level − 1)/3.
    #[inline]
    pub const fn tiles(self) -> u64 {
        0x5555_5555_5555_5555 & ((1 << (2 * self.level)) - 1)
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.top) < self.size() && cell.col.wrapping_sub(self.left) < self.size()
    }

    #[inline]
    pub const fn quadrant_of(self, cell: Cell) -> Quadrant {
        let half = self.size() / 2;
        Quadrant::new(cell.row >= self.top + half, cell.col >= self.left + half)
    }

    #[inline]
    pub const fn quadrant(self, quadrant: Quadrant) -> Self {
        let half = self.size() / 2;
        Self {
            top: self.top + half * quadrant.down(),
            left: self.left + half * quadrant.across(),
            level: self.level - 1,
        }
    }

    /// The cell of `quadrant` that touches the middle of this square.
    #[inline]
    pub const fn centre(self, quadrant: Quadrant) -> Cell {
        let before = self.size() / 2 - 1;
        Cell::new(self.top + before + quadrant.down(), self.left + before + quadrant.across())
    }

    /// The outermost cell of `quadrant`.
    #[inline]
    pub const fn corner(self, quadrant: Quadrant) -> Cell {
        let last = self.size() - 1;
        Cell::new(self.top + last * quadrant.down(), self.left + last * quadrant.across())
    }
}

/// An L-tromino: the 2×2 block whose top-left cell is `origin`, less its `missing` cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "tools",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "crate::plain::Tile")
)]
pub struct Tile {
    pub origin: Cell,
    pub missing: Quadrant,
}

impl Tile {
    /// The cell of its 2×2 block in `quadrant`.
    #[inline]
    pub const fn cell(self, quadrant: Quadrant) -> Cell {
        Cell::new(self.origin.row + quadrant.down(), self.origin.col + quadrant.across())
    }

    /// In reading order.
    #[inline]
    pub fn cells(self) -> [Cell; 3] {
        [0, 1, 2].map(|i| self.cell(Quadrant::ALL[i + usize::from(i >= self.missing as usize)]))
    }

    /// The cell at the bend.
    #[inline]
    pub const fn corner(self) -> Cell {
        self.cell(self.missing.opposite())
    }

    /// Luogu P1228's number for its shape, 1 to 4.
    #[inline]
    pub const fn shape(self) -> u32 {
        self.missing as u32 + 1
    }
}

/// A 2^k × 2^k board with its defect on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "tools", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "tools", serde(try_from = "crate::plain::Board", into = "crate::plain::Board"))]
pub struct Board {
    k: u32,
    defect: Cell,
}

impl Board {
    pub fn new(k: u64, row: u64, col: u64) -> Result<Self, RangeError> {
        let k = RangeError::check("k", k, 1, MAX_K.into())? as u32;
        let row = RangeError::check("row", row, 1, 1 << k)? as u32;
        let col = RangeError::check("col", col, 1, 1 << k)? as u32;
        Ok(Self { k, defect: Cell::new(row, col) })
    }

    pub const fn k(self) -> u32 {
        self.k
    }

    pub const fn defect(self) -> Cell {
        self.defect
    }

    pub const fn side(self) -> u32 {
        1 << self.k
    }

    pub const fn square(self) -> Square {
        Square { top: 1, left: 1, level: self.k }
    }
}
