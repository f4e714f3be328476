//! A sheet as pixels. Lines snap to whole pixels, so every zoom is crisp, and a row of cells is just
//! two scanlines, built once and copied: the cost is close to that of filling the memory.

use super::sheet::{DOWN, Patch, RIGHT};
use super::{Ink, Palette, Sheet, Viewport};

type Pixel = [u8; 4];

/// A band of this many pixels stays in cache, and keeps memory small at any picture size.
const BAND_PIXELS: usize = 1 << 16;

/// Where the line before a cell starts, where the cell's own colour starts, and where that ends.
#[derive(Clone, Copy)]
struct Extent {
    line: i32,
    body: i32,
    end: i32,
}

/// One extent for each of a sheet's cells after the first, whose far edge is `first` cells in.
fn extents(first: u32, count: usize, last: u32, width: i32, pixel: &dyn Fn(u32) -> f64) -> Vec<Extent> {
    // The board's own edges keep their whole line inside it.
    let inset = |edge| {
        if edge == 0 {
            0
        } else if edge >= last {
            width
        } else {
            width / 2
        }
    };
    let line = |edge| pixel(edge) as i32 - inset(edge);
    (first..first + count as u32 - 1)
        .map(|edge| Extent { line: line(edge), body: line(edge) + width, end: line(edge + 1) })
        .collect()
}

struct Painter {
    /// The palette, padded so that any four bits index it.
    colours: [Pixel; 16],
    columns: Vec<Extent>,
    /// `columns` cut to the picture: where each body starts and ends.
    stops: Vec<[usize; 2]>,
    radius: i32,
    /// How much outline covers each pixel of a rounded corner, out of 256.
    corner: Vec<u32>,
}

impl Painter {
    /// The line above a row of cells, and a scanline through their middles. This is the hot loop, kept
    /// to plain indexing because the element is compiled for size, which leaves iterators as calls.
    fn scanlines(&self, above: &[Patch], row: &[Patch], line: &mut [Pixel], body: &mut [Pixel]) {
        let (stops, colours) = (&self.stops[..], &self.colours);
        let later = |a: u8, b: u8| if a > b { a } else { b };
        let mut before = above[0].line(row[0], DOWN).0;
        let (mut over, mut patch, mut i, mut x) = (above[0], row[0], 0, 0);
        while i < stops.len() {
            let [middle, end] = stops[i];
            i += 1;
            let (next_over, next) = (above[i], row[i]);
            let (left, top) = (patch.line(next, RIGHT).0, next_over.line(next, DOWN).0);
            let crossing = later(later(left, top), later(before, over.line(next_over, RIGHT).0));
            let (upper, lower) = (colours[crossing as usize & 15], colours[left as usize & 15]);
            while x < middle {
                (line[x], body[x]) = (upper, lower);
                x += 1;
            }
            let (upper, lower) = (colours[top as usize & 15], colours[next.ink().0 as usize]);
            while x < end {
                (line[x], body[x]) = (upper, lower);
                x += 1;
            }
            (before, over, patch) = (top, next_over, next);
        }
    }

    /// Rounds the corners on one scanline, `inward` pixels from the edge whose inks `edge` gives.
    fn round(&self, scanline: &mut [Pixel], row: &[Patch], inward: i32, edge: &dyn Fn(usize) -> Ink) {
        let outline = self.colours[Ink::OUTLINE.0 as usize];
        let cover = &self.corner[(inward * self.radius) as usize..][..self.radius as usize];
        for i in (1..row.len() - 1).filter(|&i| !row[i].ink().is_blank() && edge(i) == Ink::OUTLINE) {
            let column = self.columns[i - 1];
            for (side, start, direction) in [(i - 1, column.body, 1), (i, column.end - 1, -1)] {
                if row[side].line(row[side + 1], RIGHT) != Ink::OUTLINE {
                    continue;
                }
                for (dx, &amount) in cover.iter().enumerate().take_while(|(_, amount)| **amount > 0) {
                    if let Some(pixel) = scanline.get_mut((start + direction * dx as i32) as usize) {
                        *pixel = blend(*pixel, outline, amount);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn blend(under: Pixel, over: Pixel, amount: u32) -> Pixel {
    const PAIR: u32 = 0x00ff_00ff;
    let (under, over) = (u32::from_le_bytes(under), u32::from_le_bytes(over));
    let mix = |shift: u32| {
        (((under >> shift & PAIR) * (256 - amount) + (over >> shift & PAIR) * amount) >> 8) & PAIR
    };
    (mix(0) | mix(8) << 8).to_le_bytes()
}

impl Sheet {
    /// Hands `emit` the picture from the top down: each band's first row, and its RGBA bytes.
    pub fn paint(&self, viewport: &Viewport, palette: &Palette, emit: &mut dyn FnMut(u32, &[u8])) {
        let (width, height) = (viewport.width as usize, viewport.height as i32);
        let (line_width, radius) = (viewport.line() as i32, viewport.rounding() as i32);
        let real = |edge: u32| f64::from(edge) * f64::from(1u32 << self.coarseness);
        let columns = extents(self.origin.col, self.cols, self.end.col, line_width, &|e| viewport.x(real(e)));
        let rows = extents(self.origin.row, self.rows, self.end.row, line_width, &|e| viewport.y(real(e)));
        let stops = columns.iter().map(|c| [c.body, c.end].map(|x| (x.max(0) as usize).min(width))).collect();
        let corner = (0..radius * radius).map(|i| {
            let (dx, dy) = (f64::from(radius - i % radius) - 0.5, f64::from(radius - i / radius) - 0.5);
            (((dx * dx + dy * dy).sqrt() - f64::from(radius) + 0.5).min(1.0) * 256.0) as u32
        });
        let mut colours = [[0; 4]; 16];
        colours[..Ink::COUNT].copy_from_slice(&palette.0);
        let painter = Painter { colours, columns, stops, radius, corner: corner.collect() };

        let (mut line, mut body) = (vec![[0; 4]; width], vec![[0; 4]; width]);
        let mut band: Vec<Pixel> = Vec::with_capacity(BAND_PIXELS + width);
        for (i, extent) in rows.iter().enumerate() {
            let (above, row) = (self.row(i), self.row(i + 1));
            painter.scanlines(above, row, &mut line, &mut body);
            for y in extent.line.max(0)..extent.end.min(height) {
                let start = band.len();
                band.extend_from_slice(if y < extent.body { &line } else { &body });
                let (from_top, from_bottom) = (y - extent.body, extent.end - 1 - y);
                if (0..radius).contains(&from_top) {
                    painter.round(&mut band[start..], row, from_top, &|i| above[i].line(row[i], DOWN));
                } else if from_bottom < radius && i + 2 < self.rows {
                    let below = self.row(i + 2);
                    painter.round(&mut band[start..], row, from_bottom, &|i| row[i].line(below[i], DOWN));
                }
                if band.len() >= BAND_PIXELS || y + 1 == height {
                    emit(y as u32 + 1 - (band.len() / width) as u32, band.as_flattened());
                    band.clear();
                }
            }
        }
    }
}
