//! Plays in lock step: the game runs on a thread, and lends out its whole machine when it waits.

use super::link::Link;
use super::machine::Machine;
use super::script::script;
use crate::session::Ending;
use core::ops::{Deref, DerefMut};
use std::string::String;
use std::thread::{self, JoinHandle};

/// Five minutes of the game's time.
const PATIENCE: u32 = 5 * 60 * 18;

/// A running game that stands still between calls. It derefs to its [`Machine`].
pub struct Player {
    machine: Machine,
    link: Link<Machine>,
    game: Option<JoinHandle<(Machine, Ending)>>,
    /// How the program ended, once it has.
    pub ending: Option<Ending>,
}

impl Player {
    /// Starts the game with a DOS command tail, and runs it until it first waits.
    pub fn start(machine: Machine, tail: &str) -> Player {
        let tail = String::from(tail);
        Player::start_with(machine, move |machine| machine.run(&tail))
    }

    /// As [`Player::start`], for any other program.
    pub fn start_with(
        machine: Machine,
        program: impl FnOnce(&mut Machine) -> Ending + Send + 'static,
    ) -> Player {
        let (link, game_end) = Link::pair();
        let game = thread::spawn(move || {
            let mut machine: Machine = game_end.receive().unwrap_or_default();
            machine.link = Some(game_end);
            let ending = program(&mut machine);
            machine.link = None;
            (machine, ending)
        });
        let mut player = Player { machine, link, game: Some(game), ending: None };
        player.resume();
        player
    }

    /// Runs until the script is used up and the game waits again, or ends.
    fn resume(&mut self) {
        if !self.link.exchange(&mut self.machine)
            && let Some(game) = self.game.take()
        {
            let (machine, ending) =
                game.join().unwrap_or_else(|why| std::panic::resume_unwind(why));
            (self.machine, self.ending) = (machine, Some(ending));
        }
    }

    /// Types a [`script`], a key a tick.
    #[track_caller]
    pub fn keys(&mut self, keys: &str) -> &mut Player {
        assert!(self.ending.is_none(), "ended before {keys:?}: {:?}\n{}", self.ending, self.text());
        self.machine.script.extend(script(keys));
        if !self.script.is_empty() {
            self.resume();
        }
        self
    }

    /// Types a [`script`] all at once, faster than the game can read it.
    #[track_caller]
    pub fn type_ahead(&mut self, keys: &str) -> &mut Player {
        self.machine.buffered.extend(script(keys).into_iter().flatten());
        self.keys("~1")
    }

    /// Lets ticks pass until the screen shows a text. It panics with the screen if it never does.
    #[track_caller]
    pub fn wait(&mut self, text: &str) -> &mut Player {
        let deadline = self.clock + PATIENCE;
        while !self.shows(text) {
            let hope = self.clock < deadline && self.ending.is_none();
            assert!(hope, "no {text:?} on the screen:\n{}", self.text());
            self.keys("~1");
        }
        self
    }

    /// Hangs up, unless the program has ended, and gives back the machine.
    pub fn finish(mut self) -> (Machine, Ending) {
        loop {
            if let Some(ending) = self.ending {
                return (self.machine, ending);
            }
            self.resume();
        }
    }
}

impl Deref for Player {
    type Target = Machine;

    fn deref(&self) -> &Machine {
        &self.machine
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Machine {
        &mut self.machine
    }
}
