//! A call's place in time. Its length depends only on its size, so nothing has to be run to find it.

use crate::{Call, Order, Quadrant};

/// Each call has four events: enter, split, place and leave.
pub(super) const STEPS_PER_CALL: u64 = 4;

/// A call within a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub call: Call,
    pub depth: u32,
    /// The step of its `enter` event.
    pub enter: u64,
    /// How many tiles were laid before it began.
    pub tiles_before: u64,
    pub order: Order,
}

impl Frame {
    /// The tiles in each of its quadrants.
    #[inline]
    pub(super) fn child_tiles(&self) -> u64 {
        self.call.square.tiles() / 4
    }

    /// The tiles that its children lay before it lays its own.
    #[inline]
    fn tiles_before_own(&self) -> u64 {
        self.order.before_tile() as u64 * self.child_tiles()
    }

    #[inline]
    pub fn split(&self) -> u64 {
        self.enter + 1
    }

    #[inline]
    pub fn place(&self) -> u64 {
        self.split() + STEPS_PER_CALL * self.tiles_before_own() + 1
    }

    #[inline]
    pub fn leave(&self) -> u64 {
        self.enter + STEPS_PER_CALL * self.call.square.tiles() - 1
    }

    /// Its tile's number in the order laid, from 1.
    #[inline]
    pub fn tile_number(&self) -> u64 {
        self.tiles_before + self.tiles_before_own() + 1
    }

    /// The child that it calls `nth`, from 0 to 3. A 2×2 call has none.
    #[inline]
    pub fn child(&self, nth: usize) -> Self {
        let earlier = nth as u64 * self.child_tiles();
        let placed = u64::from(nth >= self.order.before_tile());
        Self {
            call: self.call.child(self.quadrants()[nth]),
            depth: self.depth + 1,
            enter: self.split() + STEPS_PER_CALL * earlier + placed + 1,
            tiles_before: self.tiles_before + earlier + placed,
            order: self.order,
        }
    }

    /// The quadrants in the sequence that it visits them.
    #[inline]
    pub fn quadrants(&self) -> [Quadrant; 4] {
        self.order.quadrants(self.call.quadrant())
    }

    /// Its children in the sequence that it calls them.
    pub fn children(self) -> impl Iterator<Item = Self> {
        (0..if self.call.is_base() { 0 } else { 4 }).map(move |nth| self.child(nth))
    }

    /// The child that is running at `step`, or `None` if the event there is this call's own.
    #[inline]
    pub(super) fn child_at(&self, step: u64) -> Option<Self> {
        if step <= self.split() || step == self.place() || step >= self.leave() {
            return None;
        }
        let into_children = step - self.split() - 1 - u64::from(step > self.place());
        Some(self.child((into_children / (STEPS_PER_CALL * self.child_tiles())) as usize))
    }
}
