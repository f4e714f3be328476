//! The cells that nothing covers.

use std::collections::VecDeque;

use super::cover::{CellState, Cover};
use crate::Cell;
use crate::judge::findings::{Fault, FaultKind};

/// Counts the uncovered cells, and lists the first few connected patches of them.
pub(super) fn add(cover: &mut Cover) {
    let is_uncovered = |state: &CellState| *state == CellState::Uncovered;
    cover.totals.uncovered_cells = cover.states.iter().map(|state| u32::from(is_uncovered(state))).sum();
    if cover.totals.uncovered_cells == 0 {
        return;
    }
    let mut left: Vec<bool> = cover.states.iter().map(is_uncovered).collect();
    let mut start = 0;
    for _ in 0..Fault::MAX_OF_A_KIND {
        let Some(skipped) = left[start..].iter().position(|&left| left) else { break };
        start += skipped;
        let (count, first) = take_patch(&mut left, start, cover.side as usize);
        let cells: Vec<Cell> = first.into_iter().map(|index| cover.cell(index)).collect();
        cover.add(FaultKind::Uncovered { count }, None, cells);
    }
}

/// Clears the patch around `start`, a stretch of a row at a time. Returns its size and first cells.
fn take_patch(left: &mut [bool], start: usize, side: usize) -> (u32, Vec<usize>) {
    let (mut count, mut first, mut seeds) = (0, Vec::new(), VecDeque::from([start]));
    while let Some(seed) = seeds.pop_front() {
        if !left[seed] {
            continue;
        }
        let row = seed - seed % side;
        let from = seed - left[row..seed].iter().rev().take_while(|&&left| left).count();
        let to = seed + left[seed..row + side].iter().take_while(|&&left| left).count();
        left[from..to].fill(false);
        count += (to - from) as u32;
        first.extend((from..to).take(Fault::MAX_CELLS - first.len()));
        for next in [from.checked_sub(side), Some(from + side).filter(|&next| next < left.len())]
            .into_iter()
            .flatten()
        {
            seeds.extend((next..next + to - from).filter(|&at| left[at] && (at == next || !left[at - 1])));
        }
    }
    first.sort_unstable();
    (count, first)
}
