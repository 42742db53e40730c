//! YINIT.EXE on the XT and the game on the host, given the same keys and compared at every tick.
//!
//! The XT's clock is held, so on both a tick passes only when the game sleeps.

use crate::game::GAME;
use crate::keys;
use fire_and_sword::host::{Machine, Player};
use fire_and_sword::platform::Key;
use std::collections::BTreeMap;
use xt::{Event, Xt};

/// The top bit of a cell marks a key that can be clicked, and is not shown.
const SHOWN: u16 = 0x7FFF;
/// The emulated time for which the game may work without sleeping.
const PATIENCE_MILLISECONDS: f64 = 120_000.0;

pub struct Twins {
    xt: Xt,
    host: Player,
    /// How the EXE ended, once it has.
    exit_code: Option<u8>,
    /// The options and the keys so far, for the message of a failure.
    story: String,
}

/// Whether an XT's keyboard and mouse can give this key in one step.
pub fn is_on_an_xt(key: Key) -> bool {
    !matches!(
        key,
        Key::Centre | Key::ControlAlone | Key::Hangup | Key::Function(11..) | Key::Char(0x7F)
    )
}

impl Twins {
    /// Starts both with the same options and the same files.
    #[track_caller]
    pub fn start(options: &str, files: BTreeMap<String, Vec<u8>>) -> Twins {
        let mut xt = Xt::new();
        xt.hold_clock();
        xt.disk().files = files.clone();
        assert!(xt.load(&GAME.file, format!(" {options}").as_bytes()));
        let mut machine = Machine::default();
        machine.disk.files = files;
        machine.disk.directory = "A:\\".into();
        let host = Player::start(machine, options);
        let mut twins = Twins { xt, host, exit_code: None, story: options.to_owned() };
        twins.catch_up();
        twins
    }

    pub fn is_running(&self) -> bool {
        self.exit_code.is_none()
    }

    /// The host's machine, which shows what the XT shows.
    pub fn host(&self) -> &Machine {
        &self.host
    }

    /// Lets a tick pass on both, with a key or without.
    #[track_caller]
    pub fn step(&mut self, key: Option<Key>) {
        match key {
            Some(Key::Click(column, row)) => self.xt.click(0, column, row),
            Some(Key::RightClick(column, row)) => self.xt.click(1, column, row),
            Some(key) => self.xt.type_key(keys::on_83_keys(keys::bios_word(key))),
            None => {}
        }
        self.story += &key.map_or(" ~".to_owned(), |key| format!(" {key:?}"));
        self.host.script.push_back(key);
        self.host.keys("");
        self.catch_up();
    }

    /// Runs the XT until it sleeps or ends, and compares the two.
    #[track_caller]
    fn catch_up(&mut self) {
        let deadline = self.xt.milliseconds() + PATIENCE_MILLISECONDS;
        self.exit_code = loop {
            match self.xt.run() {
                Event::Halt => break None,
                Event::Ended(code) => break Some(code),
                Event::NoKey | Event::Tick => {}
            }
            self.require(self.xt.milliseconds() < deadline, "the EXE never sleeps");
        };
        let host_code = self.host.ending.as_ref().map(|ending| ending.code);
        self.require(self.exit_code == host_code, "they did not end alike");
        if self.is_running() {
            let cells = self.xt.memory.cells();
            let differs = |&at: &usize| cells[at] != self.host.cells[at] & SHOWN;
            if let Some(at) = (0..cells.len()).find(differs) {
                self.require(false, &format!("column {} of row {} differs", at % 80, at / 80));
            }
        }
        let has_same_files = self.xt.disk().files == self.host.disk.files;
        self.require(has_same_files, "their files differ");
    }

    #[track_caller]
    fn require(&self, holds: bool, complaint: &str) {
        if !holds {
            let mut screen = Machine::default();
            screen.cells = self.xt.memory.cells();
            let (on_xt, on_host) = (screen.text(), self.host.text());
            panic!("{complaint} after {}\nThe XT:\n{on_xt}The host:\n{on_host}", self.story);
        }
    }
}
