//! The lesson's picture.

use wasm_bindgen::prelude::*;

use super::args::{self, Checked, JsView, JsWhole, field, optional, real_field, refuse, whole_field};
use super::canvas::{JsPainted, JsTarget, draw_and_describe};
use super::values::{self, list};
use super::view::read_view;
use crate::MAX_K;
use crate::picture::{Change, Highlight, Labels, Scene, Subject, Viewport};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `dimming` is how far the rest has dimmed around the highlight, from 0 to 1. */
export interface Scene extends Moment {
  depth: number; labels: Labels; marks?: "all" | "none"; highlight?: string; dimming?: number; change?: Change
}
/** An earlier scene on the same board, and how much of the way from it is `done`, from 0 to 1. */
export interface Change { row: number; col: number; step: bigint; depth: number; done: number }
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Scene")]
    pub type JsScene;
}

pub fn read_scene(object: &JsScene) -> Checked<Scene> {
    let (run, step) = args::moment(object)?;
    let depth = |object| whole_field(object, "depth", 0, u64::from(MAX_K) - 1).map(|depth| depth as u32);
    let highlight = field(object, "highlight").as_string().unwrap_or_default();
    let mut scene = Scene {
        step,
        depth: depth(object)?,
        labels: Labels::ALL
            [args::choice("labels", &field(object, "labels"), &Labels::ALL.map(Labels::name))?],
        marks: field(object, "marks") != "none",
        highlight: Highlight::parse(&highlight, run.board).map_err(|_| refuse("highlight is not valid"))?,
        dimming: field(object, "dimming").as_f64().unwrap_or(1.0),
        ..Scene::finished(run)
    };
    if let Some(change) = &optional(object, "change") {
        scene.change = Some(Change {
            defect: args::cell(change, run.board.side())?,
            step: whole_field(change, "step", 0, run.total_steps())?,
            depth: depth(change)?,
            done: real_field(change, "done", 0, 1)?,
        });
    }
    Ok(scene)
}

/// Whether a text names only parts of the board of side 2^k.
#[wasm_bindgen(js_name = isHighlight)]
pub fn is_highlight(text: &str, k: &JsWhole) -> Checked<bool> {
    let board = crate::Board::new(args::whole("k", k, 1, MAX_K.into())?, 1, 1)?;
    Ok(Highlight::parse(text, board).is_ok())
}

/// On a canvas, it also gives the `depths` in view.
#[wasm_bindgen]
pub fn paint(target: &JsTarget, scene: &JsScene, view: &JsView) -> Checked<JsPainted> {
    let scene = read_scene(scene)?;
    draw_and_describe(target, &scene, view, &|sheet, painted| {
        painted.with("depths", list(scene.depths_in_view(sheet)))
    })
}

/// A real cell of the tile that is drawn over (row, col), which in a coarse picture is an enlarged one.
#[wasm_bindgen(js_name = cellShownAt, unchecked_return_type = "Cell | null")]
pub fn cell_shown_at(scene: &JsScene, view: &JsView, row: &JsWhole, col: &JsWhole) -> Checked<JsValue> {
    let scene = read_scene(scene)?;
    let side = scene.run.board.side();
    let viewport = Viewport::new(&read_view(view, side)?, scene.last_cell());
    let frame = scene.frame_shown_at(&viewport, args::cell_at(row, col, side)?);
    Ok(frame.map_or(JsValue::NULL, |frame| values::cell(frame.call.tile().corner())))
}
