//! A quadrant's offset left out of the arithmetic. Each way to do that covers its own pattern of
//! cells, so each is played out and compared with the answer.

use rustc_hash::FxHashSet;

use crate::judge::check::Survey;
use crate::judge::{Layout, Problem};
use crate::{Board, Call, Cell, Quadrant, Square, Tile};

/// What is left out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    /// A child lacks its `+ half`. The bits are top-right's column, bottom-left's row, and
    /// bottom-right's row and column.
    Half(u32),
    /// A child starts at `half` where it should at `top + half`.
    TopWithHalf,
    /// No child's position takes in its parent's.
    TopInCall,
    /// The tile goes on the centre of a square of that size at the board's corner.
    TopInTile,
}

pub(super) fn is_missing(survey: &Survey, board: Board) -> bool {
    let covered = survey.drawing.covered_cells();
    let mut slips = (1..16).map(Slip::Half).chain([Slip::TopWithHalf, Slip::TopInCall, Slip::TopInTile]);
    board.k() > 1
        && survey.totals.uncovered_cells > 0
        && every_call_ran(survey)
        && (is_hole_test_without_top(survey, board)
            || slips.any(|slip| {
                plays_out(survey, covered, |footprint| footprint.misplaced(board.square(), slip))
            }))
}

pub(super) fn is_hole_test_without_top(survey: &Survey, board: Board) -> bool {
    plays_out(survey, survey.drawing.covered_cells(), |footprint| {
        footprint.hole_test_without_top(Call::root(board))
    })
}

fn plays_out(survey: &Survey, covered: usize, play: impl Fn(&mut Footprint) -> bool) -> bool {
    let marked = vec![0; survey.drawing.owners.len().div_ceil(64)];
    let mut footprint = Footprint { survey, marked, covered: 0, seen: FxHashSet::default() };
    play(&mut footprint) && footprint.covered == covered
}

/// A quadrant that is never recursed into leaves the same cells empty, but lays fewer tiles and
/// lays none over another.
fn every_call_ran(survey: &Survey) -> bool {
    let (drawing, tiles) = (&survey.drawing, survey.square().tiles());
    if drawing.layout == Layout::List {
        return drawing.labels.len() as u64 == 3 * tiles && survey.totals.overlapping_tiles > 0;
    }
    let overwritten = |problem: &Problem| matches!(problem, Problem::NotAnL { .. } | Problem::CoveredDefect);
    let highest = || drawing.labels.iter().filter_map(|label| label.number()).max().unwrap_or(0);
    drawing.labels.len() == drawing.owners.len()
        && (survey.faults.iter().any(|fault| overwritten(&fault.problem))
            || (tiles > 5 && i64::from(highest()) + 1 >= tiles as i64))
}

/// The cells that a faulty recursion reaches.
struct Footprint<'a> {
    survey: &'a Survey,
    marked: Vec<u64>,
    /// How many of the marked cells the answer covers.
    covered: usize,
    seen: FxHashSet<Square>,
}

impl Footprint<'_> {
    /// Returns whether the answer has something on the cell.
    fn mark(&mut self, cell: Cell) -> bool {
        let index = self.survey.drawing.index(cell);
        let (word, bit) = (&mut self.marked[index / 64], 1 << (index % 64));
        let covered = self.survey.drawing.owners[index] != 0;
        self.covered += usize::from(covered && *word & bit == 0);
        *word |= bit;
        covered || self.survey.defect == Some(cell)
    }

    /// Which three centre cells a lost call covers depends on the details of the code, so any do.
    fn misplaced(&mut self, square: Square, slip: Slip) -> bool {
        if square.level == 0 || (square.level > 2 && !self.seen.insert(square)) {
            return true;
        }
        let at_corner = Square { top: 1, left: 1, ..square };
        let centred = if slip == Slip::TopInTile { at_corner } else { square };
        let child = |quadrant: Quadrant| {
            let (right, from_corner) = (square.quadrant(quadrant), at_corner.quadrant(quadrant));
            let (wrong, top, left) = match slip {
                Slip::Half(bits) => {
                    let [top, left] =
                        [[0, 0], [0, 1], [2, 0], [4, 8]][quadrant as usize].map(|bit| bits & bit != 0);
                    (square, top, left)
                }
                Slip::TopWithHalf => (from_corner, quadrant.down() == 1, quadrant.across() == 1),
                Slip::TopInCall | Slip::TopInTile => (from_corner, true, true),
            };
            Square {
                top: if top { wrong.top } else { right.top },
                left: if left { wrong.left } else { right.left },
                ..right
            }
        };
        Quadrant::ALL.into_iter().filter(|&quadrant| self.mark(centred.centre(quadrant))).count() >= 3
            && (square.level == 1
                || Quadrant::ALL.into_iter().all(|quadrant| self.misplaced(child(quadrant), slip)))
    }

    /// The hole is compared with `half` where it should be with `top + half`.
    fn hole_test_without_top(&mut self, Call { square, hole }: Call) -> bool {
        let missing = Square { top: 1, left: 1, ..square }.quadrant_of(hole);
        let tile = Tile { origin: square.centre(Quadrant::TopLeft), missing };
        let child = |quadrant| {
            let hole = if quadrant == missing { hole } else { square.centre(quadrant) };
            Call { square: square.quadrant(quadrant), hole }
        };
        (self.survey.drawing.layout == Layout::Grid || self.survey.has(tile))
            && tile.cells().into_iter().all(|cell| self.mark(cell))
            && (square.level == 1
                || Quadrant::ALL.into_iter().all(|quadrant| self.hole_test_without_top(child(quadrant))))
    }
}
