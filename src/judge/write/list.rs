//! Writes P1228's list: a line for each tile, with its corner cell and its shape.

use std::io::{self, Write};

use super::stamp::{SLOTS, Stamps};
use super::text::{Chunks, Numeral, count_from};
use crate::{Action, Call, Cell, Order, Run, Tile};

pub(super) fn write(run: Run, out: &mut dyn Write) -> io::Result<()> {
    let mut numerals = vec![Numeral::default(); run.board.side() as usize + 1];
    count_from(0, &mut numerals);
    let mut list = List { order: run.order, numerals, chunks: Chunks::new(out, 3 * SLOTS) };
    list.call(Call::root(run.board), &Stamps::new(run))?;
    list.chunks.drain()
}

struct List<'a> {
    order: Order,
    /// Every row and column number.
    numerals: Vec<Numeral>,
    chunks: Chunks<'a>,
}

impl List<'_> {
    fn call(&mut self, call: Call, stamps: &Stamps) -> io::Result<()> {
        if call.square.level == stamps.level {
            return self.lines(&stamps.of(call).tiles, Cell::new(call.square.top, call.square.left));
        }
        self.order.actions(call.quadrant()).into_iter().try_for_each(|action| match action {
            Action::Place => self.lines(&[call.tile()], Cell::new(0, 0)),
            Action::Recurse(quadrant) => self.call(call.child(quadrant), stamps),
        })
    }

    fn lines(&mut self, tiles: &[Tile], offset: Cell) -> io::Result<()> {
        let (rows, cols) = (&self.numerals[offset.row as usize..], &self.numerals[offset.col as usize..]);
        self.chunks.append(|room| {
            tiles.iter().fold(0, |at, tile| {
                let line = &mut room[at..at + 3 * Numeral::SIZE];
                let end = rows[tile.corner().row as usize].put(line, 0);
                let end = cols[tile.corner().col as usize].put(line, end);
                line[end..end + 2].copy_from_slice(&[b'0' + tile.shape() as u8, b'\n']);
                at + end + 2
            })
        })
    }
}
