//! Undo and redo: the game as it was is kept in a bank, and the commands since are given again.

use super::play::Play;
use crate::machine::Bank;
use crate::rules::{Command, Outcome, Refusal, Viewer};
use crate::storage::snapshot;

/// Five commands for each piece that a lord can have.
pub const ROOM: usize = 200;

/// The commands since the game was put in `Bank::Undo`.
pub struct Journal<'a> {
    /// Borrowed, as a copy made in building the journal would stay on the stack.
    commands: &'a mut [Command; ROOM],
    done: usize,
    /// Those from `done` to here can be redone.
    known: usize,
    /// Whether any command is beyond undoing.
    is_sealed: bool,
}

impl<'a> Journal<'a> {
    pub fn new(commands: &'a mut [Command; ROOM]) -> Journal<'a> {
        Journal { commands, done: 0, known: 0, is_sealed: false }
    }

    /// Whether any order stands that was given in this phase.
    pub fn has_orders(&self) -> bool {
        self.done > 0 || self.is_sealed
    }

    /// Gives a new command. If it is carried out, nothing can be redone any more.
    pub fn give(
        &mut self,
        play: &mut Play,
        viewer: Viewer,
        command: Command,
    ) -> Result<Outcome, Refusal> {
        if self.done == ROOM {
            self.seal_older_half(play);
        } else if self.known == 0 && play.game.view(viewer).check(command).is_ok() {
            snapshot::take(&mut play.console.banks(), Bank::Undo, play.game);
        }
        let outcome = self.carry_out(play, command)?;
        self.known = self.done;
        Ok(outcome)
    }

    /// The command that was last undone, unless another has been given since.
    pub fn next(&self) -> Option<Command> {
        self.commands[..self.known].get(self.done).copied()
    }

    /// Gives [`Journal::next`] again.
    pub fn redo(&mut self, play: &mut Play) -> Result<Outcome, Refusal> {
        self.carry_out(play, self.commands[self.done])
    }

    /// Takes back the last command, and returns it.
    pub fn undo(&mut self, play: &mut Play) -> Option<Command> {
        self.done = self.done.checked_sub(1)?;
        self.rewind(play, self.done);
        play.touch();
        Some(self.commands[self.done])
    }

    fn carry_out(&mut self, play: &mut Play, command: Command) -> Result<Outcome, Refusal> {
        let outcome = play.game.command(command)?;
        play.touch();
        match outcome {
            Outcome::Done(_) => {
                self.commands[self.done] = command;
                self.done += 1;
            }
            // What he has learnt cannot be taken back.
            Outcome::Revealed(_) => {
                self.done = 0;
                self.known = 0;
                self.is_sealed = true;
            }
        }
        Ok(outcome)
    }

    fn seal_older_half(&mut self, play: &mut Play) {
        const HALF: usize = ROOM / 2;
        self.rewind(play, HALF);
        snapshot::take(&mut play.console.banks(), Bank::Undo, play.game);
        self.commands.copy_within(HALF.., 0);
        self.done = HALF;
        self.known = HALF;
        self.is_sealed = true;
        self.rewind(play, HALF);
    }

    /// Makes the game as it was after so many commands.
    fn rewind(&self, play: &mut Play, count: usize) {
        play.console.announce(b"Going back over your orders...");
        snapshot::restore(&mut play.console.banks(), Bank::Undo, play.game);
        for &command in &self.commands[..count] {
            assert!(play.game.command(command).is_ok(), "a command was refused the second time");
        }
    }
}
