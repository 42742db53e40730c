//! The memory that lies outside the data segment.

/// The size of the largest [`Bank`]. A platform may give each as much.
pub const BANK_BYTES: usize = 20 * 1024;

/// A block of memory outside the data segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bank {
    /// A file on its way to or from the disk.
    File,
    /// The game as it was when undo last had to stop.
    Undo,
    /// The game as it was before the last Marshall's phase.
    Replay,
    /// The game as it is, while a replay or a load borrows its place; or a file being read back.
    Present,
    /// The chronicle.
    History,
}

impl Bank {
    pub const COUNT: usize = 5;

    /// How much of the bank the game uses. DOS gives it no more.
    pub const fn bytes(self) -> usize {
        match self {
            Bank::File | Bank::Undo | Bank::Replay | Bank::Present => BANK_BYTES,
            Bank::History => 8 * 1024,
        }
    }
}
