//! Games by mail, among friends who each have a disk of their own.

mod refusals;
mod safety;
mod turns;

use crate::table::*;
use fire_and_sword::host::Disk;
use std::collections::BTreeMap;

const THREE: &str = "/MAIL /PLAYER:Anne /PLAYER:Bors /PLAYER:Cleo /LORDS:4 /SEED:3 /FAST";

#[derive(Clone, Debug, PartialEq)]
struct Letter {
    to: String,
    name: String,
    bytes: Vec<u8>,
}

#[derive(Default)]
struct Friends(BTreeMap<String, Disk>);

impl Friends {
    fn start(&self, lord: &str, options: &str) -> Player {
        let mut machine = Machine::default();
        machine.disk = self.0.get(lord).cloned().unwrap_or_default();
        Player::start(machine, options)
    }

    /// Gives a lord his letter, and starts his game on it.
    fn open(&mut self, letter: &Letter, options: &str) -> Player {
        let disk = self.0.entry(letter.to.clone()).or_default();
        disk.files.insert(letter.name.clone(), letter.bytes.clone());
        self.start(&letter.to, &format!("/MAIL:{} {options}", letter.name))
    }

    /// Goes from a letter to the first screen that asks about an offer or for orders.
    #[track_caller]
    fn sit(&mut self, letter: &Letter) -> Player {
        let mut game = self.open(letter, "/FAST");
        sign_in(&mut game, &letter.to);
        game
    }

    /// Ends a lord's orders, and takes the letter that they lead to.
    #[track_caller]
    fn send(&mut self, lord: &str, mut game: Player) -> Letter {
        let letter = end_orders(&mut game);
        self.0.insert(lord.into(), game.finish().0.disk);
        letter
    }

    #[track_caller]
    fn play(&mut self, letter: &Letter, keys: &str) -> Letter {
        let mut game = self.sit(letter);
        game.keys(keys);
        self.send(&letter.to, game)
    }

    /// Anne begins a game, and gives her first orders.
    #[track_caller]
    fn begin(options: &str, keys: &str) -> (Friends, Letter) {
        let mut friends = Friends::default();
        let mut game = friends.start("Anne", options);
        sign_in(&mut game, "Anne").keys(keys);
        let letter = friends.send("Anne", game);
        (friends, letter)
    }

    /// As [`Friends::begin`], on a scene.
    #[track_caller]
    fn stage(setup: Setup, scene: impl FnOnce(&mut Stage), keys: &str) -> (Friends, Letter) {
        let mut machine = staged(setup, scene);
        machine.put_in_the_mail(Slot::Game(1));
        let mut game = Player::start(machine, "/LOAD:1 /FAST");
        sign_in(&mut game, "Anne").keys(keys);
        let mut friends = Friends::default();
        let letter = friends.send("Anne", game);
        (friends, letter)
    }
}

/// Each lord's password is his name.
#[track_caller]
fn sign_in<'a>(game: &'a mut Player, lord: &str) -> &'a mut Player {
    game.wait(&format!("This letter is for {lord}."));
    let times = if game.shows("New password?") { 2 } else { 1 };
    game.keys(&format!("{lord} ENTER ").repeat(times));
    while game.shows("Marshall's phase") {
        game.keys("~1");
    }
    if game.shows("state of the realm") { game.keys("ENTER") } else { game }
}

#[track_caller]
fn end_orders(game: &mut Player) -> Letter {
    for _ in 0..20 {
        if game.shows("Send ") {
            return posted(game);
        }
        game.keys(if game.shows("End your orders?") { "y" } else { "~21 q" });
    }
    panic!("no letter is written:\n{}", game.text());
}

/// The letter that the screen says to send.
#[track_caller]
fn posted(game: &Player) -> Letter {
    let (_, row) = game.find("Send ").unwrap_or_else(|| panic!("no letter:\n{}", game.text()));
    let row = game.row(row);
    let ["Send", name, "to", to] = row.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("{row}");
    };
    let path = game.exported.last().unwrap().to_uppercase();
    assert!(path.ends_with(name));
    let bytes = game.disk.files[&path].clone();
    Letter { to: to.trim_end_matches('.').into(), name: name.into(), bytes }
}
