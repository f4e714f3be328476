//! Compares an answer with the recursion: the same tiles, and in which order?

use super::Survey;
use crate::judge::{Format, Hints, Layout};
use crate::{Board, Call, Cell, Order};

pub(super) fn is_recursive(survey: &Survey, board: Board) -> bool {
    Call::root(board).all(Order::Rows, |call| survey.has(call.tile()))
}

/// The cells of the first tile of the recursion that the answer lacks.
pub(super) fn first_stray(survey: &Survey, board: Board) -> Vec<Cell> {
    let mut cells = Vec::new();
    Call::root(board).all(Order::Rows, |call| {
        cells.extend((!survey.has(call.tile())).then(|| call.tile().cells()).into_iter().flatten());
        cells.is_empty()
    });
    cells
}

/// Small boards fit several orders, so the one that the user most likely means is tried first.
fn by_preference(hints: Hints) -> impl Iterator<Item = Order> {
    let first = hints.format.map_or(Order::Rows, Format::default_order);
    [first].into_iter().chain(Order::ALL.into_iter().filter(move |&order| order != first))
}

/// Something that grows as the answer goes on: a list's position, or a grid's label.
fn rank(survey: &Survey, call: Call) -> i64 {
    let corner = call.tile().corner();
    match survey.drawing.layout {
        Layout::List => survey.drawing.owner(corner).into(),
        Layout::Grid => survey.drawing.label_on(corner).rank(),
    }
}

/// The order in which a recursive tiling is listed or numbered.
pub(super) fn order_followed(survey: &Survey, board: Board, hints: Hints) -> Option<Order> {
    by_preference(hints).find(|&order| {
        let mut last = i64::MIN;
        Call::root(board).all(order, |call| std::mem::replace(&mut last, rank(survey, call)) < last)
    })
}

/// The order that the start of a faulty answer keeps to best.
pub(in crate::judge) fn likeliest_order(survey: &Survey, board: Board, hints: Hints) -> Order {
    let breaks = |&order: &Order| {
        let mut ranks = Vec::new();
        Call::root(board).all(order, |call| {
            ranks.push(rank(survey, call));
            ranks.len() < 256
        });
        ranks.windows(2).filter(|pair| pair[1] != pair[0] + 1).count()
    };
    by_preference(hints).min_by_key(breaks).unwrap_or_default()
}
