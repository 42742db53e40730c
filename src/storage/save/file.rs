//! One save on the disk: looking at it, reading it, replacing it and deleting it.

use super::directory::{Directory, SaveName};
use super::envelope::RULES;
use super::format::{Header, REPLAY_READ, SAVE_BYTES, START_BYTES};
use crate::machine::{Bank, Cause, Disk, File};
use crate::storage::atomic::{self, Care, Contents};
use crate::storage::crc;
use crate::storage::fault::Fault;

/// What has a save's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Nothing,
    Game(Header),
    /// A file that is no game which can be opened.
    Unreadable(Fault),
}

impl Occupant {
    pub fn fingerprint(&self) -> Option<u32> {
        if let Occupant::Game(header) = self { Some(header.fingerprint) } else { None }
    }
}

/// Reads only a save's header. It disturbs no bank.
pub fn look(disk: &mut Disk, directory: &Directory, name: SaveName) -> Result<Occupant, Fault> {
    let path = directory.path_of(name);
    let opened = match name {
        // These come about only by renaming, so nothing can stand in for them.
        SaveName::Autosave(1..) => disk.open(&path),
        _ => atomic::open(disk, &path),
    };
    identify(disk, opened)
}

/// As [`look`], for a file of any name.
pub fn look_at(disk: &mut Disk, path: &[u8]) -> Result<Occupant, Fault> {
    let opened = atomic::open(disk, path);
    identify(disk, opened)
}

fn identify(disk: &mut Disk, opened: Result<File, Cause>) -> Result<Occupant, Fault> {
    let file = match opened {
        Ok(file) => file,
        Err(Cause::Missing) => return Ok(Occupant::Nothing),
        Err(cause) => return Err(cause.into()),
    };
    let mut start = [0; START_BYTES];
    let length = disk.read(file, &mut start).map_err(Fault::Disk);
    // What was read is good even if the file will not close.
    let _ = disk.close(file);
    let header = length.and_then(|length| Header::read(&start[..length]));
    Ok(header.map_or_else(Occupant::Unreadable, Occupant::Game))
}

/// Puts a save in a bank, and checks it there.
pub fn read(disk: &mut Disk, path: &[u8], bank: Bank) -> Result<Header, Fault> {
    let length = atomic::read(disk, path, bank, SAVE_BYTES + 1)?;
    Header::check(&mut disk.banks(), bank, length)
}

/// Puts the replay that follows a save in a bank, and checks it there.
fn read_replay(disk: &mut Disk, path: &[u8], header: &Header, bank: Bank) -> Result<(), Fault> {
    let Some(envelope) = header.envelope.filter(|it| it.replay_length > 0) else { return Ok(()) };
    let length = header.replay_length();
    if atomic::read_after(disk, path, header.length, bank, length)? < length {
        return Err(Fault::Cut);
    }
    let is_sound = crc::of_bank(&mut disk.banks(), bank, 0, length) == envelope.replay_crc;
    if is_sound { Ok(()) } else { Err(Fault::Damaged) }
}

/// Reads a save for `format::unpack`. A replay that was made under other rules is left out.
pub fn fetch(disk: &mut Disk, path: &[u8]) -> Result<Header, Fault> {
    let mut header = read(disk, path, Bank::File)?;
    if let Some(envelope) = header.envelope.as_mut().filter(|it| it.rules != RULES) {
        envelope.replay_length = 0;
    }
    read_replay(disk, path, &header, REPLAY_READ)?;
    Ok(header)
}

/// Whether a save reads to its end with the right checksums. If not, it may have lost its
/// clusters to another file.
pub(super) fn is_whole(disk: &mut Disk, path: &[u8]) -> bool {
    read(disk, path, Bank::Present)
        .is_ok_and(|header| read_replay(disk, path, &header, Bank::Present).is_ok())
}

/// Writes the save that lies in `Bank::File`, where it stays.
pub fn write(disk: &mut Disk, path: &[u8], header: &Header, care: Care) -> Result<(), Fault> {
    if header.length > SAVE_BYTES {
        return Err(Fault::Oversized);
    }
    let contents = Contents { file: header.length, replay: header.replay_length() };
    atomic::replace(disk, path, contents, care)
}

/// Writes the save that lies in `Bank::File`, in place of what the player agreed to lose.
pub fn replace(
    disk: &mut Disk,
    path: &[u8],
    header: &Header,
    agreed: &Occupant,
) -> Result<(), Fault> {
    disk.locked(path, |disk| {
        if look_at(disk, path)? != *agreed {
            return Err(Fault::Changed);
        }
        let distrusts_old = *agreed != Occupant::Nothing && !is_whole(disk, path);
        write(disk, path, header, Care { distrusts_old, ..Care::FULL })
    })
}

/// Deletes a save, if it is still what the player agreed to lose.
pub fn delete(
    disk: &mut Disk,
    directory: &Directory,
    name: SaveName,
    agreed: &Occupant,
) -> Result<(), Fault> {
    let path = directory.path_of(name);
    disk.locked(&path, |disk| {
        if look(disk, directory, name)? != *agreed {
            return Err(Fault::Changed);
        }
        // A stray beside it would otherwise take its place.
        atomic::settle(disk, &path)?;
        if is_whole(disk, &path) {
            Ok(disk.remove(&path)?)
        } else {
            Ok(atomic::discard(disk, &path)?)
        }
    })
}
