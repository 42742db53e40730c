//! Text files that people edit, in whatever way their editor saves them.

use super::fault::Fault;
use super::{DOS, swap};
use crate::base::codepage;
use crate::base::parse::trim;
use crate::base::text::Line;
use crate::machine::{Platform, SHELF_BYTES, Shelf};
use crate::say;

/// The longest file that is read.
const MOST: usize = 8 * 1024;
/// Where the file lies on the shelf, with a byte more to show that it is too long.
const SOURCE: usize = SHELF_BYTES - MOST - 1;
/// How much of the comments is kept. It leaves room within [`MOST`] for the settings.
const COMMENTS: usize = 7 * 1024;
const LONGEST_LINE: usize = 150;

/// Takes one line, or says what is wrong with it.
type Reader<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Line>;

/// The next version of a file, which grows at the start of `Shelf::File`.
pub(super) struct Draft<'a> {
    platform: &'a mut dyn Platform,
    path: &'static [u8],
    length: usize,
    /// Why the old file could not be read, and so must not be replaced.
    unread: Option<Fault>,
    /// What the player should hear about the old file.
    pub(super) notice: Option<Line>,
}

impl<'a> Draft<'a> {
    /// Hands `reader` each line that is not blank or a comment. The draft begins with the
    /// comments, and with the lines refused as comments too, so that no typing is lost.
    #[inline(never)]
    pub(super) fn read(
        platform: &'a mut dyn Platform,
        path: &'static [u8],
        reader: Reader,
    ) -> Self {
        let fetched = swap::fetch(platform, path, SOURCE, MOST + 1);
        let mut draft = Draft { platform, path, length: 0, unread: None, notice: None };
        match fetched.map_err(Fault::Disk) {
            Ok(length @ ..=MOST) => draft.sift(SOURCE + length, reader),
            Err(Fault::MISSING) => {}
            other => {
                let fault = other.err().unwrap_or(Fault::Oversized);
                draft.unread = Some(fault);
                draft.notice = Some(fault.reading(path));
            }
        }
        draft
    }

    fn sift(&mut self, end: usize, reader: Reader) {
        let mut mark = [0; 3];
        self.platform.unshelve(Shelf::File, SOURCE, &mut mark[..(end - SOURCE).min(3)]);
        // What a byte-order mark tells: its own length, and a character's.
        let (skip, width) = match mark {
            [0xEF, 0xBB, 0xBF] => (3, 1),
            [0xFF, 0xFE, _] | [0xFE, 0xFF, _] => (2, 2),
            _ => (0, 1),
        };
        let (mut at, mut number, mut last, mut skipped) = (SOURCE + skip, 1u32, 0, 0u32);
        let mut line = Line::new("");
        while last != 0x1A {
            let mut unit = [0x1A, 0];
            if at + width <= end {
                self.platform.unshelve(Shelf::File, at, &mut unit[..width]);
                if width == 2 && mark[0] == 0xFE {
                    unit.reverse();
                }
            }
            at += width;
            let point = u16::from_le_bytes(unit);
            match point {
                0x0A if last == 0x0D => {}
                0x0A | 0x0D | 0x1A => {
                    if let Err(why) = self.take(trim(&line), line.len(), reader) {
                        skipped += 1;
                        if self.notice.is_none() {
                            self.notice = Some(say!("{} line {}: {}", self.path, number, &why));
                        }
                    }
                    line = Line::new("");
                    number += 1;
                }
                _ if width == 2 => codepage::push_utf8(&mut line, point),
                _ => line.push(unit[0]),
            }
            last = point;
        }
        if let Some(notice) = &mut self.notice {
            notice.then(" Lines skipped: {}.").unsigned(skipped);
        }
    }

    fn take(&mut self, line: &[u8], untrimmed: usize, reader: Reader) -> Result<(), Line> {
        let result = match line {
            [] => return Ok(()),
            [b'#' | b';', ..] => Ok(()),
            _ if untrimmed > LONGEST_LINE => Err(say!("It is too long.")),
            _ => match reader(line) {
                Ok(()) => return Ok(()),
                refused => refused,
            },
        };
        if self.length < COMMENTS {
            if result.is_err() {
                self.put(b"# ");
            }
            self.put(line);
            self.put(b"\r\n");
        }
        result
    }

    #[inline(never)]
    fn put(&mut self, bytes: &[u8]) {
        self.platform.shelve(Shelf::File, self.length, bytes);
        self.length += bytes.len();
    }

    /// Adds a line, in the encoding that this machine's editors expect.
    #[inline(never)]
    pub(super) fn add(&mut self, line: &[u8]) {
        if DOS {
            self.put(line);
        } else {
            self.put(&codepage::encode(line));
        }
        self.put(b"\r\n");
    }

    #[inline(never)]
    pub(super) fn write(&mut self) -> Result<(), Line> {
        if let Some(fault) = self.unread {
            return Err(fault.reading(self.path));
        }
        let written = swap::replace(self.platform, self.path, self.length);
        written.map_err(|error| Fault::Disk(error).writing(self.path))
    }
}
