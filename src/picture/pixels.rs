//! A picture's cells as pixels. Cells snap to whole pixels, so every zoom is crisp. Only the scanlines
//! near a cell's edge are built, from sprites; the rest are copies. Rows that have not changed are skipped.
//!
//! The hot loops are kept to plain indexing: the element is compiled for size, which leaves iterators as calls.

use super::sheet::{DOWN, RIGHT, joined};
use super::sprites::{LEFT_SIDE, Sprites, TOP_LEFT_CORNER, TOP_SIDE};
use super::{Axis, Picture, Rgba};

/// A band of this many pixels stays in cache, and keeps memory small at any picture size.
const BAND_PIXELS: usize = 1 << 16;

/// Where a pixel lies along one axis: in which of the sheet's rows or columns, and which of its
/// sprite's. Line 0 is the sheet's margin, and stands for bare ground.
#[derive(Clone, Copy, Default, PartialEq)]
struct Place {
    line: u16,
    slot: u16,
}

/// Folds a value into a fingerprint.
#[inline(always)]
pub(super) const fn fold(print: u64, value: u64) -> u64 {
    (print.rotate_left(23) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Picture {
    fn places(&self, axis: Axis, border: usize) -> Vec<Place> {
        let (sheet, border) = (&self.sheet, border as i32);
        let mut places = vec![Place::default(); sheet.viewport.size[axis as usize] as usize];
        for line in 1..[sheet.cols, sheet.rows][axis as usize] - 1 {
            let [start, end] = sheet.viewport.extent(axis, axis.of(sheet.origin) + line as u32);
            let (start, end) = (start as i32, end as i32);
            let mut at = start.max(0);
            while at < end && (at as usize) < places.len() {
                let (past, short) = (at - start, end - 1 - at);
                let slot = match () {
                    _ if past < border && past <= short => past,
                    _ if short < border => 2 * border - short,
                    _ => border,
                };
                places[at as usize] = Place { line: line as u16, slot: slot as u16 };
                at += 1;
            }
        }
        places
    }

    /// Tells apart any two pictures in which the same cells would look different.
    pub(super) fn fingerprint(&self) -> u64 {
        let mut print = 0;
        for look in 0..64 {
            let brush = self.brush(look, false);
            print = fold(print, u32::from_le_bytes(brush.fill).into());
            print = fold(print, u32::from_le_bytes(brush.edge).into());
        }
        let viewport = &self.sheet.viewport;
        for number in [viewport.cell(), viewport.ratio, self.sheet.dimmed, self.sheet.arrived] {
            print = fold(print, number.to_bits());
        }
        print
    }

    /// For each of the sheet's rows, a fingerprint of all that is drawn there; 0 where a shape is.
    fn row_prints(&self, columns: &[Place], rows: &[Place]) -> Vec<[u8; 4]> {
        let (sheet, mut base) = (&self.sheet, self.fingerprint());
        for places in [columns, rows] {
            for place in places {
                base = fold(base, u64::from(place.line) << 16 | u64::from(place.slot));
            }
        }
        let mut prints = vec![base; sheet.rows + 2];
        for row in 0..sheet.rows {
            let print = fold_cells(0, &sheet.cells[row * sheet.cols..][..sheet.cols]);
            // A cell's outline depends on the rows above and below it.
            for near in &mut prints[row..row + 3] {
                *near = fold(*near, print);
            }
        }
        let line = |y: i32| usize::from(rows[(y.max(0) as usize).min(rows.len() - 1)].line);
        for lettering in &self.texts {
            for text in &lettering.texts {
                let print = &mut prints[line(text.y) + 1];
                *print = fold(*print, (lettering.size as u64) << 32 | text.x as u64);
                text.text.bytes().for_each(|byte| *print = fold(*print, byte.into()));
            }
        }
        let mut prints: Vec<_> =
            prints[1..].iter().map(|print| ((print >> 32) as u32 | 1).to_le_bytes()).collect();
        for shape in &self.shapes {
            for y in shape.top.max(0)..shape.bottom.min(rows.len() as i32) {
                prints[line(y)] = [0; 4];
            }
        }
        prints
    }

    /// Hands `emit` bands of RGBA bytes from the top down, each with its first row. `shown` records what a
    /// canvas holds: rows that it has right are left out, and so is their text. Empty it to start afresh.
    pub fn paint(&mut self, shown: &mut Vec<u8>, emit: &mut dyn FnMut(u32, &[u8])) {
        let mut sprites = Sprites::new(self);
        let (columns, rows) =
            (self.places(Axis::Across, sprites.border), self.places(Axis::Down, sprites.border));
        let (width, side, prints) = (columns.len(), 2 * sprites.border + 1, self.row_prints(&columns, &rows));
        let is_stale = |y: usize| {
            let line = usize::from(rows[y].line);
            prints[line] == [0; 4] || shown.as_chunks().0.get(line) != Some(&prints[line])
        };

        let (mut starts, mut sources) = (vec![0; self.sheet.cols], vec![0; width]);
        let mut band: Vec<Rgba> = vec![[0; 4]; BAND_PIXELS + width];
        let (mut filled, mut line) = (0, u16::MAX);
        for y in (0..rows.len()).filter(|&y| is_stale(y)) {
            if rows[y].line != line {
                line = rows[y].line;
                self.find_sprites(line.into(), &mut sprites, &mut starts);
                spread(&starts, &columns, &mut sources);
            }
            if filled > 0 && rows[y] == rows[y - 1] {
                band.copy_within(filled - width..filled, filled);
            } else {
                let from_slot = &sprites.pixels[usize::from(rows[y].slot) * side..];
                gather(from_slot, &sources, &mut band[filled..filled + width]);
            }
            filled += width;
            if filled >= BAND_PIXELS || y + 1 == rows.len() || !is_stale(y + 1) {
                emit((y + 1 - filled / width) as u32, band[..filled].as_flattened());
                filled = 0;
            }
        }
        for lettering in &mut self.texts {
            lettering.texts.retain(|text| is_stale((text.y.max(0) as usize).min(rows.len() - 1)));
        }
        *shown = prints.into_flattened();
    }

    /// Where the sprite of each cell in one of the sheet's rows starts.
    fn find_sprites(&self, row: usize, sprites: &mut Sprites, starts: &mut [u32]) {
        if row == 0 {
            return starts.fill(0);
        }
        let (cells, cols) = (&self.sheet.cells[..], self.sheet.cols);
        let mut before = 0;
        let mut col = 0;
        while col < cols - 1 {
            let at = row * cols + col;
            let (above, cell, below) = (cells[at - cols], cells[at], cells[at + cols]);
            let (up, right) = (joined(above, cell, DOWN), joined(cell, cells[at + 1], RIGHT));
            let down = joined(cell, below, DOWN);
            let top_right = up & right & joined(above, cells[at - cols + 1], RIGHT);
            let bottom_right = down & right & joined(below, cells[at + cols + 1], RIGHT);
            // What lies on this cell's right is on the next one's left, a bit lower in its outline.
            let onward = (LEFT_SIDE * usize::from(right))
                | (TOP_LEFT_CORNER * (usize::from(top_right) + 4 * usize::from(bottom_right)));
            let outline = before | onward << 1 | (TOP_SIDE * (usize::from(up) + 2 * usize::from(down)));
            if col > 0 {
                starts[col] = sprites.start(cell, outline) as u32;
            }
            before = onward;
            col += 1;
        }
    }

    /// All of its cells, without its shapes and text.
    pub fn pixels(&self) -> Vec<Rgba> {
        let mut all = Vec::new();
        self.clone().paint(&mut Vec::new(), &mut |_, band| all.extend(band.as_chunks::<4>().0));
        all
    }
}

#[inline(never)]
pub(super) fn fold_cells(mut print: u64, cells: &[u16]) -> u64 {
    let mut at = 0;
    while at < cells.len() {
        print = fold(print, cells[at].into());
        at += 1;
    }
    print
}

/// Where each pixel of a scanline comes from, in the first row of its sprite.
#[inline(never)]
fn spread(starts: &[u32], columns: &[Place], sources: &mut [u32]) {
    let (sources, mut x) = (&mut sources[..columns.len()], 0);
    while x < columns.len() {
        sources[x] = starts[usize::from(columns[x].line)] + u32::from(columns[x].slot);
        x += 1;
    }
}

#[inline(never)]
fn gather(pixels: &[Rgba], sources: &[u32], scanline: &mut [Rgba]) {
    let (scanline, mut x) = (&mut scanline[..sources.len()], 0);
    while x < sources.len() {
        scanline[x] = pixels[sources[x] as usize];
        x += 1;
    }
}
