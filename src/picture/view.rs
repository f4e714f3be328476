//! How a board is looked at.

use super::{Overlay, Palette, Theme};
use crate::Cell;

/// The most levels of quadrants that can be pulled apart.
pub const MAX_EXPLODE: u32 = 3;

/// The part of a board in view, in cells from its top-left corner. An `f64` places a pixel exactly
/// at k = 30, with 22 bits to spare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub top: f64,
    pub left: f64,
    /// The cells across the picture's width.
    pub span: f64,
}

impl Camera {
    pub fn fit(side: u32) -> Self {
        Self { top: 0.0, left: 0.0, span: side.into() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub camera: Camera,
    /// In device pixels.
    pub width: u32,
    pub height: u32,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    pub palette: Palette,
    /// How many levels of quadrants are pulled apart. A fraction is a level on its way.
    pub explode: f64,
    /// Whether the picture has row and column numbers in a margin.
    pub rulers: bool,
    /// Whether those numbers count from 0.
    pub from_zero: bool,
    /// The least width, in pixels, that an SVG is drawn for. One to be shown small needs bolder marks and type.
    pub svg_width: u32,
    /// Drawn over the subject's own.
    pub marks: Vec<Overlay>,
}

impl View {
    pub const SVG_WIDTH: u32 = 768;

    /// All of a board whose bottom-right cell is `last`, `width` pixels across.
    pub fn fit(last: Cell, width: u32, theme: Theme) -> Self {
        Self {
            camera: Camera::fit(last.col),
            width,
            height: (u64::from(width) * u64::from(last.row) / u64::from(last.col)) as u32,
            ratio: 1.0,
            palette: theme.into(),
            explode: 0.0,
            rulers: false,
            from_zero: false,
            svg_width: Self::SVG_WIDTH,
            marks: Vec::new(),
        }
    }
}
