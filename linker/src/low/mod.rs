//! The low form of a function: bytes and words in any number of variables, in operations that the
//! 8086 nearly has.

mod code;
mod convention;
mod live;

pub use code::*;
pub use convention::{Convention, Passing, Style};
pub use live::{Conflicts, Liveness};
