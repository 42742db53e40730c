//! Text files that people edit, in whatever way their editor saves them.

use super::atomic::{self, Care, Contents};
use super::fault::Fault;
use crate::base::codepage;
use crate::base::parse::trim;
use crate::base::text::Line;
use crate::machine::{BANK_BYTES, Bank, Cause, Disk};
use crate::say;
use core::ops::Range;

/// The longest file that is read.
const MOST: usize = 8 * 1024;
/// Where the old file lies in the bank, out of the way of the new.
const SOURCE: usize = BANK_BYTES - MOST;
/// How much of the comments is kept. It leaves room within [`MOST`] for the settings.
const COMMENTS: usize = 7 * 1024;
pub(super) const LONGEST_LINE: usize = 150;
const BUFFER: usize = 64;

const LF: u16 = 0x0A;
const CR: u16 = 0x0D;
/// Ctrl-Z, with which DOS's editors end a file.
const END: u16 = 0x1A;

/// Takes one line, or says what is wrong with it.
type Reader<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Line>;

#[derive(Clone, Copy, PartialEq)]
enum Units {
    Bytes,
    LittleEndian,
    BigEndian,
}

/// Fills a buffer with a text's next bytes, short only at its end, and returns how many.
pub type Supply<'a> = &'a mut dyn FnMut(&mut Disk, &mut [u8]) -> usize;

/// The lines of a text, read as its bytes come.
pub(super) struct Source<'a> {
    supply: Supply<'a>,
    buffer: [u8; BUFFER],
    /// The part of the buffer that is yet to be read.
    unread: Range<usize>,
    /// How many more bytes may be read.
    allowance: u16,
    units: Units,
    last: u16,
    /// Whether the text went on past its allowance.
    pub(super) is_oversized: bool,
    /// Whether the last line had more than blanks past [`LONGEST_LINE`].
    pub(super) was_long: bool,
}

impl<'a> Source<'a> {
    /// Begins after any byte-order mark.
    pub(super) fn new(disk: &mut Disk, supply: Supply<'a>, allowance: u16) -> Source<'a> {
        let mut buffer = [0; BUFFER];
        let length = supply(disk, &mut buffer);
        let (mark, units) = match buffer[..length] {
            [0xEF, 0xBB, 0xBF, ..] => (3, Units::Bytes),
            [0xFF, 0xFE, ..] => (2, Units::LittleEndian),
            [0xFE, 0xFF, ..] => (2, Units::BigEndian),
            _ => (0, Units::Bytes),
        };
        let unread = mark..length;
        Source {
            supply,
            buffer,
            unread,
            allowance,
            units,
            last: 0,
            is_oversized: false,
            was_long: false,
        }
    }

    fn next_byte(&mut self, disk: &mut Disk) -> Option<u8> {
        if self.unread.start == BUFFER {
            self.unread = 0..(self.supply)(disk, &mut self.buffer);
        }
        let byte = self.buffer[self.unread.next()?];
        self.is_oversized = self.allowance == 0;
        self.allowance = self.allowance.checked_sub(1)?;
        Some(byte)
    }

    fn next_unit(&mut self, disk: &mut Disk) -> Option<u16> {
        let first = self.next_byte(disk)?;
        Some(match self.units {
            Units::Bytes => first.into(),
            Units::LittleEndian => u16::from_le_bytes([first, self.next_byte(disk)?]),
            Units::BigEndian => u16::from_be_bytes([first, self.next_byte(disk)?]),
        })
    }

    /// A line without its ending. UTF-16 becomes UTF-8.
    pub(super) fn next_line(&mut self, disk: &mut Disk) -> Option<Line> {
        if self.last == END {
            return None;
        }
        let mut line = Line::new("");
        self.was_long = false;
        loop {
            let unit = self.next_unit(disk).unwrap_or(END);
            match (core::mem::replace(&mut self.last, unit), unit) {
                (CR, LF) => {}
                (_, LF | CR | END) => return Some(line),
                _ if self.units == Units::Bytes => line.push(unit as u8),
                _ => codepage::push_utf8(&mut line, unit),
            }
            self.was_long |= line.len() > LONGEST_LINE && unit > b' '.into();
        }
    }
}

/// The next version of a file, which grows at the start of `Bank::File`.
pub(super) struct Draft {
    path: &'static [u8],
    length: usize,
    /// Why the old file could not be read, and so must not be replaced.
    unread: Option<Fault>,
    /// What the player should hear about the old file.
    pub(super) notice: Option<Line>,
}

impl Draft {
    /// Hands `reader` each line that is not blank or a comment. The draft begins with the
    /// comments, and with the lines refused as comments too, so that no typing is lost.
    pub(super) fn read(disk: &mut Disk, path: &'static [u8], reader: Reader) -> Draft {
        let mut draft = Draft { path, length: 0, unread: None, notice: None };
        match atomic::read(disk, path, Bank::File, MOST + 1) {
            Ok(length @ 0..=MOST) => {
                disk.banks().copy(Bank::File, 0, Bank::File, SOURCE, length);
                draft.sift(disk, length, reader);
            }
            Ok(_) => draft.unread = Some(Fault::Oversized),
            Err(Cause::Missing) => {}
            Err(cause) => draft.unread = Some(cause.into()),
        }
        if let Some(fault) = draft.unread {
            draft.notice = Some(fault.reading(path));
        }
        draft
    }

    fn sift(&mut self, disk: &mut Disk, length: usize, reader: Reader) {
        let mut rest = SOURCE..SOURCE + length;
        let supply = &mut |disk: &mut Disk, bytes: &mut [u8]| {
            let count = bytes.len().min(rest.len());
            disk.banks().read(Bank::File, rest.start, &mut bytes[..count]);
            rest.start += count;
            count
        };
        let mut source = Source::new(disk, supply, u16::MAX);
        let mut number = 0u16;
        let mut skipped = 0u16;
        while let Some(line) = source.next_line(disk) {
            number += 1;
            let Err(why) = self.take(disk, &line, reader) else { continue };
            skipped += 1;
            if self.notice.is_none() {
                self.notice = Some(say!("{} line {}: {}", self.path, number, &why));
            }
        }
        if let Some(notice) = &mut self.notice {
            notice.then(" Lines skipped: {}.").unsigned(skipped.into());
        }
    }

    fn take(&mut self, disk: &mut Disk, untrimmed: &[u8], reader: Reader) -> Result<(), Line> {
        let line = trim(untrimmed);
        let outcome = match line {
            [] => return Ok(()),
            [b'#' | b';', ..] => Ok(()),
            _ if untrimmed.len() > LONGEST_LINE => Err(say!("It is too long.")),
            _ => match reader(line) {
                Ok(()) => return Ok(()),
                refused => refused,
            },
        };
        if self.length < COMMENTS {
            if outcome.is_err() {
                self.put(disk, b"# ");
            }
            self.put(disk, line);
            self.put(disk, b"\r\n");
        }
        outcome
    }

    fn put(&mut self, disk: &mut Disk, bytes: &[u8]) {
        disk.banks().write(Bank::File, self.length, bytes);
        self.length += bytes.len();
    }

    /// Adds a line, in the encoding that this machine's editors expect.
    pub(super) fn add(&mut self, disk: &mut Disk, line: &[u8]) {
        if disk.is_dos() {
            self.put(disk, line);
        } else {
            self.put(disk, &codepage::encode(line));
        }
        self.put(disk, b"\r\n");
    }

    pub(super) fn write(&self, disk: &mut Disk) -> Result<(), Line> {
        self.write_with(disk, Care::default())
    }

    pub(super) fn write_with(&self, disk: &mut Disk, care: Care) -> Result<(), Line> {
        if let Some(fault) = self.unread {
            return Err(fault.reading(self.path));
        }
        atomic::replace(disk, self.path, Contents { file: self.length, replay: 0 }, care)
            .map_err(|fault| fault.writing(self.path))
    }
}
