//! Moves whole files between `Shelf::File` and the disk, so that no failure loses the last one.
//!
//! DOS cannot rename over a file. So a new one is written as `.TM~`, and renamed `.NE~` once it is
//! whole. Only then is the old one removed, and `.NE~` given its name. If the name is missing,
//! `.NE~` is the file.

use crate::base::text::Line;
use crate::machine::{File, FileError, Platform, Shelf};

/// Several sectors a call, since a floppy turns once between calls.
const CHUNK: usize = 2048;

const PARTIAL: &str = "TM~";
const WHOLE: &str = "NE~";

/// `path` with another three-letter extension.
#[inline(never)]
fn beside(path: &[u8], extension: &'static str) -> Line {
    let mut other = Line::new("");
    other.text(path.split_last_chunk::<3>().map_or(path, |(stem, _)| stem)).then(extension);
    other
}

#[inline(never)]
fn if_there(result: Result<(), FileError>) -> Result<(), FileError> {
    if result == Err(FileError::Missing) { Ok(()) } else { result }
}

/// Puts up to `most` bytes of a file on the shelf from `at` on, and returns how many.
/// It writes nothing to the disk, which may be protected.
#[inline(never)]
pub(super) fn fetch(
    platform: &mut dyn Platform,
    path: &[u8],
    at: usize,
    most: usize,
) -> Result<usize, FileError> {
    let file = match platform.open(path) {
        Err(FileError::Missing) => platform.open(&beside(path, WHOLE)),
        opened => opened,
    }?;
    let mut buffer = [0; CHUNK];
    let mut length = 0;
    let result = loop {
        match platform.read(file, &mut buffer[..(most - length).min(CHUNK)]) {
            Ok(read) => {
                platform.shelve(Shelf::File, at + length, &buffer[..read.min(CHUNK)]);
                length += read;
                if read < CHUNK || length == most {
                    break Ok(length);
                }
            }
            Err(error) => break Err(error),
        }
    };
    // What was read is good even if the file will not close.
    let _ = platform.close(file);
    result
}

/// Makes the shelf's first `length` bytes the file at `path`.
#[inline(never)]
pub(super) fn replace(
    platform: &mut dyn Platform,
    path: &[u8],
    length: usize,
) -> Result<(), FileError> {
    let (partial, whole) = (&*beside(path, PARTIAL), &*beside(path, WHOLE));
    settle(platform, path, partial, whole)?;
    if platform.free_space(path)? < length as u32 {
        return Err(FileError::Full);
    }
    let file = platform.create(partial)?;
    let written = pour(platform, file, length);
    let swapped = written
        .and(platform.close(file))
        .and_then(|()| platform.rename(partial, whole))
        .and_then(|()| if_there(platform.remove(path)))
        .and_then(|()| platform.rename(whole, path));
    if swapped.is_err() {
        // The first failure is the one to tell, and the next save tidies what this cannot.
        let _ = settle(platform, path, partial, whole);
    }
    swapped
}

/// Finishes or undoes a swap that was broken off.
#[inline(never)]
fn settle(
    platform: &mut dyn Platform,
    path: &[u8],
    partial: &[u8],
    whole: &[u8],
) -> Result<(), FileError> {
    if_there(match platform.open(path) {
        Ok(file) => platform.close(file).and_then(|()| platform.remove(whole)),
        Err(FileError::Missing) => platform.rename(whole, path),
        Err(error) => Err(error),
    })?;
    if_there(platform.remove(partial))
}

fn pour(platform: &mut dyn Platform, file: File, length: usize) -> Result<(), FileError> {
    let mut buffer = [0; CHUNK];
    let mut at = 0;
    while at < length {
        let bytes = &mut buffer[..(length - at).min(CHUNK)];
        platform.unshelve(Shelf::File, at, bytes);
        platform.write(file, bytes)?;
        at += CHUNK;
    }
    Ok(())
}
