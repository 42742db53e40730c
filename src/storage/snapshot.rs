//! Archives in the memory banks, and whole games put away in them.

use crate::base::archive::{Archive, FORMAT};
use crate::machine::{BANK_BYTES, Bank, Banks};
use crate::rules::Game;

/// Most fields are a byte or two, and a call for each into far memory would be slow.
const BUFFER: usize = 128;

/// Writes to a bank in the newest format.
pub struct BankWriter<'a, 'b> {
    banks: &'a mut Banks<'b>,
    bank: Bank,
    /// Where the buffer's first byte belongs.
    at: usize,
    buffer: [u8; BUFFER],
    held: usize,
}

impl<'a, 'b> BankWriter<'a, 'b> {
    pub fn new(banks: &'a mut Banks<'b>, bank: Bank, at: usize) -> BankWriter<'a, 'b> {
        BankWriter { banks, bank, at, buffer: [0; BUFFER], held: 0 }
    }

    /// Writes out what is held, and returns where it ends.
    pub fn flush(&mut self) -> usize {
        self.banks.write(self.bank, self.at, &self.buffer[..self.held]);
        self.at += core::mem::take(&mut self.held);
        self.at
    }
}

impl Archive for BankWriter<'_, '_> {
    fn bytes(&mut self, bytes: &mut [u8]) {
        if let ([byte], Some(place)) = (&*bytes, self.buffer.get_mut(self.held)) {
            *place = *byte;
            self.held += 1;
        } else if let Some(room) = self.buffer[self.held..].get_mut(..bytes.len()) {
            room.copy_from_slice(bytes);
            self.held += bytes.len();
        } else {
            self.flush();
            self.banks.write(self.bank, self.at, bytes);
            self.at += bytes.len();
        }
    }

    fn reject(&mut self) {}

    fn version(&self) -> u16 {
        FORMAT
    }
}

/// Reads a part of a bank in any format.
pub struct BankReader<'a, 'b> {
    banks: &'a mut Banks<'b>,
    bank: Bank,
    version: u16,
    /// The next byte to read, and where the part ends.
    pub at: usize,
    end: usize,
    /// Its last `held` bytes are the next to read.
    buffer: [u8; BUFFER],
    held: usize,
    pub is_rejected: bool,
}

impl<'a, 'b> BankReader<'a, 'b> {
    pub fn new(
        banks: &'a mut Banks<'b>,
        bank: Bank,
        part: core::ops::Range<usize>,
        version: u16,
    ) -> BankReader<'a, 'b> {
        let (at, end) = (part.start, part.end);
        let buffer = [0; BUFFER];
        BankReader { banks, bank, version, at, end, buffer, held: 0, is_rejected: false }
    }

    /// Reads past the buffer, and fills that with what follows.
    fn read_afresh(&mut self, bytes: &mut [u8]) {
        if bytes.len() > self.end - self.at {
            bytes.fill(0);
            return self.reject();
        }
        self.banks.read(self.bank, self.at, bytes);
        self.at += bytes.len();
        self.held = BUFFER.min(self.end - self.at);
        self.banks.read(self.bank, self.at, &mut self.buffer[BUFFER - self.held..]);
    }
}

impl Archive for BankReader<'_, '_> {
    fn bytes(&mut self, bytes: &mut [u8]) {
        if bytes.len() > self.held {
            return self.read_afresh(bytes);
        }
        let next = BUFFER - self.held;
        self.held -= bytes.len();
        self.at += bytes.len();
        match bytes {
            [byte] => *byte = self.buffer[next],
            _ => bytes.copy_from_slice(&self.buffer[next..][..bytes.len()]),
        }
    }

    fn reject(&mut self) {
        self.is_rejected = true;
    }

    fn version(&self) -> u16 {
        self.version
    }
}

/// Puts a copy of the game in a bank, and returns its length.
pub fn take(banks: &mut Banks, bank: Bank, game: &mut Game) -> usize {
    let mut writer = BankWriter::new(banks, bank, 0);
    game.save(&mut writer);
    writer.flush()
}

/// Brings back a game that [`take`] put away.
pub fn restore(banks: &mut Banks, bank: Bank, game: &mut Game) {
    let mut reader = BankReader::new(banks, bank, 0..BANK_BYTES, FORMAT);
    game.load(&mut reader);
    assert!(!reader.is_rejected, "a game came back unsound from its bank");
}
