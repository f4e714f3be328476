//! Pictures, on a canvas and as SVG.

use js_sys::Array;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, ImageData, Path2d};

use super::args::{self, Checked, JsScene, JsView, JsWhole, field};
use super::values::{Record, list};
use crate::picture::{Figure, Ink, Lettering, Mark, Palette, Sheet, Viewport};
use crate::{MAX_K, Square, Tile};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/**
 * Something to point out. `square` and `split` take a top-left cell and a `size`; `tile` and `cover`
 * take the top-left cell of a 2×2 block and the `quadrant` that is missing from it; the rest take a cell.
 */
export interface Mark {
  shape: "square" | "split" | "tile" | "cover" | "hole" | "defect" | "cross";
  row: number; col: number; size?: number; quadrant?: Quadrant; ink?: string; alpha?: number
}
/** A drawn cell stands for 2^coarseness cells each way. */
export interface Painted { coarseness: number; labelled: boolean }
"#;

/// Each ink's name and standard colours, in the order of a palette.
#[wasm_bindgen(unchecked_return_type = "{ name: string; light: string; dark: string }[]")]
pub fn inks() -> JsValue {
    let css = |dark, ink| Palette::standard(dark).css(ink);
    list(Ink::all().map(|ink| {
        Record::new().with("name", ink.name()).with("light", css(false, ink)).with("dark", css(true, ink))
    }))
}

/// Puts rows of RGBA bytes on the canvas from row `y` down.
pub fn put_rows(context: &Context, width: u32, y: u32, bytes: &[u8]) -> Checked<()> {
    context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(bytes), width)?, 0.0, y.into())
}

pub fn put_sheet(context: &Context, sheet: &Sheet, viewport: &Viewport, palette: &Palette) -> Checked<()> {
    let mut outcome = Ok(());
    sheet.paint(viewport, palette, &mut |y, bytes| {
        if outcome.is_ok() {
            outcome = put_rows(context, viewport.width, y, bytes);
        }
    });
    outcome
}

pub fn put_mark(
    context: &Context,
    mark: Mark,
    ink: Ink,
    viewport: &Viewport,
    palette: &Palette,
) -> Checked<()> {
    context.set_line_join("round");
    for Figure { path, ink, width, dash } in mark.figures(viewport, ink) {
        let (path, colour) = (Path2d::new_with_path_string(&path)?, palette.css(ink));
        if width == 0 {
            context.set_fill_style_str(&colour);
            context.fill_with_path_2d(&path);
        } else {
            context.set_stroke_style_str(&colour);
            context.set_line_width(width.into());
            context.set_line_dash(&list((dash > 0).then_some(dash)))?;
            context.stroke_with_path(&path);
        }
    }
    Ok(())
}

pub fn put_lettering(context: &Context, lettering: &Lettering, palette: &Palette) -> Checked<()> {
    context.set_font(&format!("600 {}px system-ui, sans-serif", lettering.size));
    context.set_text_align("center");
    context.set_fill_style_str(&palette.css(Ink::OUTLINE));
    for label in &lettering.labels {
        context.fill_text(&label.number.to_string(), label.x.into(), lettering.baseline(label).into())?;
    }
    Ok(())
}

/// Paints a scene over the whole canvas.
#[wasm_bindgen(unchecked_return_type = "Painted")]
pub fn paint(context: &Context, scene: &JsScene, view: &JsView) -> Checked<JsValue> {
    let scene = args::scene(scene)?;
    let (viewport, palette) = args::view(view, scene.run.board.side())?;
    put_sheet(context, &scene.sheet(&viewport), &viewport, &palette)?;
    for mark in scene.marks() {
        put_mark(context, mark, Ink::DEFECT, &viewport, &palette)?;
    }
    let lettering = scene.lettering(&viewport);
    if let Some(lettering) = &lettering {
        put_lettering(context, lettering, &palette)?;
    }
    Ok(Record::new().with("coarseness", viewport.coarseness()).with("labelled", lettering.is_some()).into())
}

fn mark(object: &JsValue) -> Checked<Mark> {
    let cell = args::cell(object, 1 << MAX_K)?;
    let square = || {
        let size = args::whole_field(object, "size", 1, 1 << MAX_K)?;
        Checked::Ok(Square { top: cell.row, left: cell.col, level: size.ilog2() })
    };
    let tile = || args::quadrant(&field(object, "quadrant")).map(|missing| Tile { origin: cell, missing });
    let shapes = ["square", "split", "tile", "cover", "hole", "defect", "cross"];
    Ok(match shapes[args::choice("shape", &field(object, "shape"), &shapes)?] {
        "square" => Mark::Square(square()?),
        "split" => Mark::Split(square()?),
        "tile" => Mark::Tile(tile()?),
        "cover" => Mark::Cover(tile()?),
        "hole" => Mark::Hole(cell),
        "defect" => Mark::Defect(cell),
        _ => Mark::Cross(cell),
    })
}

/// Paints marks over whatever board is on the canvas.
#[wasm_bindgen(js_name = paintMarks)]
pub fn paint_marks(
    context: &Context,
    #[wasm_bindgen(unchecked_param_type = "Mark[]")] marks: &Array,
    view: &JsView,
) -> Checked<()> {
    let (viewport, palette) = args::view(view, 1 << MAX_K)?;
    for object in marks.iter() {
        let name = field(&object, "ink").as_string().unwrap_or_default();
        let (mark, ink) = (mark(&object)?, Ink::all().find(|ink| ink.name() == name).unwrap_or(Ink::DEFECT));
        context.set_global_alpha(field(&object, "alpha").as_f64().unwrap_or(1.0));
        put_mark(context, mark, ink, &viewport, &palette)?;
    }
    context.set_global_alpha(1.0);
    Ok(())
}

/// A real cell of the tile that is drawn over (row, col), which in a coarse picture is an enlarged one.
#[wasm_bindgen(js_name = cellShownAt, unchecked_return_type = "Cell | null")]
pub fn cell_shown_at(scene: &JsScene, view: &JsView, row: &JsWhole, col: &JsWhole) -> Checked<JsValue> {
    let scene = args::scene(scene)?;
    let side = scene.run.board.side();
    let cell = args::cell_at(row, col, side)?;
    let frame = scene.frame_shown_at(&args::view(view, side)?.0, cell);
    Ok(frame.map_or(JsValue::NULL, |frame| super::values::cell(frame.call.tile().corner())))
}

#[wasm_bindgen]
pub fn svg(scene: &JsScene, view: &JsView) -> Checked<String> {
    let scene = args::scene(scene)?;
    let (viewport, palette) = args::view(view, scene.run.board.side())?;
    Ok(scene.svg(viewport.camera, &palette))
}
