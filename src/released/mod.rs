//! The public paths that a release promised, and thin adapters for what has since changed shape.

mod command_line;
mod host_storage;
mod paths;

pub use paths::*;
