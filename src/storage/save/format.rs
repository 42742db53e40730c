//! The whole of a save, as it lies in `Bank::File`: the header, any envelope, the game, the minds
//! and the history. It is written in the newest format, and read in the one that its header names.

use super::envelope::{ENVELOPE_BYTES, Envelope};
use crate::ai::Mind;
use crate::base::archive::FORMAT;
use crate::machine::{BANK_BYTES, Bank, Banks};
use crate::rules::{Game, MAX_LORDS, Mix, Name, Phase, Setup, Viewer};
use crate::storage::fault::Fault;
use crate::storage::scenario::words;
use crate::storage::snapshot::{BankReader, BankWriter};
use crate::storage::{crc, history};

/// Where the game begins, in the file and in its bank.
pub const HEADER_BYTES: usize = 40;

/// How much of a file [`Header::read`] may need.
pub const START_BYTES: usize = HEADER_BYTES + ENVELOPE_BYTES;

/// Where the replay of a game by mail waits, between its file and [`unpack`].
pub const REPLAY_READ: Bank = Bank::Undo;

/// The longest save, with its header.
pub const SAVE_BYTES: usize = 19 * 1024;

/// The Ctrl-Z stops DOS's TYPE.
pub const MAGIC: [u8; 8] = *b"FIRESAV\x1A";

const AT_VERSION: usize = 8;
const AT_LENGTH: usize = 10;
const AT_BODY_CRC: usize = 12;
const AT_TURN: usize = 16;
const AT_WORLD: usize = 18;
const AT_BY_MAIL: usize = 23;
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
    /// The first human, or the first lord if there is none. By mail, the lord who has the game.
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
    /// Of the whole file, but for any replay.
    pub length: usize,
    /// For a game by mail.
    pub envelope: Option<Envelope>,
    body_crc: u32,
    /// The header's own checksum. It covers the body's, and so tells one save from another.
    pub fingerprint: u32,
}

impl Header {
    /// Puts a header before a body that lies in `Bank::File` and ends at `length`.
    pub fn write(banks: &mut Banks, summary: &Summary, version: u16, length: usize) -> Header {
        Header::write_with(banks, summary, version, length, None)
    }

    fn write_with(
        banks: &mut Banks,
        summary: &Summary,
        version: u16,
        length: usize,
        envelope: Option<Envelope>,
    ) -> Header {
        let Summary { turn, size, mix, difficulty, lords, humans, ref name } = *summary;
        let body_crc = crc::of_bank(banks, Bank::File, HEADER_BYTES, length);
        let mut bytes = [0; HEADER_BYTES];
        put(&mut bytes, 0, &MAGIC);
        put(&mut bytes, AT_VERSION, &version.to_le_bytes());
        put(&mut bytes, AT_LENGTH, &(length as u16).to_le_bytes());
        put(&mut bytes, AT_BODY_CRC, &body_crc.to_le_bytes());
        put(&mut bytes, AT_TURN, &turn.to_le_bytes());
        put(&mut bytes, AT_WORLD, &[size, mix as u8, difficulty, lords, humans]);
        bytes[AT_BY_MAIL] = envelope.is_some().into();
        put(&mut bytes, AT_NAME, name.as_bytes());
        let fingerprint = crc::of_bytes(&bytes[..AT_HEADER_CRC]);
        put(&mut bytes, AT_HEADER_CRC, &fingerprint.to_le_bytes());
        banks.write(Bank::File, 0, &bytes);
        Header { summary: *summary, version, length, envelope, body_crc, fingerprint }
    }

    /// How much of `Bank::Replay` follows the save in its file.
    pub fn replay_length(&self) -> usize {
        self.envelope.map_or(0, |envelope| envelope.replay_length.into())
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
        let mut envelope = None;
        if bytes[AT_BY_MAIL] != 0 {
            let sealed = start.get(HEADER_BYTES..START_BYTES).ok_or(Fault::Cut)?;
            envelope = Envelope::read(sealed, summary.lords);
            if envelope.is_none() || length < START_BYTES {
                return Err(Fault::Damaged);
            }
        }
        let body_crc = long(bytes, AT_BODY_CRC);
        Ok(Header { summary, version, length, envelope, body_crc, fingerprint })
    }

    /// Checks a file of which so many bytes lie in a bank, but not any replay in it.
    pub fn check(banks: &mut Banks, bank: Bank, length: usize) -> Result<Header, Fault> {
        let mut bytes = [0; START_BYTES];
        let start = &mut bytes[..length.min(START_BYTES)];
        banks.read(bank, 0, start);
        let header = Header::read(start)?;
        // A letter that came by modem may have been padded, and is none the worse.
        let has_excess = length > header.length && header.envelope.is_none();
        if has_excess || header.length > SAVE_BYTES || header.replay_length() > BANK_BYTES {
            Err(Fault::Oversized)
        } else if length < header.length {
            Err(Fault::Cut)
        } else if crc::of_bank(banks, bank, HEADER_BYTES, header.length) != header.body_crc {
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

/// What a save takes from `Bank::History` after `at` bytes: the history, and then a scenario's
/// words. A great scenario in a great war can be too long, and then the history's maps stay behind.
fn kept_parts(game: &Game, at: usize) -> [core::ops::Range<usize>; 3] {
    let view = game.view(Viewer::Public);
    let [fiefs, mut maps] = history::parts(history::turns(&view));
    let words = words::part(view.plot().words);
    if at + fiefs.len() + maps.len() + words.len() > SAVE_BYTES {
        maps.end = maps.start;
    }
    [fiefs, maps, words]
}

/// Makes a save in `Bank::File` of a game, its minds, and the history in `Bank::History`.
pub fn pack(
    banks: &mut Banks,
    game: &mut Game,
    minds: &mut [Mind; MAX_LORDS],
    mut envelope: Option<Envelope>,
) -> Header {
    let mut summary = Summary::new(game.setup(), game.turn());
    let mut writer = BankWriter::new(banks, Bank::File, HEADER_BYTES);
    if let Some(envelope) = &mut envelope {
        envelope.archive(&mut writer, summary.lords);
        summary.name = game.setup().seats[envelope.holder].name;
    }
    game.save(&mut writer);
    for lord in game.seated() {
        minds[lord].archive(&mut writer, game.setup());
    }
    let mut at = writer.flush();
    for part in kept_parts(game, at) {
        banks.copy(Bank::History, part.start, Bank::File, at, part.len());
        at += part.len();
    }
    Header::write_with(banks, &summary, FORMAT, at, envelope)
}

/// Reads the save in `Bank::File`. If that fails the game must not be played, but the minds, the
/// history and the replay are as they were.
pub fn unpack(
    banks: &mut Banks,
    header: &Header,
    game: &mut Game,
    minds: &mut [Mind; MAX_LORDS],
) -> Result<(), Fault> {
    let replay_length = header.replay_length();
    if replay_length > 0 {
        let mut reader = BankReader::new(banks, REPLAY_READ, 0..replay_length, FORMAT);
        game.load(&mut reader);
        if reader.is_rejected || game.phase() != Phase::Marshall || !is_the_world_of(header, game) {
            return Err(Fault::Damaged);
        }
    }
    let start = if header.envelope.is_some() { START_BYTES } else { HEADER_BYTES };
    let mut reader = BankReader::new(banks, Bank::File, start..header.length, header.version);
    game.load(&mut reader);
    let mut read_minds = *minds;
    for lord in game.seated() {
        read_minds[lord] = Mind::new(game.setup(), lord);
        read_minds[lord].archive(&mut reader, game.setup());
    }
    if reader.is_rejected || header.envelope.is_some() && !is_the_world_of(header, game) {
        return Err(Fault::Damaged);
    }
    let mut at = reader.at;
    let parts = kept_parts(game, at);
    if parts.iter().map(|part| part.len()).sum::<usize>() != header.length - at {
        return Err(Fault::Damaged);
    }
    history::clear_maps(banks);
    // Any bytes make a sound history, and sound words.
    for part in parts {
        banks.copy(Bank::File, at, Bank::History, part.start, part.len());
        at += part.len();
    }
    banks.copy(REPLAY_READ, 0, Bank::Replay, 0, replay_length);
    *minds = read_minds;
    Ok(())
}

/// An envelope names lords, and a replay is shown on the game's map.
fn is_the_world_of(header: &Header, game: &Game) -> bool {
    game.setup().lords == header.summary.lords && game.setup().size == header.summary.size
}
