//! All that a port provides, in one trait. The game uses it through the handles in `jobs`.

use super::bank::Bank;
use super::cells::Cells;
use super::file::{Cause, File, FileError};
use super::focus::Focus;
use super::key::Key;
use crate::base::date::Date;
use crate::base::text::Line;
use core::ops::Range;

/// How much the default methods move between a file and a bank at once.
const CHUNK: usize = 2048;

/// A machine that the game runs on. Paths are bytes as the player typed them.
pub trait Platform {
    // The console.

    /// The next key or click. It never waits.
    fn key(&mut self) -> Option<Key>;
    /// Timer ticks, 18.2 a second. The count never falls.
    fn ticks(&mut self) -> u32;
    /// A finer clock, for the report's `ms`. It wraps.
    fn milliseconds(&mut self) -> u32;
    /// Sleeps until a key or the next tick.
    fn idle(&mut self);
    /// A number that differs from run to run, to seed a new world.
    fn entropy(&mut self) -> u32;

    fn show(&mut self, cells: &Cells);
    /// Whether the screen has no colours.
    fn is_mono(&self) -> bool;
    /// Sounds a note until the next call. 0 is silence.
    fn tone(&mut self, hertz: u16);

    /// As [`Platform::show`], when only some rows have changed since the last showing.
    fn show_rows(&mut self, cells: &Cells, _rows: Range<usize>) {
        self.show(cells);
    }

    /// Whether the game should start without colours, even if the screen has them.
    fn prefers_mono(&self) -> bool {
        self.is_mono()
    }

    /// Whether the screen can take the map's pictures: `book::GLYPHS` and `book::PALETTE`.
    fn has_pictures(&self) -> bool {
        false
    }

    /// Puts the pictures' glyphs and palette in use, or brings back the ones that were found.
    fn use_pictures(&mut self, _on: bool) {}

    /// Today's date where the player is, if the machine has a calendar.
    fn today(&mut self) -> Option<Date> {
        None
    }

    /// Whether the last key comes of a key being held down, if the machine can tell.
    fn is_key_held(&self) -> Option<bool> {
        None
    }

    /// Tells, with each showing, what the game is asking for.
    fn focus(&mut self, _focus: Focus) {}

    /// Whether the last key was pasted, and not typed.
    fn was_pasted(&self) -> bool {
        false
    }

    /// The character for which the last key, a `?`, stands because code page 437 lacks it.
    fn foreign_character(&self) -> Option<char> {
        None
    }

    /// Takes back a [`Key::Hangup`] if the player is still there to answer, as after Ctrl-C.
    fn withdraw_hangup(&mut self) -> bool {
        false
    }

    /// Whether the program may be ended at any moment with no hangup, as a phone's browser may
    /// end it. The game then makes an autosave after every change.
    fn may_vanish(&self) -> bool {
        false
    }

    // The disk.

    fn open(&mut self, path: &[u8]) -> Result<File, FileError>;
    /// Makes an empty file to write, in place of any with that name.
    fn create(&mut self, path: &[u8]) -> Result<File, FileError>;
    /// Fills `bytes`, short only at the end of the file, and returns how many it read.
    fn read(&mut self, file: File, bytes: &mut [u8]) -> Result<usize, FileError>;
    /// Writes all of `bytes`, or fails.
    fn write(&mut self, file: File, bytes: &[u8]) -> Result<(), FileError>;
    /// What was written is on the disk when this succeeds.
    fn close(&mut self, file: File) -> Result<(), FileError>;
    /// Fails if `to` exists, as DOS does.
    fn rename(&mut self, from: &[u8], to: &[u8]) -> Result<(), FileError>;
    fn remove(&mut self, path: &[u8]) -> Result<(), FileError>;
    /// The bytes free on the disk that `path` would be on.
    fn free_space(&mut self, path: &[u8]) -> Result<u32, FileError>;

    /// More exactly why the last call on the disk failed, if that is known.
    fn last_cause(&self) -> Option<Cause> {
        None
    }

    /// Whether paths have drives, and they and text files are in code page 437 and not UTF-8.
    fn is_dos(&self) -> bool {
        cfg!(not(unix))
    }

    /// The current directory as the player would type it, or nothing if it has no name.
    fn directory(&mut self) -> Line {
        Line::new("")
    }

    /// The name of the nth file in a directory that has an extension, which is given in capitals
    /// and without its dot. After the last, it is [`FileError::Missing`]. `directory` is what goes
    /// before a file's name in a path, and so is empty for the current one.
    fn nth_file(
        &mut self,
        _directory: &[u8],
        _extension: &str,
        _nth: u8,
    ) -> Result<Line, FileError> {
        Err(FileError::Missing)
    }

    /// False only if no file differs from `path` just by an extension that ends in `~`. A floppy
    /// says so sooner than it answers for each such name.
    fn may_have_strays(&mut self, _path: &[u8]) -> bool {
        true
    }

    /// Hands a file to a player who cannot reach the disk himself, as a browser's download does.
    fn export(&mut self, _path: &[u8]) {}

    /// Lets such a player put a file on the disk, and says whether this machine does so.
    fn pick_file(&mut self) -> bool {
        false
    }

    /// Whether the file system mends itself after a crash. If it does not, removing a file that a
    /// crash left behind may free the space of another.
    fn is_journalled(&self) -> bool {
        false
    }

    /// Keeps other copies of the game out of the directory of `path` until [`Platform::unlock`].
    /// The calls nest.
    fn lock(&mut self, _path: &[u8]) {}

    fn unlock(&mut self) {}

    /// Opens a file to write at its end. A file of any other `length` counts as missing.
    fn append(&mut self, path: &[u8], length: u32) -> Result<File, FileError> {
        // The methods above can only make a file anew, so the old one is copied into it.
        if copy(self, path, None)? != length {
            return Err(FileError::Missing);
        }
        let mut old = Line::new("");
        old.text(path).push(b'~');
        self.rename(path, &old)?;
        let file = self.create(path)?;
        let copied = copy(self, &old, Some(file)).and_then(|_| self.remove(&old));
        if copied.is_err() {
            let _ = self.close(file);
        }
        copied.map(|()| file)
    }

    /// Reads up to `most` bytes to the start of a bank, and returns how many.
    fn read_to_bank(&mut self, file: File, bank: Bank, most: usize) -> Result<usize, FileError> {
        let mut buffer = [0; CHUNK];
        let mut length = 0;
        loop {
            let read = self.read(file, &mut buffer[..CHUNK.min(most - length)])?;
            self.shelve(bank, length, &buffer[..read]);
            length += read;
            if read < CHUNK || length == most {
                return Ok(length);
            }
        }
    }

    /// Writes the first `length` bytes of a bank, or fails.
    fn write_from_bank(&mut self, file: File, bank: Bank, length: usize) -> Result<(), FileError> {
        let mut buffer = [0; CHUNK];
        for at in (0..length).step_by(CHUNK) {
            let bytes = &mut buffer[..CHUNK.min(length - at)];
            self.unshelve(bank, at, bytes);
            self.write(file, bytes)?;
        }
        Ok(())
    }

    // The memory banks.

    /// Copies `bytes` to a bank. It panics past the bank's end.
    fn shelve(&mut self, bank: Bank, at: usize, bytes: &[u8]);
    /// Copies from a bank. It panics past the bank's end.
    fn unshelve(&mut self, bank: Bank, at: usize, bytes: &mut [u8]);
    /// Copies from [`crate::book::BOOK`]. It panics past the end.
    fn read_book(&mut self, at: usize, bytes: &mut [u8]);
}

/// Reads a whole file, writes it to `target` if there is one, and returns its length.
fn copy<P>(platform: &mut P, path: &[u8], target: Option<File>) -> Result<u32, FileError>
where
    P: Platform + ?Sized,
{
    let source = platform.open(path)?;
    let mut buffer = [0; CHUNK];
    let mut length = 0;
    let mut copy_all = || loop {
        let read = platform.read(source, &mut buffer)?;
        if let Some(target) = target {
            platform.write(target, &buffer[..read])?;
        }
        length += read as u32;
        if read < CHUNK {
            return Ok(length);
        }
    };
    let copied = copy_all();
    platform.close(source).and(copied)
}
