//! A game as bytes, and what must hold in one that is read. `docs/saves.md` has the layout.

pub mod audit;
mod choices;
mod fields;
mod lists;
mod pieces;
mod plot;
mod walk;

pub use walk::{hash, load, save};
