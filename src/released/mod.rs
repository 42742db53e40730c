//! The public paths that a release promised, and thin adapters for what has since changed shape.

mod command_line;
pub(crate) mod events;
mod host_storage;
mod names;
mod paths;

pub use paths::*;
