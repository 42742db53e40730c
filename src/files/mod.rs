//! What the game keeps on disk.

pub(crate) mod codepage;
mod slot;
pub(crate) mod typed;

pub use slot::Slot;
