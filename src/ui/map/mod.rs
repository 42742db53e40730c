//! The map, the lines below it, and the Marshall's phase acted out on it.

mod animation;
pub mod look;
mod painter;
pub mod status;
mod viewport;
pub mod worldview;

pub use animation::Animation;
pub use painter::Painter;
pub use viewport::Viewport;
