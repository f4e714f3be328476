//! What a viewport shows of a run at one step.

use super::viewport::coarse;
use super::{Ink, Labels, Mark, Sheet, Viewport};
use crate::{Cell, Event, Frame, Kind, MAX_K, Run, Square, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub run: Run,
    pub step: u64,
    /// The deepest depth shown.
    pub depth: u32,
    pub labels: Labels,
}

/// A call is visited before its children, when `false` skips it, and after them if its tile is laid.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    Call,
    Tile,
}

/// The real cells that a picture needs, and the level of the calls whose tiles are its smallest.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub first: Cell,
    pub last: Cell,
    pub coarseness: u32,
}

impl Window {
    pub fn of(sheet: &Sheet) -> Self {
        let ((first, last), by) = (sheet.bounds(), sheet.coarseness());
        let first = Cell::new(((first.row - 1) << by) + 1, ((first.col - 1) << by) + 1);
        Self { first, last: Cell::new(last.row << by, last.col << by), coarseness: by }
    }

    #[inline(always)]
    pub fn meets(&self, square: Square) -> bool {
        square.top <= self.last.row
            && square.left <= self.last.col
            && square.top + square.size() > self.first.row
            && square.left + square.size() > self.first.col
    }

    /// A tile as it is drawn: enlarged to three drawn cells.
    #[inline(always)]
    pub fn drawn(&self, tile: Tile) -> Tile {
        Tile { origin: coarse(tile.origin, self.coarseness), ..tile }
    }
}

impl Scene {
    /// The finished board.
    pub fn finished(run: Run) -> Self {
        Self { run, step: run.total_steps(), depth: run.board.k() - 1, labels: Labels::None }
    }

    /// The event to point out. A finished board is left clean.
    pub(super) fn event(&self) -> Option<Event> {
        self.run.event_at(self.step).filter(|_| self.step < self.run.total_steps())
    }

    /// The level of the smallest calls whose tiles are drawn.
    pub(super) fn lowest_level(&self, window: &Window) -> u32 {
        (window.coarseness + 1).max(self.run.board.k().saturating_sub(self.depth))
    }

    /// Visits each call whose tile is on the board and may be in the window, children first.
    pub(super) fn each_tile(&self, window: &Window, visit: &mut dyn FnMut(&Frame)) {
        self.descend(&self.run.root(), window, &mut |moment, frame| {
            if moment == Visit::Tile {
                visit(frame);
            }
            true
        });
    }

    fn descend(&self, frame: &Frame, window: &Window, visit: &mut dyn FnMut(Visit, &Frame) -> bool) {
        if frame.enter > self.step || !window.meets(frame.call.square) || !visit(Visit::Call, frame) {
            return;
        }
        if frame.call.square.level > self.lowest_level(window) {
            for nth in 0..4 {
                self.descend(&frame.child(nth), window, visit);
            }
        }
        if frame.place() <= self.step {
            visit(Visit::Tile, frame);
        }
    }

    pub(super) fn blank_sheet(&self, viewport: &Viewport) -> Sheet {
        Sheet::new(viewport, Cell::new(self.run.board.side(), self.run.board.side()))
    }

    pub fn sheet(&self, viewport: &Viewport) -> Sheet {
        let mut sheet = self.blank_sheet(viewport);
        if let Some(event) = self.event() {
            let (square, by) = (event.frame.call.square, sheet.coarseness());
            let (first, last) = sheet.bounds();
            let (from, size) = (coarse(Cell::new(square.top, square.left), by), square.size() >> by);
            for row in from.row.max(first.row)..(from.row + size).min(last.row + 1) {
                for col in from.col.max(first.col)..(from.col + size).min(last.col + 1) {
                    sheet.set(Cell::new(row, col), Ink::ACTIVE, false, false);
                }
            }
        }
        self.fill(sheet)
    }

    /// Rows `first..=last` of the board with no cells merged, for a picture of one pixel a cell.
    pub fn exact_rows(&self, first: u32, last: u32) -> Sheet {
        let side = self.run.board.side();
        self.fill(Sheet::covering((Cell::new(first, 1), Cell::new(last, side)), Cell::new(side, side), 0))
    }

    /// A finished square with its hole in a corner is drawn once and then stamped. A stamp brings along
    /// whatever is in its hole, so tiles are laid from the inside out, and the defect last.
    fn fill(&self, mut sheet: Sheet) -> Sheet {
        let window = Window::of(&sheet);
        let mut drawn_at = [[None; 4]; MAX_K as usize + 1];
        self.descend(&self.run.root(), &window, &mut |moment, frame| {
            let square = frame.call.square;
            if moment == Visit::Tile {
                sheet.lay(window.drawn(frame.call.tile()), Ink::of_depth(frame.depth));
            } else if let Some(corner) = frame.call.corner().filter(|_| frame.leave() <= self.step) {
                let size = square.size() as usize >> window.coarseness;
                let here = sheet.locate(coarse(Cell::new(square.top, square.left), window.coarseness), size);
                let first = &mut drawn_at[square.level as usize][corner as usize];
                if let (Some(from), Some(to)) = (*first, here) {
                    sheet.stamp(from, to, size);
                    return false;
                }
                *first = first.or(here);
            }
            true
        });
        sheet.set(coarse(self.run.board.defect(), window.coarseness), Ink::DEFECT, false, false);
        sheet
    }

    /// The call whose tile, enlarged if the picture is coarse, belongs over `cell`, laid yet or not.
    pub fn frame_shown_at(&self, viewport: &Viewport, cell: Cell) -> Option<Frame> {
        let window = Window { first: cell, last: cell, coarseness: viewport.coarseness() };
        let mut found = None;
        Self::finished(self.run).each_tile(&window, &mut |frame| {
            if window.drawn(frame.call.tile()).cells().contains(&coarse(cell, window.coarseness)) {
                found = Some(*frame);
            }
        });
        found
    }

    /// What is drawn over the tiles, bottom first.
    pub fn marks(&self) -> Vec<Mark> {
        let defect = self.run.board.defect();
        let mut marks = Vec::new();
        if let Some(Event { kind, frame, step }) = self.event() {
            marks.extend(
                self.run.stack(step).take(frame.depth as usize).skip(1).map(|f| Mark::Waiting(f.call.square)),
            );
            match kind {
                Kind::Split => marks.push(Mark::Split(frame.call.square)),
                Kind::Place => marks.push(Mark::SplitAround(frame.call.square)),
                Kind::Enter | Kind::Leave => {}
            }
            marks.push(Mark::Square(frame.call.square));
            if kind == Kind::Place && frame.depth <= self.depth {
                marks.push(Mark::Tile(frame.call.tile()));
            }
            if frame.call.hole != defect {
                marks.push(Mark::Hole(frame.call.hole));
            }
        }
        marks.push(Mark::Defect(defect));
        marks
    }
}
