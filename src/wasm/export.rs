//! Pictures that only the page makes: the exact raster, and GIFs.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::args::{self, Checked, JsView, JsWhole, refuse};
use super::canvas::put_rows;
use super::scene::{JsScene, read_scene};
use super::view::read_view;
use crate::RangeError;
use crate::picture::{Animation, Colours, Palette, Theme};

/// 4096 pixels square is the largest canvas that phones allow.
const MAX_RASTER_K: u64 = 12;
const RASTER_BAND_ROWS: u32 = 64;

/// A view's palette in a theme's own colours.
#[wasm_bindgen(js_name = standardPalette)]
pub fn standard_palette(#[wasm_bindgen(unchecked_param_type = "Theme")] theme: &JsValue) -> Checked<Vec<u8>> {
    let theme = args::choice("theme", theme, &Theme::ALL.map(Theme::name))?;
    Ok([Palette::default().custom.as_flattened(), &[theme as u8]].concat())
}

/// Paints the whole board at one pixel a cell, with the view's palette.
#[wasm_bindgen(js_name = paintRaster)]
pub fn paint_raster(context: &Context, scene: &JsScene, view: &JsView) -> Checked<()> {
    let scene = read_scene(scene)?;
    RangeError::check("k", scene.run.board.k().into(), 1, MAX_RASTER_K)?;
    let side = scene.run.board.side();
    let colours = Colours::of_whole_board(read_view(view, side)?.palette, scene.run.board.k());
    let table = colours.table();
    let mut band = Vec::new();
    for top in (0..side).step_by(RASTER_BAND_ROWS as usize) {
        band.clear();
        for row in scene.exact_rows(top + 1, top + RASTER_BAND_ROWS).inks() {
            band.extend(row.map(&table));
        }
        put_rows(context, side, top, band.as_flattened())?;
    }
    Ok(())
}

/// A GIF being made from a canvas.
#[wasm_bindgen]
pub struct Gif {
    animation: Animation,
    size: f64,
}

fn failed(error: gif::EncodingError) -> JsValue {
    refuse(&error.to_string())
}

#[wasm_bindgen]
impl Gif {
    #[wasm_bindgen(constructor)]
    pub fn new(view: &JsView) -> Checked<Gif> {
        let size = read_view(view, 1 << crate::MAX_K)?.width;
        Ok(Self { animation: Animation::new(size as u16).map_err(failed)?, size: size.into() })
    }

    /// Adds what is on the canvas, to be shown for `delay` hundredths of a second.
    pub fn push(&mut self, context: &Context, delay: &JsWhole, pause: bool) -> Checked<()> {
        let delay = args::whole("delay", delay, 1, u16::MAX.into())? as u16;
        let pixels = context.get_image_data(0.0, 0.0, self.size, self.size)?.data();
        self.animation.push(&pixels, delay, pause).map_err(failed)
    }

    /// Gives the file, and frees this object.
    pub fn finish(self) -> Checked<Vec<u8>> {
        self.animation.finish().map_err(failed)
    }
}
