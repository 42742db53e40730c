//! The 8086: its registers and instructions, their bytes and costs, and an assembler.

mod assemble;
mod check;
mod effects;
mod encode;
mod instruction;
mod registers;

pub use assemble::{Names, Source, assemble, split_routines};
pub use check::check_is_8086;
pub use instruction::*;
pub use registers::{Register, Registers, Size};
