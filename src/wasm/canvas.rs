//! Any subject's picture, on a canvas or as SVG.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, ImageData, Path2d};

use super::args::{Checked, JsView, field, optional};
use super::values::{Record, list};
use super::view::read_view;
use crate::picture::{Axis, Colours, Ink, Lettering, Picture, Ruler, Shape, Sheet, Subject, View, css, svg};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/**
 * A drawn cell stands for 2^coarseness cells each way. `labelled` and `signed` say whether there was room
 * for labels, and for a sign on each fault. An SVG comes as `svg`; the rest is for a canvas.
 * `colours` has each depth's, then that of writing on it, as #rrggbb with nothing between. The rulers are across, then down.
 */
export interface Painted {
  coarseness: number; labelled: boolean; svg?: string; signed?: boolean; shown?: Uint8Array; depths?: number[];
  colours?: string; rulers?: Ruler[]
}
/** `shares` are how far along the canvas each number is. Turned numbers read upward. */
export interface Ruler { numbers: number[]; shares: number[]; turned: boolean }
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = r#"CanvasRenderingContext2D | "svg""#)]
    pub type JsTarget;
    #[wasm_bindgen(typescript_type = "Painted")]
    pub type JsPainted;
}

/// Puts rows of RGBA bytes on the canvas from row `y` down.
pub fn put_rows(context: &Context, width: u32, y: u32, bytes: &[u8]) -> Checked<()> {
    context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(bytes), width)?, 0.0, y.into())
}

fn put_shapes(context: &Context, shapes: &[Shape]) -> Checked<()> {
    context.set_line_join("round");
    for Shape { path, colour, width, dash, .. } in shapes {
        let path = Path2d::new_with_path_string(path)?;
        context.set_global_alpha(f64::from(colour[3]) / 255.0);
        if *width == 0 {
            context.set_fill_style_str(&css(*colour));
            context.fill_with_path_2d(&path);
        } else {
            context.set_stroke_style_str(&css(*colour));
            context.set_line_width((*width).into());
            context.set_line_dash(&list(Some(*dash).filter(|&dash| dash > 0)))?;
            context.stroke_with_path(&path);
        }
    }
    context.set_global_alpha(1.0);
    Ok(())
}

/// A browser shapes every text again in each new font, so there is one font, scaled to each size.
fn put_texts(context: &Context, texts: &[Lettering]) -> Checked<()> {
    for lettering in texts {
        context.set_font("600 16px system-ui, sans-serif");
        context.set_text_align("center");
        context.set_fill_style_str(&css(lettering.colour));
        let scale = f64::from(lettering.size) / 16.0;
        let (cos, sin) = if lettering.turned { (0.0, -scale) } else { (scale, 0.0) };
        context.set_transform(cos, sin, -sin, cos, 0.0, 0.0)?;
        for text in &lettering.texts {
            let [x, y] = lettering.anchor(text);
            context.fill_text(&text.text, f64::from(x) / scale, f64::from(y) / scale)?;
        }
    }
    context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
}

fn put_picture(context: &Context, picture: &mut Picture, width: u32, shown: &mut Vec<u8>) -> Checked<()> {
    let mut outcome = Ok(());
    picture.paint(shown, &mut |y, bytes| {
        if outcome.is_ok() {
            outcome = put_rows(context, width, y, bytes);
        }
    });
    put_shapes(context, &picture.shapes)?;
    put_texts(context, &picture.texts)?;
    outcome
}

/// As one text, since each string that crosses to JS is decoded on its own.
fn depth_colours(picture: &Picture) -> String {
    let mut colours = String::new();
    for depth in 0..picture.sheet.viewport().depths() {
        let fill = picture.colours.of(Ink::of_depth(depth));
        colours = colours + &css(fill) + &css(Colours::writing(fill));
    }
    colours
}

fn rulers(picture: &Picture, object: &JsView, view: &View) -> JsValue {
    let rulers = Array::new();
    if let Some(size) = field(object, "rulerType").as_f64() {
        for (axis, length) in [(Axis::Across, view.width), (Axis::Down, view.height)] {
            let Ruler { numbers, turned } = picture.sheet.viewport().ruler(axis, size);
            let (texts, shares) = (Array::new(), Array::new());
            for (number, pixel) in numbers {
                texts.push(&number.into());
                shares.push(&(pixel / f64::from(length)).into());
            }
            rulers.push(
                &Record::new().with("numbers", texts).with("shares", shares).with("turned", turned).into(),
            );
        }
    }
    rulers.into()
}

/// Paints a subject over the whole of a canvas, or writes it as SVG.
#[cfg(feature = "tools")]
pub fn draw(target: &JsTarget, subject: &dyn Subject, view: &JsView) -> Checked<JsPainted> {
    draw_and_describe(target, subject, view, &|_, painted| painted)
}

/// The same, with more to say about the sheet on a canvas.
pub fn draw_and_describe(
    target: &JsTarget,
    subject: &dyn Subject,
    object: &JsView,
    describe: &dyn Fn(&Sheet, Record) -> Record,
) -> Checked<JsPainted> {
    let last = subject.last_cell();
    let view = read_view(object, last.row.max(last.col))?;
    let found = |coarseness: u32, labelled: bool| {
        Record::new().with("coarseness", coarseness).with("labelled", labelled)
    };
    let painted = if target.is_string() {
        let svg = svg(subject, &view);
        found(svg.coarseness, svg.labelled).with("svg", svg.text)
    } else {
        let mut picture = Picture::new(subject, &view);
        let mut shown =
            optional(object, "shown").map_or(Vec::new(), |shown| Uint8Array::new(&shown).to_vec());
        put_picture(target.unchecked_ref(), &mut picture, view.width, &mut shown)?;
        let painted = found(picture.sheet.coarseness(), picture.labelled).with("signed", picture.signed);
        let painted =
            painted.with("colours", depth_colours(&picture)).with("rulers", rulers(&picture, object, &view));
        describe(&picture.sheet, painted.with("shown", Uint8Array::from(&shown[..])))
    };
    Ok(JsValue::from(painted).unchecked_into())
}
