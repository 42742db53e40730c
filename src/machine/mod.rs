//! What a port provides: a console, a disk and memory banks.

mod bank;
mod cells;
mod file;
mod focus;
mod jobs;
mod key;
mod platform;

pub use bank::{BANK_BYTES, Bank};
pub use cells::{COLUMNS, Cells, ROWS};
pub use file::{Cause, File, FileError};
pub use focus::Focus;
pub use jobs::{Banks, Devices, Disk, Machine};
pub use key::Key;
pub use platform::Platform;
