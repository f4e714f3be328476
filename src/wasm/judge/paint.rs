//! A checked answer on a canvas. Its arrays stay in JS, and a frame reads only the cells in view.

use js_sys::{Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use crate::Cell;
use crate::judge::{MAX_CHECK_K, Spot, sketch_offset};
use crate::picture::{Ink, Mark, Palette, Sheet, Viewport};
use crate::wasm::args::{self, Checked, JsView, field, refuse};
use crate::wasm::canvas::{put_mark, put_sheet};
use crate::wasm::values::Record;

/// In CSS pixels: the smallest cell that carries a sign, and the smallest type.
const SMALLEST_SIGNED: f64 = 10.0;
const SMALLEST_TYPE: f64 = 9.0;
/// A generous width for a character, as a share of the type size.
const CHARACTER_WIDTH: f64 = 0.64;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Drawn")]
    pub type JsDrawn;
}

struct Drawn {
    side: u32,
    defect: Option<Cell>,
    spots: Uint8Array,
    owners: Uint32Array,
    captions: Uint8Array,
    offsets: Uint32Array,
}

fn array<T: JsCast>(object: &JsValue, name: &str) -> Checked<T> {
    field(object, name).dyn_into().map_err(|_| refuse(&format!("{name} must come from checkOutput")))
}

impl Drawn {
    fn new(object: &JsValue) -> Checked<Self> {
        let k = args::whole_field(object, "k", 1, MAX_CHECK_K.into())? as u32;
        let defect = field(object, "defect");
        let at = |index| field(&defect, index).as_f64().map(|n| (n as u32).clamp(1, 1 << k));
        let drawn = Self {
            side: 1 << k,
            defect: at("0").zip(at("1")).map(|(row, col)| Cell::new(row, col)),
            spots: array(object, "spots")?,
            owners: array(object, "owners")?,
            captions: array(object, "captions")?,
            offsets: array(object, "offsets")?,
        };
        let fits = drawn.spots.length() == sketch_offset(drawn.side, k + 1);
        fits.then_some(drawn).ok_or_else(|| refuse("spots must come from checkOutput"))
    }

    fn owner(&self, cell: Cell) -> u32 {
        self.owners.get_index((cell.row - 1) * self.side + cell.col - 1)
    }

    fn caption(&self, cell: Cell) -> Option<String> {
        let owner = self.owner(cell);
        let (start, end) = (self.offsets.get_index(owner.checked_sub(1)?), self.offsets.get_index(owner));
        String::from_utf8(self.captions.subarray(start, end).to_vec()).ok()
    }

    /// Fills `sheet`, and returns its cells with their inks.
    fn fill(&self, sheet: &mut Sheet) -> Vec<(Cell, Ink)> {
        let (first, last) = sheet.bounds();
        let coarseness = sheet.coarseness().min(self.side.ilog2());
        let mut inked = Vec::new();
        for row in first.row..=last.row {
            let start = sketch_offset(self.side, coarseness) + (row - 1) * (self.side >> coarseness);
            let spots = self.spots.subarray(start + first.col - 1, start + last.col).to_vec();
            for (col, spot) in (first.col..).zip(spots.into_iter().map(Spot)) {
                sheet.set(Cell::new(row, col), spot.ink(), spot.joins_right(), spot.joins_down());
                inked.push((Cell::new(row, col), spot.ink()));
            }
        }
        inked
    }
}

/// Writes on drawn cells. Its signs are rectangles and glyphs, as thousands of paths would be slow.
struct Pen<'a> {
    context: &'a Context,
    viewport: &'a Viewport,
    palette: &'a Palette,
    coarseness: u32,
}

impl Pen<'_> {
    /// A point in a drawn cell, given as shares of its side.
    fn point(&self, cell: Cell, across: f64, down: f64) -> (f64, f64) {
        let real = |at: u32, share| (f64::from(at - 1) + share) * f64::from(1u32 << self.coarseness);
        (self.viewport.x(real(cell.col, across)), self.viewport.y(real(cell.row, down)))
    }

    fn take(&self, ink: Ink, size: f64) {
        self.context.set_font(&format!("600 {}px system-ui, sans-serif", size as i32));
        self.context.set_text_align("center");
        self.context.set_fill_style_str(&self.palette.css(ink));
    }

    /// Each cell's caption, if the longest fits. Says whether it did.
    fn captions(&self, drawn: &Drawn, cells: &[(Cell, Ink)]) -> Checked<bool> {
        let (cell, least) = (self.viewport.cell(), SMALLEST_TYPE * self.viewport.ratio);
        if self.coarseness > 0 || cell < 2.0 * least {
            return Ok(false);
        }
        let written = cells.iter().filter(|&&(cell, _)| Some(cell) != drawn.defect);
        let captions: Vec<_> = written.filter_map(|&(at, ink)| Some((at, ink, drawn.caption(at)?))).collect();
        let longest = captions.iter().map(|(.., text)| text.len()).max().unwrap_or(1) as f64;
        let size = (cell * 0.8 / (longest * CHARACTER_WIDTH)).min(cell * 0.5).min(least + cell * 0.18);
        if size < least {
            return Ok(false);
        }
        for (on_fault, ink) in [(false, Ink::OUTLINE), (true, Ink::HALO)] {
            self.take(ink, size);
            for (at, _, text) in captions.iter().filter(|(_, ink, _)| (*ink == Ink::FAULT) == on_fault) {
                let (x, y) = self.point(*at, 0.5, 0.5);
                self.context.fill_text(text, x, y + (size * 0.36).round())?;
            }
        }
        Ok(true)
    }

    /// An × on each fault and a dot on each uncovered cell, so that neither depends on colour.
    fn signs(&self, cells: &[(Cell, Ink)], captioned: bool) -> Checked<()> {
        let of = |wanted| cells.iter().filter(move |&&(_, ink)| ink == wanted).map(|&(cell, _)| cell);
        let (share, across, down) = if captioned { (0.36, 0.79, 0.2) } else { (0.9, 0.5, 0.5) };
        let size = self.viewport.cell() * share;
        self.take(Ink::HALO, size);
        for (x, y) in of(Ink::FAULT).map(|cell| self.point(cell, across, down)) {
            self.context.fill_text("×", x, y + (size * 0.31).round())?;
        }
        self.take(Ink::FAULT, size);
        let half = (self.viewport.cell() * 0.1).max(1.5 * self.viewport.ratio).round();
        for (x, y) in of(Ink::EMPTY).map(|cell| self.point(cell, 0.5, 0.5)) {
            self.context.fill_rect(x - half, y - half, 2.0 * half, 2.0 * half);
        }
        Ok(())
    }
}

/// `signed` says whether the cells were large enough for a sign on each fault.
#[wasm_bindgen(js_name = paintChecked, unchecked_return_type = "Painted & { signed: boolean }")]
pub fn paint_checked(context: &Context, drawn: &JsDrawn, view: &JsView) -> Checked<JsValue> {
    let drawn = Drawn::new(drawn)?;
    let (viewport, palette) = args::view(view, drawn.side)?;
    let mut sheet = Sheet::new(&viewport, Cell::new(drawn.side, drawn.side));
    let cells = drawn.fill(&mut sheet);
    put_sheet(context, &sheet, &viewport, &palette)?;

    let pen = Pen { context, viewport: &viewport, palette: &palette, coarseness: sheet.coarseness() };
    let labelled = pen.captions(&drawn, &cells)?;
    let signed = pen.coarseness == 0 && viewport.cell() >= SMALLEST_SIGNED * viewport.ratio;
    if signed {
        pen.signs(&cells, labelled)?;
    }
    if let Some(defect) = drawn.defect {
        put_mark(context, Mark::Defect(defect), Ink::DEFECT, &viewport, &palette)?;
    }
    Ok(Record::new()
        .with("coarseness", pen.coarseness)
        .with("labelled", labelled)
        .with("signed", signed)
        .into())
}

/// What the answer has on the cell at `place`, and the line that put it there.
#[wasm_bindgen(js_name = checkedCell, unchecked_return_type = "{ label?: string; line?: number }")]
pub fn checked_cell(
    object: &JsDrawn,
    #[wasm_bindgen(unchecked_param_type = "{ row: number; col: number }")] place: &JsValue,
) -> Checked<JsValue> {
    let drawn = Drawn::new(object)?;
    let (cell, lines) = (args::cell(place, drawn.side)?, array::<Uint32Array>(object, "lines")?);
    let is_grid = field(object, "layout") == "grid";
    let index = if is_grid { cell.row } else { drawn.owner(cell) }.checked_sub(1);
    let line = index.filter(|&index| index < lines.length()).map(|index| lines.get_index(index));
    Ok(Record::new().with("label", drawn.caption(cell).filter(|_| is_grid)).with("line", line).into())
}
