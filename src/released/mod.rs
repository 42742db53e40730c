//! The public paths that a release promised, and thin adapters for what has since changed shape.

mod paths;

pub use paths::*;
