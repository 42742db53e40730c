//! `cargo benchmark`: the tables of docs/performance.md. It fails if a target is missed.

#![forbid(unsafe_code)]

mod hands;
mod start;
mod table;
mod turns;

use std::process::ExitCode;
use table::{Computer, Table};

/// Some rows of the tables.
struct Group {
    name: &'static str,
    about: &'static str,
    measure: fn(&mut Table),
}

const GROUPS: [Group; 11] = [
    Group { name: "default", about: "turns of the default game", measure: turns::default_game },
    Group { name: "small", about: "turns of six hard lords on size 1", measure: turns::small },
    Group { name: "large", about: "the same on size 5", measure: turns::large },
    Group { name: "start", about: "unpacking and the title screen", measure: start::starting },
    Group { name: "world", about: "making worlds", measure: start::worlds },
    Group { name: "cursor", about: "cursor keys", measure: hands::cursor },
    Group { name: "aim", about: "keys for a go-to and in the overview", measure: hands::aiming },
    Group { name: "orders", about: "an order, undo and saving", measure: hands::orders },
    Group { name: "claim", about: "paths for pieces on Claim", measure: hands::claiming },
    Group { name: "stack", about: "the deepest stack with a human", measure: hands::stack },
    Group { name: "sizes", about: "the EXE, its memory and a save", measure: start::sizes },
];

fn print_usage() {
    eprintln!("usage: cargo benchmark [dosbox | 8088] [quick] [GROUP...]\n");
    eprintln!("  {:10}one game or world where there would be several", "quick");
    for group in GROUPS {
        eprintln!("  {:10}{}", group.name, group.about);
    }
}

fn main() -> ExitCode {
    let mut computers = Vec::new();
    let mut groups = Vec::new();
    let mut is_quick = false;
    for word in std::env::args().skip(1) {
        match (word.as_str(), GROUPS.iter().find(|group| group.name == word)) {
            (_, Some(group)) => groups.push(group),
            ("dosbox", _) => computers.push(Computer::Dosbox),
            ("8088", _) => computers.push(Computer::Xt),
            ("quick", _) => is_quick = true,
            _ => {
                print_usage();
                return ExitCode::FAILURE;
            }
        }
    }
    if computers.is_empty() {
        computers = vec![Computer::Dosbox, Computer::Xt];
    }
    if groups.is_empty() {
        groups.extend(&GROUPS);
    }
    let mut table = Table::begin(computers, is_quick);
    for group in groups {
        (group.measure)(&mut table);
    }
    table.end();
    if table.misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
