//! Builds the game for DOS, and makes the floppies, the manual and the zip that are shipped.

#![forbid(unsafe_code)]

pub mod compile;
pub mod dist;
pub mod dosbox;
pub mod floppy;
mod manual;
pub mod page;
pub mod play;
pub mod tools;
mod workspace;

pub use workspace::{root, target_directory};
