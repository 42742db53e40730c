//! Plain tools that know nothing of the game.

pub mod archive;
pub mod codepage;
pub mod date;
pub mod direction;
pub mod parse;
pub mod text;
