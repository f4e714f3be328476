//! Compares a wrong answer with the recursion, call by call.

use crate::judge::findings::{Fact, Found, Parent, WrongCall};
use crate::judge::read::Body;
use crate::judge::survey::{Cover, Survey, cells_of};
use crate::{Board, Call, Cell, Frame, Order, Quadrant, Run, Tile};

pub(super) struct Comparison<'a> {
    survey: &'a Survey,
    board: Board,
    /// For each owner, the level of the call that lays the same tile, or 0.
    pub levels: Vec<u8>,
}

/// Each of the answer's tiles, or stray parts of one, with its rank.
pub(super) fn owners(survey: &Survey) -> impl Iterator<Item = (i32, u32)> {
    let count = match &survey.answer.body {
        Body::Grid(_) => survey.cover.groups.len() - 1,
        Body::List(list) => list.entries().len(),
    };
    let is_laid = |&owner: &u32| survey.cover.groups.get(owner as usize).is_none_or(|group| group.count > 0);
    (1..=count as u32).filter(is_laid).map(|owner| (survey.rank(owner), owner))
}

/// The cells that the text gives to one owner.
pub(super) fn cells(survey: &Survey, owner: u32) -> Vec<Cell> {
    let cover = &survey.cover;
    if let Body::List(list) = &survey.answer.body {
        return list
            .entries()
            .nth(owner as usize - 1)
            .into_iter()
            .flat_map(|entry| entry.cells_on_board(cover.side))
            .collect();
    }
    let kept = (0..).zip(&cover.owners).filter(|&(_, &other)| other == owner).map(|(at, _)| cover.cell(at));
    kept.chain(cover.overwritten.iter().filter(|&&(_, by)| by == owner).map(|&(cell, _)| cell)).collect()
}

impl<'a> Comparison<'a> {
    /// `None` if the defect is not known.
    pub fn new(survey: &'a Survey) -> Option<Self> {
        let (cover, board) = (&survey.cover, survey.cover.board()?);
        let levels = match &survey.answer.body {
            Body::Grid(_) => {
                let mut levels = vec![0; cover.groups.len()];
                Call::root(board).for_each(Order::Rows, |call| {
                    if cover.has(call.tile()) {
                        levels[cover.owner(call.tile().corner()) as usize] = call.square.level as u8;
                    }
                });
                levels
            }
            Body::List(list) => {
                let mut due = vec![None; cover.owners.len()];
                Call::root(board).for_each(Order::Rows, |call| {
                    due[cover.index(call.tile().origin)] = Some(call.quadrant())
                });
                // A centre's row is an odd multiple of half its square. A tile listed twice is due only once.
                let mut level = |tile: Tile| {
                    due[cover.index(tile.origin)].take_if(|missing| *missing == tile.missing)?;
                    Some(tile.origin.row.trailing_zeros() as u8 + 1)
                };
                [0].into_iter()
                    .chain(
                        list.entries().map(|entry| entry.tile(cover.side).and_then(&mut level).unwrap_or(0)),
                    )
                    .collect()
            }
        };
        Some(Self { survey, board, levels })
    }

    fn is_in_place(&self, owner: u32) -> bool {
        self.levels[owner as usize] > 0
    }

    /// Whether the answer looks like the recursion's at all. Another method's tiles are no call's fault.
    pub fn is_fair(&self) -> bool {
        let (cover, square) = (&self.survey.cover, self.board.square());
        let Some((_, first)) = owners(self.survey).min() else { return true };
        let centre = Quadrant::ALL.map(|quadrant| square.centre(quadrant));
        let is_centred =
            |call: Call| Quadrant::ALL.into_iter().any(|missing| cover.has(Tile { missing, ..call.tile() }));
        let are_half_centred = || {
            let mut wanted = owners(self.survey).count().div_ceil(2);
            !Call::root(self.board).all(Order::Rows, |call| {
                wanted -= usize::from(is_centred(call));
                wanted > 0
            })
        };
        let second =
            owners(self.survey).filter(|&(_, owner)| owner != first).min().map_or(first, |(_, owner)| owner);
        // A 4×4 board has only one tiling. Any method might start beside the defect, so that takes two tiles.
        square.level <= 2
            || (self.is_in_place(first) && self.is_in_place(second))
            || matches!(&cells(self.survey, first)[..], cells @ [_, ..] if cells.iter().all(|cell| centre.contains(cell)))
            || are_half_centred()
    }

    /// The first of the answer's tiles that the recursion does not lay.
    fn first_stray(&self) -> Option<u32> {
        let mut strays = owners(self.survey).filter(|&(_, owner)| !self.is_in_place(owner));
        let first = if self.survey.grid().is_some() { strays.min() } else { strays.next() };
        first.map(|(_, owner)| owner)
    }

    /// The call that lacks its tile and has the most cells under the first stray one; else the first that lacks it.
    pub fn wrong_call(&self, order: Order) -> Option<WrongCall> {
        let (cover, run) = (&self.survey.cover, Run::new(self.board, order));
        let mut stray = self.first_stray().map(|owner| cells(self.survey, owner)).unwrap_or_default();
        stray.truncate(4);
        // A tile is a call's only if that call could have been made: it holds the defect, or its parent is sound.
        let parent = |frame: &Frame| {
            run.stack(frame.enter).take(frame.depth as usize).last().map(|parent| parent.call)
        };
        let is_reached = |frame: &Frame| {
            frame.call.hole == self.board.defect()
                || parent(frame).is_some_and(|parent| cover.has(parent.tile()))
        };
        let lacking = stray.iter().filter_map(|&cell| run.frame_covering(cell));
        let lacking = lacking.filter(|frame| !cover.has(frame.call.tile()) && is_reached(frame));
        let shared = |call: Call| call.tile().cells().iter().filter(|cell| stray.contains(cell)).count();
        let frame = lacking.max_by_key(|frame| shared(frame.call)).or_else(|| {
            let call = Call::root(self.board).find(order, |call| !cover.has(call.tile()))?;
            run.frame_covering(call.tile().corner())
        })?;
        let (call, parent) = (frame.call, parent(&frame));
        Some(WrongCall {
            order,
            step: frame.place(),
            depth: frame.depth,
            top: call.square.top,
            left: call.square.left,
            size: call.square.size(),
            hole: call.hole,
            quadrant: call.quadrant(),
            cells: call.tile().cells(),
            found: self.found(call),
            parent: parent.map(|parent| Parent {
                child: parent.square.quadrant_of(call.hole),
                hole: parent.quadrant(),
            }),
        })
    }

    fn found(&self, call: Call) -> Found {
        let (cover, grid) = (&self.survey.cover, self.survey.grid());
        let is_written = |tile: Tile| match grid {
            Some(grid) => tile
                .cells()
                .iter()
                .all(|&cell| cover.owner(cell) != 0 && grid.label(cell) == grid.label(tile.corner())),
            None => cover.has(tile),
        };
        let [a, b, c] = call.tile().cells();
        let is_odd = |[_, a, b]: &[Cell; 3]| {
            grid.is_some() && cover.owner(*a) != 0 && cover.owner(*a) == cover.owner(*b)
        };
        if let Some(quadrant) =
            Quadrant::ALL.into_iter().find(|&missing| is_written(Tile { missing, ..call.tile() }))
        {
            Found::OtherTile { quadrant }
        } else if let Some([cell, ..]) = [[a, b, c], [b, a, c], [c, a, b]].into_iter().find(is_odd) {
            Found::OddCell { cell }
        } else if cells_of(call.square).all(|cell| cell == call.hole || cover.owner(cell) == 0) {
            Found::EmptySquare
        } else {
            Found::NoTile
        }
    }

    pub fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        let count =
            self.board.square().tiles() as usize - self.levels.iter().filter(|&&level| level > 0).count();
        if count > 0 && self.first_stray().is_none() {
            let lowest = self.levels.iter().filter(|&&level| level > 0).min().map_or(0, |&level| level - 1);
            facts.extend((lowest > 0).then_some(Fact::NoSmallTiles { size: 1 << lowest }));
            facts.extend(
                (count as u64 != self.board.square().tiles())
                    .then_some(Fact::OnlyMissing { count: count as u32 }),
            );
        }
        let mut alike = Alike::default();
        alike.gather(&self.survey.cover, Call::root(self.board));
        // Two calls have something in common by chance too often.
        if alike.count > 2 && alike.child.or(alike.parent_hole).is_some() && self.board.k() > 2 {
            facts.push(Fact::Alike {
                count: alike.count,
                child: alike.child,
                parent_hole: alike.parent_hole,
            });
        }
        facts
    }
}

/// What is common to the calls that lack their tiles though all the calls above them have theirs.
#[derive(Default)]
struct Alike {
    count: u32,
    child: Option<Quadrant>,
    parent_hole: Option<Quadrant>,
}

impl Alike {
    fn gather(&mut self, cover: &Cover, parent: Call) {
        let is_settled = self.count > 0 && self.child.or(self.parent_hole).is_none();
        if parent.is_base() || !cover.has(parent.tile()) || is_settled {
            return;
        }
        for child in Quadrant::ALL {
            if cover.has(parent.child(child).tile()) {
                self.gather(cover, parent.child(child));
                continue;
            }
            let common = |known, now| Some(now).filter(|_| self.count == 0 || known == Some(now));
            (self.child, self.parent_hole) =
                (common(self.child, child), common(self.parent_hole, parent.quadrant()));
            self.count += 1;
        }
    }
}
