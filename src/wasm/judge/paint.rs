//! A checked answer on a canvas. Its arrays stay in JS, and a frame reads only the cells in view.

use js_sys::{Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::Cell;
use crate::judge::{MAX_CHECK_K, Spot, sketch_offset};
use crate::picture::{Label, Mark, Overlay, Patch, Sheet, Subject};
use crate::wasm::args::{self, Checked, JsView, field, refuse};
use crate::wasm::canvas::{JsPainted, JsTarget, draw};
use crate::wasm::values::Record;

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
}

impl Subject for Drawn {
    fn last_cell(&self) -> Cell {
        Cell::new(self.side, self.side)
    }

    fn fill(&self, sheet: &mut Sheet) {
        let ((first, last), coarseness) = (sheet.bounds(), sheet.coarseness());
        for row in first.row..=last.row {
            let start = sketch_offset(self.side, coarseness) + (row - 1) * (self.side >> coarseness);
            let spots = self.spots.subarray(start + first.col - 1, start + last.col).to_vec();
            for (col, spot) in (first.col..).zip(spots.into_iter().map(Spot)) {
                sheet.put(Cell::new(row, col), Patch::new(spot.ink(), spot.joins_right(), spot.joins_down()));
            }
        }
    }

    fn title(&self) -> String {
        format!("A program's tiling of the {0} × {0} board", self.side)
    }

    fn labels(&self, sheet: &Sheet) -> Vec<Label> {
        let (first, last) = sheet.bounds();
        let cells =
            (first.row..=last.row).flat_map(|row| (first.col..=last.col).map(move |col| Cell::new(row, col)));
        let written = cells.filter(|&cell| Some(cell) != self.defect);
        written.filter_map(|cell| Some(Label::on_cell(cell, self.caption(cell)?))).collect()
    }

    fn marks(&self, _: &Sheet) -> Vec<Overlay> {
        self.defect.map(|defect| Mark::Defect(defect).into()).into_iter().collect()
    }
}

#[wasm_bindgen(js_name = paintChecked)]
pub fn paint_checked(target: &JsTarget, drawn: &JsDrawn, view: &JsView) -> Checked<JsPainted> {
    draw(target, &Drawn::new(drawn)?, view)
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
