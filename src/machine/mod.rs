//! What a port provides.

mod platform;

pub use platform::{COLUMNS, Cells, File, FileError, Key, Platform, ROWS, SHELF_BYTES, Shelf};
