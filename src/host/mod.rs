//! What needs the standard library, and so is no part of YINIT.EXE: the machine that tests and
//! soak runs play on, and the parts that it shares with the terminal.

mod archives;
mod disk;
mod machine;
mod memory;
mod monkey;
mod player;
mod script;
#[cfg(test)]
mod tests;
mod unicode;

pub use archives::{Reader, Writer};
pub use disk::{Disk, Mishap, Outcome};
pub use machine::Machine;
pub use memory::{Shelves, read_book};
pub use monkey::{monkey, random_keys};
pub use player::Player;
pub use script::script;
pub use unicode::{glyph, printable, typed_byte};
