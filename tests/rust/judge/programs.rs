//! Students' programs in four styles, with a place for a slip in every value, test and statement.

use tromino::judge::Cause;

use super::Rows;
use crate::oracle::Pos;

/// A program that makes more calls than this would not end.
const MAX_CALLS: u32 = 2000;

/// What a place in a program is for, as far as a cause could name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Recursion,
    Axes,
    Origin,
    Shape,
    FirstNumber,
    SharedCounter,
    OwnNumber,
}
use Role::*;

/// The `variant`th way to go wrong at one place, which is a line here and a number within it.
#[derive(Clone, Copy, Debug)]
pub struct Slip {
    place: (u32, usize),
    role: Role,
    variant: usize,
}

pub type Program = fn(&mut Machine, i64, [i64; 2]) -> bool;

#[derive(Default)]
pub struct Machine {
    slip: Option<Slip>,
    /// The slips that are possible at the places reached.
    possible: Vec<Slip>,
    grid: Rows,
    list: Rows,
    counter: i64,
    calls: u32,
}

impl Slip {
    pub fn all(program: Program) -> Vec<Self> {
        let mut machine = Machine { grid: vec![vec![0; 16]; 16], ..Machine::default() };
        program(&mut machine, 16, [3, 6]);
        machine.possible
    }

    /// What the program prints and whether that is a list, if it ends.
    pub fn run(self, program: Program, k: u32, (row, col): Pos) -> Option<(Rows, bool)> {
        let mut machine =
            Machine { slip: Some(self), grid: vec![vec![0; 1 << k]; 1 << k], ..Machine::default() };
        let as_list = program(&mut machine, 1 << k, [row as i64, col as i64]);
        (machine.calls < MAX_CALLS).then_some((if as_list { machine.list } else { machine.grid }, as_list))
    }

    pub fn is(self, cause: &Cause) -> bool {
        match cause {
            Cause::RowAndColumnSwapped => self.role == Axes,
            Cause::CountedFromZero => self.role == Origin,
            Cause::ShapesMixedUp { .. } => self.role == Shape,
            Cause::FirstTileLikeDefect => self.role == FirstNumber,
            Cause::CounterPassedByValue => self.role == SharedCounter,
            Cause::CounterReadAfterRecursion => self.role == OwnNumber,
            Cause::ThreeLinesPerTile => false,
        }
    }
}

impl Machine {
    /// The first of `choices`, unless the slip is here. `nth` tells apart the places of one line.
    #[track_caller]
    fn pick<T: Copy>(&mut self, role: Role, nth: usize, choices: &[T]) -> T {
        let place = (std::panic::Location::caller().line(), nth);
        if self.slip.is_none() && !self.possible.iter().any(|slip| slip.place == place) {
            self.possible.extend((1..choices.len()).map(|variant| Slip { place, role, variant }));
        }
        choices[self.slip.filter(|slip| slip.place == place).map_or(0, |slip| slip.variant)]
    }

    /// A row and a column, either of which may be off by one or by `half`, or another variable's.
    #[track_caller]
    fn pair(&mut self, nth: usize, [a, b]: [i64; 2], half: i64, other: [i64; 2]) -> [i64; 2] {
        let mut choices = vec![[a, b], other, [other[0], b], [a, other[1]], [a, a], [b, b]];
        choices.extend([1, -1, half, -half].into_iter().flat_map(|by| [[a + by, b], [a, b + by]]));
        let [a, b] = self.pick(Recursion, 2 * nth, &choices);
        self.pick(Axes, 2 * nth + 1, &[[a, b], [b, a]])
    }

    #[track_caller]
    fn before(&mut self, nth: usize, at: i64, from: i64, half: i64) -> bool {
        let middle = from + half;
        self.pick(
            Recursion,
            nth,
            &[at < middle, at <= middle, at < middle - 1, at <= half, at >= middle, at < from],
        )
    }

    #[track_caller]
    fn does(&mut self, nth: usize) -> bool {
        self.pick(Recursion, nth, &[true, false])
    }

    #[track_caller]
    fn returns(&mut self, size: i64) -> bool {
        self.calls += 1;
        self.calls >= MAX_CALLS || self.pick(Recursion, 0, &[size <= 1, size <= 2, size <= 4, size < 1])
    }

    fn input(&mut self, [row, col]: [i64; 2]) -> [i64; 2] {
        self.counter = self.pick(FirstNumber, 0, &[0, -1]);
        let [row, col] = self.pick(Axes, 0, &[[row, col], [col, row]]);
        self.pick(Origin, 0, &[[row, col], [row + 1, col + 1], [row - 1, col - 1]])
    }

    fn number(&mut self, passed: i64) -> i64 {
        self.counter += self.pick(Recursion, 0, &[1, 0]);
        self.pick(SharedCounter, 0, &[self.counter, passed + 1])
    }

    /// A write outside the board lands in the slack of a large array.
    fn write(&mut self, [row, col]: [i64; 2], number: i64) {
        if let Some(cell) =
            self.grid.get_mut((row - 1) as usize).and_then(|line| line.get_mut((col - 1) as usize))
        {
            *cell = number;
        }
    }

    fn print(&mut self, [x, y]: [i64; 2], shape: i64) {
        let [x, y] = self.pick(Axes, 0, &[[x, y], [y, x]]);
        let line = self.pick(Origin, 0, &[[x, y, shape], [x - 1, y - 1, shape], [x, y, shape - 1]]);
        self.list.push(line.into());
    }
}

fn centre([top, left]: [i64; 2], half: i64, q: usize) -> [i64; 2] {
    [top + half - 1 + q as i64 / 2, left + half - 1 + q as i64 % 2]
}

fn corner([top, left]: [i64; 2], half: i64, q: usize) -> [i64; 2] {
    [top + half * (q as i64 / 2), left + half * (q as i64 % 2)]
}

/// The textbook's: an `if` for each quadrant, which marks its centre cell and recurses.
fn by_quadrants(m: &mut Machine, at: [i64; 2], size: i64, hole: [i64; 2], passed: i64) {
    if m.returns(size) {
        return;
    }
    let (number, half) = (m.number(passed), size / 2);
    for q in 0..4 {
        let is_above = m.before(q, hole[0], at[0], half);
        let is_left = m.before(q, hole[1], at[1], half);
        let holds = is_above == (q < 2) && is_left == (q % 2 == 0);
        let (branch, middle) = (2 * q + usize::from(holds), centre(at, half, q));
        if !holds && m.does(q) {
            let cell = m.pair(q, middle, half, hole);
            let number = m.pick(OwnNumber, q, &[number, m.counter]);
            let number = m.pick(OwnNumber, 0, &[number, m.counter]);
            m.write(cell, number);
        }
        let next = m.pair(branch, if holds { hole } else { middle }, half, if holds { middle } else { hole });
        let from = m.pair(branch, corner(at, half, q), half, at);
        if m.does(branch) {
            by_quadrants(m, from, half, next, number);
        }
    }
}

/// A branch for each place of the hole, each with its tile and its four calls written out.
fn by_cases(m: &mut Machine, at: [i64; 2], size: i64, hole: [i64; 2], passed: i64, hole_first: bool) {
    if m.returns(size) {
        return;
    }
    let half = size / 2;
    let is_above = m.before(0, hole[0], at[0], half);
    let held =
        2 * usize::from(!is_above) + usize::from(!m.before(usize::from(is_above), hole[1], at[1], half));
    let (mut number, order) =
        (passed, if hole_first { [held, 4, held ^ 2, held ^ 3, held ^ 1] } else { [4, 0, 2, 1, 3] });
    for q in order {
        let statement = 5 * held + q;
        if !m.does(statement) {
            continue;
        } else if q < 4 {
            let middle = centre(at, half, q);
            let next = m.pair(
                statement,
                if q == held { hole } else { middle },
                half,
                if q == held { middle } else { hole },
            );
            let from = m.pair(statement, corner(at, half, q), half, at);
            by_cases(m, from, half, next, number, hole_first);
            continue;
        }
        number = m.number(passed);
        for q in (0..4).filter(|&q| q != held) {
            let cell = m.pair(4 * held + q, centre(at, half, q), half, hole);
            m.write(cell, number);
        }
        let bend = m.pair(held, centre(at, half, 3 - held), half, hole);
        let shape = m.pick(Shape, held, &[0, 1, 2, 3].map(|by| (held as i64 + by) % 4 + 1));
        m.print(bend, shape);
    }
}

pub const PROGRAMS: [Program; 4] = [
    |m, side, typed| {
        let defect = m.input(typed);
        by_quadrants(m, [1, 1], side, defect, 0);
        false
    },
    |m, side, typed| cases(m, side, typed, false, false),
    |m, side, typed| cases(m, side, typed, false, true),
    |m, side, typed| cases(m, side, typed, true, true),
];

fn cases(m: &mut Machine, side: i64, typed: [i64; 2], hole_first: bool, as_list: bool) -> bool {
    let defect = m.input(typed);
    by_cases(m, [1, 1], side, defect, 0, hole_first);
    as_list
}
