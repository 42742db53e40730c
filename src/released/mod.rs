//! The public paths that a release promised, and thin adapters for what has since changed shape.

mod command_line;
pub(crate) mod events;
mod host_storage;
mod names;
mod paths;
mod save_files;
mod text_files;

pub use paths::*;
