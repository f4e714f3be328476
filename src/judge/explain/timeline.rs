//! The answer's own pieces in the order that it laid them, a list's as printed and a grid's by rising label,
//! beside the recursion's tiles in each of its orders.

use std::cmp::Reverse;

use crate::judge::survey::Survey;
use crate::judge::terms::Format;
use crate::{Board, Call, Cell, Order, Tile};

/// How many tiles are enough to tell the order of a faulty answer.
const SAMPLE: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Laid {
    pub line: u32,
    /// Those of its cells that are on the board.
    pub cells: Vec<Cell>,
}

/// The owners of the pieces in turn. What is left of a label comes after the tiles that were found in it.
pub fn in_order(survey: &Survey) -> Vec<u32> {
    let mut pieces = Vec::from_iter(survey.pieces());
    pieces.sort_unstable_by_key(|&(rank, owner)| (rank, Reverse(owner)));
    pieces.into_iter().map(|(_, owner)| owner).collect()
}

pub fn laid(survey: &Survey) -> Vec<Laid> {
    let mut cells = vec![Vec::new(); survey.owner_count()];
    survey.cells().for_each(|(owner, cell)| cells[owner as usize].push(cell));
    let piece = |owner: u32| {
        let cells = std::mem::take(&mut cells[owner as usize]);
        let row = if survey.answer.is_grid() { cells[0].row } else { owner };
        Laid { line: survey.answer.lines[row as usize - 1], cells }
    };
    in_order(survey).into_iter().map(piece).collect()
}

/// Small boards fit several orders, so the one that the user most likely means is tried first.
fn orders(survey: &Survey) -> impl Iterator<Item = Order> {
    let first = survey.hints.format.map_or(Order::Rows, Format::default_order);
    [first].into_iter().chain(Order::ALL.into_iter().filter(move |&order| order != first))
}

/// The order in which the answer lists or numbers the recursion's tiles, if it has them all.
pub fn order_followed(survey: &Survey) -> Option<Order> {
    let root = survey.root()?;
    orders(survey).find(|&order| {
        let (mut last, rank) = (None, |call: Call| Some(survey.rank(survey.owner_of(call.tile())?)));
        root.all(order, |call| std::mem::replace(&mut last, rank(call)) < last)
    })
}

/// The order that the start of a faulty answer keeps to best.
pub fn likeliest_order(survey: &Survey, board: Board) -> Order {
    let breaks = |&order: &Order| {
        let mut ranks = Vec::new();
        Call::root(board).all(order, |call| {
            let owner = survey.owner(call.tile().corner());
            ranks.push(if owner == 0 { i64::MIN } else { survey.rank(owner).into() });
            ranks.len() < SAMPLE
        });
        ranks.windows(2).filter(|pair| pair[1] != pair[0] + 1).count()
    };
    orders(survey).min_by_key(breaks).unwrap_or_default()
}

/// For each owner, the level of the call that lays the same tile, or 0.
pub fn levels(survey: &Survey) -> Vec<u8> {
    let mut levels = vec![0; survey.owner_count()];
    let Some(root) = survey.root() else { return levels };
    if survey.answer.is_grid() {
        let owner = |call: Call| survey.owner_of(call.tile()).unwrap_or(0) as usize;
        root.for_each(Order::Rows, |call| levels[owner(call)] = call.square.level as u8);
        levels[0] = 0;
        return levels;
    }
    let mut due = vec![None; survey.owners.len()];
    root.for_each(Order::Rows, |call| due[survey.index(call.tile().origin)] = Some(call.quadrant()));
    for (level, tile) in levels[1..].iter_mut().zip(survey.answer.entries().map(|at| at.tile(survey.side))) {
        // A tile that is listed twice is due only once. A centre's row is an odd multiple of half its square.
        let is_due = |tile: &Tile| due[survey.index(tile.origin)].take_if(|is| *is == tile.missing).is_some();
        *level = tile.filter(is_due).map_or(0, |tile| tile.origin.row.trailing_zeros() as u8 + 1);
    }
    levels
}
