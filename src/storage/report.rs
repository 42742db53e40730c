//! The CSV file of `/REPORT`.

use super::DOS;
use super::fault::Fault;
use crate::base::codepage;
use crate::base::text::Line;
use crate::machine::{File, FileError, Platform};
use crate::rules::Name;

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

/// An open report. It must be closed, also after a row has failed.
#[derive(Debug)]
pub struct Report<'a> {
    file: File,
    path: &'a [u8],
}

impl<'a> Report<'a> {
    /// Starts the file with its heading, in place of any with that name.
    #[inline(never)]
    pub fn create(platform: &mut dyn Platform, path: &'a [u8]) -> Result<Report<'a>, Line> {
        let file = start(platform, path).map_err(|error| Fault::Disk(error).writing(path))?;
        Ok(Report { file, path })
    }

    #[inline(never)]
    pub fn write(&self, platform: &mut dyn Platform, row: &Row) -> Result<(), Line> {
        // A name begins with a letter, so no spreadsheet takes it for a formula.
        let name = row.lord.as_bytes();
        let quote =
            if name.iter().any(|byte| matches!(byte, b',' | b';' | b'"')) { "\"" } else { "" };
        let mut line = Line::new("{},");
        line.unsigned(row.turn.into()).then(quote);
        for &byte in name {
            if byte == b'"' {
                line.push(byte);
            }
            codepage::push_utf8(&mut line, codepage::to_unicode(byte));
        }
        line.then(quote);
        for number in
            &[row.ducats, row.squares.into(), row.pieces.into(), row.points, row.won.into()]
        {
            line.then(",").number(*number);
        }
        line.then(",{},{}\r\n").unsigned(row.hash).unsigned(row.ms);
        self.explain(platform.write(self.file, &line))
    }

    #[inline(never)]
    pub fn close(self, platform: &mut dyn Platform) -> Result<(), Line> {
        self.explain(platform.close(self.file))
    }

    fn explain(&self, result: Result<(), FileError>) -> Result<(), Line> {
        result.map_err(|error| Fault::Disk(error).writing(self.path))
    }
}

fn start(platform: &mut dyn Platform, path: &[u8]) -> Result<File, FileError> {
    // DOSBox harms a floppy image when a file is created over another, or with no cluster free.
    if DOS {
        let _ = platform.remove(path);
        if platform.free_space(path)? == 0 {
            return Err(FileError::Full);
        }
    }
    let file = platform.create(path)?;
    let written = platform.write(file, b"turn,lord,ducats,squares,pieces,points,won,hash,ms\r\n");
    if written.is_err() {
        let _ = platform.close(file);
    }
    written.map(|()| file)
}
