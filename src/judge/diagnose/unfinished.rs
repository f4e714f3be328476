//! Answers that are right as far as they go.

use crate::judge::check::Survey;
use crate::judge::entry::Entry;
use crate::judge::{Layout, Problem};
use crate::{Board, Call, Cell, Order, Quadrant};

/// Whether nothing is wrong but that something is absent.
fn only_lacks(survey: &Survey) -> bool {
    survey.faults.iter().all(|fault| match fault.problem {
        Problem::WrongCount { found, expected, .. } => found < expected,
        Problem::Uncovered { .. } | Problem::WrongLayout { .. } => true,
        _ => false,
    })
}

/// There is one tile of each depth, each in a quadrant of the one before, and nothing else.
pub(super) fn one_quadrant(survey: &Survey, board: Board) -> bool {
    let laid_child = |call: &Call| {
        let quadrants = Quadrant::ALL.into_iter().filter(|_| !call.is_base());
        quadrants.map(|quadrant| call.child(quadrant)).find(|child| survey.has(child.tile()))
    };
    let root = Some(Call::root(board)).filter(|call| survey.has(call.tile()));
    board.k() > 1
        && only_lacks(survey)
        && std::iter::successors(root, laid_child).count() == board.k() as usize
        && survey.drawing.covered_cells() == 3 * board.k() as usize
}

pub(super) fn cut_short(survey: &Survey, board: Board) -> bool {
    let drawing = &survey.drawing;
    let given = drawing.labels.len();
    only_lacks(survey)
        && match drawing.layout {
            // The defect's own cell counts as uncovered while the text does not settle where it is.
            Layout::Grid => {
                given < drawing.owners.len()
                    && drawing.owners[..given].iter().filter(|&&owner| owner == 0).count() <= 1
            }
            Layout::List => !given.is_multiple_of(3) || is_prefix(survey, board),
        }
}

/// Whether the list is the start of the recursion's, in whatever sequence it visits the quadrants.
fn is_prefix(survey: &Survey, board: Board) -> bool {
    let drawing = &survey.drawing;
    let entries = Entry::all(&drawing.labels);
    let Some(last) = entries.clone().last().and_then(|entry| entry.tile(drawing.side)) else { return false };
    if laid_up_to(survey, Call::root(board), last.origin) != Some(entries.len() as u64) {
        return false;
    }
    // A list that keeps to a known order must do so without a gap.
    let gaps = Order::ALL.map(|order| {
        let (mut next, mut gap) = (1, false);
        Call::root(board).all(order, |call| {
            let listed = survey.has(call.tile());
            let in_turn = !listed || drawing.owner(call.tile().corner()) as usize == next;
            gap |= !listed;
            next += usize::from(listed && in_turn);
            in_turn && next <= entries.len()
        });
        (next > entries.len()).then_some(gap)
    });
    gaps.contains(&Some(false)) || !gaps.contains(&Some(true))
}

/// How many of the call's tiles are listed, if the only calls half done are those around `last`.
fn laid_up_to(survey: &Survey, call: Call, last: Cell) -> Option<u64> {
    let mut laid = u64::from(survey.has(call.tile()));
    if !call.is_base() {
        for quadrant in Quadrant::ALL {
            laid += laid_up_to(survey, call.child(quadrant), last)?;
        }
    }
    (laid == 0 || laid == call.square.tiles() || call.square.contains(last)).then_some(laid)
}
