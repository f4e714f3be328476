//! The recursion as a lecture writes it: one function that calls itself on the four quadrants.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::{Action, Call, Order};

/// Tiles the square of `call`. `lay` is given each call as it lays its tile, and may stop the run.
fn solve<T>(call: Call, order: Order, lay: &mut impl FnMut(Call) -> ControlFlow<T>) -> ControlFlow<T> {
    if call.is_base() {
        return lay(call);
    }
    for action in order.actions(call.quadrant()) {
        match action {
            Action::Place => lay(call)?,
            // Three calls in four are 2×2, so it is quicker to lay their tiles from here.
            Action::Recurse(quadrant) if call.child(quadrant).is_base() => lay(call.child(quadrant))?,
            Action::Recurse(quadrant) => solve(call.child(quadrant), order, lay)?,
        }
    }
    Continue(())
}

impl Call {
    /// Visits this call and all those under it, each as it lays its tile.
    pub fn for_each(self, order: Order, mut visit: impl FnMut(Self)) {
        self.find(order, |call| {
            visit(call);
            false
        });
    }

    /// The first of those calls that passes `test`.
    pub fn find(self, order: Order, mut test: impl FnMut(Self) -> bool) -> Option<Self> {
        solve(self, order, &mut |call| if test(call) { Break(call) } else { Continue(()) }).break_value()
    }

    /// Whether all of those calls pass `test`. It stops at the first that fails.
    pub fn all(self, order: Order, mut test: impl FnMut(Self) -> bool) -> bool {
        self.find(order, |call| !test(call)).is_none()
    }
}
