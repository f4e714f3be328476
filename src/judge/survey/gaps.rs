//! The cells that nothing covers.

use std::collections::VecDeque;

use super::cover::{CellState, Survey};
use crate::judge::findings::{Fault, FaultKind};

impl Survey {
    /// Counts the uncovered cells, and lists the first few connected patches of them.
    pub(super) fn add_gaps(&mut self) {
        let is_uncovered = |state: &CellState| *state == CellState::Uncovered;
        self.totals.uncovered_cells = self.states.iter().map(|state| u32::from(is_uncovered(state))).sum();
        let states = if self.totals.uncovered_cells == 0 { &[][..] } else { &self.states };
        let (mut left, mut start): (Vec<bool>, _) = (states.iter().map(is_uncovered).collect(), 0);
        for _ in 0..Fault::MAX_OF_A_KIND {
            let Some(skipped) = left[start..].iter().position(|&left| left) else { break };
            start += skipped;
            self.add_patch(&mut left, start);
        }
    }

    /// Clears the patch around `start` from those `left`, a stretch of a row at a time.
    fn add_patch(&mut self, left: &mut [bool], start: usize) {
        let (side, mut seeds) = (self.side as usize, VecDeque::from([start]));
        let (mut count, mut cells) = (0, Vec::new());
        while let Some(seed) = seeds.pop_front() {
            let row = seed - seed % side;
            let to = seed + left[seed..row + side].iter().take_while(|&&left| left).count();
            let from = to - left[row..to].iter().rev().take_while(|&&left| left).count();
            left[from..to].fill(false);
            count += (to - from) as u32;
            cells.extend((from..to).take(Fault::MAX_CELLS - cells.len()).map(|at| self.cell(at)));
            for next in [from.wrapping_sub(side), from + side].into_iter().filter(|&next| next < left.len()) {
                let starts_stretch = |&at: &usize| left[at] && (at == next || !left[at - 1]);
                seeds.extend((next..next + to - from).filter(starts_stretch));
            }
        }
        cells.sort_unstable();
        self.add(FaultKind::Uncovered { count }, None, &cells);
    }
}
