//! A compiler's back end for the 8086: from LLVM's text for a 16-bit target to a DOS executable.
//!
//! A function goes through `llvm`, `lower`, `optimise`, `allocate` with `select`, and `tidy`.
//! `program` takes each function that way, and `pack` makes a file of them.

#![forbid(unsafe_code)]

mod allocate;
mod data;
mod graph;
mod heat;
mod llvm;
mod low;
mod lower;
mod optimise;
mod options;
pub mod pack;
mod program;
mod select;
mod tidy;
mod x86;

pub use heat::{Heat, HeatList};
pub use options::{Optimisation, Optimisations};
pub use pack::link;
