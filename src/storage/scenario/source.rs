//! Brings a scenario's lines to the reader, from a file or from anywhere else.

use super::mistake::{Mistake, Slip};
use super::reader::Reader;
use super::scanner::Scanner;
use crate::ai::Mind;
use crate::base::codepage;
use crate::base::text::{KEY_MARK, Line};
use crate::machine::{Cause, Disk};
use crate::rules::{Game, MAX_LORDS, Origin};
use crate::storage::lines::{LONGEST_LINE, Source, Supply};

/// The longest file. The largest world, saved as UTF-16, takes about 40,000.
pub const MOST_BYTES: u16 = 60_000;

/// What a scenario is read into. If the reading fails, the game must not be played.
pub struct Scene<'a> {
    pub game: &'a mut Game,
    pub minds: &'a mut [Mind; MAX_LORDS],
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Disk(Cause),
    Mistake(Mistake),
}

/// A line in code page 437 without the blanks at its end, or the place of what cannot be in one.
fn clean(raw: &[u8]) -> Result<Line, usize> {
    let mut line = Line::new("");
    let mut rest = raw.trim_ascii_end();
    while let [first, after @ ..] = rest {
        let (byte, after) = match codepage::split_sequence(rest) {
            Some((point, after)) => (codepage::from_unicode(point), after),
            None => (Some(*first), after),
        };
        match byte {
            Some(b'\t') => line.push(b' '),
            None | Some(..b' ' | 0x7F | KEY_MARK) => return Err(line.len()),
            Some(byte) => line.push(byte),
        }
        rest = after;
    }
    Ok(line)
}

fn is_passed_over(raw: &[u8]) -> bool {
    matches!(raw.trim_ascii(), [] | [b'#' | b';', ..])
}

/// Reads a scenario and begins its game. The realm of the day has begun, and gets only a plot.
// Not inlined, so that its lines of text are off the stack while the game is played.
#[inline(never)]
pub fn read(disk: &mut Disk, supply: Supply, scene: &mut Scene) -> Result<(), Mistake> {
    let mut reader = Reader::new(scene.game, scene.minds, scene.origin == Origin::Day);
    let mut source = Source::new(disk, supply, MOST_BYTES);
    let mut number = 0;
    while let Some(raw) = source.next_line(disk) {
        number += 1;
        let cleaned = clean(&raw);
        let scanner = &mut Scanner::new(cleaned.as_deref().unwrap_or(&[]));
        let outcome = if source.is_oversized {
            Err(scanner.past(MOST_BYTES.into(), Slip::LongFile))
        } else if is_passed_over(&raw) {
            Ok(())
        } else if source.was_long {
            scanner.start = LONGEST_LINE;
            Err(scanner.past(LONGEST_LINE, Slip::LongLine))
        } else if let Err(place) = cleaned {
            scanner.start = place;
            Err(Slip::Character)
        } else {
            reader.take(&mut disk.banks(), scanner)
        };
        outcome.map_err(|slip| mistake(number, scanner, slip))?;
    }
    let scanner = &mut Scanner::new(&[]);
    reader.finish(scene.origin, scanner).map_err(|slip| mistake(number, scanner, slip))
}

fn mistake(line: u16, scanner: &Scanner, slip: Slip) -> Mistake {
    Mistake { line, column: scanner.start as u8 + 1, slip, hint: scanner.hint }
}

/// What the list shows of a built-in scenario.
pub struct Label {
    pub title: Line,
    pub par: u8,
}

/// Reads the first two lines, where the built-in scenarios have their title and their par.
pub fn label(disk: &mut Disk, supply: Supply, label: &mut Label) {
    let mut source = Source::new(disk, supply, MOST_BYTES);
    for _ in 0..2 {
        let Some(line) = source.next_line(disk) else { return };
        let scanner = &mut Scanner::new(&line);
        if scanner.eat("title") {
            label.title.text(scanner.rest());
        } else if scanner.eat("par") {
            label.par = scanner.number(1, u8::MAX.into()).unwrap_or(0) as u8;
        }
    }
}

pub fn read_file(disk: &mut Disk, path: &[u8], scene: &mut Scene) -> Result<(), Failure> {
    let file = disk.open(path).map_err(Failure::Disk)?;
    let mut failure = None;
    let supply = &mut |disk: &mut Disk, bytes: &mut [u8]| {
        disk.read(file, bytes).unwrap_or_else(|cause| {
            failure = Some(cause);
            0
        })
    };
    let outcome = read(disk, supply, scene);
    // What was read is good even if the file will not close.
    let _ = disk.close(file);
    match failure {
        Some(cause) => Err(Failure::Disk(cause)),
        None => outcome.map_err(Failure::Mistake),
    }
}
