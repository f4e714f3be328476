//! Parts of a board that an author points out. The rest is dimmed.

use super::sheet::{DIMMED, INK};
use super::{Ink, Mark, Overlay, Scene, Sheet};
use crate::{Board, Cell, Square};

/// How much of its colour a dimmed tile keeps.
const DIMMED_TO: f64 = 0.24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// A top-left cell and a side, which is 1 for a single cell.
    Square(Cell, u32),
    /// The tile that covers a cell.
    Tile(Cell),
    Depth(u32),
}

/// Text that is not a list of parts of this board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "highlight takes cell(row,col), tile(row,col), square(top,left,size) and depth(d), all on the board, not {0}"
)]
pub struct HighlightError(pub String);

impl Highlight {
    /// Reads parts such as `tile(4,4) depth(1)`, with any spaces, commas or plus signs between them.
    pub fn parse(text: &str, board: Board) -> Result<Vec<Self>, HighlightError> {
        let (mut parts, mut name, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
        // Inside parentheses, the number being read; and whether a space has ended it.
        let (mut inside, mut number, mut ended) = (false, None, false);
        let refusal = || HighlightError(text.into());
        for &byte in text.as_bytes() {
            match (inside, byte) {
                (_, ..=b' ') => ended = true,
                (false, b',' | b'+') if name.is_empty() => {}
                (false, b'(') => inside = true,
                (false, _) => name.push(byte),
                (true, b'0'..=b'9') if number.is_none() || !ended => {
                    let digits: u64 = 10 * number.unwrap_or(0) + u64::from(byte - b'0');
                    (number, ended) = (Some(digits.min(u32::MAX.into())), false);
                }
                (true, b',' | b')') => {
                    numbers.push(number.take().ok_or_else(refusal)? as u32);
                    if byte == b')' {
                        parts.push(Self::one(&name, &numbers, board).ok_or_else(refusal)?);
                        inside = false;
                        name.clear();
                        numbers.clear();
                    }
                }
                _ => return Err(refusal()),
            }
        }
        if name.is_empty() && !inside { Ok(parts) } else { Err(refusal()) }
    }

    fn one(name: &[u8], numbers: &[u32], board: Board) -> Option<Self> {
        let (row, col, size) = match *numbers {
            [depth] if name == b"depth" && depth < board.k() => return Some(Self::Depth(depth)),
            [row, col] if name == b"cell" || name == b"tile" => (row, col, 1),
            [top, left, size] if name == b"square" => (top, left, size),
            _ => return None,
        };
        let fits = row.min(col).min(size) > 0 && row.max(col).saturating_add(size) <= board.side() + 1;
        let first = Cell::new(row, col);
        fits.then_some(if name == b"tile" { Self::Tile(first) } else { Self::Square(first, size) })
    }
}

impl Scene {
    pub(super) fn dim(&self, sheet: &mut Sheet) {
        if self.highlight.is_empty() {
            return;
        }
        let viewport = sheet.viewport;
        sheet.dimmed = 1.0 - (1.0 - DIMMED_TO) * self.dimming;
        let mut lit_inks = 1u64 << Ink::DEFECT.0;
        for part in &self.highlight {
            if let Highlight::Depth(depth) = *part {
                lit_inks |= 1 << Ink::of_depth(depth).0;
            }
        }
        for cell in &mut sheet.cells {
            *cell |=
                DIMMED * u16::from(lit_inks >> (*cell & INK) & 1 == 0 && *cell & INK > Ink::ACTIVE.0.into());
        }
        for part in &self.highlight {
            match *part {
                Highlight::Square(first, size) => {
                    let from = viewport.drawn(first);
                    let to = viewport.drawn(Cell::new(first.row + size - 1, first.col + size - 1));
                    sheet.change(from, (to.row - from.row).max(to.col - from.col) + 1, !DIMMED, 0);
                }
                Highlight::Tile(cell) => {
                    let frame = self
                        .run
                        .frame_covering(cell)
                        .filter(|frame| frame.call.square.level > viewport.coarseness);
                    if let Some(frame) = frame {
                        for cell in viewport.enlarged(frame.call.tile()).cells() {
                            sheet.change(cell, 1, !DIMMED, 0);
                        }
                    }
                }
                Highlight::Depth(_) => {}
            }
        }
    }

    /// Outlines, since an empty cell cannot be dimmed and a small part would still be hard to find.
    pub(super) fn outline_highlights(&self, sheet: &Sheet, marks: &mut Vec<Overlay>) {
        for part in &self.highlight {
            let mark = match *part {
                Highlight::Square(first, size) => Mark::Frame(first, size),
                Highlight::Tile(cell) => match self.run.frame_covering(cell) {
                    Some(frame) if frame.call.square.level > sheet.coarseness() => {
                        Mark::Tile(frame.call.tile())
                    }
                    _ => Mark::Square(Square { top: cell.row, left: cell.col, level: 0 }),
                },
                Highlight::Depth(_) => continue,
            };
            marks.push(Overlay::from(mark).faint(self.dimming));
        }
    }
}
