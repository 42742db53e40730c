//! What the ports that have the standard library share.

mod memory;
mod unicode;

pub use crate::base::codepage::glyph;
pub use memory::{HeapBanks, read_book};
pub use unicode::{printable, typed_byte};
