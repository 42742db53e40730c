//! What the game keeps on disk: saves, preferences, the hall of fame and the CSV report.
//!
//! All but the report pass through `Shelf::File`, and are replaced by one safe swap.

mod crc;
mod fame;
mod fault;
pub(crate) mod history;
mod lines;
mod place;
pub mod players;
mod preferences;
mod report;
mod save;
mod swap;
#[cfg(test)]
mod tests;

pub use crc::checksum;
pub use fame::{Feat, Hall};
pub use place::{Place, Slot};
pub use preferences::{Preferences, Speed};
pub use report::{Report, Row};
pub use save::{
    HEADER_BYTES, Loaded, SAVE_BYTES, Summary, VERSION, damaged, load, peek, save, save_as,
};

/// Whether paths have drives and text files are in code page 437.
const DOS: bool = !cfg!(unix);
