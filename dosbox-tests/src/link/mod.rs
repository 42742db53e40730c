//! The ways into each kind of PC.

mod agent;
mod emulated;
mod emulator;
mod original;
mod protocol;

pub use emulated::Emulated;
pub use original::Original;
pub use protocol::{Link, Registers, Report, State};
