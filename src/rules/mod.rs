//! The game itself.

mod grid;
mod name;
mod setup;

pub use grid::{Direction, Grid, MAX_HEIGHT, MAX_SQUARES, MAX_WIDTH, Square};
pub use name::{Name, NameError};
pub use setup::{Level, Mix, Seat, Setup, Skill};

pub const MAX_LORDS: usize = 6;
