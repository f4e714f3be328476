//! Text on a board. All labels in view share one size, and are left out if that is too small to read.

use super::palette::mix;
use super::path::Point;
use super::sheet::{ARRIVING, DIMMED};
use super::{Colours, Patch, Picture, Rgba, Subject};
use crate::{Cell, Tile};

/// In CSS pixels.
const SMALLEST_TYPE: f64 = 9.0;
/// Each type size is this much larger than the last. With few sizes, a zoom finds its glyphs already drawn.
const TYPE_STEP: f64 = 1.16;
/// A generous width for a character, as a share of the type size.
pub(super) const CHARACTER_WIDTH: f64 = 0.66;
/// The largest type, as a share of a cell.
const TYPE_IN_CELL: f64 = 0.5;

/// What a subject wants written on a real cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    cell: Cell,
    /// The cell beside it that the text may also use.
    spare: Option<Cell>,
    text: String,
}

impl Label {
    pub fn on_cell(cell: Cell, text: String) -> Self {
        Self { cell, spare: None, text }
    }

    /// On the tile's corner cell, or along its level arm when that allows much larger type.
    pub fn on_tile(tile: Tile, text: String) -> Self {
        let cell = tile.corner();
        Self { cell, spare: Some(Cell::new(cell.row, tile.cell(tile.missing).col)), text }
    }
}

/// Text centred on a pixel. It is anybody's text, never markup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    pub text: String,
    pub x: i32,
    pub y: i32,
}

/// The texts that are written alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lettering {
    pub size: i32,
    pub colour: Rgba,
    /// Whether they read upward.
    pub turned: bool,
    pub texts: Vec<Text>,
}

impl Lettering {
    /// Where a text's baseline has its middle, once the page is turned so that the text reads across.
    pub fn anchor(&self, text: &Text) -> [i32; 2] {
        let drop = self.size * 9 / 25;
        if self.turned { [-text.y, text.x + drop] } else { [text.x, text.y + drop] }
    }
}

/// A text's width, in type sizes.
fn ems(text: &str) -> f64 {
    text.chars().map(|c| if c.is_ascii() { CHARACTER_WIDTH } else { 1.0 }).sum()
}

impl Picture {
    pub(super) fn write(&mut self, text: String, [x, y]: Point, size: f64, colour: Rgba, turned: bool) {
        let (text, size) = (Text { text, x: x as i32, y: y as i32 }, size as i32);
        match self
            .texts
            .iter_mut()
            .find(|alike| (alike.size, alike.colour, alike.turned) == (size, colour, turned))
        {
            Some(alike) => alike.texts.push(text),
            None => self.texts.push(Lettering { size, colour, turned, texts: vec![text] }),
        }
    }

    /// Says whether they were large enough to write.
    pub(super) fn add_labels(&mut self, subject: &dyn Subject) -> bool {
        let viewport = self.sheet.viewport;
        let (cell, least) = (viewport.cell(), SMALLEST_TYPE * viewport.ratio);
        if viewport.coarseness > 0 || cell * TYPE_IN_CELL < least {
            return false;
        }
        let labels = subject.labels(&self.sheet);
        let has_arm = |label: &Label| {
            let width = |cell| viewport.middle(cell)[0];
            label.spare.is_some_and(|spare| (width(spare) - width(label.cell)).abs() < cell + 2.0)
        };
        let [mut in_cell, mut along_arm] = [(cell * TYPE_IN_CELL).min(least + cell * 0.22); 2];
        for label in &labels {
            let width = ems(&label.text);
            in_cell = in_cell.min(cell * 0.78 / width);
            along_arm = along_arm.min(cell * if has_arm(label) { 1.72 } else { 0.9 } / width);
        }
        let on_arm = in_cell < least.max(along_arm * 0.8);
        if along_arm < least {
            return false;
        }
        let mut size = least;
        while size * TYPE_STEP <= if on_arm { along_arm } else { in_cell } {
            size *= TYPE_STEP;
        }
        for label in labels {
            let Some(look) = self.sheet.index(label.cell).map(|at| self.sheet.cells[at]) else { continue };
            let [mut x, y] = viewport.middle(label.cell);
            if let Some(spare) = label.spare.filter(|_| on_arm && has_arm(&label)) {
                x = (x + viewport.middle(spare)[0]) / 2.0;
            }
            // Part of a number would be read as another number.
            let fits = |at: f64, length: f64, end: u32| {
                at - length / 2.0 >= viewport.margin && at + length / 2.0 <= end.into()
            };
            let is_whole =
                fits(x, size * ems(&label.text), viewport.size[0]) && fits(y, size, viewport.size[1]);
            if !is_whole || label.spare.is_some() && Patch(look as u8).ink().is_blank() {
                continue;
            }
            let fill = self.brush(look, false).fill;
            let strength = if look & (DIMMED | ARRIVING) == 0 { 1.0 } else { 0.45 };
            let colour = mix(fill, Colours::writing(fill), strength);
            self.write(label.text, [x, y], size, colour, false);
        }
        true
    }

    /// An × on each fault and a dot on each uncovered cell, so that neither depends on colour. They are
    /// glyphs, as thousands of paths would be slow. Says whether the cells were large enough.
    #[cfg(feature = "tools")]
    pub(super) fn add_signs(&mut self) -> bool {
        use super::Ink;
        /// In CSS pixels.
        const SMALLEST_SIGNED: f64 = 10.0;
        let viewport = self.sheet.viewport;
        if viewport.coarseness > 0 || viewport.css_cell() < SMALLEST_SIGNED {
            return false;
        }
        let (cell, fault) = (viewport.cell(), self.colours.of(Ink::FAULT));
        let (size, aside) = if self.texts.is_empty() { (0.9, 0.0) } else { (0.36, 0.27 * cell) };
        for at in self.sheet.cols..(self.sheet.rows - 1) * self.sheet.cols {
            let (sign, colour) = match Patch(self.sheet.cells[at] as u8).ink() {
                Ink::FAULT => ("×", Colours::writing(fault)),
                Ink::UNCOVERED => ("•", fault),
                _ => continue,
            };
            let [x, y] = viewport.middle(self.sheet.cell(at));
            self.write(sign.into(), [x + aside, y - aside], cell * size, colour, false);
        }
        true
    }
}
