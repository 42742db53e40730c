//! Undo and redo: the game as it was is kept in a bank, and the commands since are given again.

use super::play::Play;
use crate::machine::{BANK_BYTES, Bank};
use crate::rules::{Decree, Outcome, Path, Refusal, Viewer};
use crate::storage::snapshot;

/// Three commands for each piece that a lord can have. They take room on the stack.
pub const ROOM: usize = 128;
/// So many can still be undone when the oldest have had to make room.
const KEPT: usize = 100;

/// The end of `Bank::Undo` holds the path that each decree left to its piece, so that going over
/// the decrees again needs no search.
const PATH_BYTES: usize = size_of::<Path>();
const PATHS: usize = BANK_BYTES - ROOM * PATH_BYTES;

/// One key may give several decrees, which are undone and redone together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    First,
    Further,
}

/// The commands since the game was put in `Bank::Undo`.
pub struct Journal<'a> {
    /// Borrowed, as a copy made in building the journal would stay on the stack.
    decrees: &'a mut [Decree; ROOM],
    steps: [Step; ROOM],
    done: usize,
    /// Those from `done` to here can be redone.
    known: usize,
    /// Whether any command is beyond undoing.
    is_sealed: bool,
}

impl<'a> Journal<'a> {
    pub fn new(decrees: &'a mut [Decree; ROOM]) -> Journal<'a> {
        Journal { decrees, steps: [Step::First; ROOM], done: 0, known: 0, is_sealed: false }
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
        decree: Decree,
        step: Step,
    ) -> Result<Outcome, Refusal> {
        if self.done == ROOM {
            self.seal_oldest(play);
        } else if self.known == 0 && play.game.view(viewer).consider(decree).is_ok() {
            snapshot::take(&mut play.console.banks(), Bank::Undo, play.game);
        }
        let place = self.done;
        let outcome = self.carry_out(play, decree)?;
        self.steps[place] = step;
        self.known = self.done;
        Ok(outcome)
    }

    /// The command that was last undone, unless another has been given since.
    pub fn next(&self) -> Option<Decree> {
        self.decrees[..self.known].get(self.done).copied()
    }

    /// Whether [`Journal::next`] belongs with the decree before it.
    pub fn has_further_step(&self) -> bool {
        self.steps[..self.known].get(self.done) == Some(&Step::Further)
    }

    /// Gives [`Journal::next`] again.
    pub fn redo(&mut self, play: &mut Play) -> Result<Outcome, Refusal> {
        self.carry_out(play, self.decrees[self.done])
    }

    /// Takes back what the last key did. Returns its first decree, and how many it had.
    pub fn undo(&mut self, play: &mut Play) -> Option<(Decree, usize)> {
        let end = self.done;
        self.done = end.checked_sub(1)?;
        while self.done > 0 && self.has_further_step() {
            self.done -= 1;
        }
        self.rewind(play, self.done);
        play.touch();
        Some((self.decrees[self.done], end - self.done))
    }

    fn carry_out(&mut self, play: &mut Play, decree: Decree) -> Result<Outcome, Refusal> {
        let outcome = play.game.decree(decree)?;
        play.touch();
        match outcome {
            Outcome::Done(deed) => {
                let piece = play.game.view(Viewer::Spectator).own_at(deed.square);
                let path = piece.map_or(Path::STAY, |piece| piece.path);
                keep_path(play, self.done, path);
                self.decrees[self.done] = decree;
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

    fn seal_oldest(&mut self, play: &mut Play) {
        const SEALED: usize = ROOM - KEPT;
        self.rewind(play, SEALED);
        snapshot::take(&mut play.console.banks(), Bank::Undo, play.game);
        self.decrees.copy_within(SEALED.., 0);
        self.steps.copy_within(SEALED.., 0);
        for place in 0..KEPT {
            let path = kept_path(play, SEALED + place);
            keep_path(play, place, path);
        }
        self.done = KEPT;
        self.known = KEPT;
        self.is_sealed = true;
        self.rewind(play, KEPT);
    }

    /// Makes the game as it was after so many commands.
    fn rewind(&self, play: &mut Play, count: usize) {
        play.console.announce(b"Going back over your orders...");
        snapshot::restore(&mut play.console.banks(), Bank::Undo, play.game);
        for (place, &decree) in self.decrees[..count].iter().enumerate() {
            let path = kept_path(play, place);
            assert!(
                play.game.repeat(decree, path).is_ok(),
                "a command was refused the second time"
            );
        }
    }
}

fn keep_path(play: &mut Play, place: usize, path: Path) {
    play.console.banks().write(Bank::Undo, PATHS + place * PATH_BYTES, &path.to_bytes());
}

fn kept_path(play: &mut Play, place: usize) -> Path {
    let mut bytes = [0; PATH_BYTES];
    play.console.banks().read(Bank::Undo, PATHS + place * PATH_BYTES, &mut bytes);
    Path::from_bytes(bytes)
}
