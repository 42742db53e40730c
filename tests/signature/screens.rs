//! Every screen, tune and file that seeded random keys bring about.

use fire_and_sword::host::{Machine, random_keys, script};
use fire_and_sword::rules::{Archive, Dice, Hasher};

const KEYS: usize = 500;

/// A command tail, and the keys that come before the random ones.
const RUNS: [(&str, &str); 12] = [
    ("", ""),
    ("", "t"),
    ("", "n"),
    ("/PLAYER:Anne /SEED:1", ""),
    ("/PLAYER:Anne,master /SEED:2 /SIZE:2 /DIFFICULTY:2 /TERRAIN:forest /FAST", ""),
    ("/PLAYER:Anne /SEED:3 /SIZE:3 /DIFFICULTY:3 /FIGURES /MONO", ""),
    ("/PLAYER:Anne,intermediate /SEED:4 /SIZE:4 /DIFFICULTY:4 /LORDS:6 /C64 /FAST", ""),
    ("/PLAYER:Anne /SEED:5 /SIZE:5 /DIFFICULTY:5 /TERRAIN:alpine /FIGURES /FAST", ""),
    ("/PLAYER:Anne /PLAYER:Bors,master /SEED:6 /DIFFICULTY:3 /FAST", ""),
    ("/PLAYER:Anne /PLAYER:Bors /PLAYER:Cleo /SEED:7 /LORDS:3 /DIFFICULTY:5 /FIGURES", ""),
    ("/WATCH /SEED:8 /DIFFICULTY:4 /FIGURES /TURNS:6", "~9000"),
    ("/WATCH /SEED:9 /LORDS:2 /DIFFICULTY:2", "~40000"),
];

pub fn lines() -> Vec<String> {
    (1..).zip(RUNS).map(|(seed, (tail, opening))| run(seed, tail, opening)).collect()
}

fn run(seed: u32, tail: &str, opening: &str) -> String {
    let mut machine = Machine::default();
    machine.script.extend(script(opening));
    machine.script.extend(random_keys(&mut Dice::new(seed), KEYS));
    let mut ending = machine.run(tail);
    while !machine.script.is_empty() && !tail.contains("/WATCH") {
        ending = machine.run("/LOAD:AUTO");
    }
    let mut tunes = Hasher::default();
    tunes.bytes(&mut format!("{:?}", machine.tones).into_bytes());
    let mut files = Hasher::default();
    files.bytes(&mut format!("{:?}", machine.disk.files).into_bytes());
    format!(
        "{tail:?} {opening:?}: screens {:08X}, tunes {:08X}, files {:08X}, {:?}",
        machine.screens.0, tunes.0, files.0, ending.message
    )
}
