//! Views and marks from JS, and questions about where things are in a view.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::args::{self, Checked, JsView, field, optional, real_field, whole_field};
use super::values::{Record, list};
use crate::picture::{
    Axis, Camera, Colours, Ink, MAX_EXPLODE, Mark, Overlay, Palette, Theme, View, Viewport, css,
};
use crate::{Cell, MAX_K, Square, Tile};

/// The widest picture, in pixels, that every browser's canvas can hold.
const MAX_PIXELS: u64 = 16_384;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The part of the board in view, in cells from its top-left corner. */
export interface Camera { top: number; left: number; span: number }
/**
 * Sizes are in device pixels. The palette holds RGBA bytes for each of `inks()`, all
 * zero for the theme's own colour, and then the theme's place among the themes. `shown` is what the last
 * painting on the same canvas returned; with it, only what has changed is painted. `rulerType` asks
 * for rulers to set beside the canvas, in type of that many pixels. With `fromZero`, which the
 * element's engine lacks, rulers count from 0.
 */
export interface View extends Camera {
  width: number; height: number; ratio: number; palette: Uint8Array;
  explode?: number; rulers?: boolean; fromZero?: boolean; marks?: Mark[];
  shown?: Uint8Array; rulerType?: number; svgWidth?: number
}
/**
 * Something to point out. `square` and `wash` take a top-left cell and a `size`; `tile` and `cover`
 * take the top-left cell of a 2×2 block and the `quadrant` that is missing from it; the rest take a cell.
 * The element's engine has only `square`, `tile` and `hole`, and no `ink` or `alpha`.
 */
export interface Mark {
  shape: "square" | "tile" | "hole" | "cover" | "cross" | "wash";
  row: number; col: number; size?: number; quadrant?: Quadrant; ink?: string; alpha?: number
}
"#;

/// The name of each ink that an author can colour, and its colour in each theme.
#[wasm_bindgen(unchecked_return_type = "{ name: string; colours: string[] }[]")]
pub fn inks() -> JsValue {
    list(Palette::named().map(|(ink, name)| {
        let colours = Theme::ALL.iter().map(|&theme| css(Colours::of_whole_board(theme.into(), 6).of(ink)));
        Record::new().with("name", name).with("colours", list(colours))
    }))
}

fn read_ink(name: &str) -> Ink {
    if let Some(depth) = name.strip_prefix("depth-").and_then(|depth| depth.parse().ok()) {
        return Ink::of_depth(u32::min(depth, MAX_K - 1));
    }
    Palette::named().find(|known| known.1 == name).map_or(Ink::DEFECT, |known| known.0)
}

fn read_mark(object: &JsValue) -> Checked<Overlay> {
    let line = |name| whole_field(object, name, 0, 1 << MAX_K).map(|number| number as u32);
    let cell = Cell::new(line("row")?, line("col")?);
    let square =
        || Checked::Ok(Square { top: cell.row, left: cell.col, level: line("size")?.max(1).ilog2() });
    let tile = || args::quadrant(&field(object, "quadrant")).map(|missing| Tile { origin: cell, missing });
    let mark = match field(object, "shape").as_string().unwrap_or_default().as_str() {
        "square" => Mark::Square(square()?),
        "tile" => Mark::Tile(tile()?),
        "hole" => Mark::Hole(cell),
        #[cfg(feature = "tools")]
        "cover" => Mark::Cover(tile()?),
        #[cfg(feature = "tools")]
        "cross" => Mark::Cross(cell),
        #[cfg(feature = "tools")]
        "wash" => Mark::Wash(square()?),
        _ => return Err(args::refuse("no mark has that shape")),
    };
    // The element's own marks are all in one ink.
    if !cfg!(feature = "tools") {
        return Ok(mark.into());
    }
    let ink = read_ink(&field(object, "ink").as_string().unwrap_or_default());
    Ok(mark.inked(ink).faint(field(object, "alpha").as_f64().unwrap_or(1.0)))
}

fn read_palette(bytes: &JsValue) -> Checked<Palette> {
    let (mut palette, bytes) = (Palette::default(), Uint8Array::new(bytes).to_vec());
    let colours = palette.custom.as_flattened_mut();
    if bytes.len() != colours.len() + 1 {
        return Err(args::refuse("the palette has the wrong length"));
    }
    colours.copy_from_slice(&bytes[..colours.len()]);
    palette.theme = Theme::ALL[usize::from(bytes[colours.len()]) % Theme::ALL.len()];
    Ok(palette)
}

/// A view of a board that is at most `side` cells across and down.
pub fn read_view(object: &JsView, side: u32) -> Checked<View> {
    let edge = |name| real_field(object, name, 0, side - 1);
    let pixels = |name| whole_field(object, name, 1, MAX_PIXELS).map(|number| number as u32);
    let mut marks = Vec::new();
    if let Some(given) = optional(object, "marks") {
        for mark in Array::from(&given).iter() {
            marks.push(read_mark(&mark)?);
        }
    }
    Ok(View {
        camera: Camera { top: edge("top")?, left: edge("left")?, span: real_field(object, "span", 1, side)? },
        width: pixels("width")?,
        height: pixels("height")?,
        ratio: real_field(object, "ratio", 0, 64)?.max(0.5),
        palette: read_palette(&field(object, "palette"))?,
        explode: optional(object, "explode")
            .map_or(Ok(0.0), |_| real_field(object, "explode", 0, MAX_EXPLODE))?,
        rulers: field(object, "rulers").is_truthy(),
        from_zero: cfg!(feature = "tools") && field(object, "fromZero").is_truthy(),
        svg_width: optional(object, "svgWidth").map_or(Ok(View::SVG_WIDTH), |_| pixels("svgWidth"))?,
        marks,
    })
}

/// The cell at a pixel, or the nearest, on a square board.
#[wasm_bindgen(js_name = cellAtPixel, unchecked_return_type = "Cell")]
pub fn cell_at_pixel(view: &JsView, side: &args::JsWhole, x: f64, y: f64) -> Checked<JsValue> {
    let side = args::whole("side", side, 1, 1 << MAX_K)? as u32;
    let viewport = Viewport::new(&read_view(view, side)?, Cell::new(side, side));
    Ok(super::values::cell(Cell::new(viewport.line_at(Axis::Down, y), viewport.line_at(Axis::Across, x))))
}
