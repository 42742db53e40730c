//! `cargo play`, `cargo verify`, `cargo dist` and `cargo sizes`.

#![forbid(unsafe_code)]

/// As `println!`, which would panic in `cargo sizes | head`.
macro_rules! tell {
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}

mod sizes;

use anyhow::{Result, bail};
use linker::pack::Exe;
use std::fs;
use std::process::{Command, ExitCode};
use xtask::tools::{self, BOCHS, DOSBOX, FAKETIME, FSCK, MTOOLS, NASM, cargo, run};
use xtask::{compile, dist, dosbox, page, play, root, target_directory};

const USAGE: &str = "usage: cargo play [--web] [YINIT's options] | cargo verify [--web] \
    | cargo dist | cargo sizes [address]";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let Err(error) = obey(&arguments) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn obey(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["play", "--web", options @ ..] => page::play(options),
        ["verify", "--web"] => verify_page(),
        ["play", options @ ..] => play(options),
        ["verify"] => verify(),
        ["dist"] => write_dist(),
        ["sizes"] => build().map(|exe| sizes::print_tables(&exe)),
        ["sizes", address] => sizes::print_place(&build()?, address),
        _ => bail!(USAGE),
    }
}

fn build() -> Result<Exe> {
    let exe = compile::build(compile::GAME)?;
    tell!("{}", sizes::summary(&exe));
    Ok(exe)
}

fn write_dist() -> Result<()> {
    let (exe, directory) = (build()?, target_directory().join("dist"));
    fs::create_dir_all(&directory)?;
    for (name, bytes) in dist::files(&exe)? {
        fs::write(directory.join(name), bytes)?;
    }
    page::write()?;
    tell!("{}\nWrote {}", dist::Needs::of(&exe)?.check()?, directory.display());
    Ok(())
}

/// The saves are kept outside `target`, so that `cargo clean` spares them.
fn play(options: &[&str]) -> Result<()> {
    let dosbox = dosbox::find_or_install()?;
    let directory = root().join(".play");
    for line in play::prepare(&directory, &dist::disk_files(&build()?)?, options)? {
        tell!("{line}");
    }
    run(Command::new(dosbox).args(["-conf", play::SETTINGS]).current_dir(directory))
}

fn verify() -> Result<()> {
    let mut needed = vec![DOSBOX, NASM, FAKETIME, FSCK, MTOOLS];
    needed.extend(
        std::env::var_os("DOS_BOOT_IMAGE").is_some_and(|name| !name.is_empty()).then_some(BOCHS),
    );
    tools::install(&needed)?;
    tools::install_component("fmt", "rustfmt")?;
    tools::install_component("clippy", "clippy")?;
    // Fetching a browser is mostly waiting, so it goes on while the code is checked.
    let browser = std::thread::spawn(page::install);
    let everything = ["--workspace", "--locked", "--features=arena"];
    let strict = ["--", "--deny=warnings"];
    let check = || {
        run(cargo("fmt").args(["--all", "--check"]))?;
        run(cargo("clippy").args(everything).arg("--all-targets").args(strict))?;
        let binaries = ["--bin", compile::GAME, "--bin", compile::PROBE];
        run(compile::cargo_for_dos("clippy")?.args(binaries).args(strict))
    };
    let checked = check();
    let Ok(installed) = browser.join() else { bail!("the page's tools could not be installed") };
    checked.and(installed)?;
    write_dist()?;
    let tested = run(cargo("test").args(everything).arg("--no-fail-fast"));
    // A sum can wrap in 16 bits that does not on the host. The slow games on the 8088 are left out,
    // as they compare every result with the host's.
    let mut again = cargo("test");
    again.args(everything).args(["--test=game", "--", "--skip=twin::", "--skip=on_the_8088"]);
    let tested_with_checks = run(again.env(compile::OVERFLOW_CHECKS, "1"));
    page::verify().and(tested).and(tested_with_checks)
}

fn verify_page() -> Result<()> {
    page::install()?;
    run(cargo("build").args(["--quiet", "--bin", "yinit"]))?;
    page::write()?;
    page::verify()
}
