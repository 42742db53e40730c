//! What the ports that have the standard library share.

mod memory;
mod unicode;

pub use memory::{Shelves, read_book};
pub use unicode::{glyph, printable, typed_byte};
