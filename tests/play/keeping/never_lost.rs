//! Whatever is done to the program and its disks, a game is lost only after a question.

use crate::table::*;
use fire_and_sword::files::{self, Place};
use fire_and_sword::host::{Disk, Mishap};
use std::collections::BTreeSet;

const SEQUENCES: u32 = 24;
const RUNS: u32 = 30;

/// A save that opens.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Save {
    lord: String,
    turn: u16,
    /// None for an autosave, which may change its name.
    slot: Option<u8>,
    checksum: u32,
}

fn opened(disk: &Disk, name: &str) -> Option<(String, u16, u32)> {
    let mut machine = Machine::default();
    for extension in ["SAV", "OL~"] {
        if let Some(bytes) = disk.files.get(&format!("{name}.{extension}")) {
            machine.disk.files.insert(format!("GAME0.{extension}"), bytes.clone());
        }
    }
    let end = files::load(&mut machine, &Place::here(), Slot::Game(0)).ok()?.end;
    let checksum = files::checksum(&mut machine, fire_and_sword::platform::Bank::File, 40, end);
    let summary = files::peek(&mut machine, &Place::here(), Slot::Game(0)).ok()??;
    Some((String::from_utf8_lossy(summary.name.as_bytes()).into(), summary.turn, checksum))
}

fn saves(disk: &Disk) -> BTreeSet<Save> {
    let slots = (0..10).map(|slot| (format!("GAME{slot}"), Some(slot)));
    let autosaves = (1..10).map(|number| (format!("AUTO{number}"), None));
    let names = slots.chain(autosaves).chain([("AUTO".into(), None)]);
    let present = names.filter(|(name, _)| disk.files.keys().any(|file| file.starts_with(name)));
    present
        .filter_map(|(name, slot)| {
            opened(disk, &name).map(|(lord, turn, checksum)| Save { lord, turn, slot, checksum })
        })
        .collect()
}

/// A careless player, with a second floppy at hand.
struct Careless {
    dice: Dice,
    spare: Disk,
    /// The games that questions have named, and that he has let go.
    given_up: Vec<String>,
    /// How often each thing worth testing has happened.
    tally: Vec<&'static str>,
}

impl Careless {
    fn digit(&mut self) -> String {
        self.dice.below(10).to_string()
    }

    /// Types one key or phrase, and checks that it has cost nothing that was not asked about.
    fn press(&mut self, game: &mut Player, keys: &str) {
        if game.ending.is_some() {
            return;
        }
        let (before, screen) = (game.disk.clone(), game.text());
        game.keys(keys);
        assert_eq!(game.disk.open_files(), 0, "a file is open at a wait");
        self.check(&before, &game.disk, &screen);
    }

    fn check(&mut self, before: &Disk, after: &Disk, screen: &str) {
        if before.files == after.files {
            return;
        }
        let (before, after) = (saves(before), saves(after));
        let mut successors: Vec<_> = after.difference(&before).collect();
        for lost in before.difference(&after) {
            let name = format!("It holds {}, turn {}.", lost.lord, lost.turn);
            let succeeds = |new: &&Save| {
                new.lord == lost.lord && new.turn >= lost.turn && new.slot.or(lost.slot).is_none()
            };
            if screen.contains(&name) {
                self.given_up.push(name);
            } else if let Some(at) = successors.iter().position(succeeds) {
                successors.remove(at);
            } else {
                // The game may have moved on to a state that another autosave held already.
                let is_covered = after.iter().any(|new| succeeds(&new));
                assert!(is_covered, "{lost:?} is lost, leaving {after:#?}\n{screen}");
            }
        }
    }

    /// Answers whatever is asked, until the map or the title is up or the program has ended.
    fn settle(&mut self, game: &mut Player) {
        for _ in 0..200 {
            let keys = if game.ending.is_some() || game.shows("(n)ew") {
                return;
            } else if game.shows("It holds") {
                self.tally.push("asked");
                self.maybe_swap(game);
                (if self.dice.chance(70) { "y" } else { "n" }).into()
            } else if game.shows("Delete which one?") {
                self.tally.push("crowded");
                if self.dice.chance(85) { self.digit() } else { "ESC ~21".into() }
            } else if game.shows("Your game would be lost") {
                self.tally.push("warned");
                ["y", "t", "n", "s"][self.dice.below(4) as usize].into()
            } else if game.shows("another drive or directory") {
                self.maybe_swap(game);
                if self.dice.chance(70) { self.digit() } else { "ESC ~21".into() }
            } else if game.shows("ENTER goes on") {
                "~21 ENTER".into()
            } else if game.shows("End your orders?") {
                "y".into()
            } else if game.shows("Press SPACE") || game.shows("Your report") {
                "SPACE".into()
            } else if game.shows("Fief") {
                return;
            } else {
                "~1".into()
            };
            self.press(game, &keys);
        }
        panic!("it never settles:\n{}", game.text());
    }

    fn maybe_swap(&mut self, game: &mut Player) {
        if self.dice.chance(8) && !game.disk.is_powerless() {
            self.tally.push("swapped");
            std::mem::swap(&mut game.disk, &mut self.spare);
        }
    }

    fn act(&mut self, game: &mut Player) {
        self.maybe_swap(game);
        if self.dice.chance(12) {
            let mishap = if self.dice.chance(50) { Mishap::Cut } else { Mishap::CutLate };
            game.disk.mishap = Some((game.disk.operations + self.dice.below(60) as usize, mishap));
        }
        if self.dice.chance(15) {
            let used: usize = game.disk.files.values().map(Vec::len).sum();
            game.disk.capacity = self.dice.chance(40).then_some(used + 500);
        }
        let keys = if game.shows("(n)ew") {
            ["c", "u", "s"][self.dice.below(3) as usize]
        } else {
            ["z", "x", "q", "q", "F2"][self.dice.below(5) as usize]
        };
        self.press(game, keys);
        self.settle(game);
    }

    /// Runs the program once, and gives back its disk.
    fn run(&mut self, disk: Disk, nth: u32) -> Disk {
        let mut machine = Machine::default();
        machine.disk = disk;
        let tail = match self.dice.below(5) {
            0 => "/FAST".into(),
            1 => "/FAST /LOAD:AUTO".into(),
            _ => format!("/FAST /LORDS:1 /SEED:{nth} /PLAYER:Lord{nth} /REPORT:R.CSV"),
        };
        let mut game = Player::start(machine, &tail);
        self.settle(&mut game);
        for _ in 0..self.dice.below(6) {
            if game.ending.is_none() && !game.disk.is_powerless() {
                self.act(&mut game);
            }
        }
        let way_out = self.dice.below(3);
        if way_out == 0 && !game.disk.is_powerless() {
            self.press(&mut game, "ESC ESC");
            self.settle(&mut game);
        }
        let (mut disk, screen) = (game.disk.clone(), game.text());
        let hung_up = game.finish().0.disk;
        // Otherwise it is killed as it waits, and writes nothing more.
        if way_out == 1 {
            self.check(&disk, &hung_up, &screen);
            disk = hung_up;
        }
        if disk.is_powerless() {
            self.tally.push("cut");
        }
        disk.restart();
        disk
    }
}

#[test]
fn every_game_that_was_not_asked_about_still_opens() {
    let mut tally = Vec::new();
    for seed in 0..SEQUENCES {
        let mut disk = Disk::default();
        disk.is_fat = seed % 4 > 0;
        let spare = disk.clone();
        let mut player = Careless { dice: Dice::new(seed), spare, given_up: vec![], tally: vec![] };
        for nth in 0..RUNS {
            disk = player.run(disk, nth);
        }
        tally.extend(player.given_up.iter().map(|_| "given up"));
        tally.extend(player.tally);
    }
    for event in ["asked", "crowded", "warned", "swapped", "cut", "given up"] {
        let count = tally.iter().filter(|&&other| other == event).count();
        assert!(count >= 10, "only {count} times {event}");
    }
}
