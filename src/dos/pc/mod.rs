//! The PC as a [`Platform`], a file for each device. All of the project's `unsafe` is here.

#[macro_use]
pub mod memory;

pub mod console;
mod cpu;
mod files;
mod keyboard;
mod mouse;
mod speaker;
mod start;
mod timer;
mod traps;
mod video;

use core::cell::Cell;
use fire_and_sword::book::{BOOK, BOOK_BYTES};
use fire_and_sword::platform::{Cells, File, FileError, Key, Platform, Shelf};
use memory::Global;

/// What was found at the start, where a failed check can reach it. `None` while nothing is changed.
static FOUND: Global<Option<(traps::Found, video::Found, speaker::Found)>> =
    Global(Cell::new(None));

pub struct Pc {
    files: files::Files,
    keyboard: keyboard::Keyboard,
    mouse: mouse::Mouse,
    timer: timer::Timer,
    video: video::Video,
}

impl Pc {
    /// Starts the devices, lends them to `game`, and puts them back as they were.
    pub fn run<T>(snow: bool, game: impl FnOnce(&mut Pc) -> T) -> T {
        let traps = traps::start();
        let (video, screen) = video::Video::start(snow);
        FOUND.0.set(Some((traps, screen, speaker::start())));
        let result = game(&mut Pc {
            files: files::Files::default(),
            keyboard: keyboard::Keyboard::start(),
            mouse: mouse::Mouse::start(),
            timer: timer::Timer::start(),
            video,
        });
        stop();
        result
    }
}

#[inline(never)]
fn stop() {
    if let Some((traps, screen, speaker)) = FOUND.0.take() {
        speaker.restore();
        timer::stop();
        mouse::reset();
        screen.restore();
        traps.restore();
    }
}

impl Platform for Pc {
    fn key(&mut self) -> Option<Key> {
        self.keyboard.key().or_else(|| self.mouse.click())
    }

    fn ticks(&mut self) -> u32 {
        self.timer.ticks()
    }

    fn milliseconds(&mut self) -> u32 {
        self.timer.milliseconds()
    }

    fn idle(&mut self) {
        if !keyboard::is_waiting() {
            cpu::halt();
        }
    }

    fn entropy(&mut self) -> u32 {
        timer::entropy()
    }

    fn show(&mut self, cells: &Cells) {
        self.mouse.hidden(|| self.video.show(cells));
    }

    fn is_mono(&self) -> bool {
        self.video.is_mono
    }

    fn tone(&mut self, hertz: u16) {
        speaker::tone(hertz);
    }

    fn open(&mut self, path: &[u8]) -> Result<File, FileError> {
        files::open(path)
    }

    fn create(&mut self, path: &[u8]) -> Result<File, FileError> {
        self.files.create(path)
    }

    fn read(&mut self, file: File, bytes: &mut [u8]) -> Result<usize, FileError> {
        files::read(file, bytes)
    }

    fn write(&mut self, file: File, bytes: &[u8]) -> Result<(), FileError> {
        self.files.write(file, bytes)
    }

    fn close(&mut self, file: File) -> Result<(), FileError> {
        self.files.close(file)
    }

    fn rename(&mut self, from: &[u8], to: &[u8]) -> Result<(), FileError> {
        files::rename(from, to)
    }

    fn remove(&mut self, path: &[u8]) -> Result<(), FileError> {
        files::remove(path)
    }

    fn free_space(&mut self, path: &[u8]) -> Result<u32, FileError> {
        files::free_space(path)
    }

    fn shelve(&mut self, shelf: Shelf, at: usize, bytes: &[u8]) {
        memory::shelve(shelf, at, bytes);
    }

    fn unshelve(&mut self, shelf: Shelf, at: usize, bytes: &mut [u8]) {
        memory::shelf(shelf).read(at, bytes);
    }

    fn read_book(&mut self, at: usize, bytes: &mut [u8]) {
        far_constant!(BOOK, BOOK_BYTES).read(at, bytes);
    }
}
