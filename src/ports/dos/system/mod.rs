//! A PC under DOS as a machine for the game.

mod book;
pub mod console;
mod files;
mod layout;
mod machine;
mod start;
mod traps;

pub use machine::Pc;
