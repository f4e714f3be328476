//! Moving through a run as in a debugger, each move in O(k).

use crate::{Kind, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// To the start of the next call, or to a tile that is laid before that.
    Into,
    /// One event on, but a call that would start there runs to its end, unless it is the whole run.
    Over,
    /// To the end of the innermost call that has not ended.
    Out,
    NextTile,
    PreviousTile,
}

impl Move {
    pub const ALL: [Self; 5] = [Self::Into, Self::Over, Self::Out, Self::NextTile, Self::PreviousTile];

    pub const fn name(self) -> &'static str {
        ["into", "over", "out", "next-tile", "previous-tile"][self as usize]
    }
}

impl Run {
    /// The next call or tile is that of the innermost call under way that has one left.
    fn next_call_or_tile(self, step: u64) -> Option<u64> {
        let mut next = (step == 0).then_some(self.root().enter);
        for frame in self.stack(step) {
            let call = frame.children().map(|child| child.enter).find(|&enter| enter > step);
            let is_tile_next = frame.place() > step && call.is_none_or(|enter| frame.place() < enter);
            next = if is_tile_next { Some(frame.place()) } else { call.or(next) };
        }
        next
    }

    /// Where a move from `step` lands. With nowhere to go, that is the end it was heading for.
    pub fn step_after(self, step: u64, how: Move) -> u64 {
        let place = |number| self.frame_of_tile(number).map(|frame| frame.place());
        let target = match how {
            Move::Into => self.next_call_or_tile(step),
            Move::Over => self.event_at(step + 1).map(|e| match e.kind {
                Kind::Enter if e.frame.depth > 0 => e.frame.leave(),
                _ => e.step,
            }),
            Move::Out => self.stack(step).map(|frame| frame.leave()).filter(|&leave| leave > step).last(),
            Move::NextTile => place(self.laid(step) + 1),
            Move::PreviousTile => place(self.laid(step.saturating_sub(1))).or(Some(0)),
        };
        target.unwrap_or(self.total_steps())
    }
}
