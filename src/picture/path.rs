//! Outlines as SVG path data, which the canvas reads too.

use std::fmt::Write;

use super::Rgba;

/// Across and down, in device pixels.
pub(super) type Point = [f64; 2];

/// Something drawn over the cells, in device pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub path: String,
    pub colour: Rgba,
    /// The stroke's width, or 0 to fill.
    pub width: i32,
    /// The length of a dash, or 0 for an unbroken line.
    pub dash: i32,
    /// The rows of pixels that it may touch.
    pub(super) top: i32,
    pub(super) bottom: i32,
}

#[derive(Clone)]
pub(super) struct Path {
    pub data: String,
    pen: [i32; 2],
    top: i32,
    bottom: i32,
}

fn whole([x, y]: Point) -> [i32; 2] {
    [(x + 0.5).floor() as i32, (y + 0.5).floor() as i32]
}

impl Path {
    pub fn new() -> Self {
        Self { data: String::new(), pen: [0; 2], top: i32::MAX / 2, bottom: i32::MIN / 2 }
    }

    /// Writes a command, which takes the pen to `to`.
    fn write(&mut self, command: char, numbers: &[i32], to: [i32; 2]) {
        self.data.push(command);
        for (nth, number) in numbers.iter().enumerate() {
            if nth > 0 && *number >= 0 {
                self.data.push(' ');
            }
            let _ = write!(self.data, "{number}");
        }
        (self.pen, self.top, self.bottom) = (to, self.top.min(to[1]), self.bottom.max(to[1]));
    }

    fn step(&self, to: [i32; 2]) -> [i32; 2] {
        [to[0] - self.pen[0], to[1] - self.pen[1]]
    }

    pub fn move_to(&mut self, point: Point) {
        self.write('M', &whole(point), whole(point));
    }

    pub fn line_to(&mut self, point: Point) {
        let to = whole(point);
        match self.step(to) {
            [0, 0] => {}
            [x, 0] => self.write('h', &[x], to),
            [0, y] => self.write('v', &[y], to),
            step => self.write('l', &step, to),
        }
    }

    pub fn line(&mut self, from: Point, to: Point) {
        self.move_to(from);
        self.line_to(to);
    }

    /// A quarter of a circle or less.
    pub fn arc_to(&mut self, point: Point, radius: f64, clockwise: bool) {
        let (to, [radius, _]) = (whole(point), whole([radius; 2]));
        let [x, y] = self.step(to);
        if [x, y] != [0, 0] {
            self.write('a', &[radius, radius, 0, 0, clockwise.into(), x, y], to);
        }
    }

    /// A loop of right angles with its inside on the right, pulled `inset` inward. Its outer corners are
    /// rounded, each by what `radius` says of its number.
    pub fn polygon(&mut self, corners: &[Point], inset: f64, radius: &dyn Fn(usize) -> f64) {
        let heading = |from: usize| {
            let ([x, y], [to_x, to_y]) = (corners[from % corners.len()], corners[(from + 1) % corners.len()]);
            let length = ((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)).sqrt().max(0.001);
            [(to_x - x) / length, (to_y - y) / length]
        };
        for (nth, [x, y]) in corners.iter().enumerate() {
            let ([in_x, in_y], [out_x, out_y]) = (heading(nth + corners.len() - 1), heading(nth));
            let (x, y) = (x - inset * (in_y + out_y), y + inset * (in_x + out_x));
            let radius = if in_x * out_y > in_y * out_x { (radius(nth) + 0.5).floor() } else { 0.0 };
            let start = [x - radius * in_x, y - radius * in_y];
            if nth == 0 {
                self.move_to(start)
            } else {
                self.line_to(start)
            }
            self.arc_to([x + radius * out_x, y + radius * out_y], radius, true);
        }
        self.data.push('z');
    }

    pub fn rectangle(&mut self, [left, top]: Point, [right, bottom]: Point, radius: f64) {
        self.polygon(&[[left, top], [right, top], [right, bottom], [left, bottom]], 0.0, &|_| radius);
    }

    /// Stroked `width` wide, or filled if that is 0.
    pub fn shape(&self, colour: Rgba, width: f64, dash: f64) -> Shape {
        // A turned corner bulges past the ends of its arc, and anti-aliasing past that.
        let reach = width as i32 + 2 + (self.bottom - self.top).clamp(0, 800) / 16;
        let (path, width, dash) = (self.data.clone(), width as i32, dash as i32);
        Shape { path, colour, width, dash, top: self.top - reach, bottom: self.bottom + reach }
    }
}
