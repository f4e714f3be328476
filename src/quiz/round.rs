//! Deals a round from a seed. Any change to what is rolled, or when, changes every shared link.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::choices::choices;
use super::dice::Dice;
use super::{Ask, Question};
use crate::{Board, Frame, Kind, Order, RangeError, Run};

/// A smaller board has no recursion to ask about, and a larger one has cells too small to tap.
pub const K_RANGE: RangeInclusive<u64> = 2..=4;

/// Three depths, and cells as wide as a fingertip on a phone.
const DEFAULT_K: u64 = 3;

/// What a teacher may fix. A defect or order left out comes from the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// From 2 to 4; 3 if left out.
    pub k: Option<u64>,
    /// As (row, column).
    pub defect: Option<(u64, u64)>,
    pub order: Option<Order>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "QuizSetup")]
pub struct Round {
    pub run: Run,
    /// Eight, or seven on a 4×4 board. They follow the run, so no board shown answers a later one.
    pub questions: Vec<Question>,
}

impl Round {
    pub fn new(seed: u32, setup: Setup) -> Result<Self, RangeError> {
        let mut dice = Dice::new(seed);
        let k = RangeError::check("k", setup.k.unwrap_or(DEFAULT_K), *K_RANGE.start(), *K_RANGE.end())?;
        // Rolled even when given, so that a link that spells out what the seed chose is the same round.
        let defect = (dice.roll(1 << k) as u64 + 1, dice.roll(1 << k) as u64 + 1);
        let order = [Order::Rows, Order::Columns, Order::DefectFirst][dice.roll(3)];
        let (row, col) = setup.defect.unwrap_or(defect);
        let run = Run::new(Board::new(k, row, col)?, setup.order.unwrap_or(order));
        Ok(Self { run, questions: deal(run, &mut dice) })
    }
}

/// A round as the fields of its link. What is left out comes from the seed.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct QuizSetup {
    seed: u32,
    #[serde(default)]
    k: Option<u64>,
    #[serde(default)]
    row: Option<u64>,
    #[serde(default)]
    col: Option<u64>,
    #[serde(default)]
    order: Option<Order>,
}

impl TryFrom<QuizSetup> for Round {
    type Error = RangeError;

    fn try_from(QuizSetup { seed, k, row, col, order }: QuizSetup) -> Result<Self, RangeError> {
        Self::new(seed, Setup { k, defect: row.map(|row| (row, col.unwrap_or(0))), order })
    }
}

/// A call below the root, and the call that made it.
#[derive(Clone, Copy)]
struct Inner {
    parent: Frame,
    child: Frame,
}

/// A question to ask about an inner call, and which calls make it a good one.
type Slot = (fn(Inner) -> Question, fn(&Inner) -> bool);

const SLOTS: [Slot; 5] = [
    // The hole that a tile makes is the idea of the whole algorithm, and plainest at the top.
    (call_hole, |Inner { parent, child }| parent.depth == 0 && child.call.hole != parent.call.hole),
    // A 2×2 call leaves no choice of tile.
    (|call| Question { frame: call.child, ask: Ask::NextTile }, |call| !call.child.call.is_base()),
    // The last of four calls leaves no choice of quadrant.
    (next_call, |Inner { parent, child }| *child != parent.child(3)),
    (|call| Question { frame: call.child, ask: Ask::HoleQuadrant }, |call| !call.child.call.is_base()),
    (call_hole, |Inner { parent, child }| child.call.hole == parent.call.hole),
];

fn call_hole(Inner { parent, child }: Inner) -> Question {
    Question { frame: parent, ask: Ask::CallHole { child } }
}

fn next_call(Inner { parent, child }: Inner) -> Question {
    Question { frame: parent, ask: Ask::NextCall { child } }
}

fn deal(run: Run, dice: &mut Dice) -> Vec<Question> {
    let entered = run.events_from(1).filter(|event| event.kind == Kind::Enter).map(|event| event.frame);
    let parents: Vec<Frame> = entered.filter(|frame| !frame.call.is_base()).collect();
    let counted = parents[dice.roll(parents.len())];
    let mut unused: Vec<Inner> = parents
        .iter()
        .flat_map(|&parent| parent.children().map(move |child| Inner { parent, child }))
        .collect();
    dice.shuffle(&mut unused);

    let mut questions: Vec<Question> = Vec::new();
    let mut add = |new: Question| {
        questions.insert(questions.partition_point(|old| old.step() <= new.step()), new);
    };
    add(Question { frame: run.root(), ask: Ask::HoleQuadrant });
    add(Question { frame: run.root(), ask: Ask::NextTile });
    // No inner call is asked about twice, as one answer would give away the other.
    for (question, suits) in SLOTS.into_iter().take(unused.len()) {
        add(question(unused.remove(unused.iter().position(suits).unwrap_or(0))));
    }
    add(Question { frame: counted, ask: Ask::TileCount { choices: choices(counted.call.square, dice) } });
    questions
}
