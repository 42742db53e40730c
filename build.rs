//! Turns the map's pictures into what the EXE holds.

#[path = "tools/content/picture.rs"]
mod picture;
#[path = "tools/content/tiles.rs"]
mod tiles;

use std::path::PathBuf;
use std::{env, fs};

const TILES: &str = "src/ui/content/tiles.txt";

fn main() {
    println!("cargo::rerun-if-changed={TILES}");
    let source = fs::read_to_string(TILES).expect("the pictures can be read");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo names a folder"));
    fs::write(out.join("tiles.rs"), tiles::compile(&source)).expect("the glyphs can be written");
}
