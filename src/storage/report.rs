//! The CSV file of `/REPORT`.

use super::atomic;
use super::fault::Fault;
use super::save::envelope;
use super::save::format::MAGIC;
use crate::base::codepage;
use crate::base::parse::same;
use crate::base::text::Line;
use crate::machine::{Cause, Disk, File};
use crate::rules::Name;

const HEADING: &[u8] = b"turn,lord,ducats,squares,pieces,points,won,hash,ms\r\n";

/// A name that the game uses, without any digits at the end of its stem.
struct OwnName {
    stem: &'static str,
    extension: &'static str,
}

const OWN_NAMES: [OwnName; 8] = [
    OwnName { stem: "GAME", extension: "SAV" },
    OwnName { stem: "AUTO", extension: "SAV" },
    OwnName { stem: "STRAY", extension: "CHK" },
    OwnName { stem: "FIRE", extension: "CFG" },
    OwnName { stem: "FAME", extension: "TXT" },
    OwnName { stem: "CAMPAIGN", extension: "TXT" },
    OwnName { stem: "MANUAL", extension: "TXT" },
    OwnName { stem: "YINIT", extension: "EXE" },
];
/// So many of those are numbered.
const NUMBERED: usize = 3;

/// One lord at the end of one turn.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub turn: u16,
    pub lord: Name,
    pub ducats: i32,
    pub squares: u16,
    pub pieces: u16,
    pub points: i32,
    pub won: bool,
    pub hash: u32,
    pub ms: u32,
}

impl Row {
    pub(crate) fn line(&self) -> Line {
        // A name begins with a letter, so no spreadsheet takes it for a formula.
        let name = self.lord.as_bytes();
        let needs_quotes = name.iter().any(|byte| matches!(byte, b',' | b';' | b'"'));
        let quote = if needs_quotes { "\"" } else { "" };
        let mut line = Line::new("{},");
        line.unsigned(self.turn.into()).then(quote);
        for &byte in name {
            if byte == b'"' {
                line.push(byte);
            }
            codepage::push_utf8(&mut line, codepage::to_unicode(byte));
        }
        line.then(quote);
        for number in
            [self.ducats, self.squares.into(), self.pieces.into(), self.points, self.won.into()]
        {
            line.then(",").number(number);
        }
        line.then(",{},{}\r\n").unsigned(self.hash).unsigned(self.ms);
        line
    }
}

/// A report that is being written. It must be closed before the game waits for a key, as the disk
/// may be changed then; the next row opens it again.
pub struct Report<'a> {
    path: &'a [u8],
    file: Option<File>,
    /// Tells this report from a file of the same name on another disk.
    length: u32,
}

impl<'a> Report<'a> {
    /// Starts the file with its heading, in place of any with that name but the game's own.
    pub fn create(disk: &mut Disk, path: &'a [u8]) -> Result<Report<'a>, Line> {
        let file = start(disk, path).map_err(|fault| fault.writing(path))?;
        Ok(Report { path, file: Some(file), length: HEADING.len() as u32 })
    }

    pub fn write(&mut self, disk: &mut Disk, row: &Row) -> Result<(), Line> {
        self.append(disk, &row.line()).map_err(|cause| match cause {
            Cause::Missing => Fault::Changed.writing(self.path),
            cause => Fault::Disk(cause).writing(self.path),
        })
    }

    pub fn close(&mut self, disk: &mut Disk) -> Result<(), Line> {
        let Some(file) = self.file.take() else { return Ok(()) };
        disk.close(file).map_err(|cause| Fault::Disk(cause).writing(self.path))
    }

    fn append(&mut self, disk: &mut Disk, line: &[u8]) -> Result<(), Cause> {
        let file = match self.file {
            Some(file) => file,
            None => *self.file.insert(disk.append(self.path, self.length)?),
        };
        disk.write(file, line)?;
        self.length += line.len() as u32;
        Ok(())
    }
}

/// Makes the file, writes its heading, and leaves it open.
pub fn start(disk: &mut Disk, path: &[u8]) -> Result<File, Fault> {
    if has_own_name(path, disk.is_dos()) || is_linked_to_a_save(disk, path) {
        return Err(Fault::Own);
    }
    let file = disk.create(path)?;
    if let Err(cause) = disk.write(file, HEADING) {
        let _ = disk.close(file);
        return Err(cause.into());
    }
    Ok(file)
}

pub(super) fn has_own_name(path: &[u8], is_dos: bool) -> bool {
    let mut parts = path[atomic::name_start(path, is_dos)..].splitn(2, |&byte| byte == b'.');
    let mut stem = parts.next().unwrap_or(&[]);
    let mut extension = parts.next().unwrap_or(&[]);
    if is_dos {
        // DOS drops what does not fit its names, so GAME1.SAVE is GAME1.SAV.
        stem = stem[..stem.len().min(8)].trim_ascii_end();
        extension = &extension[..extension.len().min(3)];
    }
    if same(extension, envelope::EXTENSION.as_bytes()) {
        return true;
    }
    let digits = stem.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let is_temporary = atomic::EXTENSIONS.iter().any(|own| same(extension, own.as_bytes()));
    OWN_NAMES.iter().enumerate().any(|(at, own)| {
        let stem = if at < NUMBERED { &stem[..stem.len() - digits] } else { stem };
        same(stem, own.stem.as_bytes())
            && (is_temporary || same(extension, own.extension.as_bytes()))
    })
}

/// Whether the path leads to a save under another name. DOS has no links, and there the path may
/// be a device, whose reading would wait for a key.
fn is_linked_to_a_save(disk: &mut Disk, path: &[u8]) -> bool {
    if disk.is_dos() {
        return false;
    }
    let Ok(file) = disk.open(path) else { return false };
    let mut start = [0; MAGIC.len()];
    let _ = disk.read(file, &mut start);
    let _ = disk.close(file);
    start == MAGIC
}
