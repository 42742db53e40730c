//! Who may import what, as the table in docs/architecture.md gives it.

#[path = "layers/imports.rs"]
mod imports;

use imports::Imports;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each part of `src`, and the other parts that it may import.
const PARTS: [(&str, &[&str]); 10] = [
    ("base", &[]),
    ("machine", &["base"]),
    ("rules", &["base"]),
    ("ai", &["base", "rules"]),
    ("storage", &["base", "machine", "rules", "ai"]),
    ("cli", &["base", "machine", "rules", "storage"]),
    ("ui", &["base", "machine", "rules", "storage", "cli"]),
    ("session", &["base", "machine", "rules", "ai", "storage", "cli", "ui"]),
    ("ports", &["base", "machine", "ui/content"]),
    ("testkit", &["base", "machine", "rules", "ai", "storage", "cli", "session", "ports/hosted"]),
];

/// The folders within a part, lowest first. A folder imports only from the ranks below its own.
const RANKS: [(&str, &[&[&str]]); 3] = [
    (
        "rules",
        &[
            &["terms"],
            &["state"],
            &["query"],
            &["effects"],
            &["seneschal", "marshall", "chamberlain"],
            &["scenario"],
        ],
    ),
    ("ai", &[&["assess"], &["plan"], &["act"]]),
    (
        "ui",
        &[&["content"], &["toolkit"], &["words"], &["map"], &["screens"], &["story"], &["orders"]],
    ),
];

/// Words that the code of a folder may not hold, whatever it imports.
const FORBIDDEN: [(&str, &[&str]); 7] = [
    ("ai", &["Game"]),
    ("ai/assess", &["Court"]),
    ("ai/plan", &["Court"]),
    ("ui", &["Game", "Court", "Platform", "Disk"]),
    ("storage", &["Cells"]),
    ("session", &["Cells", "COLUMNS"]),
    ("ports", &["testkit", "Player"]),
];

/// Folders that hold nothing of ours.
const BUILT: [&str; 2] = ["target", "node_modules"];

const MOST_FILES_IN_A_FOLDER: usize = 16;
const MOST_INLINING_HINTS: usize = 99;

/// Every Rust file of the project.
fn sources() -> Vec<String> {
    let mut files = Vec::new();
    let mut folders = vec![Path::new(".").to_path_buf()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.ends_with(".rs") {
                files.push(imports::plain(&entry.path()));
            } else if entry.path().is_dir() && !name.starts_with('.') && !BUILT.contains(&&*name) {
                folders.push(entry.path());
            }
        }
    }
    files.sort();
    files
}

fn is_in(file: &str, part: &str) -> bool {
    file.starts_with(&format!("src/{part}/"))
}

fn is_test(file: &str) -> bool {
    file.starts_with("tests/") || file.contains("/tests/") || file.ends_with("/tests.rs")
}

/// Each import in the library, as the file that imports and the file imported.
fn library_imports() -> Vec<(String, String)> {
    let imports = imports::of_crate(Path::new("src/lib.rs"));
    let pairs: Vec<_> = imports
        .iter()
        .flat_map(|(file, others)| others.iter().map(|other| (file.clone(), other.clone())))
        .collect();
    let is_known = |(file, other): &(String, String)| is_in(file, "ai") && is_in(other, "rules");
    assert!(pairs.iter().any(is_known), "imports are no longer being found");
    pairs
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_file_of_the_library_is_in_a_known_part() {
    let known = |file: &String| PARTS.iter().any(|(part, _)| is_in(file, part));
    let mut strays = sources();
    strays.retain(|file| file.starts_with("src/") && file != "src/lib.rs");
    strays.retain(|file| !known(file) && !is_in(file, "released"));
    assert_none(strays);
}

#[test]
fn a_part_imports_only_what_it_may() {
    let mut faults = Vec::new();
    for (file, other) in library_imports() {
        for (part, allowed) in PARTS.iter().filter(|(part, _)| is_in(&file, part)) {
            if !is_in(&other, part) && !allowed.iter().any(|part| is_in(&other, part)) {
                faults.push(format!("{file} imports {other}"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn a_folder_imports_only_from_the_ranks_below_it() {
    let mut faults = Vec::new();
    for (file, other) in library_imports() {
        for (part, ranks) in RANKS {
            let place = |file: &str| {
                ranks.iter().enumerate().find_map(|(rank, folders)| {
                    let holds = |folder: &&&str| is_in(file, &format!("{part}/{folder}"));
                    folders.iter().find(holds).map(|folder| (rank, *folder))
                })
            };
            if let (Some(from), Some(to)) = (place(&file), place(&other))
                && from != to
                && from.0 <= to.0
            {
                faults.push(format!("{file} imports {other}"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn no_part_names_what_is_kept_from_it() {
    let mut faults = Vec::new();
    for file in sources().iter().filter(|file| !is_test(file)) {
        let text = fs::read_to_string(file).unwrap();
        let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code = before_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
        // Every other piece between quotes is a string.
        let words: BTreeSet<&str> = code
            .flat_map(|line| line.split('"').step_by(2))
            .flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'))
            .collect();
        for (_, forbidden) in FORBIDDEN.iter().filter(|(part, _)| is_in(file, part)) {
            let named = forbidden.iter().filter(|word| words.contains(*word));
            faults.extend(named.map(|word| format!("{file} names {word}")));
        }
    }
    assert_none(faults);
}

/// The shortest way from a file back to itself.
fn circle(imports: &Imports, start: &str) -> Option<String> {
    let mut reached = BTreeSet::new();
    let mut ways = std::collections::VecDeque::from([(start, start.to_string())]);
    while let Some((file, way)) = ways.pop_front() {
        for next in imports.get(file).into_iter().flatten() {
            let way = format!("{way} -> {next}");
            if next == start {
                return Some(way);
            }
            if reached.insert(next) {
                ways.push_back((next, way));
            }
        }
    }
    None
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut faults = Vec::new();
    let is_root = |file: &&String| file.ends_with("/lib.rs") || file.ends_with("/main.rs");
    for root in sources().iter().filter(is_root) {
        let imports = imports::of_crate(Path::new(root));
        faults.extend(imports.keys().filter_map(|file| circle(&imports, file)));
    }
    assert_none(faults);
}

#[test]
fn no_folder_is_crowded() {
    let mut counts = BTreeMap::<String, usize>::new();
    for file in sources() {
        let folder = file.rsplit_once('/').map_or("", |(folder, _)| folder);
        *counts.entry(folder.into()).or_default() += 1;
    }
    counts.retain(|_, count| *count > MOST_FILES_IN_A_FOLDER);
    assert_none(counts.iter().map(|(folder, count)| format!("{folder} has {count}")).collect());
}

#[test]
fn hints_against_inlining_are_few_and_each_has_its_reason() {
    let mut hints = 0;
    let mut faults = BTreeSet::new();
    for file in sources() {
        let text = fs::read_to_string(&file).unwrap();
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        for pair in lines.windows(2).filter(|pair| pair[1].starts_with("#[inline(never)]")) {
            hints += 1;
            if !pair[0].starts_with("// ") && !pair[1].contains("// ") {
                faults.insert(format!("{file} has a hint with no `//` reason above or beside it"));
            }
        }
    }
    assert_none(faults.into_iter().collect());
    assert!(hints <= MOST_INLINING_HINTS, "{hints} hints");
}
