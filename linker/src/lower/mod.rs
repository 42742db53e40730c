//! From a function of LLVM's to its low form.

mod arithmetic;
mod bounds;
mod builder;
mod calls;
mod checks;
mod control;
mod integers;
mod intrinsics;
mod locals;
mod lowering;
mod memory;
mod products;

pub use lowering::{Surroundings, lower};
