//! The whole of a save, as it lies in `Bank::File`: the header, the game, the minds and the
//! history. It is written in the newest format, and read in the one that its header names.

use crate::ai::Mind;
use crate::base::archive::FORMAT;
use crate::machine::{Bank, Banks};
use crate::rules::{Game, MAX_LORDS, Mix, Name, Setup, Viewer};
use crate::storage::fault::Fault;
use crate::storage::scenario::words;
use crate::storage::snapshot::{BankReader, BankWriter};
use crate::storage::{crc, history};

/// Where the game begins, in the file and in its bank.
pub const HEADER_BYTES: usize = 40;

/// The longest save, with its header.
pub const SAVE_BYTES: usize = 19 * 1024;

/// The Ctrl-Z stops DOS's TYPE.
pub const MAGIC: [u8; 8] = *b"FIRESAV\x1A";

const AT_VERSION: usize = 8;
const AT_LENGTH: usize = 10;
const AT_BODY_CRC: usize = 12;
const AT_TURN: usize = 16;
const AT_WORLD: usize = 18;
const AT_NAME: usize = 24;
const AT_HEADER_CRC: usize = 36;

type Bytes = [u8; HEADER_BYTES];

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
    pub fn new(setup: &Setup, turn: u16) -> Summary {
        let Setup { size, mix, difficulty, lords, .. } = *setup;
        let seats = &setup.seats[..usize::from(lords).min(MAX_LORDS)];
        let humans = seats.iter().filter(|seat| seat.human).count() as u8;
        let name = seats.iter().find(|seat| seat.human).unwrap_or(&setup.seats[0]).name;
        Summary { turn, size, mix, difficulty, lords, humans, name }
    }

    fn read(bytes: &Bytes) -> Option<Summary> {
        let [size, mix, difficulty, lords, humans] = *bytes[AT_WORLD..].first_chunk()?;
        let mix = *Mix::ALL.get(usize::from(mix))?;
        let name = bytes[AT_NAME..AT_HEADER_CRC].split(|&byte| byte == 0).next()?;
        let name = Name::new(name).ok()?;
        let turn = word(bytes, AT_TURN);
        let is_possible = matches!((size, difficulty), (1..=5, 1..=5))
            && (humans.max(1)..=MAX_LORDS as u8).contains(&lords);
        is_possible.then_some(Summary { turn, size, mix, difficulty, lords, humans, name })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub summary: Summary,
    pub version: u16,
    /// Of the whole file.
    pub length: usize,
    body_crc: u32,
    /// The header's own checksum. It covers the body's, and so tells one save from another.
    pub fingerprint: u32,
}

impl Header {
    /// Puts a header before a body that lies in `Bank::File` and ends at `length`.
    pub fn write(banks: &mut Banks, summary: &Summary, version: u16, length: usize) -> Header {
        let Summary { turn, size, mix, difficulty, lords, humans, ref name } = *summary;
        let body_crc = crc::of_bank(banks, Bank::File, HEADER_BYTES, length);
        let mut bytes = [0; HEADER_BYTES];
        put(&mut bytes, 0, &MAGIC);
        put(&mut bytes, AT_VERSION, &version.to_le_bytes());
        put(&mut bytes, AT_LENGTH, &(length as u16).to_le_bytes());
        put(&mut bytes, AT_BODY_CRC, &body_crc.to_le_bytes());
        put(&mut bytes, AT_TURN, &turn.to_le_bytes());
        put(&mut bytes, AT_WORLD, &[size, mix as u8, difficulty, lords, humans]);
        put(&mut bytes, AT_NAME, name.as_bytes());
        let fingerprint = crc::of_bytes(&bytes[..AT_HEADER_CRC]);
        put(&mut bytes, AT_HEADER_CRC, &fingerprint.to_le_bytes());
        banks.write(Bank::File, 0, &bytes);
        Header { summary: *summary, version, length, body_crc, fingerprint }
    }

    /// Reads the first bytes of a file.
    pub fn read(start: &[u8]) -> Result<Header, Fault> {
        if start.iter().zip(&MAGIC).any(|(byte, magic)| byte != magic) {
            return Err(Fault::Foreign);
        }
        let bytes: &Bytes = start.first_chunk().ok_or(Fault::Cut)?;
        let version = word(bytes, AT_VERSION);
        if version > FORMAT {
            return Err(Fault::Newer);
        }
        let fingerprint = long(bytes, AT_HEADER_CRC);
        if version == 0 || fingerprint != crc::of_bytes(&bytes[..AT_HEADER_CRC]) {
            return Err(Fault::Damaged);
        }
        let summary = Summary::read(bytes).ok_or(Fault::Damaged)?;
        let length = word(bytes, AT_LENGTH).into();
        Ok(Header { summary, version, length, body_crc: long(bytes, AT_BODY_CRC), fingerprint })
    }

    /// Checks a whole file of so many bytes, which lies in a bank.
    pub fn check(banks: &mut Banks, bank: Bank, length: usize) -> Result<Header, Fault> {
        let mut bytes = [0; HEADER_BYTES];
        let start = &mut bytes[..length.min(HEADER_BYTES)];
        banks.read(bank, 0, start);
        let header = Header::read(start)?;
        if length > header.length || header.length > SAVE_BYTES {
            Err(Fault::Oversized)
        } else if length < header.length {
            Err(Fault::Cut)
        } else if crc::of_bank(banks, bank, HEADER_BYTES, length) != header.body_crc {
            Err(Fault::Damaged)
        } else {
            Ok(header)
        }
    }
}

fn put(bytes: &mut Bytes, at: usize, field: &[u8]) {
    bytes[at..][..field.len()].copy_from_slice(field);
}

fn word(bytes: &Bytes, at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn long(bytes: &Bytes, at: usize) -> u32 {
    u32::from(word(bytes, at)) | u32::from(word(bytes, at + 2)) << 16
}

/// What a save takes from `Bank::History`: the history, and then a scenario's words.
fn kept_parts(game: &Game) -> [core::ops::Range<usize>; 3] {
    let view = game.view(Viewer::Public);
    let [fiefs, maps] = history::parts(history::turns(&view));
    [fiefs, maps, words::part(view.plot().words)]
}

/// Makes a save in `Bank::File` of a game, its minds, and the history in `Bank::History`.
pub fn pack(banks: &mut Banks, game: &mut Game, minds: &mut [Mind; MAX_LORDS]) -> Header {
    let mut writer = BankWriter::new(banks, Bank::File, HEADER_BYTES);
    game.save(&mut writer);
    for lord in game.seated() {
        minds[lord].archive(&mut writer, game.setup());
    }
    let mut at = writer.flush();
    for part in kept_parts(game) {
        banks.copy(Bank::History, part.start, Bank::File, at, part.len());
        at += part.len();
    }
    Header::write(banks, &Summary::new(game.setup(), game.turn()), FORMAT, at)
}

/// Reads the save in `Bank::File`. If that fails the game must not be played, but the minds and
/// the history are as they were.
pub fn unpack(
    banks: &mut Banks,
    header: &Header,
    game: &mut Game,
    minds: &mut [Mind; MAX_LORDS],
) -> Result<(), Fault> {
    let mut reader =
        BankReader::new(banks, Bank::File, HEADER_BYTES..header.length, header.version);
    game.load(&mut reader);
    let mut read_minds = *minds;
    for lord in game.seated() {
        read_minds[lord] = Mind::new(game.setup(), lord);
        read_minds[lord].archive(&mut reader, game.setup());
    }
    if reader.is_rejected {
        return Err(Fault::Damaged);
    }
    let mut at = reader.at;
    let parts = kept_parts(game);
    if parts.iter().map(|part| part.len()).sum::<usize>() != header.length - at {
        return Err(Fault::Damaged);
    }
    // Any bytes make a sound history, and sound words.
    for part in parts {
        banks.copy(Bank::File, at, Bank::History, part.start, part.len());
        at += part.len();
    }
    *minds = read_minds;
    Ok(())
}
