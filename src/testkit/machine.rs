//! A whole PC in memory, on which nothing takes real time.

use super::disk::Disk;
use super::link::Link;
use super::script::script;
use crate::base::date::Date;
use crate::base::text::Line;
use crate::cli::Request;
use crate::machine::{COLUMNS, Cells, File, FileError, Key, Platform, ROWS};
use crate::ports::hosted::{HeapBanks, glyph, printable};
use crate::rules::{Archive, Hasher};
use crate::session::{self, Ending};
use std::collections::VecDeque;
use std::string::String;
use std::vec::Vec;

/// A game that idles this often after [`Key::Hangup`] will never stop.
const DEAF: u32 = 100_000;

/// Each `idle` is one tick, and brings the script's next step. So the game gets a key only when
/// it waits, and not while it thinks. When the script has run out, every key is [`Key::Hangup`].
#[derive(Default)]
pub struct Machine {
    /// A key or a pause for each tick to come.
    pub script: VecDeque<Option<Key>>,
    pub disk: Disk,
    /// The paths of the files that the game has handed to the player.
    pub exported: Vec<String>,
    pub mono: bool,
    /// Whether its screen can take the map's pictures, and whether they are in use.
    pub has_pictures: bool,
    pub uses_pictures: bool,
    pub entropy: u32,
    pub clock: u32,
    pub today: Option<Date>,
    /// Each change of note: its tick and its hertz.
    pub tones: Vec<(u32, u16)>,
    /// The cells last shown; none before the first.
    pub cells: Vec<u16>,
    /// Set this to `Some` to keep every screen shown, as text.
    pub film: Option<Vec<String>>,
    /// A running hash of each screen, with its colours, on which the game has waited.
    pub screens: Hasher,
    /// Whether `cells` has changed since it went into `screens`.
    unhashed: bool,
    pending: Option<Key>,
    /// Keys that wait behind `pending`, as in a keyboard's buffer.
    pub(super) buffered: VecDeque<Key>,
    /// The last key that the game took.
    taken: Option<Key>,
    pub(super) link: Option<Link<Machine>>,
    hung_up: u32,
    shelves: HeapBanks,
}

impl Machine {
    /// A machine with an empty disk, that will type a [`script`].
    pub fn new(keys: &str) -> Machine {
        Machine { script: script(keys).into(), ..Machine::default() }
    }

    /// Plays to the end of the program, with a DOS command tail.
    pub fn run(&mut self, tail: &str) -> Ending {
        (self.pending, self.hung_up) = (None, 0);
        match Request::from_tail(tail.as_bytes()) {
            Request::Play(launch) => session::launch(self, &launch),
            other => panic!("these options start no game: {other:?}"),
        }
    }

    /// One row of the screen, without the blanks at its end.
    pub fn row(&self, row: usize) -> String {
        let cells = self.cells.iter().skip(row * COLUMNS).take(COLUMNS);
        cells.map(|&cell| glyph(cell as u8)).collect::<String>().trim_end().into()
    }

    pub fn text(&self) -> String {
        (0..ROWS).map(|row| self.row(row) + "\n").collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    /// The column and the row at which a text first begins.
    pub fn find(&self, text: &str) -> Option<(usize, usize)> {
        (0..ROWS).find_map(|row| {
            let shown = self.row(row);
            Some((shown[..shown.find(text)?].chars().count(), row))
        })
    }

    pub fn attribute(&self, column: usize, row: usize) -> u8 {
        (self.cells[row * COLUMNS + column] >> 8) as u8 & 0x7F
    }
}

impl Platform for Machine {
    fn key(&mut self) -> Option<Key> {
        if self.hung_up > 0 {
            return Some(Key::Hangup);
        }
        let key = self.pending.take().or_else(|| self.buffered.pop_front());
        self.taken = key.or(self.taken);
        key
    }

    /// A key that a script goes on typing at every tick is held down.
    fn is_key_held(&self) -> Option<bool> {
        Some(self.script.front() == Some(&self.taken))
    }

    fn ticks(&mut self) -> u32 {
        self.clock
    }

    fn milliseconds(&mut self) -> u32 {
        self.clock.wrapping_mul(55)
    }

    fn idle(&mut self) {
        if core::mem::take(&mut self.unhashed) {
            for cell in &self.cells {
                self.screens.bytes(&mut cell.to_le_bytes());
            }
        }
        if self.script.is_empty()
            && let Some(link) = self.link.take()
            && link.exchange(self)
        {
            self.link = Some(link);
        }
        self.clock += 1;
        // A pause passes while a key lies unread, but the next key waits its turn.
        if self.pending.is_none() || self.script.front() == Some(&None) {
            let step = self.script.pop_front().unwrap_or(Some(Key::Hangup));
            self.pending = self.pending.or(step);
        }
        self.hung_up += u32::from(self.pending == Some(Key::Hangup));
        assert!(self.hung_up < DEAF, "the game goes on after a hangup:\n{}", self.text());
    }

    fn today(&mut self) -> Option<Date> {
        self.today
    }

    fn entropy(&mut self) -> u32 {
        self.entropy = self.entropy.wrapping_add(1);
        self.entropy
    }

    fn show(&mut self, cells: &Cells) {
        if self.cells != cells {
            self.cells = cells.into();
            self.unhashed = true;
            if let Some(mut film) = self.film.take() {
                film.push(self.text());
                self.film = Some(film);
            }
        }
    }

    fn has_pictures(&self) -> bool {
        self.has_pictures
    }

    fn use_pictures(&mut self, on: bool) {
        self.uses_pictures = on;
    }

    fn is_mono(&self) -> bool {
        self.mono
    }

    fn tone(&mut self, hertz: u16) {
        if self.tones.last().map_or(0, |&(_, last)| last) != hertz {
            self.tones.push((self.clock, hertz));
        }
    }

    fn append(&mut self, path: &[u8], length: u32) -> Result<File, FileError> {
        self.disk.append(path, length)
    }

    fn nth_file(&mut self, directory: &[u8], extension: &str, nth: u8) -> Result<Line, FileError> {
        self.disk.nth_file(directory, extension, nth).map(|name| crate::say!("{}", name.as_str()))
    }

    fn may_have_strays(&mut self, path: &[u8]) -> bool {
        self.disk.may_have_strays(path)
    }

    fn export(&mut self, path: &[u8]) {
        self.exported.push(printable(path));
    }

    fn is_dos(&self) -> bool {
        self.disk.is_dos
    }

    fn directory(&mut self) -> Line {
        crate::say!("{}", self.disk.directory.as_str())
    }

    fn is_journalled(&self) -> bool {
        !self.disk.is_fat
    }

    crate::host_storage!();
}
