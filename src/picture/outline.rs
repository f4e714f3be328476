//! A tromino's outline as SVG path data, which the canvas reads too.

use std::fmt::Write;

use crate::Quadrant;

/// Clockwise round the L that lacks its top-left cell, in cells, with the way each corner moves when
/// the outline is pulled inward. The last is the inner corner.
const CORNERS: [([i32; 2], [i32; 2]); 6] = [
    ([1, 0], [1, 1]),
    ([2, 0], [-1, 1]),
    ([2, 2], [-1, -1]),
    ([0, 2], [1, -1]),
    ([0, 1], [1, 1]),
    ([1, 1], [1, 1]),
];

/// Appends an L on the grid lines `xs` and `ys`, pulled `inset` inward, its outer corners rounded.
pub(super) fn write_l(
    path: &mut String,
    missing: Quadrant,
    [xs, ys]: [[i32; 3]; 2],
    inset: i32,
    radius: i32,
) {
    let along = |lines: [i32; 3], mirrored: u32, at: i32, inward: i32| match mirrored {
        0 => lines[at as usize] + inward * inset,
        _ => lines[2 - at as usize] - inward * inset,
    };
    let points = CORNERS
        .map(|([x, y], [dx, dy])| (along(xs, missing.across(), x, dx), along(ys, missing.down(), y, dy)));
    let clockwise = u8::from(missing.across() == missing.down());
    let mut pen = points[5];
    let _ = write!(path, "M{} {}", pen.0, pen.1);
    for pair in points.windows(2) {
        let [(x, y), next] = [pair[0], pair[1]];
        let (in_x, in_y) = (radius * (x - pen.0).signum(), radius * (y - pen.1).signum());
        let (out_x, out_y) = (radius * (next.0 - x).signum(), radius * (next.1 - y).signum());
        let _ = if x == pen.0 {
            write!(path, "v{}", y - in_y - pen.1)
        } else {
            write!(path, "h{}", x - in_x - pen.0)
        };
        if radius > 0 {
            let _ = write!(path, "a{radius} {radius} 0 0 {clockwise} {} {}", in_x + out_x, in_y + out_y);
        }
        pen = (x + out_x, y + out_y);
    }
    path.push('z');
}
