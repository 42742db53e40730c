//! Scenarios as text: reading one into a game, and writing a game's world as one.
//! `docs/scenarios.md` is the format's manual.

mod clauses;
mod drawing;
pub mod export;
mod heading;
mod mistake;
mod passages;
pub mod progress;
mod reader;
mod scanner;
mod source;
pub mod words;

pub use mistake::{Mistake, Slip};
pub use source::{Failure, Label, Scene, label, read, read_file};
