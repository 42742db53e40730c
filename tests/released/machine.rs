//! A `Platform` with exactly the methods of release f41ffd9. It is never edited.

use fire_and_sword::book::BOOK;
use fire_and_sword::platform::{Cells, File, FileError, Key, Platform, SHELF_BYTES, Shelf};
use std::collections::{BTreeMap, VecDeque};

/// Ticks between keys: a slow typist's pace.
const PACE: u32 = 20;

static TEXT: &[u8] = &BOOK;

pub struct Pc {
    pub files: BTreeMap<Vec<u8>, Vec<u8>>,
    /// The characters of the last screen.
    pub shown: String,
    keys: VecDeque<Key>,
    pending: Option<Key>,
    clock: u32,
    /// Each file ever opened: its path, and how far it has been read.
    handles: Vec<(Vec<u8>, usize)>,
    shelves: Vec<Vec<u8>>,
}

impl Pc {
    pub fn new(keys: &[Key]) -> Pc {
        Pc {
            files: BTreeMap::new(),
            shown: String::new(),
            keys: keys.iter().copied().collect(),
            pending: None,
            clock: 0,
            handles: Vec::new(),
            shelves: vec![vec![0; SHELF_BYTES]; Shelf::COUNT],
        }
    }

    fn shelf(&mut self, shelf: Shelf) -> &mut [u8] {
        let nth = match shelf {
            Shelf::File => 0,
            Shelf::Undo => 1,
            Shelf::Replay => 2,
            Shelf::Present => 3,
            Shelf::History => 4,
        };
        &mut self.shelves[nth]
    }
}

impl Platform for Pc {
    fn key(&mut self) -> Option<Key> {
        self.pending.take()
    }

    fn ticks(&mut self) -> u32 {
        self.clock
    }

    fn milliseconds(&mut self) -> u32 {
        self.clock * 55
    }

    fn idle(&mut self) {
        self.clock += 1;
        if self.clock.is_multiple_of(PACE) {
            self.pending = Some(self.keys.pop_front().unwrap_or(Key::Hangup));
        }
    }

    fn entropy(&mut self) -> u32 {
        self.clock
    }

    fn show(&mut self, cells: &Cells) {
        self.shown = cells.iter().map(|&cell| char::from(cell as u8)).collect();
    }

    fn is_mono(&self) -> bool {
        false
    }

    fn tone(&mut self, _hertz: u16) {}

    fn open(&mut self, path: &[u8]) -> Result<File, FileError> {
        self.files.get(path).ok_or(FileError::Missing)?;
        self.handles.push((path.into(), 0));
        Ok(File(self.handles.len() as u16 - 1))
    }

    fn create(&mut self, path: &[u8]) -> Result<File, FileError> {
        self.files.insert(path.into(), Vec::new());
        self.open(path)
    }

    fn read(&mut self, file: File, bytes: &mut [u8]) -> Result<usize, FileError> {
        let (path, at) = &mut self.handles[usize::from(file.0)];
        let rest = &self.files[path][*at..];
        let length = rest.len().min(bytes.len());
        bytes[..length].copy_from_slice(&rest[..length]);
        *at += length;
        Ok(length)
    }

    fn write(&mut self, file: File, bytes: &[u8]) -> Result<(), FileError> {
        let (path, _) = &self.handles[usize::from(file.0)];
        self.files.get_mut(path).ok_or(FileError::Faulty)?.extend_from_slice(bytes);
        Ok(())
    }

    fn close(&mut self, _file: File) -> Result<(), FileError> {
        Ok(())
    }

    fn rename(&mut self, from: &[u8], to: &[u8]) -> Result<(), FileError> {
        if self.files.contains_key(to) {
            return Err(FileError::Denied);
        }
        let bytes = self.files.remove(from).ok_or(FileError::Missing)?;
        self.files.insert(to.into(), bytes);
        Ok(())
    }

    fn remove(&mut self, path: &[u8]) -> Result<(), FileError> {
        self.files.remove(path).map(drop).ok_or(FileError::Missing)
    }

    fn free_space(&mut self, _path: &[u8]) -> Result<u32, FileError> {
        Ok(1_000_000)
    }

    fn shelve(&mut self, shelf: Shelf, at: usize, bytes: &[u8]) {
        self.shelf(shelf)[at..at + bytes.len()].copy_from_slice(bytes);
    }

    fn unshelve(&mut self, shelf: Shelf, at: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.shelf(shelf)[at..at + bytes.len()]);
    }

    fn read_book(&mut self, at: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&TEXT[at..at + bytes.len()]);
    }
}
