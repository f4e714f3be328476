//! Pictures of a board. Each is a pure function of what it shows, and costs what its viewport does.

#[cfg(feature = "tools")]
mod animation;
mod ink;
mod labels;
mod marks;
mod outline;
mod pixels;
mod scene;
mod sheet;
mod svg;
mod viewport;

#[cfg(feature = "tools")]
pub use animation::Animation;
pub use ink::{DEPTH_COLOURS, Ink, Palette};
pub use labels::{Label, Labels, Lettering};
pub use marks::{Figure, Mark};
pub use scene::Scene;
pub use sheet::Sheet;
pub use viewport::{Camera, Viewport};
