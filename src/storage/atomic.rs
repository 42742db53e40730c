//! Moves whole files between a bank and the disk, so that no failure loses the last one.
//!
//! DOS cannot rename over a file. So a new one is written as `.TM~`, the old one is renamed `.OL~`,
//! the new one takes the name, and only then is the old one removed. While the name is missing,
//! `.OL~` is the file.
//!
//! A crash can leave one of those strays holding clusters that the disk counts as free, or that
//! another file holds too. Removing it would then free that file's clusters, so it is renamed.

use super::fault::Fault;
use crate::base::text::Line;
use crate::machine::{Bank, Cause, Disk, File};

const PARTIAL: &str = "TM~";
const OLD: &str = "OL~";
/// The first release gave a whole new file this name, before it removed the old one.
const WHOLE: &str = "NE~";
/// What stands for a file whose name is missing, the better first.
const STAND_INS: [&str; 2] = [WHOLE, OLD];
pub const EXTENSIONS: [&str; 3] = [PARTIAL, OLD, WHOLE];

const MOST_STRAYS: u32 = 999;

/// What a file is made of: so many bytes from the start of `Bank::File`, and then of `Bank::Replay`.
#[derive(Clone, Copy)]
pub struct Contents {
    pub file: usize,
    pub replay: usize,
}

/// How much care a replacement takes.
#[derive(Clone, Copy, Default)]
pub struct Care {
    /// Whether the new file is read back, through `Bank::Present`, before the old one is touched.
    pub reads_back: bool,
    /// Whether the old file is damaged, so that its clusters may not be its own.
    pub distrusts_old: bool,
    /// Whether the old file has just been read, so that a floppy need not be asked for it again.
    pub has_seen_old: bool,
}

impl Care {
    /// What a game gets.
    pub const FULL: Care = Care { reads_back: true, distrusts_old: false, has_seen_old: false };
}

/// `path` with another three-letter extension.
fn beside(path: &[u8], extension: &'static str) -> Line {
    let mut other = Line::new("");
    other.text(&path[..path.len().saturating_sub(extension.len())]).then(extension);
    other
}

/// Where the file's own name begins in a path.
pub fn name_start(path: &[u8], is_dos: bool) -> usize {
    let is_separator = |&byte: &u8| byte == b'/' || is_dos && matches!(byte, b'\\' | b':');
    path.iter().rposition(is_separator).map_or(0, |at| at + 1)
}

/// Whether the file was there to be worked on.
fn was_there(outcome: Result<(), Cause>) -> Result<bool, Cause> {
    match outcome {
        Ok(()) => Ok(true),
        Err(Cause::Missing) => Ok(false),
        Err(cause) => Err(cause),
    }
}

fn exists(disk: &mut Disk, path: &[u8]) -> Result<bool, Cause> {
    was_there(disk.open(path).and_then(|file| disk.close(file)))
}

/// Opens a file, or what stands for it. It writes nothing, as the disk may be protected.
pub fn open(disk: &mut Disk, path: &[u8]) -> Result<File, Cause> {
    disk.locked(path, |disk| {
        let mut opened = disk.open(path);
        for extension in STAND_INS {
            if opened == Err(Cause::Missing) {
                opened = disk.open(&beside(path, extension));
            }
        }
        opened
    })
}

/// Puts up to `most` bytes of a file at the start of a bank, and returns how many.
pub fn read(disk: &mut Disk, path: &[u8], bank: Bank, most: usize) -> Result<usize, Cause> {
    read_after(disk, path, 0, bank, most)
}

/// As [`read`], without the file's first bytes. They must fit in the bank, as they pass through it.
pub fn read_after(
    disk: &mut Disk,
    path: &[u8],
    skipped: usize,
    bank: Bank,
    most: usize,
) -> Result<usize, Cause> {
    let file = open(disk, path)?;
    let passed = if skipped > 0 { disk.read_to_bank(file, bank, skipped) } else { Ok(0) };
    let length = passed.and_then(|_| disk.read_to_bank(file, bank, most));
    // What was read is good even if the file will not close.
    let _ = disk.close(file);
    length
}

/// Gets rid of a file that cannot be trusted, if it is there.
pub fn discard(disk: &mut Disk, path: &[u8]) -> Result<(), Cause> {
    if disk.is_journalled() {
        return was_there(disk.remove(path)).map(drop);
    }
    if !exists(disk, path)? {
        return Ok(());
    }
    for number in 1..=MOST_STRAYS {
        let mut stray = Line::new("");
        stray.text(&path[..name_start(path, disk.is_dos())]).then("STRAY{}.CHK").unsigned(number);
        if !exists(disk, &stray)? {
            return disk.rename(path, &stray);
        }
    }
    Err(Cause::DirectoryFull)
}

/// Tidies up after a replacement that was broken off, and says whether the file exists.
pub fn settle(disk: &mut Disk, path: &[u8]) -> Result<bool, Cause> {
    let mut is_there = exists(disk, path)?;
    for extension in STAND_INS {
        let stand_in = beside(path, extension);
        if is_there {
            discard(disk, &stand_in)?;
        } else if exists(disk, &stand_in)? {
            disk.rename(&stand_in, path)?;
            is_there = true;
        }
    }
    discard(disk, &beside(path, PARTIAL))?;
    Ok(is_there)
}

/// Writes a file in place of any at `path`.
pub fn replace(disk: &mut Disk, path: &[u8], contents: Contents, care: Care) -> Result<(), Fault> {
    disk.locked(path, |disk| {
        let has_old = if disk.may_have_strays(path) {
            settle(disk, path)?
        } else {
            care.has_seen_old || exists(disk, path)?
        };
        let partial = beside(path, PARTIAL);
        let mut outcome = write(disk, &partial, contents, care);
        if outcome.is_ok() {
            outcome = swap(disk, path, &partial, has_old, care).map_err(Fault::Disk);
        }
        // After a fault of the disk itself, nothing on it is removed.
        if matches!(outcome, Err(Fault::Disk(cause)) if !matches!(cause, Cause::Faulty | Cause::NoDisk | Cause::Unreadable))
        {
            let _ = disk.remove(&partial);
        }
        outcome
    })
}

fn write(disk: &mut Disk, path: &[u8], contents: Contents, care: Care) -> Result<(), Fault> {
    let file = disk.create(path)?;
    let mut written = disk.write_from_bank(file, Bank::File, contents.file);
    if written.is_ok() && contents.replay > 0 {
        written = disk.write_from_bank(file, Bank::Replay, contents.replay);
    }
    written.and(disk.close(file))?;
    if care.reads_back {
        compare(disk, path, 0, Bank::File, contents.file)?;
        if contents.replay > 0 {
            compare(disk, path, contents.file, Bank::Replay, contents.replay)?;
        }
    }
    Ok(())
}

/// Checks a part of a file against the bank that it came from.
fn compare(
    disk: &mut Disk,
    path: &[u8],
    at: usize,
    bank: Bank,
    length: usize,
) -> Result<(), Fault> {
    let is_whole = read_after(disk, path, at, Bank::Present, length)? == length;
    let is_same = is_whole && disk.banks().begin_alike(bank, Bank::Present, length);
    if is_same { Ok(()) } else { Err(Fault::Garbled) }
}

/// Gives the name `path` to the file `partial`.
fn swap(
    disk: &mut Disk,
    path: &[u8],
    partial: &[u8],
    has_old: bool,
    care: Care,
) -> Result<(), Cause> {
    if !has_old {
        return disk.rename(partial, path);
    }
    let old = beside(path, OLD);
    disk.rename(path, &old)?;
    let mut outcome = disk.rename(partial, path);
    if outcome.is_ok() {
        let removed = if care.distrusts_old { discard(disk, &old) } else { disk.remove(&old) };
        // The new file is safe, whatever else befalls the old. But a read-only file must stay.
        if matches!(removed, Err(Cause::ReadOnly | Cause::Denied)) {
            disk.rename(path, partial)?;
            outcome = removed;
        }
    }
    if outcome.is_err() {
        // If this fails too, the old file still stands in.
        let _ = disk.rename(&old, path);
    }
    outcome
}
