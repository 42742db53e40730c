//! Archives in memory, and saves made from them.

use super::Machine;
use crate::machine::{Platform, Shelf};
use crate::rules::Archive;
use crate::storage::{self, HEADER_BYTES, Place, Slot, Summary};
use std::vec::Vec;

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Archive for Writer {
    fn bytes(&mut self, bytes: &mut [u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn reject(&mut self) {
        panic!("a game in play holds what a save cannot");
    }
}

/// What is left to read, unless the game has been rejected.
pub struct Reader<'a>(pub Option<&'a [u8]>);

impl Archive for Reader<'_> {
    fn bytes(&mut self, bytes: &mut [u8]) {
        let split = self.0.and_then(|rest| rest.split_at_checked(bytes.len()));
        match split {
            Some((first, _)) => bytes.copy_from_slice(first),
            None => bytes.fill(0xFF),
        }
        self.0 = split.map(|(_, rest)| rest);
    }

    fn reject(&mut self) {
        self.0 = None;
    }
}

impl Machine {
    /// Puts any body in a slot, under a good header and checksums.
    pub fn put_save(&mut self, slot: Slot, summary: &Summary, body: &[u8]) {
        self.shelve(Shelf::File, HEADER_BYTES, body);
        let saved = storage::save(self, &Place::here(), slot, summary, HEADER_BYTES + body.len());
        saved.expect("the disk takes the save");
    }
}
