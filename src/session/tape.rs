//! Archives on the shelves.

use crate::machine::{Platform, Shelf};
use crate::rules::{Archive, Game};

pub struct Tape<'a> {
    platform: &'a mut dyn Platform,
    shelf: Shelf,
    pub at: usize,
    /// Where what can be read ends. A tape without one is being written.
    end: Option<usize>,
    pub rejected: bool,
    pub version: u16,
}

impl<'a> Tape<'a> {
    pub fn new(
        platform: &'a mut dyn Platform,
        shelf: Shelf,
        at: usize,
        end: Option<usize>,
    ) -> Tape<'a> {
        Tape { platform, shelf, at, end, rejected: false, version: crate::base::archive::FORMAT }
    }

    pub fn platform(&mut self) -> &mut dyn Platform {
        self.platform
    }
}

impl Archive for Tape<'_> {
    fn bytes(&mut self, bytes: &mut [u8]) {
        match self.end {
            None => self.platform.shelve(self.shelf, self.at, bytes),
            Some(end) if self.at + bytes.len() <= end => {
                self.platform.unshelve(self.shelf, self.at, bytes)
            }
            Some(_) => {
                bytes.fill(0);
                return self.reject();
            }
        }
        self.at += bytes.len();
    }

    fn reject(&mut self) {
        self.rejected = true;
    }

    fn version(&self) -> u16 {
        self.version
    }
}

#[inline(never)]
pub fn shelve(platform: &mut dyn Platform, shelf: Shelf, game: &mut Game) {
    game.save(&mut Tape::new(platform, shelf, 0, None));
}

/// Brings back a game that [`shelve`] put away.
#[inline(never)]
pub fn unshelve(platform: &mut dyn Platform, shelf: Shelf, game: &mut Game) {
    let mut tape = Tape::new(platform, shelf, 0, Some(crate::machine::SHELF_BYTES));
    game.load(&mut tape);
    assert!(!tape.rejected, "a shelved game came back unsound");
}
