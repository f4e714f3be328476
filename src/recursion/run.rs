//! A board tiled in some order. Every question about it is one O(k) descent from the root call.

use std::iter::successors;

use crate::{Board, Call, Cell, Event, Frame, Order};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub board: Board,
    pub order: Order,
}

impl Run {
    pub const fn new(board: Board, order: Order) -> Self {
        Self { board, order }
    }

    pub const fn root(self) -> Frame {
        Frame { call: Call::root(self.board), depth: 0, enter: 1, tiles_before: 0, order: self.order }
    }

    pub fn total_steps(self) -> u64 {
        self.root().leave()
    }

    /// The calls under way at `step`, outermost first, down to the one whose event it is.
    /// Empty at step 0 and past the end.
    pub fn stack(self, step: u64) -> impl Iterator<Item = Frame> {
        let root = (1..=self.total_steps()).contains(&step).then(|| self.root());
        successors(root, move |frame| frame.child_at(step))
    }

    pub fn event_at(self, step: u64) -> Option<Event> {
        self.stack(step).last().map(|frame| Event::of(frame, step))
    }

    /// The call whose tile covers `cell`; `None` for the defect and off the board.
    pub fn frame_covering(self, cell: Cell) -> Option<Frame> {
        self.search(&|frame| frame.call.square.contains(cell), &|frame| {
            frame.call.tile().cells().contains(&cell)
        })
    }

    /// The call that lays tile `number`, counted from 1 in the order laid.
    pub fn frame_of_tile(self, number: u64) -> Option<Frame> {
        let lays = |f: &Frame| number > f.tiles_before && number - f.tiles_before <= f.call.square.tiles();
        self.search(&lays, &|frame| frame.tile_number() == number)
    }

    /// Goes down through the calls that `lead` to the one that `is_it`.
    fn search(self, lead: &dyn Fn(&Frame) -> bool, is_it: &dyn Fn(&Frame) -> bool) -> Option<Frame> {
        let mut frame = Some(self.root()).filter(lead)?;
        while !is_it(&frame) {
            frame = frame.children().find(lead)?;
        }
        Some(frame)
    }

    /// How many tiles of each depth are on the board at `step`.
    pub fn laid_by_depth(self, step: u64) -> Vec<u64> {
        let mut stack = self.stack(step);
        let mut returned = 0;
        (0..self.board.k())
            .map(|_| {
                let active = stack.next();
                let laid = returned + u64::from(active.is_some_and(|frame| frame.place() <= step));
                // A child that is leaving is still on the stack, and is counted there.
                let done = active.map_or(0, |frame| frame.children().filter(|c| c.leave() < step).count());
                returned = 4 * returned + done as u64;
                laid
            })
            .collect()
    }

    pub fn laid(self, step: u64) -> u64 {
        self.laid_by_depth(step).iter().sum()
    }
}
