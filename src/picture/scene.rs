//! The lesson's subject: a run at one step.

use super::sheet::{ARRIVING, DOWN, RIGHT};
use super::viewport::SMALLEST_CELL;
use super::walk::{Visit, Walk};
use super::{Highlight, Ink, Label, Labels, Mark, Overlay, Patch, Sheet, Subject, Viewport};
use crate::{Cell, Event, Frame, Kind, MAX_K, Quadrant, Run};

/// In cells across: the widest SVG that has every tile, and the widest that makes room for labels.
const WIDEST_EXACT_SVG: f64 = 1024.0;
const WIDEST_LABELLED_SVG: f64 = 64.0;
/// In pixels: a cell with room for a label of four digits.
const LABELLED_CELL: f64 = 26.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub run: Run,
    pub step: u64,
    /// The deepest depth shown.
    pub depth: u32,
    pub labels: Labels,
    /// Whether the calls under way are marked.
    pub marks: bool,
    pub highlight: Vec<Highlight>,
    /// How far the rest is dimmed around a highlight, from 0 to 1.
    pub dimming: f64,
    pub change: Option<Change>,
}

/// An earlier scene that this one is easing away from: tiles that it lacked fade in, and tiles that it had
/// another way round turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub defect: Cell,
    pub step: u64,
    pub depth: u32,
    /// How much of the change is done, from 0 to 1.
    pub done: f64,
}

impl Scene {
    /// The finished board.
    pub fn finished(run: Run) -> Self {
        let (step, depth, highlight) = (run.total_steps(), run.board.k() - 1, Vec::new());
        Self { run, step, depth, labels: Labels::None, marks: true, highlight, dimming: 1.0, change: None }
    }

    /// The event to point out. A finished board is left clean.
    fn event(&self) -> Option<Event> {
        self.run.event_at(self.step).filter(|_| self.marks && self.step < self.run.total_steps())
    }

    /// Rows `first..=last` of the board with no cells merged, for a picture of one pixel a cell.
    #[cfg(feature = "tools")]
    pub fn exact_rows(&self, first: u32, last: u32) -> Sheet {
        use super::{Theme, View};
        let (side, cell) = (self.run.board.side(), SMALLEST_CELL as u32);
        let mut view = View::fit(Cell::new(last + 1 - first, side), side * cell, Theme::Light);
        view.camera.top = (first - 1).into();
        let mut sheet = Sheet::new(Viewport::new(&view, self.last_cell()));
        Self { marks: false, ..self.clone() }.fill(&mut sheet);
        sheet
    }

    /// The call whose tile, enlarged if the picture is coarse, belongs over `cell`, laid yet or not.
    pub fn frame_shown_at(&self, viewport: &Viewport, cell: Cell) -> Option<Frame> {
        let mut found = None;
        let walk = Walk { first: cell, last: cell, step: u64::MAX, lowest: viewport.coarseness + 1 };
        walk.descend(&self.run.root(), &mut |_, frame| {
            if viewport.enlarged(frame.call.tile()).cells().contains(&viewport.drawn(cell)) {
                found = Some(*frame);
            }
            true
        });
        found
    }

    /// The depths of the finished board's tiles that a sheet shows, shallowest first.
    pub fn depths_in_view(&self, sheet: &Sheet) -> impl Iterator<Item = u32> + use<> {
        let (viewport, k) = (&sheet.viewport, self.run.board.k());
        // Calls up to half as wide as the view always have a tile in it.
        let certain = (viewport.camera.span as u32).max(2).ilog2().min(k) - 1;
        let (mut found, (first, last)) = (0u32, viewport.bounds());
        let walk = Walk { step: u64::MAX, lowest: certain.max(viewport.coarseness) + 1, ..self.walk(sheet) };
        walk.descend(&self.run.root(), &mut |_, frame| {
            for Cell { row, col } in viewport.enlarged(frame.call.tile()).cells() {
                let is_seen = row >= first.row && row <= last.row && col >= first.col && col <= last.col;
                found |= u32::from(is_seen) << frame.depth;
            }
            true
        });
        (0..k - viewport.coarseness).filter(move |depth| depth + certain >= k || found >> depth & 1 == 1)
    }

    /// A finished square with its hole in a corner is drawn once and then stamped. A stamp brings along
    /// whatever is in its hole, so tiles are laid from the inside out.
    fn lay_tiles(&self, sheet: &mut Sheet, active: Option<Cell>) {
        let (viewport, walk) = (sheet.viewport, self.walk(sheet));
        let (since, shown_before) =
            self.change.map_or((u64::MAX, MAX_K), |change| (change.step, change.depth));
        let mut drawn_at = [[[None; 2]; 4]; MAX_K as usize + 1];
        walk.descend(&self.run.root(), &mut |visit, frame| {
            let square = frame.call.square;
            if visit == Visit::Tile {
                if square.level == walk.lowest && square.level > viewport.coarseness + 1 {
                    leave_subproblems(sheet, frame, active);
                }
                let veil = ARRIVING * u16::from(frame.place() > since || frame.depth > shown_before);
                sheet.lay_look(
                    viewport.enlarged(frame.call.tile()),
                    u16::from(Ink::of_depth(frame.depth).0) | veil,
                );
            } else if let Some(corner) = frame.call.corner().filter(|_| frame.leave() < self.step) {
                let is_new = frame.enter > since;
                if !is_new && frame.leave() > since {
                    return true;
                }
                let (first, size) = viewport.drawn_square(square);
                let here = sheet.locate(first, size);
                let model = &mut drawn_at[square.level as usize][corner as usize][usize::from(is_new)];
                if let (Some(from), Some(to)) = (*model, here) {
                    sheet.stamp(from, to, size as usize);
                    return false;
                }
                *model = model.or(here);
            }
            true
        });
    }
}

/// Makes each quadrant of a call one empty piece. Its hole is cut out when the tile there is laid.
fn leave_subproblems(sheet: &mut Sheet, frame: &Frame, active: Option<Cell>) {
    for quadrant in Quadrant::ALL {
        let square = frame.call.square.quadrant(quadrant);
        let ink = if active.is_some_and(|cell| square.contains(cell)) { Ink::ACTIVE } else { Ink::EMPTY };
        let (Cell { row, col }, size) = sheet.viewport.drawn_square(square);
        let ink = u16::from(ink.0);
        // Squares one cell smaller, shifted down and then right, leave out the last column's and row's joins.
        sheet.change(Cell::new(row, col), size, 0, ink);
        for (down, across, joins) in [(0, 0, RIGHT | DOWN), (1, 0, RIGHT), (0, 1, DOWN)] {
            sheet.change(Cell::new(row + down, col + across), size - 1, !0, joins);
        }
    }
}

impl Subject for Scene {
    fn last_cell(&self) -> Cell {
        Cell::new(self.run.board.side(), self.run.board.side())
    }

    fn fill(&self, sheet: &mut Sheet) {
        let (viewport, active) = (sheet.viewport, self.event().map(|event| event.frame.call.square));
        if let Some(square) = active {
            sheet.shade(square, Ink::ACTIVE);
        }
        let hidden = active.filter(|square| square.level < self.lowest_level(&viewport));
        self.lay_tiles(sheet, hidden.map(|square| Cell::new(square.top, square.left)));
        self.each_turned(&self.walk(sheet), &viewport, &mut |frame, quarters| {
            // One that turns is drawn as a mark, over empty cells.
            let look =
                if quarters.is_some() { 0 } else { u16::from(Ink::of_depth(frame.depth).0) | ARRIVING };
            sheet.lay_look(viewport.enlarged(frame.call.tile()), look);
        });
        sheet.put(viewport.drawn(self.run.board.defect()), Patch::new(Ink::DEFECT, false, false));
        if let Some(change) = self.change {
            sheet.arrived = change.done;
        }
        self.dim(sheet);
    }

    fn title(&self) -> String {
        let (side, Cell { row, col }, step) = (self.run.board.side(), self.run.board.defect(), self.step);
        format!(
            "L-tromino tiling of the {side} × {side} board with its defect at ({row}, {col}), step {step}"
        )
    }

    fn labels(&self, sheet: &Sheet) -> Vec<Label> {
        self.numbers(sheet)
    }

    fn marks(&self, sheet: &Sheet) -> Vec<Overlay> {
        let (mut marks, defect) = (Vec::new(), self.run.board.defect());
        self.each_turned(&self.walk(sheet), &sheet.viewport, &mut |frame, quarters| {
            if let Some(quarters) = quarters {
                let left = quarters * (1.0 - sheet.arrived);
                marks.push(Mark::Turning(frame.call.tile(), left).inked(Ink::of_depth(frame.depth)));
            }
        });
        marks.push(Mark::Defect(defect).into());
        if let Some(Event { kind, frame, step }) = self.event() {
            let mut add = |mark: Mark| marks.push(mark.into());
            for waiting in self.run.stack(step).filter(|waiting| (1..frame.depth).contains(&waiting.depth)) {
                add(Mark::Waiting(waiting.call.square));
            }
            match kind {
                Kind::Split => add(Mark::Split(frame.call.square)),
                Kind::Place => add(Mark::SplitAround(frame.call.square)),
                Kind::Enter | Kind::Leave => {}
            }
            add(Mark::Square(frame.call.square));
            if kind == Kind::Place && frame.depth <= self.depth {
                add(Mark::Tile(frame.call.tile()));
            }
            if frame.call.hole != defect {
                add(Mark::Hole(frame.call.hole));
            }
        }
        self.outline_highlights(sheet, &mut marks);
        marks
    }

    fn svg_cell(&self, span: f64) -> f64 {
        if self.labels != Labels::None && span <= WIDEST_LABELLED_SVG {
            LABELLED_CELL
        } else if span <= WIDEST_EXACT_SVG && self.depth + 1 >= self.run.board.k() {
            SMALLEST_CELL
        } else {
            // The few tiles of a limited depth would be specks if they were not enlarged.
            0.0
        }
    }
}
