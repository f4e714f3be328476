//! An off-by-one in the test for the hole's quadrant: `<=` for `<`, or the reverse. Such a program
//! follows the split rule, but sees every hole one cell from where it is.

use crate::judge::check::Survey;
use crate::judge::{Cause, Layout};
use crate::{Board, Call, Cell, Quadrant, Tile};

/// How far down and across from a hole the test sees it.
#[derive(Clone, Copy)]
pub(super) struct Skew(i32, i32);

impl Skew {
    const ALL: [Self; 8] = [
        Self(-1, -1),
        Self(-1, 0),
        Self(0, -1),
        Self(1, 1),
        Self(1, 0),
        Self(0, 1),
        Self(-1, 1),
        Self(1, -1),
    ];

    /// The one that prints this answer. With no defect given, the centre tiles lead to where it was seen.
    pub fn find(survey: &Survey, board: Board, defect_given: bool) -> Option<Self> {
        // A lone tile is no evidence, and on a larger board some call always covers its own hole.
        if board.k() == 1 || survey.totals.uncovered_cells == 0 {
            return None;
        }
        let root = Call::root(board);
        let traced = if defect_given { None } else { survey.trace_defect().ok() };
        Self::ALL.into_iter().find(|skew| {
            let mut roots = [skew.seen(root)].into_iter().chain(traced.map(|hole| Call { hole, ..root }));
            roots.any(|root| match survey.drawing.layout {
                Layout::List => skew.prints_list(survey, root),
                Layout::Grid => skew.prints_grid(survey, root),
            })
        })
    }

    pub fn cause(self) -> Cause {
        Cause::QuadrantTestOffByOne { rows: self.0 != 0, columns: self.1 != 0 }
    }

    pub fn misleads(self, call: Call) -> bool {
        self.seen(call).quadrant() != call.quadrant()
    }

    fn seen(self, call: Call) -> Call {
        let Cell { row, col } = call.hole;
        Call { hole: Cell::new(row.wrapping_add_signed(self.0), col.wrapping_add_signed(self.1)), ..call }
    }

    /// Whether `test` holds for every call that the program makes, each as it is seen.
    fn all_calls(self, call: Call, test: &mut impl FnMut(Call) -> bool) -> bool {
        test(call)
            && (call.is_base()
                || Quadrant::ALL.into_iter().all(|quadrant| {
                    // The hole that is handed on is skewed already.
                    let child = call.child(quadrant);
                    self.all_calls(if quadrant == call.quadrant() { child } else { self.seen(child) }, test)
                }))
    }

    fn prints_list(self, survey: &Survey, root: Call) -> bool {
        survey.drawing.labels.len() as u64 == 3 * root.square.tiles()
            && self.all_calls(root, &mut |call| survey.has(call.tile()))
    }

    /// Tiles overwrite each other in a sequence that depends on the code, so a contested cell may
    /// show any of them. The defect may be marked before or after, so its cell shows anything.
    fn prints_grid(self, survey: &Survey, root: Call) -> bool {
        let drawing = &survey.drawing;
        let (owners, defect) = (&drawing.owners, survey.defect.map(|cell| drawing.index(cell)));
        let places = |tile: Tile| tile.cells().map(|cell| drawing.index(cell));
        let mut claims = vec![0u8; owners.len()];
        let covered = self.all_calls(root, &mut |call| {
            let tile = call.tile();
            let spared = drawing.owner(tile.cell(tile.missing));
            places(tile).into_iter().all(|at| {
                claims[at] += 1;
                Some(at) == defect || (owners[at] != 0 && owners[at] != spared)
            })
        });
        if !covered {
            return false;
        }
        // For each label, how many cells it is on, until a tile is found that has them all.
        let mut unexplained = vec![0u32; owners.iter().max().map_or(0, |&last| last as usize) + 1];
        owners.iter().for_each(|&owner| unexplained[owner as usize] += 1);
        defect.into_iter().for_each(|at| unexplained[owners[at] as usize] -= 1);
        self.all_calls(root, &mut |call| {
            let places = places(call.tile());
            let shown = places.map(|at| if Some(at) == defect { 0 } else { owners[at] });
            for owner in shown {
                let here = shown.iter().filter(|&&other| other == owner).count() as u32;
                if unexplained[owner as usize] == here {
                    unexplained[owner as usize] = 0;
                }
            }
            let mut own = (0..3).filter(|&i| claims[places[i]] == 1 && shown[i] != 0).map(|i| shown[i]);
            own.next().is_none_or(|first| own.all(|owner| owner == first))
        }) && unexplained[1..].iter().all(|&cells| cells == 0)
    }
}
