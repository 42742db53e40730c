//! Under the same random keys, YINIT.EXE on an 8088 shows the host's cells and writes its files.

use dosbox_tests::twin::{Twins, is_on_an_xt};
use fire_and_sword::host::{random_keys, script};
use fire_and_sword::rules::Dice;
use std::collections::{BTreeMap, BTreeSet};

/// Set this variable to a number to try other keys than the usual ones.
const OTHER_SEED: &str = "TWIN_SEED";

/// Types so many random keys, and starts the game again whenever they leave it.
fn assert_alike(options: &str, seed: u32, keys: usize) {
    let seed = seed + std::env::var(OTHER_SEED).map_or(0, |seed| seed.parse().unwrap());
    let options = format!("{options} /SEED:{seed}");
    let mut twins = Twins::start(&options, BTreeMap::new());
    let mut screens = BTreeSet::new();
    for key in random_keys(&mut Dice::new(seed), keys) {
        if !twins.is_running() {
            twins = Twins::start(&options, twins.host().disk.files.clone());
        }
        twins.step(key.filter(|&key| is_on_an_xt(key)));
        screens.insert(twins.host().text());
    }
    assert!(screens.len() > keys / 10, "only {} screens were compared", screens.len());
    let files = &twins.host().disk.files;
    assert!(files.keys().any(|name| name.ends_with(".SAV")), "no save was compared");
}

#[test]
fn one_human_against_a_computer_lord() {
    assert_alike("/PLAYER:Anne /LORDS:2", 1, 400);
}

#[test]
fn two_humans_with_every_rule_on_the_largest_world() {
    let lords = "/PLAYER:Anne,master /PLAYER:Bors /LORDS:2";
    assert_alike(&format!("{lords} /SIZE:5 /DIFFICULTY:5 /FIGURES /FAST /MONO"), 2, 400);
}

#[test]
fn a_watched_game_and_the_screens_after_it() {
    let mut twins = Twins::start("/WATCH /LORDS:1 /TERRAIN:steppes /SEED:1", BTreeMap::new());
    let mut has_chronicle = false;
    for key in script("~2 ENTER").into_iter().cycle().take(3000) {
        if !twins.is_running() {
            break;
        }
        twins.step(key);
        has_chronicle |= twins.host().shows("chronicle");
    }
    assert!(has_chronicle, "{}", twins.host().text());
}
