//! Turns the map's pictures and the built-in scenarios into what the EXE holds.

#[path = "tools/content/pairs.rs"]
mod pairs;
#[path = "tools/content/picture.rs"]
mod picture;
#[path = "tools/content/scenarios.rs"]
mod scenarios;
#[path = "tools/content/tiles.rs"]
mod tiles;

use std::path::PathBuf;
use std::{env, fs};

const TILES: &str = "src/ui/content/tiles.txt";
const SCENARIOS: &str = "src/ui/content/scenarios";

fn main() {
    println!("cargo::rerun-if-changed={TILES}");
    println!("cargo::rerun-if-changed={SCENARIOS}");
    let source = fs::read_to_string(TILES).expect("the pictures can be read");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo names a folder"));
    let (packed, bounds) = scenarios::compile(SCENARIOS.as_ref());
    fs::write(out.join("scenarios.bin"), packed).expect("the scenarios can be written");
    fs::write(out.join("scenarios.rs"), bounds).expect("their bounds can be written");
    fs::write(out.join("tiles.rs"), tiles::compile(&source)).expect("the glyphs can be written");
}
