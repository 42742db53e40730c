//! Runs Cargo for the DOS target.

use crate::{root, target_directory, tools};
use anyhow::{Context, Result};
use linker::pack::Exe;
use linker::{HeatList, Optimisation, Optimisations};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// The game's binary in `Cargo.toml`.
pub const GAME: &str = "yinit-dos";
/// The binary that the tests of the PC layer run.
pub const PROBE: &str = "probe-dos";

/// While this variable is set, arithmetic that wraps stops the program, as it does in host tests.
pub const OVERFLOW_CHECKS: &str = "OVERFLOW_CHECKS";
/// This variable names optimisations of the back end to switch off, with commas between.
const WITHOUT: &str = "WITHOUT_OPTIMISATIONS";

/// A target that rustc knows, whose pointers have 16 bits as the 8086's do.
const TARGET: &str = "msp430-none-elf";

/// `cargo <verb>` for DOS. That needs unstable flags, and `core` built from source.
pub fn cargo_for_dos(verb: &str) -> Result<Command> {
    let mut cargo = tools::cargo(verb);
    cargo.args(["--package=fire-and-sword", "--features=dos", "--profile=dos", "--target", TARGET]);
    cargo.args(["-Zbuild-std=core", "-Zbuild-std-features=optimize_for_size"]);
    // Either variable would replace the flags in .cargo/config.toml.
    cargo.env("RUSTC_BOOTSTRAP", "1").env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    tools::find_rust_source(&mut cargo)?;
    Ok(cargo)
}

/// The file that names the functions to be compiled for speed.
pub fn heat_list() -> PathBuf {
    root().join("tools/xtask/heat.txt")
}

/// A file beside Cargo's own output.
fn product(binary: &str, overflow_checks: bool, extension: &str) -> PathBuf {
    let kind = if overflow_checks { "-checked" } else { "" };
    target_directory().join(TARGET).join("dos").join(format!("{binary}{kind}.{extension}"))
}

/// Compiles a DOS binary of the root package as far as LLVM's text.
fn emit_ir(binary: &str, overflow_checks: bool) -> Result<String> {
    let path = product(binary, overflow_checks, "ll");
    let mut cargo = cargo_for_dos("rustc")?;
    if overflow_checks {
        cargo.arg("--config=profile.dos.package.fire-and-sword.overflow-checks=true");
    }
    cargo.args(["--quiet", "--bin", binary, "--"]);
    tools::run(cargo.arg(format!("--emit=llvm-ir={}", path.display())))?;
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

fn optimisations() -> Result<Optimisations> {
    let mut wanted = Optimisations::ALL;
    for name in std::env::var(WITHOUT).unwrap_or_default().split_terminator(',') {
        let named = Optimisation::EACH.into_iter().find(|it| format!("{it:?}") == name);
        let unknown = || format!("{WITHOUT} names {name}, and not one of {:?}", Optimisation::EACH);
        wanted = wanted.without(named.with_context(unknown)?);
    }
    Ok(wanted)
}

/// Builds a DOS binary of the root package, and writes its ELF file.
pub fn build(binary: &str) -> Result<Exe> {
    let overflow_checks = std::env::var_os(OVERFLOW_CHECKS).is_some();
    let ir = emit_ir(binary, overflow_checks)?;
    let heat = HeatList::parse(&fs::read_to_string(heat_list())?)?;
    let exe = linker::link(&ir, optimisations()?, &heat);
    let exe = exe.with_context(|| format!("the back end refuses {binary}"))?;
    fs::write(product(binary, overflow_checks, "elf"), &exe.elf)?;
    Ok(exe)
}
