//! Chooses the 8086's instructions for one low instruction, wherever its variables live.
//!
//! No template asks for a variable to be in a certain place. It borrows the registers that it needs,
//! and those that are in use are pushed and popped around it. Where even that will not do, it fails,
//! and the allocator avoids that choice of places. None fails while all variables are in memory.

mod arithmetic;
mod calls;
mod emitter;
mod instruction;
mod moves;
mod products;

pub use emitter::{Emitter, Weight};
pub use instruction::Selection;
