//! Matches each piece that a run laid with the recursion's tile that it was meant to be.
//!
//! With this hindsight a stray write gets the blame, and not the sound one that later runs into it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::laying::{Expected, Laying};
use super::trace::Trace;
use crate::Square;

pub(super) struct Matching<'a> {
    pub trace: &'a Trace,
    pub laying: &'a Laying,
    pub expected: &'a Expected,
    /// For each piece, the call that laid it.
    pub owners: Vec<Option<usize>>,
    /// For each piece, the recursion's call whose tile it is, or is nearest to being.
    pub meant: Vec<Option<usize>>,
    /// For each piece, whether it is that tile.
    pub is_exact: Vec<bool>,
}

impl<'a> Matching<'a> {
    pub fn new(trace: &'a Trace, laying: &'a Laying, expected: &'a Expected) -> Self {
        let count = laying.labels.len();
        let mut owners = vec![None; count];
        let mut touched: Vec<Vec<usize>> = vec![Vec::new(); count];
        for stroke in laying.strokes.iter().rev() {
            owners[stroke.piece as usize] = stroke.visit.map(|visit| trace.owner_at(visit as usize));
            touched[stroke.piece as usize].extend(stroke.cell.and_then(|cell| expected.covering(cell)));
        }
        let mut first_piece = FxHashMap::default();
        for (piece, owner) in owners.iter().enumerate().rev() {
            first_piece.extend(owner.map(|owner| (owner, piece)));
        }
        let whole = |tiles: &Vec<usize>| {
            (tiles.len() == 3 && tiles.iter().all(|&tile| tile == tiles[0])).then(|| tiles[0])
        };
        let mut is_laid = vec![false; expected.calls.len()];
        touched.iter().filter_map(whole).for_each(|tile| is_laid[tile] = true);

        let mut matching =
            Self { trace, laying, expected, owners, meant: vec![None; count], is_exact: vec![false; count] };
        let mut is_taken = vec![false; expected.calls.len()];
        // A caller's piece is matched before those of the calls that it makes, whenever it was laid.
        let mut pieces: Vec<usize> = (0..count).collect();
        pieces.sort_by_key(|&piece| matching.owners[piece]);
        for piece in pieces {
            let (tiles, due) = (&touched[piece], matching.due(piece, &first_piece));
            // A tile that belongs under another call is right only by chance, while one that is due is never laid.
            let is_due = |tile: &usize| due.contains(tile) || due.iter().all(|&other| is_laid[other]);
            let exact = whole(tiles).filter(|tile| !is_taken[*tile] && is_due(tile));
            let nearness = |tile: &usize| {
                let square = expected.calls[*tile].square;
                let inside =
                    tiles.iter().filter(|&&other| square.contains(expected.calls[other].tile().corner()));
                let shared = tiles.iter().filter(|&other| other == tile).count();
                let is_named = matching.owners[piece].is_some_and(|owner| names_square(trace, owner, square));
                (!is_laid[*tile], due.contains(tile), is_named, shared, inside.count(), Reverse(*tile))
            };
            exact.into_iter().for_each(|tile| is_taken[tile] = true);
            matching.is_exact[piece] = exact.is_some();
            matching.meant[piece] =
                exact.or_else(|| tiles.iter().take(6).chain(&due).copied().max_by_key(nearness));
        }
        matching
    }

    /// The tiles that a piece could be by its place in the recursion: those under its caller's.
    fn due(&self, piece: usize, first_piece: &FxHashMap<usize, usize>) -> Vec<usize> {
        let Some(owner) = self.owners[piece].filter(|owner| first_piece[owner] == piece) else {
            return Vec::new();
        };
        if self.trace.calls[owner].nesting == 0 {
            return vec![0];
        }
        let above = self.trace.callers(owner).skip(1).find_map(|call| first_piece.get(&call));
        let above = above.and_then(|&above| self.meant[above]);
        above.into_iter().flat_map(|call| self.expected.children(call)).collect()
    }
}

/// Whether a call has the square's top and left as two arguments in a row, where the outermost call of its
/// function has those of the board, from 0 or from 1.
fn names_square(trace: &Trace, call: usize, square: Square) -> bool {
    let own = &trace.calls[call];
    let mut callers = trace.callers(call).map(|call| &trace.calls[call]);
    let Some(outermost) = callers.find(|other| other.function == own.function && other.nesting == 0) else {
        return false;
    };
    own.arguments.windows(2).zip(outermost.arguments.windows(2)).any(|(own, outermost)| {
        let base = outermost[0].1;
        let corner = [square.top, square.left].map(|line| i64::from(line) - 1 + base.clamp(0, 1));
        (0..=1).contains(&base) && outermost[1].1 == base && [own[0].1, own[1].1] == corner
    })
}
