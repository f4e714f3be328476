//! A palette fitted to a view. Depth is ordered, so its colour is: the rare shallow tiles are the
//! strongest, and the deepest three quarters the quietest.

use super::palette::{mix, opaque};
use super::{Ink, Palette, Rgba, Theme, Viewport};

/// From the shallowest depth in view to the deepest, in even steps of lightness, for each theme.
const RAMPS: [[u32; 7]; 3] = [
    [0x372887, 0x72309f, 0xb5378d, 0xe7566d, 0xfd814e, 0xffaf51, 0xf9da85],
    [0xffef71, 0xffc16a, 0xff8f5a, 0xea5d77, 0xb54d98, 0x754a9e, 0x3d4285],
    [0xffffff; 7],
];

/// The same without red, for a board on which red marks a fault.
#[cfg(feature = "tools")]
const COOL_RAMPS: [[u32; 7]; 3] = [
    [0x2b2d89, 0x2151a1, 0x1b75ae, 0x1898b7, 0x36baba, 0x74d6ae, 0xbbeca1],
    [0xdefa81, 0x7fe998, 0x3bcbb1, 0x1da8b8, 0x2584b2, 0x3162a5, 0x3d4285],
    [0xffffff; 7],
];

const WHITE: Rgba = opaque(0xffffff);
const NEAR_BLACK: Rgba = opaque(0x1c1424);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colours {
    pub(super) palette: Palette,
    /// The depths at the ramp's two ends. The first is not whole, so that the ramp slides with the zoom.
    ends: [f64; 2],
    ramps: &'static [[u32; 7]; 3],
}

/// Exact at powers of two, and a straight line between them.
fn rough_log2(value: f64) -> f64 {
    value.to_bits() as f64 / (1u64 << 52) as f64 - 1023.0
}

impl Colours {
    /// For a picture that shows all `k` depths of a board.
    pub fn of_whole_board(palette: Palette, k: u32) -> Self {
        Self { palette, ramps: &RAMPS, ends: [0.0, f64::from(k - 1)] }
    }

    pub(super) fn fitted(palette: Palette, viewport: &Viewport) -> Self {
        let k = f64::from(viewport.k);
        // Tiles of two calls larger than this lie too far apart to be in view together.
        let top_level = rough_log2(viewport.camera.span + 2.0) + 1.5;
        Self {
            palette,
            ramps: &RAMPS,
            ends: [(k - top_level).max(0.0), k - 1.0 - f64::from(viewport.coarseness)],
        }
    }

    #[cfg(feature = "tools")]
    pub(super) fn without_red(self) -> Self {
        Self { ramps: &COOL_RAMPS, ..self }
    }

    pub fn of(&self, ink: Ink) -> Rgba {
        let Some(depth) = ink.depth() else { return self.palette.fixed(ink) };
        let ([first, last], ramp) = (self.ends, &self.ramps[self.palette.theme as usize]);
        let along = ((f64::from(depth) - first) / (last - first).max(1.0)).max(0.0) * 6.0;
        let stop = (along as usize).min(5);
        let standard = mix(opaque(ramp[stop]), opaque(ramp[stop + 1]), along - stop as f64);
        self.palette.chosen(ink).unwrap_or(standard)
    }

    /// The same as [`Self::of`], for millions of cells.
    #[cfg(feature = "tools")]
    pub fn table(&self) -> impl Fn(Ink) -> Rgba + use<> {
        let colours: [Rgba; 64] = std::array::from_fn(|ink| self.of(Ink(ink as u8)));
        move |ink| colours[usize::from(ink.0) % 64]
    }

    /// The edge of a tile in this colour: a deeper tone of it, or a paler one where that would be lost.
    pub(super) fn edge(&self, fill: Rgba) -> Rgba {
        if self.palette.theme == Theme::Print || self.palette.chosen(Ink::OUTLINE).is_some() {
            self.of(Ink::OUTLINE)
        } else if self.palette.theme == Theme::Dark && lightness(fill) < 100 {
            mix(fill, opaque(0xb9b4ff), 0.2)
        } else {
            let deeper = fill.map(|channel| (u32::from(channel) * u32::from(channel) / 255) as u8);
            mix(mix(fill, deeper, 0.8), NEAR_BLACK, 0.2)
        }
    }

    /// What to write with on this colour.
    pub fn writing(fill: Rgba) -> Rgba {
        if lightness(fill) > 122 { NEAR_BLACK } else { WHITE }
    }
}

/// The grey that looks as light, from 0 to 255.
fn lightness([red, green, blue, _]: Rgba) -> u32 {
    let light = |channel: u8, weight: f64| f64::from(channel) * f64::from(channel) * weight;
    (light(red, 0.2126) + light(green, 0.7152) + light(blue, 0.0722)).sqrt() as u32
}
