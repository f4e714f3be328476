//! The frontiers that a sweep can reach, and the tiles that lie on a way from its start to its end.

use super::frontiers::Frontiers;
use super::sweep::{Sweep, Transition};
use crate::Tile;
use crate::puzzle::cells::Cells;

/// Exists only for a region that can be tiled. It takes at most 256 × 16 KB.
pub(in crate::puzzle) struct Reach {
    sweep: Sweep,
    /// What can be reached before each stage.
    before: Vec<Frontiers>,
}

impl Reach {
    pub fn of(region: &Cells) -> Option<Self> {
        let sweep = Sweep::over(region);
        let mut before = Vec::with_capacity(sweep.stages.len());
        let mut now = Frontiers::only(sweep.start, sweep.frontiers);
        for stage in &sweep.stages {
            let (mut next, mut alive) = (Frontiers::none(sweep.frontiers), false);
            for Transition { from, to, .. } in stage.transitions() {
                alive |= next.add_moved(&now, stage.bits(), (from, to), None);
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
        for (stage, before) in self.sweep.stages.iter().zip(&self.before).rev() {
            let (rest, bits) = (frontier & !stage.bits(), frontier & stage.bits());
            let mut transitions = stage.transitions().into_iter();
            let taken = transitions
                .find(|transition| transition.to == bits && before.contains(rest | transition.from))
                .expect("a frontier that was reached has a predecessor");
            frontier = rest | taken.from;
            tiles.extend(self.sweep.tile(stage, taken));
        }
        tiles.reverse();
        tiles
    }

    /// Every tile that is part of some tiling.
    pub fn viable_tiles(&self) -> Vec<Tile> {
        let sweep = &self.sweep;
        let (mut live, mut tiles) = (Frontiers::only(sweep.end(), sweep.frontiers), Vec::new());
        for (stage, before) in sweep.stages.iter().zip(&self.before).rev() {
            let mut earlier = Frontiers::none(sweep.frontiers);
            for transition @ Transition { from, to, .. } in stage.transitions() {
                if earlier.add_moved(&live, stage.bits(), (to, from), Some(before)) {
                    tiles.extend(sweep.tile(stage, transition));
                }
            }
            live = earlier;
        }
        tiles.dedup();
        tiles
    }
}
