//! Compares a wrong answer with the recursion, call by call.

use super::timeline::{levels, likeliest_order};
use crate::judge::findings::{Fact, Found, Parent, WrongCall};
use crate::judge::survey::{Survey, only};
use crate::{Call, Cell, Frame, Order, Quadrant, Run, Tile};

pub struct Comparison<'a> {
    survey: &'a Survey,
    /// In the order that the answer keeps to best.
    run: Run,
    levels: Vec<u8>,
    /// The rank and the owner of the first piece that the recursion does not lay.
    stray: Option<(i32, u32)>,
}

impl<'a> Comparison<'a> {
    /// `None` if the defect is not known.
    pub fn new(survey: &'a Survey) -> Option<Self> {
        let (board, levels) = (survey.board()?, levels(survey));
        let stray = survey.pieces().filter(|&(_, owner)| levels[owner as usize] == 0).min();
        Some(Self { survey, run: Run::new(board, likeliest_order(survey, board)), levels, stray })
    }

    /// The pieces that are laid before the first stray one.
    fn lead(&self) -> impl Iterator<Item = (i32, u32)> {
        self.survey.pieces().filter(|&piece| self.stray.is_none_or(|stray| piece < stray))
    }

    fn lacks(&self, call: Call) -> bool {
        !self.survey.has(call.tile())
    }

    fn has_defect(&self, frame: &Frame) -> bool {
        frame.call.hole == self.run.board.defect()
    }

    /// Whether the answer looks like the recursion's at all. Another method's tiles are no call's fault.
    pub fn is_fair(&self) -> bool {
        let (survey, root) = (self.survey, self.run.root().call);
        // A 4×4 board has only one tiling. Any method might start beside the defect, so that takes two tiles.
        if root.square.level <= 2 || self.stray.is_none() || self.lead().nth(1).is_some() {
            return true;
        }
        let first = survey.pieces().min().map_or(Vec::new(), |(_, owner)| survey.cells_of(owner));
        let is_central = |&cell: &Cell| root.square.centre(root.square.quadrant_of(cell)) == cell;
        let starts_centrally = !first.is_empty() && first.iter().all(is_central);
        let mut wanted = survey.pieces().count().div_ceil(2);
        let completes_half = |call| {
            wanted -= usize::from(tiles_at(call).any(|tile| survey.has(tile)));
            wanted == 0
        };
        starts_centrally || root.find(Order::Rows, completes_half).is_some()
    }

    pub fn wrong_call(&self) -> Option<WrongCall> {
        let frame = self.under_the_stray().or_else(|| self.first_left_out())?;
        let (Frame { order, depth, call, .. }, Call { square, hole }) = (frame, frame.call);
        let (top, left, size, quadrant) = (square.top, square.left, square.size(), call.quadrant());
        let (step, cells, found) = (frame.place(), call.tile().cells(), self.found(call));
        let to_parent = |up: Call| Parent { child: up.square.quadrant_of(hole), hole: up.quadrant() };
        let parent = self.parent(&frame).map(to_parent);
        Some(WrongCall { order, step, depth, top, left, size, hole, quadrant, cells, found, parent })
    }

    fn parent(&self, frame: &Frame) -> Option<Call> {
        self.run.stack(frame.enter).take(frame.depth as usize).last().map(|parent| parent.call)
    }

    /// The call that lacks its tile and has the most cells under the first stray piece.
    fn under_the_stray(&self) -> Option<Frame> {
        let stray = Vec::from_iter(self.survey.cells_of(self.stray?.1).into_iter().take(4));
        // A tile is a call's only if that call could have been made: it holds the defect, or its parent is sound.
        let is_made = |it: &Frame| self.has_defect(it) || self.parent(it).is_some_and(|up| !self.lacks(up));
        let covering = stray.iter().filter_map(|&cell| self.run.frame_covering(cell));
        let lacking = covering.filter(|frame| self.lacks(frame.call) && is_made(frame));
        lacking.max_by_key(|frame| frame.call.tile().cells().iter().filter(|at| stray.contains(at)).count())
    }

    /// The first call that lacks its tile. But an empty one whose turn comes after the first stray piece has
    /// nothing to do with that piece, and gives way to the call whose turn it was.
    fn first_left_out(&self) -> Option<Frame> {
        let first = self.run.frame_covering(self.survey.first_lacking(self.run.order)?.tile().corner())?;
        let is_later = self.stray.is_some() && first.tile_number() > self.lead().count() as u64 + 1;
        if !is_later || self.found(first.call) != Found::EmptySquare {
            return Some(first);
        }
        let Some((_, last)) = self.lead().max() else { return Some(first).filter(|it| self.has_defect(it)) };
        // In any order, that is a child of a call under way, and the 2×2 tiles so far fill squares of its size.
        let last = self.run.frame_covering(self.survey.cells_of(last)[0])?;
        let small = self.lead().filter(|&(_, owner)| self.levels[owner as usize] == 1).count();
        let is_next = |call: Call| small.is_multiple_of(1 << (2 * call.square.level - 2)) && self.lacks(call);
        let children = self.run.stack(last.enter).flat_map(Frame::children);
        children.filter(|child| is_next(child.call)).min_by_key(|child| child.call.square.level)
    }

    fn found(&self, call: Call) -> Found {
        let (survey, is_grid) = (self.survey, self.survey.answer.is_grid());
        // A grid's misplaced tile may have lost a cell to the tile that it wrote over, so labels are compared.
        let label = |cell: Cell| (is_grid && survey.owner(cell) != 0).then(|| survey.answer.label(cell));
        let agree = |a: Cell, b: Cell| label(a).is_some() && label(a) == label(b);
        let has_one_label = |tile: Tile| tile.cells().into_iter().all(|cell| agree(cell, tile.corner()));
        // While the tile on its hole is whole, the label there is that tile's, and no sign of this call's.
        let is_hole_sound =
            self.run.frame_covering(call.hole).is_some_and(|it| has_one_label(it.call.tile()));
        let is_written = |tile: Tile| !is_hole_sound && has_one_label(tile);
        let [a, b, c] = call.tile().cells();
        let odd = [(a, b, c), (b, a, c), (c, a, b)].into_iter().find(|&(_, b, c)| agree(b, c));
        match (tiles_at(call).find(|&tile| survey.has(tile) || is_written(tile)), odd) {
            (Some(tile), _) => Found::OtherTile { quadrant: tile.missing },
            (_, Some((cell, ..))) => Found::OddCell { cell },
            _ if survey.is_empty(call.square, Some(call.hole)) => Found::EmptySquare,
            _ => Found::NoTile,
        }
    }

    pub fn facts(&self) -> Vec<Fact> {
        let (root, laid) = (self.run.root().call, || self.levels.iter().filter(|&&level| level > 0));
        let (mut facts, count) = (Vec::new(), root.square.tiles() as u32 - laid().count() as u32);
        if let Some(&lowest) = laid().min().filter(|_| self.stray.is_none() && count > 0) {
            facts.extend((lowest > 1).then_some(Fact::NoSmallTiles { size: 1 << (lowest - 1) }));
            facts.push(Fact::OnlyMissing { count });
        }
        // Two calls have something in common by chance too often.
        let mut wrong = [[0; 4]; 4];
        if count > 2 && root.square.level > 2 && !self.lacks(root) {
            self.count_wrong_children(root, &mut wrong);
        }
        let (all, count) = (Quadrant::ALL.into_iter(), wrong.as_flattened().iter().sum());
        let child = only(all.clone().filter(|&child| wrong.iter().any(|row| row[child as usize] > 0)));
        let parent_hole = only(all.filter(|&hole| wrong[hole as usize] != [0; 4]));
        let are_alike = count > 2 && child.or(parent_hole).is_some();
        facts.extend(are_alike.then_some(Fact::Alike { count, child, parent_hole }));
        facts
    }

    /// Counts the calls that lack their tiles though all above them have theirs, by the quadrant of the
    /// parent's hole and by which child they are.
    fn count_wrong_children(&self, parent: Call, wrong: &mut [[u32; 4]; 4]) {
        for (nth, child) in Quadrant::ALL.map(|quadrant| parent.child(quadrant)).into_iter().enumerate() {
            if self.lacks(child) {
                wrong[parent.quadrant() as usize][nth] += 1;
            } else if !child.is_base() {
                self.count_wrong_children(child, wrong);
            }
        }
    }
}

/// The tiles that a call would lay for a hole in each quadrant.
fn tiles_at(call: Call) -> impl Iterator<Item = Tile> {
    Quadrant::ALL.into_iter().map(move |missing| Tile { missing, ..call.tile() })
}
