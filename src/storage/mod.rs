//! What the game keeps: saves, preferences, the hall of fame and the CSV report on the disk, and
//! snapshots and the history in the memory banks.
//!
//! Every file but the report passes through `Bank::File`, and is replaced by `atomic`.

mod atomic;
pub mod crc;
mod fame;
mod fault;
pub mod history;
pub mod lines;
pub mod players;
mod preferences;
pub mod report;
pub mod save;
pub mod scenario;
pub mod snapshot;
#[cfg(test)]
mod tests;

pub use atomic::Care;
pub use fame::{Feat, Hall, Roll, Terms};
pub use fault::Fault;
pub use preferences::{Preferences, Speed};
pub use save::{Directory, SaveName, Slot, Summary};
