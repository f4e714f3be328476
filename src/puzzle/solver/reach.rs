//! The frontiers that a sweep can reach, and the tiles that lie on a way from its start to its end.

use super::frontiers::Frontiers;
use super::sweep::{Sweep, Transition};
use crate::Tile;
use crate::puzzle::cells::Cells;

/// Exists only for a region that can be tiled. It takes at most 256 × 16 KB.
pub(in crate::puzzle) struct Reach {
    sweep: Sweep,
    /// What can be reached before each stop.
    before: Vec<Frontiers>,
}

impl Reach {
    pub fn of(region: &Cells) -> Option<Self> {
        let sweep = Sweep::over(region);
        let mut before = Vec::with_capacity(sweep.stops.len());
        let mut now = Frontiers::only(sweep.start, sweep.frontiers);
        for stop in &sweep.stops {
            let (mut next, mut alive) = (Frontiers::none(sweep.frontiers), false);
            for Transition { from, to, .. } in stop.transitions() {
                alive |= next.add_moved(&now, stop.bits(), (from, to), None);
            }
            if !alive {
                return None;
            }
            before.push(std::mem::replace(&mut now, next));
        }
        now.contains(sweep.end()).then_some(Self { sweep, before })
    }

    /// One tiling, in the sequence of the sweep.
    pub fn tiling(&self) -> Vec<Tile> {
        let (mut frontier, mut tiles) = (self.sweep.end(), Vec::new());
        for (stop, before) in self.sweep.stops.iter().zip(&self.before).rev() {
            let (rest, bits) = (frontier & !stop.bits(), frontier & stop.bits());
            let mut transitions = stop.transitions().into_iter();
            let taken = transitions
                .find(|transition| transition.to == bits && before.contains(rest | transition.from))
                .expect("a frontier that was reached has a predecessor");
            frontier = rest | taken.from;
            tiles.extend(self.sweep.tile(stop, taken));
        }
        tiles.reverse();
        tiles
    }

    /// Every tile that is part of some tiling.
    pub fn viable_tiles(&self) -> Vec<Tile> {
        let sweep = &self.sweep;
        let (mut live, mut tiles) = (Frontiers::only(sweep.end(), sweep.frontiers), Vec::new());
        for (stop, before) in sweep.stops.iter().zip(&self.before).rev() {
            let mut earlier = Frontiers::none(sweep.frontiers);
            for transition @ Transition { from, to, .. } in stop.transitions() {
                if earlier.add_moved(&live, stop.bits(), (to, from), Some(before)) {
                    tiles.extend(sweep.tile(stop, transition));
                }
            }
            live = earlier;
        }
        tiles.dedup();
        tiles
    }
}
