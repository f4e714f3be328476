//! The defect's mark: a dark, hatched opening, as on a part that is cut away, and a ring if that is small.

use super::marks::RIM;
use super::path::{Path, Point};
use super::{Axis, Ink, Picture, Rgba, Theme};
use crate::Cell;

/// In CSS pixels: the smallest defect that is hatched, and the smallest that is found without a ring.
const SMALLEST_HATCHED: f64 = 8.0;
const SMALLEST_UNRINGED: f64 = 15.0;

impl Picture {
    pub(super) fn add_defect(&mut self, defect: Cell, colour: Rgba, halo: Rgba) {
        let viewport = self.sheet.viewport;
        if viewport.css_cell() < SMALLEST_UNRINGED || viewport.coarseness > 0 {
            let radius = (viewport.cell() * 0.6).floor() + viewport.px(9.0);
            let (mut path, width, rim) = (Path::new(), viewport.px(1.6), viewport.px(RIM));
            self.pin(&mut path, self.centre(defect), radius, width / 2.0 + rim);
            self.add(&path, halo, width + 2.0 * rim);
            self.add(&path, colour, width);
        }
        self.add_opening(defect, colour);
    }

    /// A ring that would cross the picture's border moves in, and points back at its cell with a corner.
    fn pin(&self, path: &mut Path, centre: Point, radius: f64, inset: f64) {
        let viewport = &self.sheet.viewport;
        let [x, y] = [0, 1].map(|axis| {
            let (at, low, high) = (centre[axis], viewport.margin, f64::from(viewport.size[axis]));
            if at < low || at > high {
                at
            } else {
                at.max(low + radius + inset).min(high - radius - inset).floor()
            }
        });
        let signs = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let toward = |nth: usize| {
            let (across, down) = ((centre[0] - x) * signs[nth][0], (centre[1] - y) * signs[nth][1]);
            if across.min(down) > -1.0 { across.max(down) } else { 0.0 }
        };
        let corners = signs.map(|[across, down]| [x + across * radius, y + down * radius]);
        path.polygon(&corners, 0.0, &|nth| (radius - toward(nth).floor()).max(0.0).min(radius));
    }

    /// The defect's own cell, over any ring.
    fn add_opening(&mut self, defect: Cell, colour: Rgba) {
        let (viewport, gap) = (self.sheet.viewport, self.brush(Ink::DEFECT.0.into(), true).gap);
        let corner = |end: usize, inset: f64| {
            Axis::BOTH
                .map(|axis| self.near(viewport.extent(axis, axis.of(viewport.drawn(defect)))[end] + inset))
        };
        let inset = gap / 2.0 + viewport.px(0.2 * viewport.css_cell().sqrt());
        let ([left, top], [right, bottom]) = (corner(0, inset), corner(1, -inset));
        let (mut whole, mut opening, mut lines) = (Path::new(), Path::new(), Path::new());
        whole.rectangle(corner(0, gap / 2.0), corner(1, -gap / 2.0), 0.0);
        self.add(&whole, colour, 0.0);
        if viewport.css_cell() < SMALLEST_HATCHED {
            return;
        }
        opening.rectangle([left, top], [right, bottom], 0.0);
        let count = (0.5 * viewport.css_cell().sqrt()) as i32 + 1;
        let step = (right - left) / f64::from(count);
        for nth in 1..2 * count {
            let (along, past) = (step * f64::from(nth.min(count)), step * f64::from((nth - count).max(0)));
            lines.line([left + past, top + along], [left + along, top + past]);
        }
        let (theme, mut stripe) = (self.colours.palette.theme, colour);
        // A hole is dark. Only where the theme's colour for it is light, or is toner, is that cut down to a rim.
        if theme == Theme::Light || self.colours.palette.chosen(Ink::DEFECT).is_some() {
            stripe = self.colours.of(Ink::HALO);
        } else {
            self.add(&opening, self.colours.of(Ink::HALO), 0.0);
        }
        stripe[3] = if theme == Theme::Print { 255 } else { 110 };
        self.add(&lines, stripe, viewport.px(0.22 * viewport.css_cell().sqrt()));
    }
}
