//! Turns the built-in scenarios into what the EXE holds.

use crate::pairs;
use std::fs;
use std::path::Path;

/// Gives the packed bytes, and Rust source that says where each scenario lies in them.
/// They are in the order of their files' names.
pub fn compile(folder: &Path) -> (Vec<u8>, String) {
    let entries = fs::read_dir(folder).expect("the scenarios can be listed");
    let mut paths: Vec<_> =
        entries.map(|entry| entry.expect("a scenario is listed").path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "scn"));
    paths.sort();
    let mut texts: Vec<Vec<u8>> = paths.iter().map(|path| statements(path)).collect();
    let mut packed = pairs::pack(&mut texts);
    let mut bounds = vec![packed.len()];
    for text in texts {
        packed.extend(text);
        bounds.push(packed.len());
    }
    let source = format!(
        "const BOUNDS: [u16; {}] = {bounds:?};\nconst DEPTH: usize = {};\n",
        bounds.len(),
        pairs::DEPTH
    );
    (packed, source)
}

/// A scenario without its comments, blank lines and indents, which the game would pass over.
fn statements(path: &Path) -> Vec<u8> {
    let text = fs::read_to_string(path).expect("a scenario can be read");
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.collect::<Vec<_>>().join("\n").into_bytes()
}
