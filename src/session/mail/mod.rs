//! A game by mail: opening a letter, the holder's part of the turn, and writing the next letter.

mod opening;
mod posting;
mod turn;

pub use opening::{Errand, FEWEST_HUMANS, ask, begin, open_path};
pub use turn::step;
