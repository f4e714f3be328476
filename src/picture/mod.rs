//! The one painter. Each mode is a [`Subject`] that fills a [`Sheet`]; a [`Picture`] of it becomes pixels
//! or SVG. A picture is a pure function of its subject and its [`View`], and costs what the view does.

#[cfg(feature = "tools")]
mod animation;
mod colours;
mod defect;
mod highlight;
mod ink;
mod labels;
mod marks;
mod numbers;
mod outlines;
mod palette;
mod path;
mod pieces;
mod pixels;
mod rulers;
mod scene;
mod sheet;
mod sprites;
mod subject;
mod svg;
mod turning;
mod view;
mod viewport;
mod walk;

#[cfg(feature = "tools")]
pub use animation::Animation;
pub use colours::Colours;
pub use highlight::{Highlight, HighlightError};
pub use ink::Ink;
pub use labels::{Label, Lettering, Text};
pub use marks::{Mark, Overlay};
pub use numbers::Labels;
pub use palette::{Palette, Rgba, Theme, css};
pub use path::Shape;
pub use rulers::Ruler;
pub use scene::{Change, Scene};
pub use sheet::{Patch, Sheet};
pub use subject::{Picture, Subject};
pub use svg::{Svg, svg};
pub use view::{Camera, MAX_EXPLODE, View};
pub use viewport::{Axis, Viewport};
