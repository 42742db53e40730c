//! The game itself.

mod grid;
mod name;
mod setup;

pub use grid::{Direction, Grid, Square};
pub use name::{Name, NameError};
pub use setup::{Level, Mix, Seat, Setup, Skill};

pub const MAX_LORDS: usize = 6;
