//! A position's tiles as text for a link, beside its `rows`, `cols`, `row` and `col`.
//!
//! Links outlive releases, so this format is fixed. Each tile is two ASCII letters, and tiles follow
//! each other in the sequence laid, with no separator.
//!
//! | letter | says, of the top-left cell of the tile's 2×2 block | is a capital when the missing cell is |
//! | --- | --- | --- |
//! | first | the row: `a` is 1, `b` is 2 | at the bottom |
//! | second | the column, likewise | on the right |
//!
//! So `bC` covers (2,3), (3,3) and (3,4). A full 16×16 board takes 170 letters.

use serde::{Deserialize, Serialize};

use super::{Illegal, Position};
use crate::{Cell, Quadrant, RangeError, Tile};

/// A position as the fields of its link. `row` and `col` are the defect's, if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Puzzle {
    pub rows: u32,
    pub cols: u32,
    #[serde(default)]
    pub row: Option<u32>,
    #[serde(default)]
    pub col: Option<u32>,
    pub tiles: String,
}

/// The tiles of a link, up to the first that is damaged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Salvage {
    pub tiles: String,
    pub damage: Option<LinkError>,
}

/// What is wrong with a link's tiles. `tile` counts from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LinkError {
    #[error("tile {tile} of the link has '{found}' in place of a letter")]
    NotALetter { tile: usize, found: char },
    #[error("the link stops in the middle of tile {tile}")]
    CutShort { tile: usize },
    #[error("tile {tile} of the link cannot be laid: {why}")]
    Illegal { tile: usize, why: Illegal },
}

impl Puzzle {
    fn board(&self) -> Result<Position, RangeError> {
        let defect = self.row.map(|row| (row.into(), self.col.unwrap_or(0).into()));
        Position::new(self.rows.into(), self.cols.into(), defect)
    }

    pub fn salvage(&self) -> Result<Salvage, RangeError> {
        let mut position = self.board()?;
        let damage = position.load_link(&self.tiles).err();
        Ok(Salvage { tiles: position.link(), damage })
    }
}

impl TryFrom<Puzzle> for Position {
    type Error = Box<dyn std::error::Error>;

    fn try_from(puzzle: Puzzle) -> Result<Self, Self::Error> {
        let mut position = puzzle.board()?;
        position.load_link(&puzzle.tiles)?;
        Ok(position)
    }
}

impl From<Position> for Puzzle {
    fn from(position: Position) -> Self {
        let (row, col) = position.defect().map(|defect| (defect.row, defect.col)).unzip();
        Self { rows: position.rows(), cols: position.cols(), row, col, tiles: position.link() }
    }
}

impl Position {
    pub fn link(&self) -> String {
        let letter = |line: u32, capital: u32| char::from(b"aA"[capital as usize] + line as u8 - 1);
        let letters = |&Tile { origin, missing }: &Tile| {
            [letter(origin.row, missing.down()), letter(origin.col, missing.across())]
        };
        self.tiles().iter().flat_map(letters).collect()
    }

    /// Replaces the tiles by those of a link. If it is damaged, those before the damage are laid, so
    /// the student keeps what can be saved.
    pub fn load_link(&mut self, text: &str) -> Result<(), LinkError> {
        self.truncate(0);
        let mut letters = text.chars();
        while let Some(first) = letters.next() {
            let tile = self.tiles().len() + 1;
            let read = |found: char| match found {
                'a'..='z' => Ok((found as u32 - 'a' as u32 + 1, false)),
                'A'..='Z' => Ok((found as u32 - 'A' as u32 + 1, true)),
                _ => Err(LinkError::NotALetter { tile, found }),
            };
            let (row, bottom) = read(first)?;
            let (col, right) = read(letters.next().ok_or(LinkError::CutShort { tile })?)?;
            self.place(Tile { origin: Cell::new(row, col), missing: Quadrant::new(bottom, right) })
                .map_err(|why| LinkError::Illegal { tile, why })?;
        }
        Ok(())
    }
}
