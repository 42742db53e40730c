//! Runs Cargo for the DOS target.

use crate::{root, target_directory, tools};
use anyhow::{Context, Result};
use linker::pack::{self, Exe};
use std::process::Command;

/// The game's binary in `Cargo.toml`.
pub const GAME: &str = "yinit-dos";
/// The binary that the tests of the PC layer run.
pub const PROBE: &str = "probe-dos";

/// `cargo <verb>` for DOS. A target of one's own needs unstable flags, and `core` built
/// from source.
pub fn cargo_for_dos(verb: &str) -> Result<Command> {
    let mut cargo = tools::cargo(verb);
    cargo.args(["--package=fire-and-sword", "--features=dos", "--profile=dos"]);
    cargo.args([
        "-Zjson-target-spec",
        "-Zbuild-std=core",
        "-Zbuild-std-features=optimize_for_size",
    ]);
    cargo.arg("--target").arg(root().join("linker/i386-dos.json"));
    // Either variable would replace the flags in .cargo/config.toml.
    cargo.env("RUSTC_BOOTSTRAP", "1").env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    tools::find_rust_source(&mut cargo)?;
    Ok(cargo)
}

/// Compiles and packs a DOS binary of the root package.
pub fn build(binary: &str) -> Result<Exe> {
    tools::run(cargo_for_dos("build")?.args(["--quiet", "--bin", binary]))?;
    let elf = std::fs::read(target_directory().join("i386-dos/dos").join(binary))?;
    pack::pack(&elf).with_context(|| format!("the packer refuses {binary}"))
}
