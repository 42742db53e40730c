//! The terminal as a `Platform`.

use crate::console::{self, Console};
use crate::disk::Disk;
use crate::{keys, paint};
use crossterm::event::{self, Event, MouseButton, MouseEventKind};
use fire_and_sword::host::Shelves;
use fire_and_sword::platform::{COLUMNS, Cells, Key, Platform, ROWS};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};
use std::{io, process, thread};

/// The period of the PC's timer.
const TICK: Duration = Duration::from_micros(54_925);
/// How long the game has to save and leave after a signal.
const GRACE: Duration = Duration::from_secs(5);

enum Input {
    Event(Event),
    Signal(i32),
}

pub struct Terminal {
    console: Option<Console>,
    mono: bool,
    cells: Box<Cells>,
    /// The window, while it is too small.
    cramped: Option<paint::Window>,
    inputs: Receiver<Input>,
    keys: VecDeque<Key>,
    signal: Option<i32>,
    started: Instant,
    shelves: Shelves,
    disk: Disk,
}

fn exit_code(signal: i32) -> u8 {
    128 + signal as u8
}

fn watch_signals(mut signals: Signals, inputs: &Sender<Input>) {
    if let Some(signal) = signals.forever().next() {
        let _ = inputs.send(Input::Signal(signal));
        thread::sleep(GRACE);
        console::restore();
        process::exit(exit_code(signal).into());
    }
}

/// Has a thread to itself, because crossterm never returns from reading a closed terminal.
fn watch_keys(inputs: &Sender<Input>) {
    while event::read().is_ok_and(|event| inputs.send(Input::Event(event)).is_ok()) {}
    let _ = inputs.send(Input::Signal(SIGHUP));
}

impl Terminal {
    /// With no console, nothing is shown and only a signal is ever heard.
    pub fn new(mono: bool, console: bool) -> io::Result<Terminal> {
        let (sender, inputs) = channel();
        let signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let console = console.then(|| Console::open(mono)).transpose()?;
        if console.is_some() {
            let sender = sender.clone();
            thread::spawn(move || watch_keys(&sender));
        }
        thread::spawn(move || watch_signals(signals, &sender));
        Ok(Terminal {
            console,
            mono,
            cells: Box::new([0x0720; COLUMNS * ROWS]),
            cramped: None,
            inputs,
            keys: VecDeque::new(),
            signal: None,
            started: Instant::now(),
            shelves: Shelves::default(),
            disk: Disk::default(),
        })
    }

    /// The exit code that a shell expects, if a signal or Ctrl-C ended the game.
    pub fn interruption(&self) -> Option<u8> {
        self.signal.map(exit_code)
    }

    /// Holds the game still while the window is too small. It fails if the player leaves instead.
    pub fn await_room(&mut self) -> io::Result<()> {
        self.draw();
        while let Some(window) = self.cramped {
            if self.signal.is_some() {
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
            Some(None) => self.hang_up(SIGHUP),
            None => {}
        }
    }

    fn hang_up(&mut self, signal: i32) {
        self.signal.get_or_insert(signal);
    }

    /// Takes in all that has arrived, waiting up to `patience` for the first of it.
    fn listen(&mut self, mut patience: Duration) {
        while let Ok(input) = self.inputs.recv_timeout(std::mem::take(&mut patience)) {
            match input {
                Input::Signal(signal) => self.hang_up(signal),
                Input::Event(event) => self.hear(&event),
            }
        }
    }

    fn hear(&mut self, event: &Event) {
        let Some(Console { painter }) = &mut self.console else { return };
        let mut heard = Vec::new();
        match *event {
            Event::Key(key) => heard.extend(keys::translate(key)),
            Event::Mouse(mouse) => {
                if let Some((column, row)) = painter.locate(mouse.column, mouse.row) {
                    heard.extend(match mouse.kind {
                        MouseEventKind::Down(MouseButton::Left) => Some(Key::Click(column, row)),
                        MouseEventKind::Down(MouseButton::Right) => {
                            Some(Key::RightClick(column, row))
                        }
                        _ => None,
                    });
                }
            }
            // The window may have shrunk and grown again since it was last drawn.
            Event::Resize(..) => painter.forget(),
            _ => {}
        }
        if heard.contains(&Key::Hangup) {
            self.hang_up(SIGINT);
        } else if self.cramped.is_none() {
            self.keys.extend(heard);
        }
    }
}

impl Platform for Terminal {
    fn key(&mut self) -> Option<Key> {
        self.listen(Duration::ZERO);
        if self.signal.is_some() { Some(Key::Hangup) } else { self.keys.pop_front() }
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
        let most = if self.keys.is_empty() { TICK } else { Duration::from_millis(1) };
        self.listen(next_tick.saturating_sub(self.started.elapsed()).min(most));
        // If the player leaves meanwhile, the next key says so.
        let _ = self.await_room();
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

    fire_and_sword::host_storage!();
}
