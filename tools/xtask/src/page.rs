//! Builds and checks the page that holds the whole game.

use crate::tools::{self, Tool, run};
use crate::{root, target_directory};
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

const NAME: &str = "fire-and-sword.html";
const LARGEST: usize = 700_000;
const BINARY: &str = "yinit-web";
const TARGET: &str = "wasm32v1-none";

const BINARYEN: Tool = ("wasm-opt", "binaryen");
const CHROMIUM: Tool = ("chromium", "chromium");
const NPM: Tool = ("npm", "npm");

fn sources() -> PathBuf {
    root().join("src/ports/web")
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// `cargo <verb>` for the browser. `core` is built from source, as it is for DOS.
fn cargo_for_web(verb: &str) -> Result<Command> {
    let mut cargo = tools::cargo(verb);
    cargo.args(["--package=fire-and-sword", "--features=web", "--profile=web", "--quiet"]);
    cargo.args(["-Zbuild-std=core", "--target", TARGET, "--bin", BINARY]);
    cargo.env("RUSTC_BOOTSTRAP", "1").env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    tools::find_rust_source(&mut cargo)?;
    Ok(cargo)
}

/// The game as gzipped WebAssembly, rewritten so that it can stop in `wait` and go on later.
fn program() -> Result<Vec<u8>> {
    tools::install(&[BINARYEN])?;
    run(&mut cargo_for_web("build")?)?;
    let compiled = target_directory().join(TARGET).join("web").join(BINARY).with_extension("wasm");
    let resumable = compiled.with_extension("resumable.wasm");
    let mut rewrite = Command::new(BINARYEN.0);
    rewrite.args(["--asyncify", "--pass-arg=asyncify-imports@page.wait", "--optimize-level=1"]);
    run(rewrite.arg(compiled).arg("-o").arg(&resumable))?;
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&fs::read(resumable)?)?;
    Ok(packer.finish()?)
}

/// Adds a module to the script, after those that it imports. They all share one scope there.
fn gather(name: &str, gathered: &mut Vec<String>, script: &mut String) -> Result<()> {
    if gathered.iter().any(|known| known == name) {
        return Ok(());
    }
    gathered.push(name.into());
    for line in read(&sources().join("script").join(name))?.lines() {
        if line.starts_with("import ") {
            let other = line.split('"').nth(1).context("an import must be on one line")?;
            gather(other, gathered, script)?;
        } else {
            script.push_str(line);
            script.push('\n');
        }
    }
    Ok(())
}

fn assemble(program: &[u8]) -> Result<String> {
    let mut script = String::new();
    gather("./main.js", &mut Vec::new(), &mut script)?;
    let style = read(&sources().join("page.css"))?;
    let parts = [
        (r#"<link rel="stylesheet" href="page.css" />"#, format!("<style>\n{style}</style>")),
        (r#" src="script/main.js">"#, format!(">\n{script}")),
        ("{licence}", read(&sources().join("font/OFL.txt"))?),
        ("{font}", BASE64_STANDARD.encode(fs::read(sources().join("font/cp437.f16"))?)),
        ("{program}", BASE64_STANDARD.encode(program)),
    ];
    let mut page = read(&sources().join("page.html"))?;
    for (gap, part) in parts {
        ensure!(page.matches(gap).count() == 1, "page.html must have {gap} once");
        page = page.replace(gap, &part);
    }
    ensure!(page.len() <= LARGEST, "{NAME} has {} bytes, and may have {LARGEST}", page.len());
    Ok(page)
}

/// Builds the page, and returns where it is.
pub fn write() -> Result<PathBuf> {
    let directory = target_directory().join("dist");
    let file = directory.join(NAME);
    fs::create_dir_all(directory)?;
    fs::write(&file, assemble(&program()?)?)?;
    Ok(file)
}

/// The address of a page on disk, with YINIT's options after the `#`.
fn address(page: &Path, options: &[&str]) -> String {
    const KEPT: &[u8] = b"/:,=._-";
    let escape = |text: &str| -> String {
        let escape_byte = |byte: u8| match byte.is_ascii_alphanumeric() || KEPT.contains(&byte) {
            true => char::from(byte).to_string(),
            false => format!("%{byte:02X}"),
        };
        text.bytes().map(escape_byte).collect()
    };
    let quote = |it: &&str| if it.contains(' ') { format!("\"{it}\"") } else { it.to_string() };
    let options: Vec<_> = options.iter().map(quote).collect();
    let path = page.to_string_lossy().replace('\\', "/");
    format!("file:///{}#{}", escape(path.trim_start_matches('/')), escape(&options.join(" ")))
}

/// Opens the page in the player's browser.
pub fn play(options: &[&str]) -> Result<()> {
    let address = address(&write()?, options);
    // A desktop drops the options from a file's address, but a browser follows this to them.
    let door = target_directory().join("start.html");
    fs::write(&door, format!(r#"<meta http-equiv="refresh" content="0; url={address}">"#))?;
    eprintln!("Opening {address}");
    open::that_detached(door).context("no browser would start; open that address in one")
}

fn npm() -> Command {
    let mut npm = Command::new(NPM.0);
    npm.current_dir(sources());
    npm
}

/// Installs all that building and checking the page need.
pub fn install() -> Result<()> {
    tools::install(&[BINARYEN, CHROMIUM, NPM])?;
    run(npm().args(["ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]))
}

/// Lints the port, and tests the page in Chromium beside the terminal's game. Both must be built,
/// and [`install`] must have run.
pub fn verify() -> Result<()> {
    run(cargo_for_web("clippy")?.args(["--", "--deny=warnings"]))?;
    run(npm().args(["run", "lint"]))?;
    let page = target_directory().join("dist").join(NAME);
    let terminal_game = target_directory().join("debug/yinit");
    let chromium = tools::find(CHROMIUM.0).context("chromium is not on the PATH")?;
    run(npm().arg("test").env("PAGE", page).env("YINIT", terminal_game).env("CHROMIUM", chromium))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_carries_any_path_and_options() {
        let address = address(Path::new("/my games/#1.html"), &["/SEED:7", "/PLAYER:Zoé B"]);
        assert_eq!(address, "file:///my%20games/%231.html#/SEED:7%20%22/PLAYER:Zo%C3%A9%20B%22");
    }

    #[test]
    fn a_page_past_the_limit_is_refused() {
        assert!(assemble(&[0; 1000]).is_ok());
        let refusal = assemble(&vec![0; LARGEST]).unwrap_err().to_string();
        assert!(refusal.ends_with("may have 700000"), "{refusal}");
    }
}
