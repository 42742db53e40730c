//! The game's things, commands, refusals and events in English.

pub mod commands;
pub mod digest;
pub mod goal;
pub mod message;
pub mod motives;
mod names;
pub mod news;
pub mod race;
pub mod refusals;

pub use names::{Count, Hot, fief, named, percent, piece, player, roll_call, symbol, whose, world};
