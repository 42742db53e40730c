//! Paths that are fit to be given to DOS, and searches in their directories.

use super::call::{Outcome, ask, call};
use super::drive::{Drive, before_zero};
use crate::pc::cpu::Registers;
use fire_and_sword::platform::Cause;
use fire_and_sword::say;
use fire_and_sword::text::Line;

// DOS's functions.
const SET_TRANSFER_AREA: u16 = 0x1A00;
const ATTRIBUTES: u16 = 0x4300;
const FIND_FIRST: u16 = 0x4E00;
const FIND_NEXT: u16 = 0x4F00;

// A file's attributes.
const READ_ONLY: u16 = 0x01;
const DIRECTORY: u16 = 0x10;
pub const PLAIN_FILES: u16 = 0x00;
pub const ALL_ENTRIES: u16 = 0x16;

const ROOM: usize = 128;
/// What a search leaves in the transfer area ends with the name that it found.
const FOUND_BYTES: usize = 43;
const FOUND_NAME: usize = 30;
/// No root directory has room for fewer names, less one for the disk's label.
const SMALLEST_ROOT: u8 = 63;

pub struct Path {
    /// A zero ends them.
    bytes: [u8; ROOM],
    /// Where the file's own name begins.
    name_start: usize,
    pub drive: Drive,
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b'\\' | b'/')
}

fn is_allowed(name: &[u8]) -> bool {
    let is_barred = |byte: &u8| *byte < b' ' || b"*?\"<>|+=,;[]".contains(byte);
    !name.iter().any(is_barred) && name.iter().filter(|&&byte| byte == b'.').count() <= 1
}

impl Path {
    /// Makes its drive ready, too.
    pub fn new(typed: &[u8]) -> Outcome<Path> {
        let last = typed.iter().rposition(|&byte| is_separator(byte) || byte == b':');
        let name_start = last.map_or(0, |at| at + 1);
        let has_wildcard = typed.iter().any(|byte| matches!(byte, 0 | b'*' | b'?'));
        if typed.len() >= ROOM || has_wildcard || !is_allowed(&typed[name_start..]) {
            return Err(Cause::BadName);
        }
        let drive =
            if let [letter, b':', ..] = typed { Drive::named(*letter)? } else { Drive::current() };
        drive.select()?;
        let mut path = Path { bytes: [0; ROOM], name_start, drive };
        let mut directory = &typed[..name_start];
        while let [rest @ .., b'\\' | b'/'] = directory {
            directory = rest;
        }
        // In a floppy's image, DOSBox takes `YINIT.EXE\GAME1.SAV` for `YINIT.EXE`.
        if !matches!(directory, [] | [_, b':']) {
            path.bytes[..directory.len()].copy_from_slice(directory);
            match path.attributes() {
                Ok(found) if found & DIRECTORY == 0 => return Err(Cause::NotDirectory),
                // A root has no attributes, so DOS is left to find a directory missing.
                Ok(_) | Err(Cause::Missing | Cause::NoPlace | Cause::Denied) => {}
                Err(cause) => return Err(cause),
            }
        }
        path.bytes[..typed.len()].copy_from_slice(typed);
        Ok(path)
    }

    fn call_with(&self, function: u16, cx: u16, other: &Path) -> Outcome<Registers> {
        let mut registers = Registers::new(function, 0, cx, self.bytes.as_ptr() as u16);
        registers.di = other.bytes.as_ptr() as u16;
        // SAFETY: DOS only reads the paths, up to their zeros. A search also writes to the
        // transfer area, which `find` lends it.
        unsafe { call(&mut registers) }.map(|_| registers)
    }

    /// Calls a function that takes this path, and perhaps `other`. Of a refusal, it finds out why.
    pub fn call(&self, function: u16, other: &Path) -> Outcome<u16> {
        match self.call_with(function, 0, other) {
            Ok(answer) => Ok(answer.ax),
            Err(Cause::Denied) => Err(other.obstacle().unwrap_or(Cause::Denied)),
            Err(cause) => Err(cause),
        }
    }

    fn attributes(&self) -> Outcome<u16> {
        self.call_with(ATTRIBUTES, 0, self).map(|answer| answer.cx)
    }

    /// What has this name, if it is nothing that can be replaced.
    pub fn obstacle(&self) -> Option<Cause> {
        match self.attributes().ok()? {
            found if found & DIRECTORY != 0 => Some(Cause::IsDirectory),
            found if found & READ_ONLY != 0 => Some(Cause::ReadOnly),
            _ => None,
        }
    }

    /// Why no file could be given this name, when DOS says only that it is denied or not found.
    pub fn why_not_made(mut self) -> Cause {
        if let Some(obstacle) = self.obstacle() {
            return obstacle;
        }
        if self.drive.free_bytes() == Ok(0) {
            return Cause::Full;
        }
        let is_free = self.attributes() == Err(Cause::Missing);
        let is_crowded = is_free && self.find(b"*.*", ALL_ENTRIES, SMALLEST_ROOT - 1).is_ok();
        if is_crowded { Cause::DirectoryFull } else { Cause::Denied }
    }

    /// The file's own name, up to its dot.
    pub fn stem(&self) -> &[u8] {
        let name = before_zero(&self.bytes[self.name_start..]);
        name.split(|&byte| byte == b'.').next().unwrap_or(name)
    }

    /// Puts a pattern in place of the file's own name, and gives the nth name that fits it.
    pub fn find(&mut self, pattern: &[u8], attributes: u16, nth: u8) -> Outcome<Line> {
        let place = self.bytes.get_mut(self.name_start..=self.name_start + pattern.len());
        let place = place.ok_or(Cause::BadName)?;
        place[..pattern.len()].copy_from_slice(pattern);
        place[pattern.len()] = 0;
        let mut found = [0; FOUND_BYTES];
        let mut registers = Registers::new(SET_TRANSFER_AREA, 0, 0, found.as_mut_ptr() as u16);
        // SAFETY: only a search writes to the area, and each search begins by setting it.
        unsafe { call(&mut registers) }?;
        self.call_with(FIND_FIRST, attributes, self)?;
        for _ in 0..nth {
            ask(FIND_NEXT, 0, 0)?;
        }
        Ok(say!("{}", before_zero(&found[FOUND_NAME..])))
    }
}
