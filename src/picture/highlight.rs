//! Parts of a board that an author points out. The rest is dimmed.

use super::sheet::{DIMMED, INK};
use super::{Ink, Mark, Overlay, Scene, Sheet};
use crate::{Board, Cell, Square};

/// How much of its colour a dimmed tile keeps.
const DIMMED_TO: f64 = 0.2;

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
        let (mut parts, bytes) = (Vec::new(), text.as_bytes());
        let mut rest = bytes.trim_ascii();
        while let [first, tail @ ..] = rest {
            rest = match first {
                b' ' | b',' | b'+' | b'\t' | b'\n' | b'\r' => tail,
                _ => {
                    let end = rest.iter().position(|&byte| byte == b')').map_or(rest.len(), |at| at + 1);
                    parts.push(Self::one(&rest[..end], board).ok_or_else(|| HighlightError(text.into()))?);
                    &rest[end..]
                }
            };
        }
        Ok(parts)
    }

    fn one(part: &[u8], board: Board) -> Option<Self> {
        let open = part.iter().position(|&byte| byte == b'(')?;
        let mut numbers = Vec::new();
        for digits in part[open + 1..].strip_suffix(b")")?.split(|&byte| byte == b',') {
            let digits = Some(digits.trim_ascii()).filter(|digits| !digits.is_empty())?;
            let append = |number: u32, &digit: &u8| {
                number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
            };
            numbers.push(digits.iter().try_fold(0, append)?);
        }
        let fits =
            |first: u32, size: u32| first > 0 && size > 0 && first.saturating_add(size) <= board.side() + 1;
        let square = |row, col, size| {
            (fits(row, size) && fits(col, size)).then_some(Self::Square(Cell::new(row, col), size))
        };
        match (part[..open].trim_ascii(), &numbers[..]) {
            (b"cell", &[row, col]) => square(row, col, 1),
            (b"square", &[top, left, size]) => square(top, left, size),
            (b"tile", &[row, col]) => square(row, col, 1).and(Some(Self::Tile(Cell::new(row, col)))),
            (b"depth", &[depth]) if depth < board.k() => Some(Self::Depth(depth)),
            _ => None,
        }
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
                    for cell in frame.iter().flat_map(|frame| viewport.enlarged(frame.call.tile()).cells()) {
                        sheet.change(cell, 1, !DIMMED, 0);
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
