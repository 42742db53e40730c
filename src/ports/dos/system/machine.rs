//! Joins the devices and the files.

use super::{files, layout, traps};
use crate::pc::memory::Global;
use crate::pc::{cpu, keyboard, mouse, pictures, speaker, timer, video};
use core::cell::Cell;
use core::ops::Range;
use fire_and_sword::platform::{Bank, Cause, Cells, Date, File, FileError, Key, Platform, ROWS};
use fire_and_sword::text::Line;

/// What was found at the start, where a failed check can reach it. `None` while nothing is changed.
static FOUND: Global<Option<(traps::Found, video::Found, speaker::Found)>> =
    Global(Cell::new(None));

static LAST_CAUSE: Global<Option<Cause>> = Global(Cell::new(None));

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
        // SAFETY: the start-up code made sure of this memory, and only the video uses it.
        let (video, screen) =
            unsafe { video::Video::start(snow, layout::found_screen(), layout::shown_screen()) };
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

pub fn stop() {
    if let Some((traps, screen, speaker)) = FOUND.0.take() {
        speaker.restore();
        timer::stop();
        mouse::reset();
        pictures::put_in_use(false);
        screen.restore();
        traps.restore();
    }
}

/// Keeps the exact cause of a failure for [`Platform::last_cause`].
fn note(cause: Cause) -> FileError {
    LAST_CAUSE.0.set(Some(cause));
    cause.into()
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

    fn today(&mut self) -> Option<Date> {
        // SAFETY: "get the date" is given no address.
        let date = unsafe { cpu::service::<0x21>(0x2A00, 0, 0, 0) };
        let [day, month] = date.dx.to_le_bytes();
        Date::new(date.cx, month, day)
    }

    fn entropy(&mut self) -> u32 {
        // SAFETY: "get the date" is given no address.
        let date = unsafe { cpu::service::<0x21>(0x2A00, 0, 0, 0) };
        timer::entropy() ^ (u32::from(date.cx ^ date.dx) << 16)
    }

    fn show(&mut self, cells: &Cells) {
        self.show_rows(cells, 0..ROWS);
    }

    fn show_rows(&mut self, cells: &Cells, rows: Range<usize>) {
        self.video.screen.show(cells, rows, || self.mouse.hide());
        self.mouse.unhide();
    }

    fn is_mono(&self) -> bool {
        self.video.is_mono
    }

    fn has_pictures(&self) -> bool {
        pictures::are_possible()
    }

    fn use_pictures(&mut self, on: bool) {
        pictures::put_in_use(on);
    }

    fn prefers_mono(&self) -> bool {
        self.video.prefers_mono
    }

    fn tone(&mut self, hertz: u16) {
        speaker::tone(hertz);
    }

    fn open(&mut self, path: &[u8]) -> Result<File, FileError> {
        files::open(path).map_err(note)
    }

    fn create(&mut self, path: &[u8]) -> Result<File, FileError> {
        self.files.create(path).map_err(note)
    }

    fn append(&mut self, path: &[u8], length: u32) -> Result<File, FileError> {
        self.files.append(path, length).map_err(note)
    }

    fn read(&mut self, file: File, bytes: &mut [u8]) -> Result<usize, FileError> {
        files::read(file, bytes).map_err(note)
    }

    fn write(&mut self, file: File, bytes: &[u8]) -> Result<(), FileError> {
        self.files.write(file, bytes).map_err(note)
    }

    fn read_to_bank(&mut self, file: File, bank: Bank, most: usize) -> Result<usize, FileError> {
        // SAFETY: no reference points into a bank.
        unsafe { files::read_far(file, layout::bank(bank).part(0, most)) }.map_err(note)
    }

    fn write_from_bank(&mut self, file: File, bank: Bank, length: usize) -> Result<(), FileError> {
        self.files.write_far(file, layout::bank(bank).part(0, length)).map_err(note)
    }

    fn close(&mut self, file: File) -> Result<(), FileError> {
        self.files.close(file).map_err(note)
    }

    fn rename(&mut self, from: &[u8], to: &[u8]) -> Result<(), FileError> {
        files::rename(from, to).map_err(note)
    }

    fn remove(&mut self, path: &[u8]) -> Result<(), FileError> {
        files::remove(path).map_err(note)
    }

    fn free_space(&mut self, path: &[u8]) -> Result<u32, FileError> {
        files::free_space(path).map_err(note)
    }

    fn nth_file(&mut self, directory: &[u8], extension: &str, nth: u8) -> Result<Line, FileError> {
        files::nth_file(directory, extension, nth).map_err(note)
    }

    fn may_have_strays(&mut self, path: &[u8]) -> bool {
        files::may_have_strays(path)
    }

    fn last_cause(&self) -> Option<Cause> {
        LAST_CAUSE.0.get()
    }

    fn directory(&mut self) -> Line {
        files::current_directory()
    }

    fn shelve(&mut self, bank: Bank, at: usize, bytes: &[u8]) {
        // SAFETY: the start-up code made sure of the banks' memory, and no reference points there.
        unsafe { layout::bank(bank).write(at, bytes) };
    }

    fn unshelve(&mut self, bank: Bank, at: usize, bytes: &mut [u8]) {
        layout::bank(bank).read(at, bytes);
    }

    fn read_book(&mut self, at: usize, bytes: &mut [u8]) {
        super::book::read(at, bytes);
    }
}
