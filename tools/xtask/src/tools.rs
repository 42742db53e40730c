//! Finds the programs that the commands need, and installs those that are missing.

use crate::{root, target_directory};
use anyhow::{Context, Result, bail, ensure};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Without a network, rustup waits for ever.
const PATIENCE: Duration = Duration::from_secs(90);
const CONDA_SOURCE: &str = "rust-src=1.95.0";
const SOURCE: &str = "lib/rustlib/src/rust/library";

/// A program, and the packages that have it, by their Debian names.
pub type Tool = (&'static str, &'static str);
pub const DOSBOX: Tool = ("dosbox", "dosbox");
pub const NASM: Tool = ("nasm", "nasm");
pub const FAKETIME: Tool = ("faketime", "faketime");
pub const FSCK: Tool = ("fsck.fat", "dosfstools");
pub const MTOOLS: Tool = ("mtype", "mtools");
pub const BOCHS: Tool = ("bochs", "bochs bochs-term bochsbios vgabios");

pub fn cargo(verb: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root()).arg(verb);
    cargo
}

pub fn run(command: &mut Command) -> Result<()> {
    let words = || {
        let words = [command.get_program()].into_iter().chain(command.get_args());
        words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
    };
    let words = words();
    let status = command.status().with_context(|| format!("cannot run `{words}`"))?;
    ensure!(status.success(), "`{words}` failed");
    Ok(())
}

/// Looks on the PATH, and where a system keeps `fsck.fat` from its ordinary users.
pub fn find(program: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let directories = std::env::split_paths(&path).chain(["/usr/sbin".into(), "/sbin".into()]);
    let name = format!("{program}{}", std::env::consts::EXE_SUFFIX);
    directories.map(|directory| directory.join(&name)).find(|file| file.is_file())
}

/// Runs a command for no longer than [`PATIENCE`]. The caller looks at what it achieved.
fn attempt(program: &str, arguments: &[&str]) {
    eprintln!("Running {program} {}", arguments.join(" "));
    let mut command = Command::new(program);
    let Ok(mut child) = command.args(arguments).current_dir(root()).stdin(Stdio::null()).spawn()
    else {
        return;
    };
    let start = Instant::now();
    while matches!(child.try_wait(), Ok(None)) && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(100));
    }
    let _ = child.kill();
    let _ = child.wait();
}

/// Makes sure of `cargo fmt` or `cargo clippy`.
pub fn install_component(verb: &str, component: &str) -> Result<()> {
    let works = || cargo(verb).arg("--version").output().is_ok_and(|it| it.status.success());
    if !works() {
        attempt("rustup", &["component", "add", component]);
        ensure!(works(), "{component} is missing. Run: rustup component add {component}");
    }
    Ok(())
}

/// Makes sure that `cargo` can build `core`: from rustup's source, or else conda-forge's.
pub fn find_rust_source(cargo: &mut Command) -> Result<()> {
    let sysroot =
        Command::new("rustc").args(["--print", "sysroot"]).current_dir(root()).output()?;
    let own = PathBuf::from(String::from_utf8(sysroot.stdout)?.trim()).join(SOURCE);
    let prefix = target_directory().join("rust-src");
    let spare = prefix.join(SOURCE);
    if !own.is_dir() && !spare.is_dir() {
        attempt("rustup", &["component", "add", "rust-src"]);
        let conda = ["micromamba", "mamba", "conda"].into_iter().find(|it| find(it).is_some());
        if let (false, Some(conda)) = (own.is_dir(), conda) {
            let prefix = prefix.to_string_lossy();
            attempt(
                conda,
                &["create", "-qy", "--no-deps", "-p", &prefix, "-c", "conda-forge", CONDA_SOURCE],
            );
        }
    }
    if !own.is_dir() {
        ensure!(spare.is_dir(), "Rust's source is missing. Run: rustup component add rust-src");
        cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", spare);
    }
    Ok(())
}

/// Installs the tools that are missing, or fails with the one command that will.
pub fn install(tools: &[Tool]) -> Result<()> {
    let missing = tools.iter().filter(|(program, _)| find(program).is_none());
    let packages: Vec<_> = missing.map(|&(_, package)| package).collect();
    if packages.is_empty() {
        return Ok(());
    }
    let packages = packages.join(" ");
    let managers = [
        ("apt-get", "apt-get update -qq; apt-get install -qqy --no-install-recommends"),
        ("dnf", "dnf install -y"),
        ("pacman", "pacman -S --needed --noconfirm"),
        ("zypper", "zypper install -y"),
        ("brew", "brew install"),
    ];
    let Some((manager, install)) = managers.into_iter().find(|it| find(it.0).is_some()) else {
        bail!("Install these and put them on the PATH: {packages}");
    };
    let library = if manager == "apt-get" { "faketime" } else { "libfaketime" };
    let script = format!("{install} {}", packages.replace("faketime", library));
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    let shell: &[_] = if is_root || manager == "brew" { &["sh"] } else { &["sudo", "-n", "sh"] };
    eprintln!("Installing {packages}");
    let mut command = Command::new(shell[0]);
    command.args(&shell[1..]).args(["-c", &script]).env("DEBIAN_FRONTEND", "noninteractive");
    let _ = command.stdout(Stdio::null()).status();
    let advice = if shell.len() == 1 { script } else { format!("sudo sh -c '{script}'") };
    ensure!(
        tools.iter().all(|it| find(it.0).is_some()),
        "{packages} must be installed. Run: {advice}"
    );
    Ok(())
}
