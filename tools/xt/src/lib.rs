//! An IBM PC/XT: an 8088 at 4.77 MHz, a CGA, a mouse, and DOS 3.0 with one floppy drive.
//!
//! The processor is `rsemu`'s. The BIOS and DOS are played by this crate, and a call or a port
//! that an XT lacks is a panic that names it. Nothing depends on the host's clock.

#![forbid(unsafe_code)]

mod bios;
mod clock;
mod disk;
mod dos;
mod loader;
mod machine;
mod memory;
mod mouse;
mod ports;
mod profile;
mod registers;

pub use disk::Disk;
pub use machine::{Event, Xt};
pub use memory::{Memory, linear};
pub use profile::{Cost, Profile, Symbol};
pub use registers::Registers;
