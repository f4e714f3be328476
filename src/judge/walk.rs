//! Visiting a call's tiles in the order laid, without the cost of numbering its steps.

use crate::{Action, Call, Order};

/// Whether `test` holds for every call, asked as each lays its tile. Stops at the first that fails.
pub(super) fn all_calls(call: Call, order: Order, test: &mut impl FnMut(Call) -> bool) -> bool {
    if call.is_base() {
        return test(call);
    }
    order.actions(call.quadrant()).into_iter().all(|action| match action {
        Action::Place => test(call),
        // Three calls in four are 2×2, so they are worth testing in line.
        Action::Recurse(quadrant) if call.square.level == 2 => test(call.child(quadrant)),
        Action::Recurse(quadrant) => all_calls(call.child(quadrant), order, test),
    })
}
