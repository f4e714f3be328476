//! The quiz's chance. A seed in a teacher's link must mean the same round in every release.
//!
//! The generator is PCG XSH RR 64/32, whose output is published. Ranges and shuffles are derived
//! here because `rand` may change how it does them.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub(super) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::new(seed.into(), 0))
    }

    /// From 0 to `sides − 1`.
    pub fn roll(&mut self, sides: usize) -> usize {
        ((u64::from(self.0.next_u32()) * sides as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll(last + 1));
        }
    }
}
