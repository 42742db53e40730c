//! The terminal as a `Platform`.

use crate::console::{self, Console};
use crate::decoder::Decoder;
use crate::disk::Disk;
use crate::keys::Stroke;
use crate::paint;
use fire_and_sword::hosted::{self, HeapBanks};
use fire_and_sword::platform::{
    Bank, COLUMNS, Cause, Cells, Date, File, FileError, Key, Platform, ROWS,
};
use fire_and_sword::text::Line;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};
use std::{process, thread};
use time::OffsetDateTime;

/// The period of the PC's timer.
const TICK: Duration = Duration::from_micros(54_925);
/// How long the game has to save and leave after a signal.
const GRACE: Duration = Duration::from_secs(10);
const BLANK: u16 = 0x0720;

enum Input {
    Bytes(Vec<u8>, Instant),
    Signal(i32),
}

/// Why the game has been told to end.
#[derive(Clone, Copy, PartialEq)]
enum Hangup {
    /// The player is still there.
    ControlC,
    Signal(i32),
}

pub struct Terminal {
    console: Option<Console>,
    mono: bool,
    cells: Box<Cells>,
    /// The window, while it is too small.
    cramped: Option<paint::Window>,
    inputs: Receiver<Input>,
    decoder: Decoder,
    strokes: VecDeque<Stroke>,
    last_stroke: Option<Stroke>,
    hangup: Option<Hangup>,
    started: Instant,
    banks: HeapBanks,
    disk: Disk,
    last_cause: Option<Cause>,
}

fn exit_code(signal: i32) -> u8 {
    128 + signal as u8
}

fn watch_signals(mut signals: Signals, inputs: &Sender<Input>) {
    for signal in signals.forever() {
        let _ = inputs.send(Input::Signal(signal));
        if !matches!(signal, SIGTSTP | SIGCONT | SIGWINCH) {
            thread::sleep(GRACE);
            console::restore();
            process::exit(exit_code(signal).into());
        }
    }
}

/// Has a thread to itself, so that each read is timed as it comes, even while the game thinks.
fn watch_keys(inputs: &Sender<Input>) {
    let mut bytes = [0; 8192];
    loop {
        let input = match io::stdin().read(&mut bytes) {
            Ok(length @ 1..) => Input::Bytes(bytes[..length].into(), Instant::now()),
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            _ => break,
        };
        if inputs.send(input).is_err() {
            return;
        }
    }
    let _ = inputs.send(Input::Signal(SIGHUP));
}

impl Terminal {
    /// With no console, nothing is shown and only a signal is ever heard.
    pub fn new(mono: bool, console: bool) -> io::Result<Terminal> {
        let (sender, inputs) = channel();
        let signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let console = console.then(|| Console::open(mono)).transpose()?;
        if console.is_some() {
            for signal in [SIGTSTP, SIGCONT, SIGWINCH] {
                signals.add_signal(signal)?;
            }
            let sender = sender.clone();
            thread::spawn(move || watch_keys(&sender));
        }
        thread::spawn(move || watch_signals(signals, &sender));
        Ok(Terminal {
            console,
            mono,
            cells: Box::new([BLANK; COLUMNS * ROWS]),
            cramped: None,
            inputs,
            decoder: Decoder::new(Instant::now()),
            strokes: VecDeque::new(),
            last_stroke: None,
            hangup: None,
            started: Instant::now(),
            banks: HeapBanks::default(),
            disk: Disk::default(),
            last_cause: None,
        })
    }

    /// The exit code that a shell expects, if a signal or Ctrl-C ended the game.
    pub fn interruption(&self) -> Option<u8> {
        self.hangup.map(|hangup| match hangup {
            Hangup::ControlC => exit_code(SIGINT),
            Hangup::Signal(signal) => exit_code(signal),
        })
    }

    /// Holds the game still while the window is too small. It fails if the player leaves instead.
    pub fn await_room(&mut self) -> io::Result<()> {
        self.draw();
        while let Some(window) = self.cramped {
            if self.hangup.is_some() {
                return Err(io::Error::other(paint::too_small(window)));
            }
            self.listen(TICK);
            self.draw();
        }
        Ok(())
    }

    fn draw(&mut self) {
        match self.console.as_mut().map(|console| console.draw(&self.cells)) {
            Some(Some(window)) => self.cramped = (!paint::fits(window)).then_some(window),
            Some(None) => self.heed(SIGHUP),
            None => {}
        }
    }

    fn heed(&mut self, signal: i32) {
        match (signal, &mut self.console) {
            // The window may have shrunk and grown again since it was last drawn.
            (SIGWINCH, Some(console)) => console.painter.forget(),
            (SIGTSTP, Some(console)) => console.suspend(),
            (SIGCONT, Some(console)) => console.resume(),
            _ if matches!(self.hangup, Some(Hangup::Signal(_))) => {}
            _ => self.hangup = Some(Hangup::Signal(signal)),
        }
    }

    /// Takes in all that has arrived, waiting up to `patience` for the first of it.
    fn listen(&mut self, mut patience: Duration) {
        while let Ok(input) = self.inputs.recv_timeout(std::mem::take(&mut patience)) {
            match input {
                Input::Signal(signal) => self.heed(signal),
                Input::Bytes(bytes, when) => self.decoder.feed(&bytes, when),
            }
        }
        for stroke in self.decoder.strokes(Instant::now()) {
            if stroke.key == Key::Hangup {
                self.hangup.get_or_insert(Hangup::ControlC);
            } else if let (Some(key), None) = (self.locate(stroke.key), self.cramped) {
                self.strokes.push_back(Stroke { key, ..stroke });
            }
        }
    }

    /// Moves a click from its place in the window to its place on the game's screen.
    fn locate(&self, key: Key) -> Option<Key> {
        let painter = &self.console.as_ref()?.painter;
        let place = |column: u8, row: u8| painter.locate(column.into(), row.into());
        match key {
            Key::Click(column, row) => place(column, row).map(|(x, y)| Key::Click(x, y)),
            Key::RightClick(column, row) => place(column, row).map(|(x, y)| Key::RightClick(x, y)),
            _ => Some(key),
        }
    }

    fn on_disk<T>(
        &mut self,
        work: impl FnOnce(&mut Disk) -> Result<T, Cause>,
    ) -> Result<T, FileError> {
        let outcome = work(&mut self.disk);
        self.last_cause = outcome.as_ref().err().copied();
        outcome.map_err(FileError::from)
    }
}

impl Platform for Terminal {
    fn key(&mut self) -> Option<Key> {
        self.listen(Duration::ZERO);
        // What was typed before the hangup still counts, so that it is in the save.
        self.last_stroke = self.strokes.pop_front();
        let typed = self.last_stroke.map(|stroke| stroke.key);
        typed.or(self.hangup.map(|_| Key::Hangup))
    }

    fn ticks(&mut self) -> u32 {
        (self.started.elapsed().as_micros() / TICK.as_micros()) as u32
    }

    fn milliseconds(&mut self) -> u32 {
        self.started.elapsed().as_millis() as u32
    }

    fn idle(&mut self) {
        let next_tick = TICK * (self.ticks() + 1);
        // Keys typed ahead cut the sleep short, but a pause that ignores them must not spin.
        let most = if self.strokes.is_empty() { TICK } else { Duration::from_millis(1) };
        self.listen(next_tick.saturating_sub(self.started.elapsed()).min(most));
        // If the player leaves meanwhile, the next key says so.
        let _ = self.await_room();
    }

    fn today(&mut self) -> Option<Date> {
        let now = OffsetDateTime::now_local().ok()?;
        Date::new(now.year().try_into().ok()?, now.month() as u8, now.day())
    }

    fn entropy(&mut self) -> u32 {
        RandomState::new().hash_one(process::id()) as u32
    }

    fn show(&mut self, cells: &Cells) {
        *self.cells = *cells;
        self.draw();
    }

    fn is_mono(&self) -> bool {
        self.mono
    }

    /// A terminal has no speaker that plays notes.
    fn tone(&mut self, _hertz: u16) {}

    fn was_pasted(&self) -> bool {
        self.last_stroke.is_some_and(|stroke| stroke.is_pasted)
    }

    fn foreign_character(&self) -> Option<char> {
        self.last_stroke?.foreign
    }

    fn withdraw_hangup(&mut self) -> bool {
        self.cramped.is_none() && self.hangup.take_if(|why| *why == Hangup::ControlC).is_some()
    }

    fn open(&mut self, path: &[u8]) -> Result<File, FileError> {
        self.on_disk(|disk| disk.open(path))
    }

    fn create(&mut self, path: &[u8]) -> Result<File, FileError> {
        self.on_disk(|disk| disk.create(path))
    }

    fn append(&mut self, path: &[u8], length: u32) -> Result<File, FileError> {
        self.on_disk(|disk| disk.append(path, length))
    }

    fn read(&mut self, file: File, bytes: &mut [u8]) -> Result<usize, FileError> {
        self.on_disk(|disk| disk.read(file, bytes))
    }

    fn write(&mut self, file: File, bytes: &[u8]) -> Result<(), FileError> {
        self.on_disk(|disk| disk.write(file, bytes))
    }

    fn close(&mut self, file: File) -> Result<(), FileError> {
        self.on_disk(|disk| disk.close(file))
    }

    fn rename(&mut self, from: &[u8], to: &[u8]) -> Result<(), FileError> {
        self.on_disk(|disk| disk.rename(from, to))
    }

    fn remove(&mut self, path: &[u8]) -> Result<(), FileError> {
        self.on_disk(|disk| disk.remove(path))
    }

    fn free_space(&mut self, path: &[u8]) -> Result<u32, FileError> {
        self.on_disk(|disk| disk.free_space(path))
    }

    fn nth_file(&mut self, directory: &[u8], extension: &str, nth: u8) -> Result<Line, FileError> {
        self.on_disk(|disk| disk.nth_file(directory, extension, nth))
    }

    fn last_cause(&self) -> Option<Cause> {
        self.last_cause
    }

    fn directory(&mut self) -> Line {
        self.disk.directory()
    }

    fn is_journalled(&self) -> bool {
        true
    }

    fn lock(&mut self, path: &[u8]) {
        self.disk.lock(path);
    }

    fn unlock(&mut self) {
        self.disk.unlock();
    }

    fn shelve(&mut self, bank: Bank, at: usize, bytes: &[u8]) {
        self.banks.shelve(bank, at, bytes);
    }

    fn unshelve(&mut self, bank: Bank, at: usize, bytes: &mut [u8]) {
        self.banks.unshelve(bank, at, bytes);
    }

    fn read_book(&mut self, at: usize, bytes: &mut [u8]) {
        hosted::read_book(at, bytes);
    }
}
