//! What a port provides: a console, a disk and memory banks.

mod bank;
mod cells;
mod file;
#[allow(dead_code)]
mod jobs;
mod key;
mod platform;

pub use bank::{BANK_BYTES, BANK_BYTES as SHELF_BYTES, Bank, Bank as Shelf};
pub use cells::{COLUMNS, Cells, ROWS};
pub use file::{Cause, File, FileError};
#[allow(unused_imports)]
pub use jobs::{Banks, Devices, Disk, Machine};
pub use key::Key;
pub use platform::Platform;
