//! A set of frontiers, moved through a transition 64 at a time.

use super::sweep::each_without;

/// The low bits of a frontier choose a bit of a word, and the rest choose the word.
const LANE_BITS: usize = 6;
const LANES: usize = 1 << LANE_BITS;

pub(super) struct Frontiers(Vec<u64>);

impl Frontiers {
    pub fn none(of: usize) -> Self {
        Self(vec![0; of.div_ceil(LANES)])
    }

    pub fn only(frontier: usize, of: usize) -> Self {
        let mut set = Self::none(of);
        set.0[frontier / LANES] = 1 << (frontier % LANES);
        set
    }

    pub fn contains(&self, frontier: usize) -> bool {
        self.0[frontier / LANES] >> (frontier % LANES) & 1 == 1
    }

    /// Takes the members of `source` whose `bits` read `from`, rewrites those to `to`, and adds the
    /// results that `within` has, if it is given. Says whether there were any.
    pub fn add_moved(
        &mut self,
        source: &Self,
        bits: usize,
        (from, to): (usize, usize),
        within: Option<&Self>,
    ) -> bool {
        let lanes = lanes_reading(bits, from);
        let (down, up) = (from % LANES, to % LANES);
        let mut any = 0;
        each_without(bits / LANES, self.0.len(), |group| {
            let target = group | (to / LANES);
            let allowed = within.map_or(u64::MAX, |within| within.0[target]);
            let moved = (source.0[group | (from / LANES)] & lanes) >> down << up & allowed;
            self.0[target] |= moved;
            any |= moved;
        });
        any != 0
    }
}

/// The bits of a word whose frontiers agree with `value` on the low ones of `bits`.
fn lanes_reading(bits: usize, value: usize) -> u64 {
    (0..LANE_BITS).map(|bit| 1 << bit).filter(|run| bits & run != 0).fold(u64::MAX, |lanes, run| {
        // Alternate runs of ones and zeros, from the lowest bit: the lanes where this bit is clear.
        let clear = u64::MAX / ((1 << run) + 1);
        lanes & if value & run == 0 { clear } else { !clear }
    })
}
