//! Random keys through the real screens, for the soak run and its quick test.

use super::machine::Machine;
use super::script::script;
use crate::machine::Key;
use crate::rules::{Dice, Level, Mix};
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

/// Runs of keys that get something done, as single random keys seldom would.
const HABITS: [&str; 33] = [
    "q y ENTER",
    "q y ENTER",
    "q y SPACE ENTER SPACE",
    "ENTER",
    "SPACE",
    "y",
    "n x",
    "n x",
    "n z",
    "n e",
    "n RIGHT a y x",
    "n DOWN a k x",
    "n LEFT a s",
    "n UP a w",
    "n UP a a",
    "n c v v",
    "v LEFT ENTER",
    "& b b 9 ENTER ENTER",
    "& a c b ENTER",
    "n INS RIGHT 3",
    "n ENTER UP LEFT 4",
    "n g DOWN*9 RIGHT*7 ENTER",
    "n * a",
    "* g",
    "n * f LEFT*8 ENTER",
    "u u y",
    "j r ~30",
    "RIGHT f",
    "F2 1 y",
    "s 2 y",
    "l 2",
    "1 2 ENTER",
    "~9",
];

/// About so many keys.
pub fn random_keys(dice: &mut Dice, count: usize) -> Vec<Option<Key>> {
    let others =
        script("ESC TAB BACKSPACE INS DEL CENTRE CTRL HOME END PGUP PGDN F1 F3 F9 ^Z ^Y ^S");
    let mut keys = vec![];
    while keys.len() < count {
        let (column, row) = (dice.below(80) as u8, dice.below(25) as u8);
        match dice.below(20) {
            0..9 => keys.extend(script(HABITS[dice.below(HABITS.len() as u32) as usize])),
            9..13 => keys.push(Some(Key::Char(b'a' + dice.below(26) as u8))),
            13 => keys.push(Some(Key::Char(b' ' + dice.below(224) as u8))),
            14 => keys.push(Some(Key::Pad(dice.below(10) as u8))),
            15 => keys.push(Some(Key::Click(column, row))),
            16 => keys.push(Some(if column < 20 {
                Key::RightClick(column, row)
            } else {
                Key::Click(column, 23)
            })),
            _ => keys.push(others[dice.below(others.len() as u32) as usize]),
        }
    }
    keys
}

fn random_options(dice: &mut Dice) -> String {
    let humans = [0, 1, 1, 1, 2, 3][dice.below(6) as usize];
    let mut tail = format!("/SEED:{} /LORDS:{}", dice.roll(), humans.max(1 + dice.below(6)));
    tail += &format!(
        " /SIZE:{} /DIFFICULTY:{}",
        [1, 1, 2, 3, 5][dice.below(5) as usize],
        1 + dice.below(5)
    );
    tail += &format!(" /TERRAIN:{}", Mix::NAMES[dice.below(4) as usize]);
    for name in ["Anne", "Bors", "Cleo"].iter().take(humans as usize) {
        tail += &format!(" /PLAYER:{name},{}", Level::NAMES[dice.below(3) as usize]);
    }
    for flag in [" /FIGURES", " /HOMAGE", " /FAST", " /MONO", " /C64"] {
        tail += if dice.chance(35) { flag } else { "" };
    }
    tail
}

/// Types about `count` random keys into one game, starting the program again whenever they leave
/// it. Every save left on the disk must then open and play on. Returns how many keys were typed.
pub fn monkey(seed: u32, count: usize) -> Result<usize, String> {
    let mut dice = Dice::new(seed);
    let mut tail = random_options(&mut dice);
    let keys = random_keys(&mut dice, count);
    let typed = keys.iter().flatten().count();
    let mut machine = Machine::default();
    machine.disk.capacity = dice.chance(15).then(|| dice.below(30_000) as usize);
    machine.script = keys.into();
    while !machine.script.is_empty() {
        let ending = machine.run(&tail);
        // With no autosave to open, it exits with 1.
        if ending.code > u8::from(tail.contains("/LOAD")) || machine.disk.open_files() > 0 {
            return Err(format!("{tail} ended with {ending:?}, or left a file open"));
        }
        tail = String::from("/LOAD:AUTO");
    }
    let saves: Vec<String> =
        machine.disk.files.keys().filter(|name| name.ends_with(".SAV")).cloned().collect();
    for name in saves {
        let mut other = Machine::default();
        other.disk.files.insert("GAME0.SAV".into(), machine.disk.files[&name].clone());
        let ending = other.run("/LOAD:0 /WATCH /FAST /TURNS:1");
        if ending.code != 0 {
            return Err(format!("{ending:?}"));
        }
    }
    Ok(typed)
}
