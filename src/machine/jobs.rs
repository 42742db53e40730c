//! A platform's three jobs, each behind a handle that can do nothing else.

use super::bank::Bank;
use super::cells::Cells;
use super::file::{Cause, File, FileError};
use super::focus::Focus;
use super::key::Key;
use super::platform::Platform;
use crate::base::date::Date;
use crate::base::text::Line;
use core::ops::Range;

/// How much passes through the stack at once, on its way from bank to bank.
const CHUNK: usize = 256;

/// The machine that the game runs on. It lends out one job at a time.
pub struct Machine<'a>(&'a mut dyn Platform);

impl<'a> Machine<'a> {
    pub fn new(platform: &'a mut dyn Platform) -> Machine<'a> {
        Machine(platform)
    }

    pub fn devices(&mut self) -> Devices<'_> {
        Devices(self.0)
    }

    pub fn disk(&mut self) -> Disk<'_> {
        Disk(self.0)
    }

    pub fn banks(&mut self) -> Banks<'_> {
        Banks(self.0)
    }
}

/// The console's devices: the keyboard, the mouse, the timer, the screen and the speaker.
/// [`Platform`] describes each call.
pub struct Devices<'a>(&'a mut dyn Platform);

impl Devices<'_> {
    pub fn key(&mut self) -> Option<Key> {
        self.0.key()
    }

    pub fn is_key_held(&self) -> Option<bool> {
        self.0.is_key_held()
    }

    pub fn was_pasted(&self) -> bool {
        self.0.was_pasted()
    }

    pub fn foreign_character(&self) -> Option<char> {
        self.0.foreign_character()
    }

    pub fn withdraw_hangup(&mut self) -> bool {
        self.0.withdraw_hangup()
    }

    pub fn may_vanish(&self) -> bool {
        self.0.may_vanish()
    }

    pub fn ticks(&mut self) -> u32 {
        self.0.ticks()
    }

    pub fn milliseconds(&mut self) -> u32 {
        self.0.milliseconds()
    }

    pub fn idle(&mut self) {
        self.0.idle();
    }

    pub fn today(&mut self) -> Option<Date> {
        self.0.today()
    }

    pub fn entropy(&mut self) -> u32 {
        self.0.entropy()
    }

    pub fn show_rows(&mut self, cells: &Cells, rows: Range<usize>) {
        self.0.show_rows(cells, rows);
    }

    pub fn focus(&mut self, focus: Focus) {
        self.0.focus(focus);
    }

    pub fn is_mono(&self) -> bool {
        self.0.is_mono()
    }

    pub fn prefers_mono(&self) -> bool {
        self.0.prefers_mono()
    }

    pub fn has_pictures(&self) -> bool {
        self.0.has_pictures()
    }

    pub fn use_pictures(&mut self, on: bool) {
        self.0.use_pictures(on);
    }

    pub fn tone(&mut self, hertz: u16) {
        self.0.tone(hertz);
    }
}

/// The memory outside the data segment: the banks, and the content that is built in.
pub struct Banks<'a>(&'a mut dyn Platform);

impl Banks<'_> {
    pub fn write(&mut self, bank: Bank, at: usize, bytes: &[u8]) {
        debug_assert!(at + bytes.len() <= bank.bytes(), "DOS has no such place in {bank:?}");
        self.0.shelve(bank, at, bytes);
    }

    pub fn read(&mut self, bank: Bank, at: usize, bytes: &mut [u8]) {
        self.0.unshelve(bank, at, bytes);
    }

    /// Copies between two banks, or between parts of one that do not overlap.
    pub fn copy(&mut self, from: Bank, start: usize, to: Bank, at: usize, length: usize) {
        let mut buffer = [0; CHUNK];
        let mut done = 0;
        while done < length {
            let bytes = &mut buffer[..CHUNK.min(length - done)];
            self.read(from, start + done, bytes);
            self.write(to, at + done, bytes);
            done += bytes.len();
        }
    }

    /// Whether two banks hold the same in their first `length` bytes.
    pub fn begin_alike(&mut self, one: Bank, other: Bank, length: usize) -> bool {
        let mut ones = [0; CHUNK];
        let mut others = [0; CHUNK];
        let mut at = 0;
        while at < length && ones == others {
            let count = CHUNK.min(length - at);
            self.read(one, at, &mut ones[..count]);
            self.read(other, at, &mut others[..count]);
            at += count;
        }
        ones == others
    }

    pub fn read_content(&mut self, at: usize, bytes: &mut [u8]) {
        self.0.read_book(at, bytes);
    }
}

/// Files, with the exact cause of each failure. [`Platform`] describes each call.
pub struct Disk<'a>(&'a mut dyn Platform);

impl<'a> Disk<'a> {
    pub fn new(platform: &'a mut dyn Platform) -> Disk<'a> {
        Disk(platform)
    }

    /// Whole files pass through the banks.
    pub fn banks(&mut self) -> Banks<'_> {
        Banks(self.0)
    }

    fn cause(&self, error: FileError) -> Cause {
        self.0.last_cause().unwrap_or(error.into())
    }

    pub fn is_dos(&self) -> bool {
        self.0.is_dos()
    }

    pub fn is_journalled(&self) -> bool {
        self.0.is_journalled()
    }

    pub fn directory(&mut self) -> Line {
        self.0.directory()
    }

    /// Does some work while other copies of the game keep out of the directory of `path`.
    pub fn locked<T>(&mut self, path: &[u8], work: impl FnOnce(&mut Self) -> T) -> T {
        self.0.lock(path);
        let outcome = work(self);
        self.0.unlock();
        outcome
    }

    pub fn open(&mut self, path: &[u8]) -> Result<File, Cause> {
        self.0.open(path).map_err(|error| self.cause(error))
    }

    pub fn create(&mut self, path: &[u8]) -> Result<File, Cause> {
        self.0.create(path).map_err(|error| self.cause(error))
    }

    pub fn append(&mut self, path: &[u8], length: u32) -> Result<File, Cause> {
        self.0.append(path, length).map_err(|error| self.cause(error))
    }

    pub fn read(&mut self, file: File, bytes: &mut [u8]) -> Result<usize, Cause> {
        self.0.read(file, bytes).map_err(|error| self.cause(error))
    }

    pub fn write(&mut self, file: File, bytes: &[u8]) -> Result<(), Cause> {
        self.0.write(file, bytes).map_err(|error| self.cause(error))
    }

    pub fn read_to_bank(&mut self, file: File, bank: Bank, most: usize) -> Result<usize, Cause> {
        self.0.read_to_bank(file, bank, most).map_err(|error| self.cause(error))
    }

    pub fn write_from_bank(&mut self, file: File, bank: Bank, length: usize) -> Result<(), Cause> {
        self.0.write_from_bank(file, bank, length).map_err(|error| self.cause(error))
    }

    pub fn close(&mut self, file: File) -> Result<(), Cause> {
        self.0.close(file).map_err(|error| self.cause(error))
    }

    pub fn rename(&mut self, from: &[u8], to: &[u8]) -> Result<(), Cause> {
        self.0.rename(from, to).map_err(|error| self.cause(error))
    }

    pub fn remove(&mut self, path: &[u8]) -> Result<(), Cause> {
        self.0.remove(path).map_err(|error| self.cause(error))
    }

    pub fn nth_file(&mut self, directory: &[u8], extension: &str, nth: u8) -> Result<Line, Cause> {
        self.0.nth_file(directory, extension, nth).map_err(|error| self.cause(error))
    }

    pub fn may_have_strays(&mut self, path: &[u8]) -> bool {
        self.0.may_have_strays(path)
    }

    pub fn export(&mut self, path: &[u8]) {
        self.0.export(path);
    }

    pub fn pick_file(&mut self) -> bool {
        self.0.pick_file()
    }
}
