//! Reads the text of LLVM's intermediate representation, for a target with 16-bit pointers.

mod instructions;
mod module;
mod parse;
mod tokens;
mod types;
mod values;

pub use module::*;
pub use parse::parse;
pub use types::Type;
