//! What any mode gives the painter, and the picture that is made of it.

use super::path::Path;
use super::sheet::{DOWN, RIGHT, joined};
use super::{Axis, Colours, Ink, Label, Lettering, Overlay, Shape, Sheet, Theme, View, Viewport};
use crate::Cell;

/// A board, and what is on it.
pub trait Subject {
    /// Its bottom-right cell.
    fn last_cell(&self) -> Cell;

    /// Inks the cells in [`Sheet::bounds`], which start empty.
    fn fill(&self, sheet: &mut Sheet);

    /// An SVG's title.
    fn title(&self) -> String;

    /// Those in the filled sheet's bounds. It is asked only when real cells are large enough for type.
    fn labels(&self, _sheet: &Sheet) -> Vec<Label> {
        Vec::new()
    }

    /// What is drawn over the cells, bottom first.
    fn marks(&self, _sheet: &Sheet) -> Vec<Overlay> {
        Vec::new()
    }

    /// Whether cells may be in [`Ink::FAULT`]. If so, no depth has a colour that could be taken for that.
    #[cfg(feature = "tools")]
    fn may_have_faults(&self) -> bool {
        false
    }

    /// The pixels that an SVG should have for each cell, when it shows `span` cells across. With too few,
    /// cells are merged and labels left out, as on a screen.
    fn svg_cell(&self, _span: f64) -> f64 {
        0.0
    }
}

/// A subject in a view, ready to paint: its cells, then its shapes, then its texts.
#[derive(Clone, Debug)]
pub struct Picture {
    pub sheet: Sheet,
    pub colours: Colours,
    pub shapes: Vec<Shape>,
    pub texts: Vec<Lettering>,
    /// Whether there was room for the subject's labels, if it has any.
    pub labelled: bool,
    /// Whether there was room for a sign on each fault.
    pub signed: bool,
}

impl Picture {
    pub fn new(subject: &dyn Subject, view: &View) -> Self {
        let viewport = Viewport::new(view, subject.last_cell());
        let (mut sheet, colours) = (Sheet::new(viewport), Colours::fitted(view.palette, &viewport));
        #[cfg(feature = "tools")]
        let colours = if subject.may_have_faults() { colours.without_red() } else { colours };
        subject.fill(&mut sheet);
        let mut picture =
            Self { sheet, colours, shapes: Vec::new(), texts: Vec::new(), labelled: false, signed: false };
        picture.add_bridges();
        if view.palette.theme == Theme::Print {
            picture.add_borders(view.explode.ceil() as u32);
        }
        picture.labelled = picture.add_labels(subject);
        #[cfg(feature = "tools")]
        {
            picture.signed = picture.add_signs();
        }
        for marks in [&subject.marks(&picture.sheet), &view.marks] {
            marks.iter().for_each(|mark| picture.add_mark(mark));
        }
        if view.rulers {
            picture.add_rulers();
        }
        picture
    }

    /// Cuts each piece that lies across a gap, so that each part is a hole in its own smaller board, and
    /// joins the parts with a pale band.
    fn add_bridges(&mut self) {
        let (viewport, cols) = (self.sheet.viewport, self.sheet.cols);
        if viewport.gaps[0] == 0.0 {
            return;
        }
        let sizes = [(cols, 1), (self.sheet.rows, cols)];
        for (axis, direction) in [(Axis::Across, RIGHT), (Axis::Down, DOWN)] {
            let ((lines, step), (others, other_step)) = (sizes[axis as usize], sizes[1 - axis as usize]);
            for line in 0..lines - 1 {
                let drawn = axis.of(self.sheet.origin) + line as u32;
                let (start, end) = (viewport.extent(axis, drawn)[1], viewport.extent(axis, drawn + 1)[0]);
                for at in
                    (0..if start < end { others } else { 0 }).map(|other| line * step + other * other_step)
                {
                    let cell = self.sheet.cells[at];
                    self.sheet.cells[at] &= !direction;
                    if joined(cell, self.sheet.cells[at + step], direction)
                        && !super::Patch(cell as u8).ink().is_blank()
                    {
                        let (brush, mut path) = (self.brush(cell, false), Path::new());
                        let [mut from, mut to] = [viewport.middle(self.sheet.cell(at)); 2];
                        (from[axis as usize], to[axis as usize]) =
                            (start - brush.gap / 2.0, end + brush.gap / 2.0);
                        path.line(from, to);
                        let is_line_art = self.colours.palette.theme == Theme::Print;
                        let [red, green, blue, _] = if is_line_art { brush.edge } else { brush.fill };
                        self.add(&path, [red, green, blue, 85], (viewport.cell() * 0.5).ceil());
                    }
                }
            }
        }
    }

    /// Around the board, or around each of its parts once `levels` of quadrants are pulled apart.
    fn add_borders(&mut self, levels: u32) {
        let viewport = self.sheet.viewport;
        let (width, mut path) = (viewport.px(2.0), Path::new());
        let parts = 1 << levels.min(viewport.k.saturating_sub(1));
        let edges = |axis: Axis, nth: u32| {
            let length = f64::from(axis.of(viewport.last) / parts);
            let start = length * f64::from(nth);
            let (first, last) = (viewport.pixel(axis, start), viewport.pixel_before(axis, start + length));
            [self.near(first + width / 2.0), self.near(last - width / 2.0)]
        };
        for nth in 0..parts * parts {
            let ([left, right], [top, bottom]) =
                (edges(Axis::Across, nth % parts), edges(Axis::Down, nth / parts));
            path.rectangle([left, top], [right, bottom], 0.0);
        }
        self.add(&path, self.colours.of(Ink::OUTLINE), width);
    }
}
