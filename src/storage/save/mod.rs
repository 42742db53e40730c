//! Saves: their names, their format, their files, and the autosaves. docs/saves.md describes them.

pub mod autosave;
mod directory;
pub mod envelope;
pub mod file;
pub mod format;

pub use autosave::Autosave;
pub use directory::{Directory, SaveName, Slot};
pub use envelope::Envelope;
pub use file::Occupant;
pub use format::{Header, Summary};
