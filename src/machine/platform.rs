//! All that the game asks of a machine: keys, ticks, a screen, sound, files and spare memory.

use crate::base::direction::Direction;

pub const COLUMNS: usize = 80;
pub const ROWS: usize = 25;

/// A screen as a CGA holds it: a code page 437 character in the low byte, its attribute in the high.
/// The top bit, which would blink, marks a key that can be clicked, and is never shown.
pub type Cells = [u16; COLUMNS * ROWS];

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The printable character typed, in code page 437.
    Char(u8),
    /// A keypad digit with Num Lock on. It is a number in a prompt, and an arrow or INS elsewhere.
    Pad(u8),
    /// An arrow, or Home, PgUp, End or PgDn for a diagonal; grey or on the keypad.
    Arrow(Direction),
    /// Keypad 5 with Num Lock off.
    Centre,
    Enter,
    Escape,
    Backspace,
    Tab,
    Insert,
    Delete,
    /// F1 to F12.
    Function(u8),
    /// A capital letter typed with CONTROL.
    Control(u8),
    /// CONTROL pressed and let go with no other key.
    ControlAlone,
    /// The left mouse button, at a column and a row.
    Click(u8, u8),
    RightClick(u8, u8),
    /// No key will ever come again: the terminal was closed, or a script ran out.
    Hangup,
}

/// Why a file could not be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Missing,
    /// The drive or the directory does not exist.
    NoPlace,
    Full,
    WriteProtected,
    /// The drive is empty or its door is open.
    NoDisk,
    /// A read-only file, a directory in the file's place, or a name that is taken.
    Denied,
    /// The disk failed in some other way.
    Faulty,
}

/// An open file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct File(pub u16);

/// The size of each [`Shelf`].
pub const SHELF_BYTES: usize = 20 * 1024;

/// A block of memory outside the data segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// A save on its way to or from the disk.
    File,
    /// The game as it was when undo last had to stop.
    Undo,
    /// The game as it was before the last Marshall's phase.
    Replay,
    /// The game as it is, while a replay or a load borrows its place.
    Present,
    /// The chronicle.
    History,
}

impl Shelf {
    pub const COUNT: usize = 5;
}

/// A machine that the game runs on. Paths are bytes as the player typed them.
pub trait Platform {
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

    /// Copies `bytes` to a shelf. It panics past [`SHELF_BYTES`].
    fn shelve(&mut self, shelf: Shelf, at: usize, bytes: &[u8]);
    /// Copies from a shelf. It panics past [`SHELF_BYTES`].
    fn unshelve(&mut self, shelf: Shelf, at: usize, bytes: &mut [u8]);
    /// Copies from [`crate::book::BOOK`]. It panics past the end.
    fn read_book(&mut self, at: usize, bytes: &mut [u8]);
}
