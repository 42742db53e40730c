//! The header that goes around a saved game. docs/saves.md gives its layout.

use super::crc::{checksum, crc32};
use super::fault::Fault;
use super::{Place, Slot, swap};
use crate::base::text::Line;
use crate::machine::{Platform, SHELF_BYTES, Shelf};
use crate::rules::{MAX_LORDS, Mix, Name, Setup};

/// The format that this game writes, and the newest that it reads.
pub const VERSION: u16 = crate::base::archive::FORMAT;

/// Where the game begins, in the file and on `Shelf::File`.
pub const HEADER_BYTES: usize = 40;

/// The longest save, with its header.
pub const SAVE_BYTES: usize = 19 * 1024;

/// The Ctrl-Z stops DOS's TYPE.
const MAGIC: [u8; 8] = *b"FIRESAV\x1A";

const AT_VERSION: usize = 8;
const AT_LENGTH: usize = 10;
const AT_BODY_CRC: usize = 12;
const AT_TURN: usize = 16;
const AT_WORLD: usize = 18;
const AT_NAME: usize = 24;
const AT_HEADER_CRC: usize = 36;

type Header = [u8; HEADER_BYTES];

/// What the slot list shows of a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub turn: u16,
    pub size: u8,
    pub mix: Mix,
    pub difficulty: u8,
    pub lords: u8,
    pub humans: u8,
    /// The first human, or the first lord if there is none.
    pub name: Name,
}

impl Summary {
    #[inline(never)]
    pub fn new(setup: &Setup, turn: u16) -> Summary {
        let Setup { size, mix, difficulty, lords, .. } = *setup;
        let (mut name, mut humans) = (setup.seats[0].name, 0);
        for seat in setup.seats.iter().take(lords.into()).filter(|seat| seat.human) {
            if humans == 0 {
                name = seat.name;
            }
            humans += 1;
        }
        Summary { turn, size, mix, difficulty, lords, humans, name }
    }
}

/// A save whose checksums are right, on `Shelf::File`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loaded {
    pub version: u16,
    /// Where the game ends on the shelf. It begins at [`HEADER_BYTES`].
    pub end: usize,
}

/// Saves the game that lies on `Shelf::File` from [`HEADER_BYTES`] to `end`.
/// It stays there, so a failed save can be tried again.
#[inline(never)]
pub fn save(
    platform: &mut dyn Platform,
    place: &Place,
    slot: Slot,
    summary: &Summary,
    end: usize,
) -> Result<(), Line> {
    // Its caller wrote the body through an archive that names no version.
    save_as(platform, place, slot, summary, end, 1)
}

/// As [`save`], for a body in any format.
pub fn save_as(
    platform: &mut dyn Platform,
    place: &Place,
    slot: Slot,
    summary: &Summary,
    end: usize,
    version: u16,
) -> Result<(), Line> {
    let path = place.path(slot);
    if end > SAVE_BYTES {
        return Err(Fault::Oversized.writing(&path));
    }
    let Summary { turn, size, mix, difficulty, lords, humans, ref name } = *summary;
    let body_crc = checksum(platform, Shelf::File, HEADER_BYTES, end);
    let mut header = [0; HEADER_BYTES];
    put(&mut header, 0, &MAGIC);
    put(&mut header, AT_VERSION, &version.to_le_bytes());
    put(&mut header, AT_LENGTH, &(end as u16).to_le_bytes());
    put(&mut header, AT_BODY_CRC, &body_crc.to_le_bytes());
    put(&mut header, AT_TURN, &turn.to_le_bytes());
    put(&mut header, AT_WORLD, &[size, mix as u8, difficulty, lords, humans]);
    put(&mut header, AT_NAME, name.as_bytes());
    let header_crc = crc32(0, &header[..AT_HEADER_CRC]);
    put(&mut header, AT_HEADER_CRC, &header_crc.to_le_bytes());
    platform.shelve(Shelf::File, 0, &header);
    swap::replace(platform, &path, end).map_err(|error| Fault::Disk(error).writing(&path))
}

/// Puts a save on `Shelf::File`, or says by name and cause why it is refused.
#[inline(never)]
pub fn load(platform: &mut dyn Platform, place: &Place, slot: Slot) -> Result<Loaded, Line> {
    let path = place.path(slot);
    checked(platform, &path).map_err(|fault| fault.reading(&path))
}

/// Reads only a save's header; `None` is an empty slot. A game on `Shelf::File` is not disturbed.
#[inline(never)]
pub fn peek(
    platform: &mut dyn Platform,
    place: &Place,
    slot: Slot,
) -> Result<Option<Summary>, Line> {
    let path = place.path(slot);
    match open(platform, &path, SHELF_BYTES - HEADER_BYTES, &mut [0; HEADER_BYTES]) {
        Ok((summary, _)) => Ok(Some(summary)),
        Err(Fault::MISSING) => Ok(None),
        Err(fault) => Err(fault.reading(&path)),
    }
}

/// The refusal of a save whose checksums are right, but whose game is not.
#[inline(never)]
pub fn damaged(place: &Place, slot: Slot) -> Line {
    Fault::Damaged.reading(&place.path(slot))
}

fn checked(platform: &mut dyn Platform, path: &[u8]) -> Result<Loaded, Fault> {
    let mut header = [0; HEADER_BYTES];
    let (_, length) = open(platform, path, 0, &mut header)?;
    let end = usize::from(word(&header, AT_LENGTH));
    if length > end || end > SAVE_BYTES {
        Err(Fault::Oversized)
    } else if length < end {
        Err(Fault::Cut)
    } else if checksum(platform, Shelf::File, HEADER_BYTES, end) != long(&header, AT_BODY_CRC) {
        Err(Fault::Damaged)
    } else {
        Ok(Loaded { version: word(&header, AT_VERSION), end })
    }
}

/// Fills the shelf from `at` on with as much of a save as fits, and checks its header.
#[inline(never)]
fn open(
    platform: &mut dyn Platform,
    path: &[u8],
    at: usize,
    header: &mut Header,
) -> Result<(Summary, usize), Fault> {
    let length = swap::fetch(platform, path, at, SHELF_BYTES - at)?;
    platform.unshelve(Shelf::File, at, header);
    if header.iter().zip(&MAGIC).take(length).any(|(byte, magic)| byte != magic) {
        return Err(Fault::Foreign);
    }
    if length < HEADER_BYTES {
        return Err(Fault::Cut);
    }
    if word(header, AT_VERSION) > VERSION {
        return Err(Fault::Newer);
    }
    Ok((summary(header).ok_or(Fault::Damaged)?, length))
}

fn summary(header: &Header) -> Option<Summary> {
    let [size, mix, difficulty, lords, humans] = *header[AT_WORLD..].first_chunk()?;
    let mix = *Mix::ALL.get(usize::from(mix))?;
    let name = Name::new(header[AT_NAME..AT_HEADER_CRC].split(|&byte| byte == 0).next()?).ok()?;
    let sound = crc32(0, &header[..AT_HEADER_CRC]) == long(header, AT_HEADER_CRC)
        && word(header, AT_VERSION) > 0
        && matches!((size, difficulty), (1..=5, 1..=5))
        && (humans.max(1)..=MAX_LORDS as u8).contains(&lords);
    let turn = word(header, AT_TURN);
    sound.then_some(Summary { turn, size, mix, difficulty, lords, humans, name })
}

fn put(header: &mut Header, at: usize, bytes: &[u8]) {
    header[at..][..bytes.len()].copy_from_slice(bytes);
}

fn word(header: &Header, at: usize) -> u16 {
    u16::from_le_bytes([header[at], header[at + 1]])
}

fn long(header: &Header, at: usize) -> u32 {
    u32::from(word(header, at)) | u32::from(word(header, at + 2)) << 16
}
