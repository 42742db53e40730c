//! The path of a piece that claims land by itself. It values the squares about the piece once,
//! walks them a step at a time or, under homage, by a search of whole paths, and travels to
//! farther land when none is worth having.
//!
//! The weights were tuned in duels against a hard lord who steers every piece.

mod ground;
mod homage;
mod lean;
mod prospect;
mod rivals;
mod search;
mod step;
mod taste;
mod travel;
mod walk;

pub use rivals::FEARED_WITHIN;
pub use walk::claiming_path;
