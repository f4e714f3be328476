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

use super::{Illegal, Position};
use crate::{Cell, Quadrant, Tile};

/// What is wrong with a link's tiles. `tile` counts from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("tile {tile} of the link has '{found}' in place of a letter")]
    NotALetter { tile: usize, found: char },
    #[error("the link stops in the middle of tile {tile}")]
    CutShort { tile: usize },
    #[error("tile {tile} of the link cannot be laid: {why}")]
    Illegal { tile: usize, why: Illegal },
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
