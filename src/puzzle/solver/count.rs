//! Counts a region's tilings.

use super::sweep::{Stop, Sweep, each_without};

/// Exact for a region of a position that can be finished.
///
/// Its tilings extend to distinct tilings of the empty board, and no allowed board has 2^90 of those
/// (a test sums them over every size and defect). Sums wrap, which keeps the result right modulo
/// 2^128, so nothing has to be assumed of frontiers that lead nowhere.
pub(in crate::puzzle) fn count(sweep: &Sweep) -> u128 {
    let mut ways = vec![0; sweep.frontiers];
    ways[sweep.start] = 1;
    // A frontier's number is kept at index `frontier ^ flipped`. Laying nothing over a free cell only
    // clears the stop's own bit, so flipping that bit's meaning does it without moving any number.
    let mut flipped = 0;
    for stop in &sweep.stops {
        advance(&mut ways, stop, flipped);
        if stop.entering_free {
            flipped ^= stop.own;
        }
    }
    ways[sweep.end() ^ flipped]
}

/// [`Stop::transitions`], written out to work in place: nearly all the time of a verdict is here.
fn advance(ways: &mut [u128], stop: &Stop, flipped: usize) {
    let Stop { own, right, below, is_block, entering_free, .. } = *stop;
    let (bits, limit) = (stop.bits(), ways.len());
    // The four frontiers whose own cell is bare need a tile, and their places go to the results.
    let bare = [0, right, below, right | below].map(|rest| rest ^ (flipped & bits));
    let (only_own, full) = (bare[0] ^ own, bare[3] ^ own);
    each_without(bits, limit, |group| {
        let none = if is_block { ways[group | bare[0]] } else { 0 };
        let (mut two, mut three) = (0, 0);
        if is_block && entering_free {
            two = none;
            three = ways[group | only_own].wrapping_add(ways[group | bare[1]]);
            three = three.wrapping_add(ways[group | bare[2]]);
        }
        ways[group | full] = ways[group | full].wrapping_add(none);
        ways[group | bare[0]] = 0;
        ways[group | bare[1]] = two;
        ways[group | bare[2]] = two;
        ways[group | bare[3]] = three;
    });
}
