//! Writes the grids of P1911 and B2163, one band of stamps at a time.

use std::io::{self, Write};

use super::stamp::{SIDE, SLOTS, Stamp, Stamps};
use super::text::{Chunks, Numeral, count_from};
use crate::{Frame, Quadrant, Run};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Numbering {
    AsLaid,
    RowByRow,
}

/// A stamp-sized call within the band.
struct Block<'a> {
    frame: Frame,
    stamp: &'a Stamp,
    /// The outer call whose tile covers its hole, unless that is the defect.
    outer: Option<Frame>,
}

/// What each slot of a block prints.
type Labels = [Numeral; SLOTS];

pub(super) fn write(run: Run, numbering: Numbering, out: &mut dyn Write) -> io::Result<()> {
    let stamps = Stamps::new(run);
    let (side, size) = (run.board.side() as usize, 1 << stamps.level);
    let mut chunks = Chunks::new(out, side + SIDE);
    let mut blocks = Vec::with_capacity(side / size);
    let mut labels = vec![[Numeral::default(); SLOTS]; side / size];
    let mut reading = Reading::new(side);
    for top in (1..=run.board.side()).step_by(size) {
        blocks.clear();
        gather(run.root(), None, top, &stamps, &mut blocks);
        if numbering == Numbering::AsLaid {
            blocks.iter().zip(&mut labels).for_each(|(block, labels)| number_as_laid(block, labels));
        }
        for row in 0..size {
            if numbering == Numbering::RowByRow {
                reading.number_row(row, &blocks, &mut labels);
            }
            chunks.append(|room| {
                let end = blocks.iter().zip(&labels).fold(0, |at, (block, labels)| {
                    at + put_cells(&block.stamp.slots[row], size, labels, &mut room[at..])
                });
                // Only P1911 keeps the space after a row's last number.
                let end = end - usize::from(numbering == Numbering::AsLaid);
                room[end] = b'\n';
                end + 1
            })?;
        }
    }
    chunks.drain()
}

/// Collects, from the left, the blocks under `frame` whose first row is `top`.
fn gather<'a>(frame: Frame, outer: Option<Frame>, top: u32, stamps: &'a Stamps, blocks: &mut Vec<Block<'a>>) {
    let Frame { call, .. } = frame;
    if call.square.level == stamps.level {
        return blocks.push(Block { frame, stamp: stamps.of(call), outer });
    }
    let bottom = top >= call.square.top + call.square.size() / 2;
    for quadrant in [Quadrant::new(bottom, false), Quadrant::new(bottom, true)] {
        let nth = frame.quadrants().iter().take_while(|&&earlier| earlier != quadrant).count();
        let child = frame.child(nth);
        gather(child, if child.call.hole == call.hole { outer } else { Some(frame) }, top, stamps, blocks);
    }
}

#[inline]
fn put_cells(slots: &[u8; SIDE], size: usize, labels: &Labels, room: &mut [u8]) -> usize {
    let room = &mut room[..SIDE * Numeral::SIZE];
    let put = |at, &slot: &u8| labels[usize::from(slot)].put(room, at);
    // With a length known to the compiler, the loop unrolls and loses its checks on `room`.
    if size == SIDE { slots.iter().fold(0, put) } else { slots[..size].iter().fold(0, put) }
}

fn number_as_laid(block: &Block, labels: &mut Labels) {
    labels[0] = Numeral::new(block.outer.map_or(0, |outer| outer.tile_number() as u32));
    count_from(block.frame.tiles_before as u32 + 1, &mut labels[1..]);
}

/// Numbers tiles as they are first met, row by row.
struct Reading {
    /// The next few numbers, ready to print; `used` of them are taken.
    supply: Vec<Numeral>,
    used: usize,
    after_supply: u32,
    /// The last tile met that joins each block to the one on its right.
    joints: Vec<Numeral>,
}

impl Reading {
    const SUPPLY: usize = 400;

    fn new(side: usize) -> Self {
        let numerals = |count| vec![Numeral::default(); count];
        Self {
            supply: numerals(Self::SUPPLY),
            used: Self::SUPPLY,
            after_supply: 1,
            joints: numerals(side / SIDE),
        }
    }

    #[inline]
    fn next(&mut self) -> Numeral {
        if self.used >= self.supply.len() {
            count_from(self.after_supply, &mut self.supply);
            self.after_supply += Self::SUPPLY as u32;
            self.used = 0;
        }
        self.used += 1;
        self.supply[self.used - 1]
    }

    fn number_row(&mut self, row: usize, blocks: &[Block], labels: &mut [Labels]) {
        for (block, labels) in blocks.iter().zip(labels) {
            for &slot in &block.stamp.first_seen[row] {
                labels[usize::from(slot)] = if slot == 0 { self.hole(block) } else { self.next() };
            }
        }
    }

    #[cold]
    fn hole(&mut self, block: &Block) -> Numeral {
        let Some(tile) = block.outer.map(|outer| outer.call.tile()) else { return Numeral::new(0) };
        let joint = tile.origin.col as usize / SIDE;
        if tile.cells()[0] == block.frame.call.hole {
            self.joints[joint] = self.next();
        }
        self.joints[joint]
    }
}
