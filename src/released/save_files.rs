//! Saves as the first release offered them: a body that the caller lays out, in a bank.

use crate::base::text::Line;
use crate::machine::{Bank, Disk, Platform};
use crate::storage::save::format::SAVE_BYTES;
use crate::storage::save::{Header, Occupant, file};
use crate::storage::{Care, Directory, Fault, Slot, Summary, crc};

/// The format of an archive that names none.
const FIRST_FORMAT: u16 = 1;

/// A save whose checksums are right, in `Shelf::File`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loaded {
    pub version: u16,
    /// Where the game ends in the bank. It begins at `HEADER_BYTES`.
    pub end: usize,
}

impl Directory {
    /// Takes a drive (`b`, `B:`, `b:\`) or a directory. Nothing at all is the current directory.
    /// With no platform to ask, it goes by what the program was built for.
    pub fn new(typed: &[u8]) -> Result<Directory, Line> {
        Directory::parse(typed, cfg!(not(unix)))
    }

    /// The path of a slot's file.
    pub fn path(&self, slot: Slot) -> Line {
        self.path_of(slot.into())
    }
}

/// Saves a game of format 1 that lies in `Shelf::File` from `HEADER_BYTES` to `end`.
/// It stays there, so a failed save can be tried again.
pub fn save(
    platform: &mut dyn Platform,
    place: &Directory,
    slot: Slot,
    summary: &Summary,
    end: usize,
) -> Result<(), Line> {
    let path = place.path(slot);
    if end > SAVE_BYTES {
        return Err(Fault::Oversized.writing(&path));
    }
    let disk = &mut Disk::new(platform);
    let header = Header::write(&mut disk.banks(), summary, FIRST_FORMAT, end);
    file::write(disk, &path, &header, Care::default()).map_err(|fault| fault.writing(&path))
}

/// Puts a save in `Shelf::File`, or says by name and cause why it is refused.
pub fn load(platform: &mut dyn Platform, place: &Directory, slot: Slot) -> Result<Loaded, Line> {
    let path = place.path(slot);
    match file::read(&mut Disk::new(platform), &path, Bank::File) {
        Ok(header) => Ok(Loaded { version: header.version, end: header.length }),
        Err(fault) => Err(fault.reading(&path)),
    }
}

/// Reads only a save's header; `None` is an empty slot. A game in `Shelf::File` is not disturbed.
pub fn peek(
    platform: &mut dyn Platform,
    place: &Directory,
    slot: Slot,
) -> Result<Option<Summary>, Line> {
    match file::look(&mut Disk::new(platform), place, slot.into()) {
        Ok(Occupant::Game(header)) => Ok(Some(header.summary)),
        Ok(Occupant::Nothing) => Ok(None),
        Ok(Occupant::Unreadable(fault)) | Err(fault) => Err(fault.reading(&place.path(slot))),
    }
}

/// The refusal of a save whose checksums are right, but whose game is not.
pub fn damaged(place: &Directory, slot: Slot) -> Line {
    Fault::Damaged.reading(&place.path(slot))
}

/// The CRC-32 of a bank's bytes from `at` up to `end`.
pub fn checksum(platform: &mut dyn Platform, shelf: Bank, at: usize, end: usize) -> u32 {
    crc::of_bank(&mut Disk::new(platform).banks(), shelf, at, end)
}
