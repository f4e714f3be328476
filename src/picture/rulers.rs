//! Row and column numbers along a board's top and left, so that "(4, 12)" can be found at a glance.

use super::labels::CHARACTER_WIDTH;
use super::palette::mix;
use super::path::Path;
use super::{Axis, Colours, Ink, Picture, Theme, Viewport};

const MOST_NUMBERS: f64 = 16.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Ruler {
    /// Each number, and the pixel along the axis that it is centred on.
    pub numbers: Vec<(u32, f64)>,
    /// Row numbers too long for the margin read upward.
    pub turned: bool,
}

impl Viewport {
    /// As many numbers as fit side by side, in type of `size` device pixels.
    pub fn ruler(&self, axis: Axis, size: f64) -> Ruler {
        let (start, end) = (self.margin, f64::from(self.size[axis as usize]));
        let (first, last) = (self.line_at(axis, start), self.line_at(axis, end));
        let turned = axis == Axis::Down && last > 99;
        let digits = if axis == Axis::Down && !turned { 1.5 } else { f64::from(last.ilog10() + 1) };
        let (length, cell) =
            (size * CHARACTER_WIDTH * digits, self.cell() / f64::from(1u32 << self.coarseness));
        // Where cells are smaller than a number, the last one needs room to move in from the edge.
        let room = length + size * 0.4 + (length - cell).max(0.0) / 2.0;
        let wanted = (room / cell).max(self.camera.span / MOST_NUMBERS);
        // However long the numbers are, the middle half of the view has one.
        let every = (wanted.min(self.camera.span / 4.0).ceil() as u32).next_power_of_two();
        let (mut numbers, mut free) = (Vec::new(), f64::MIN);
        for number in (first.div_ceil(every)..=last / every).map(|nth| nth * every) {
            let middle = self.pixel(axis, f64::from(number) - 0.5);
            let inside = middle.max(start + length / 2.0).min(end - length / 2.0);
            let is_in_place =
                (inside - middle).abs() < 2.0 || (number == axis.of(self.last) && middle <= end);
            if is_in_place && inside >= free {
                numbers.push((number - u32::from(self.from_zero), inside));
                free = inside + length + size * 0.3;
            }
        }
        Ruler { numbers, turned }
    }
}

impl Picture {
    /// Clears the margin of the marks that reach into it, and writes the rulers in it.
    pub(super) fn add_rulers(&mut self) {
        let viewport = self.sheet.viewport;
        let (margin, [width, height]) = (viewport.margin, viewport.size.map(f64::from));
        let (mut path, paper) = (Path::new(), self.colours.of(Ink::GRID));
        path.rectangle([0.0; 2], [width, margin], 0.0);
        path.rectangle([0.0; 2], [margin, height], 0.0);
        self.add(&path, paper, 0.0);
        let is_line_art = self.colours.palette.theme == Theme::Print;
        let colour = if is_line_art {
            self.colours.of(Ink::OUTLINE)
        } else {
            mix(paper, Colours::writing(paper), 0.7)
        };
        let size = margin * 0.48;
        for axis in Axis::BOTH {
            let Ruler { numbers, turned } = viewport.ruler(axis, size);
            for (number, along) in numbers {
                let point = if axis == Axis::Across { [along, margin / 2.0] } else { [margin / 2.0, along] };
                self.write(format!("{number}"), point, size, colour, turned);
            }
        }
    }
}
