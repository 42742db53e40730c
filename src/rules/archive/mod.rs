//! A game as bytes, and what must hold in one that is read. `docs/saves.md` has the layout.

pub mod audit;
mod fields;
mod lists;
mod pieces;
mod walk;

pub use walk::{load, save};
