//! The textbook's program, with a switch for each mistake that students make in it.

use super::Rows;
use crate::oracle::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    CounterByValue,
    CounterReadLate,
    CounterFromZero,
    OnlyHoleQuadrant,
    EarlyBaseCase,
    /// This quadrant is given the call's own hole.
    OwnHoleTo(usize),
    SkipsQuadrant(usize),
    NoOffset(usize),
    HoleTestWithoutTop,
    /// The hole is compared with a middle that is this far down and across from the true one.
    MiddleOff(isize, isize),
}

pub struct Solver {
    pub grid: Rows,
    pub list: Rows,
    counter: i64,
    bug: Bug,
}

pub fn solve(k: u32, (row, col): Pos, bug: Bug) -> Solver {
    let counter = -i64::from(bug == Bug::CounterFromZero);
    let mut solver = Solver { grid: vec![vec![0; 1 << k]; 1 << k], list: Vec::new(), counter, bug };
    solver.call((0, 0), 1 << k, (row as usize - 1, col as usize - 1), 1);
    solver
}

impl Solver {
    fn call(&mut self, (top, left): (usize, usize), size: usize, hole: (usize, usize), passed: i64) {
        if size == 1 || (size == 2 && self.bug == Bug::EarlyBaseCase) {
            return;
        }
        self.counter += 1;
        let (number, half, bug) = (self.counter, size / 2, self.bug);
        let middle = match bug {
            Bug::HoleTestWithoutTop => (half, half),
            Bug::MiddleOff(down, across) => {
                ((top + half).wrapping_add_signed(down), (left + half).wrapping_add_signed(across))
            }
            _ => (top + half, left + half),
        };
        let held = 2 * usize::from(hole.0 >= middle.0) + usize::from(hole.1 >= middle.1);
        let centre = |q: usize| (top + half - 1 + q / 2, left + half - 1 + q % 2);
        self.list.push([centre(3 - held).0, centre(3 - held).1, held].map(|n| n as i64 + 1).into());
        for q in 0..4 {
            if q != held {
                self.grid[centre(q).0][centre(q).1] = match bug {
                    Bug::CounterByValue => passed,
                    Bug::CounterReadLate => self.counter,
                    _ => number,
                };
            }
            let offset = if bug == Bug::NoOffset(q) { 0 } else { half };
            if bug != Bug::SkipsQuadrant(q) && (bug != Bug::OnlyHoleQuadrant || q == held) {
                let hole = if q == held || bug == Bug::OwnHoleTo(q) { hole } else { centre(q) };
                self.call((top + offset * (q / 2), left + offset * (q % 2)), half, hole, passed + 1);
            }
        }
    }
}
