//! Turns the game into YINIT.EXE and its floppies.

#![forbid(unsafe_code)]

pub mod compile;
pub mod dist;
pub mod floppy;
mod manual;
pub mod pack;
pub mod tools;

use std::path::{Path, PathBuf};

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the crate is inside the workspace")
}

pub fn target_directory() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}
