//! What happens at each step.

use crate::{Frame, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Enter,
    Split,
    Place,
    Leave,
}

impl Kind {
    pub const fn name(self) -> &'static str {
        ["enter", "split", "place", "leave"][self as usize]
    }
}

/// The event that takes a run from step `step − 1` to `step`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub step: u64,
    pub kind: Kind,
    pub frame: Frame,
}

impl Event {
    /// `step` must be one of the frame's own four.
    pub(super) fn of(frame: Frame, step: u64) -> Self {
        let kind = match step {
            _ if step == frame.enter => Kind::Enter,
            _ if step == frame.split() => Kind::Split,
            _ if step == frame.place() => Kind::Place,
            _ => Kind::Leave,
        };
        Self { step, kind, frame }
    }
}

/// A run's events from some step on: O(k) to start, then O(1) each.
#[derive(Clone, Debug)]
pub struct Events {
    next: u64,
    stack: Vec<Frame>,
}

impl Run {
    /// The events from the one at step `first` (or 1, if that is 0) to the last.
    pub fn events_from(self, first: u64) -> Events {
        let next = first.max(1);
        Events { next, stack: self.stack(next).collect() }
    }

    /// The calls whose tiles are on the board at `step`, in the order laid.
    pub fn placed_by(self, step: u64) -> impl Iterator<Item = Frame> {
        let past = self.events_from(1).take_while(move |event| event.step <= step);
        past.filter(|event| event.kind == Kind::Place).map(|event| event.frame)
    }
}

impl Iterator for Events {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if let Some(child) = self.stack.last()?.child_at(self.next) {
            self.stack.push(child);
        }
        let event = Event::of(*self.stack.last()?, self.next);
        if event.kind == Kind::Leave {
            self.stack.pop();
        }
        self.next += 1;
        Some(event)
    }
}
