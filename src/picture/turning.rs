//! A call's tile always lies on the same four cells, so moving the defect only turns tiles: those of the
//! calls whose hole has moved. They run along diagonals, and are a few for each row of the board at most.

use super::walk::{Visit, Walk};
use super::{Axis, Ink, Picture, Scene, Viewport};
use crate::{Call, Frame, MAX_K, Tile};

/// Each quadrant's place, going clockwise.
const CLOCKWISE: [i32; 4] = [0, 1, 3, 2];
/// With more cells across than this, tiles are too small and too many to turn, and fade in.
const WIDEST_TURNING: f64 = 40.0;

impl Scene {
    /// Visits the tiles in view that lay another way before the change, with the quarter turns since, or
    /// with nothing if they cannot be shown turning.
    pub(super) fn each_turned(
        &self,
        walk: &Walk,
        viewport: &Viewport,
        found: &mut dyn FnMut(&Frame, Option<f64>),
    ) {
        let Some(change) = self.change else { return };
        let root = self.run.root();
        let mut before = [Call { hole: change.defect, ..root.call }; MAX_K as usize];
        walk.descend(&root, &mut |visit, frame| {
            let depth = frame.depth as usize;
            if visit == Visit::Call && depth > 0 {
                let parent = before[depth - 1];
                before[depth] = parent.child(parent.square.quadrant_of(frame.call.hole));
            }
            let place = |call: Call| CLOCKWISE[call.quadrant() as usize];
            let quarters = (place(frame.call) - place(before[depth]) + 5) % 4 - 1;
            if visit == Visit::Tile && quarters != 0 {
                let is_whole = viewport.gaps.get(depth).is_none_or(|&gap| gap == 0.0);
                found(
                    frame,
                    (is_whole
                        && viewport.camera.span <= WIDEST_TURNING * f64::from(1u32 << viewport.coarseness))
                    .then_some(quarters.into()),
                );
            }
            before[depth].hole != frame.call.hole
        });
    }
}

impl Picture {
    pub(super) fn add_turning(&mut self, tile: Tile, quarters: f64, ink: Ink) {
        let viewport = &self.sheet.viewport;
        let [x, y] = Axis::BOTH.map(|axis| viewport.extent(axis, axis.of(viewport.drawn(tile.origin)))[1]);
        // The tangent of a quarter of the angle, nearly: it gives the sine and cosine with no library.
        let tangent = -quarters * (0.386 + 0.0285 * quarters * quarters);
        let (square, norm) = (tangent * tangent, (1.0 + tangent * tangent) * (1.0 + tangent * tangent));
        let (cos, sin) = (1.0 - 8.0 * square / norm, 4.0 * tangent * (1.0 - square) / norm);
        // It shrinks as it turns, so that its corners clear its neighbours.
        let scale = 1.0 - 0.4 * (sin * cos).abs();
        let mut corners = self.corners(tile);
        for corner in &mut corners {
            let (across, down) = ((corner[0] - x) * scale, (corner[1] - y) * scale);
            *corner = [x + across * cos - down * sin, y + across * sin + down * cos];
        }
        self.add_tile(&corners, ink, 255);
    }
}
