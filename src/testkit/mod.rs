//! The machine in memory that tests and soak runs play on. It is no part of YINIT.EXE.

mod archives;
mod disk;
mod link;
mod machine;
mod monkey;
mod player;
mod script;
#[cfg(test)]
mod tests;

pub use archives::{Reader, Writer};
pub use disk::{Disk, Mishap, Outcome};
pub use machine::Machine;
pub use monkey::{monkey, random_keys};
pub use player::Player;
pub use script::script;
