//! Where the squares, tiles and cells that marks name lie among a picture's pixels.

use super::path::{Path, Point};
use super::{Axis, Ink, Picture};
use crate::{Cell, Tile};

impl Picture {
    /// Far places are pulled in to just out of sight, as rasterizers lose precision on huge coordinates.
    #[inline(never)]
    pub(super) fn near(&self, pixel: f64) -> f64 {
        let [width, height] = self.sheet.viewport.size;
        let reach = 4.0 * f64::from(width.max(height));
        pixel.max(-reach).min(reach)
    }

    /// Where a square starts, has its middle and ends: across, then down.
    pub(super) fn square_lines(&self, (corner, size): (Cell, u32)) -> [[f64; 3]; 2] {
        let (viewport, size) = (&self.sheet.viewport, f64::from(size));
        Axis::BOTH.map(|axis| {
            let first = f64::from(axis.of(corner)) - 1.0;
            let (start, end) = (viewport.pixel(axis, first), viewport.pixel_before(axis, first + size));
            [self.near(start), self.near((start + end) / 2.0), self.near(end)]
        })
    }

    pub(super) fn centre(&self, cell: Cell) -> Point {
        let [x, y] = self.sheet.viewport.middle(self.sheet.viewport.drawn(cell));
        [self.near(x), self.near(y)]
    }

    /// An edge on the picture's border moves in by `inset`, so that all of its stroke shows.
    pub(super) fn frame(&self, path: &mut Path, square: (Cell, u32), least: f64, inset: f64) {
        let (viewport, lines) = (&self.sheet.viewport, self.square_lines(square));
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let ([start, middle, end], half) =
                (lines[axis], ((lines[axis][2] - lines[axis][0]).max(least)) / 2.0);
            let (low, high) = (viewport.margin, f64::from(viewport.size[axis]));
            let inward = |at: f64| match at >= low - least / 2.0 && at <= high + least / 2.0 {
                true => at.max(low + inset).min(high - inset),
                false => at,
            };
            if end - start < least {
                [inward(middle - half), inward(middle + half)]
            } else {
                [inward(start), inward(end)]
            }
        });
        let radius = self.brush(Ink::PLAIN.0.into(), false).radius;
        path.rectangle([left, top], [right, bottom], radius.min((right - left).min(bottom - top) / 2.0));
    }

    /// The corners of a tile as it is drawn, clockwise.
    pub(super) fn corners(&self, tile: Tile) -> [Point; 6] {
        let viewport = &self.sheet.viewport;
        let (origin, missing) = (viewport.drawn(tile.origin), [tile.missing.across(), tile.missing.down()]);
        // The outer edge on the side of the missing cell, the inner edge, and the other outer edge.
        let [xs, ys] = Axis::BOTH.map(|axis| {
            let ([a, b], [c, d]) =
                (viewport.extent(axis, axis.of(origin)), viewport.extent(axis, axis.of(origin) + 1));
            if missing[axis as usize] == 0 { [a, c, d] } else { [d, b, a] }
        });
        // Mirrored once, the same corners would run the other way round.
        let is_mirrored = tile.missing.across() != tile.missing.down();
        std::array::from_fn(|nth| {
            let (x, y) =
                [(1, 0), (2, 0), (2, 2), (0, 2), (0, 1), (1, 1)][if is_mirrored { 5 - nth } else { nth }];
            [self.near(xs[x]), self.near(ys[y])]
        })
    }
}
