//! The map, the lines around it, and the Marshall's phase acted out on it.
//!
//! `painter` reduces each square to a `spot::Spot`, and `look` turns that into two cells,
//! either `plain` signs or a `drawn` picture.
//! `canvas` remembers what is on the screen, so that only what changed is painted again.

mod animation;
mod canvas;
mod drawn;
pub mod look;
pub mod lords;
mod notes;
mod painter;
mod plain;
pub mod spot;
pub mod status;
mod viewport;
pub mod worldview;

pub use animation::Animation;
pub use canvas::{Canvas, Frame};
pub use viewport::Viewport;
