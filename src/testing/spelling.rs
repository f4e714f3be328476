//! The ways in which programs take a board, which are found by trying.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::Template;
use crate::Board;
use crate::judge::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SizeAs {
    K,
    Side,
}

/// Where the three numbers stand in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Arrangement {
    /// With 2, the size has a line of its own.
    pub lines: u8,
    pub commas: bool,
    pub size_last: bool,
}

impl Arrangement {
    /// The commonest first.
    pub(super) const ALL: [Self; 8] = [
        Self::spaced(1),
        Self::spaced(2),
        Self::spaced(3),
        Self { commas: true, ..Self::spaced(2) },
        Self { commas: true, ..Self::spaced(1) },
        Self { size_last: true, ..Self::spaced(1) },
        Self { size_last: true, ..Self::spaced(2) },
        Self { size_last: true, ..Self::spaced(3) },
    ];

    const fn spaced(lines: u8) -> Self {
        Self { lines, commas: false, size_last: false }
    }

    pub(super) fn write<T: Display>(self, [size, first, second]: [T; 3]) -> String {
        let gap = if self.commas { ',' } else { ' ' };
        let [outer, inner] = [2, 3].map(|lines| if self.lines >= lines { '\n' } else { gap });
        if self.size_last {
            format!("{first}{inner}{second}{outer}{size}")
        } else {
            format!("{size}{outer}{first}{inner}{second}")
        }
    }
}

/// What the three numbers mean, and where they stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Spelling {
    pub size: SizeAs,
    /// What the row and the column count from.
    pub base: u32,
    pub column_first: bool,
    pub from_bottom: bool,
    #[serde(flatten)]
    pub arrangement: Arrangement,
}

impl Spelling {
    const fn plain(arrangement: Arrangement) -> Self {
        Self { size: SizeAs::K, base: 1, column_first: false, from_bottom: false, arrangement }
    }

    /// As in the problem's statement.
    pub(super) const fn of_judge(format: Format) -> Self {
        Self::plain(Arrangement::spaced(if matches!(format, Format::P1911) { 1 } else { 2 }))
    }

    /// The plainest first.
    pub(super) fn all(arrangement: Arrangement) -> impl Iterator<Item = Self> {
        (0..16).map(move |bits| Self {
            size: if bits & 1 == 0 { SizeAs::K } else { SizeAs::Side },
            base: u32::from(bits & 2 == 0),
            column_first: bits & 4 != 0,
            from_bottom: bits & 8 != 0,
            arrangement,
        })
    }

    pub(super) fn template(self) -> Template {
        let size = if self.size == SizeAs::K { "{k}" } else { "{side}" };
        let rows = if self.from_bottom { ["{up0}", "{up}"] } else { ["{row0}", "{row}"] };
        let [row, col] = [rows, ["{col0}", "{col}"]].map(|names| names[self.base as usize]);
        Template::new(self.arrangement.write(if self.column_first {
            [size, col, row]
        } else {
            [size, row, col]
        }))
    }

    /// The board that a program with this spelling takes these numbers for, if any.
    pub(super) fn read(self, [size, first, second]: [u32; 3]) -> Option<Board> {
        let k = if self.size == SizeAs::K { size } else { size.ilog2() };
        let (row, col) = if self.column_first { (second, first) } else { (first, second) };
        let [row, col] = [row, col].map(|number| u64::from(number + 1 - self.base));
        let row = if self.from_bottom { ((1u64 << k) + 1).checked_sub(row)? } else { row };
        Board::new(k.into(), row, col).ok()
    }
}

impl Display for Spelling {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let size = if self.size == SizeAs::K { "k" } else { "the side" };
        let axes = if self.column_first { "column and row" } else { "row and column" };
        let bottom = if self.from_bottom { " at the bottom left" } else { "" };
        let defect = format!("the {axes} from {}{bottom}", self.base);
        let Arrangement { lines, commas, size_last } = self.arrangement;
        let (first, last) = if size_last { (&defect[..], size) } else { (size, &defect[..]) };
        let lines = ["one line", "two lines", "three lines"][usize::from(lines) - 1];
        write!(f, "{first}, then {last}, on {lines}{}", if commas { " with commas" } else { "" })
    }
}
