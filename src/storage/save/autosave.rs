//! The autosaves of the last ten games. `AUTO.SAV` is the latest, and the others move aside for it.
//!
//! A game replaces only the very save that it was opened from or last wrote, which it knows by
//! its fingerprint. So it never matters what has happened to the disk meanwhile.

use super::directory::{Directory, SaveName};
use super::envelope::Envelope;
use super::file::{self, Occupant};
use super::format::Header;
use crate::base::text::Line;
use crate::machine::Disk;
use crate::storage::atomic::{self, Care};
use crate::storage::fault::Fault;

const COUNT: usize = SaveName::COUNT as usize;

/// Which autosave on the disk belongs to the game in play.
#[derive(Default)]
pub struct Autosave {
    fingerprint: Option<u32>,
    /// Whether this run of the program wrote it, and did not just open it.
    is_own_work: bool,
}

impl Autosave {
    /// For a game that has been opened from any save.
    pub fn opened(header: &Header) -> Autosave {
        Autosave { fingerprint: Some(header.fingerprint), is_own_work: false }
    }

    /// Whether the latest autosave in a directory is this game's.
    pub fn is_latest(&self, disk: &mut Disk, directory: &Directory) -> bool {
        let latest = file::look(disk, directory, SaveName::LATEST);
        self.fingerprint.is_some() && latest.is_ok_and(|it| it.fingerprint() == self.fingerprint)
    }

    /// Whether other games have every name in a directory.
    pub fn is_crowded_out(&self, disk: &mut Disk, directory: &Directory) -> bool {
        // From the last name, which is nearly always free.
        (0..SaveName::COUNT).rev().all(|number| {
            let found = file::look(disk, directory, SaveName::Autosave(number));
            let is_own =
                |it: &Occupant| it.fingerprint().is_some_and(|its| Some(its) == self.fingerprint);
            found.is_ok_and(|it| it != Occupant::Nothing && !is_own(&it))
        })
    }

    /// Makes the save in `Bank::File` the latest autosave. Unless it `is_urgent`, a new game leaves
    /// one name free, so that there is room for a game that cannot stop to ask.
    pub fn write(
        &mut self,
        disk: &mut Disk,
        directory: &Directory,
        header: &Header,
        is_urgent: bool,
    ) -> Result<(), Fault> {
        let path = directory.path_of(SaveName::LATEST);
        disk.locked(&path, |disk| {
            if self.is_own_work && self.is_latest(disk, directory) {
                file::write(disk, &path, header, Care { has_seen_old: true, ..Care::FULL })
            } else {
                self.take_the_lead(disk, directory, header, is_urgent)
            }
        })?;
        *self = Autosave { fingerprint: Some(header.fingerprint), is_own_work: true };
        Ok(())
    }

    /// Writes the latest autosave, which may be another game's so far.
    fn take_the_lead(
        &self,
        disk: &mut Disk,
        directory: &Directory,
        header: &Header,
        is_urgent: bool,
    ) -> Result<(), Fault> {
        let path = directory.path_of(SaveName::LATEST);
        let mut survey = Survey::take(disk, directory)?;
        let own = survey.find(self.fingerprint);
        let mut moved_to = None;
        if survey.entries[0].is_taken && own != Some(0) {
            let needed = if own.is_some() || is_urgent { 1 } else { 2 };
            if survey.entries.iter().filter(|entry| !entry.is_taken).count() < needed {
                return Err(Fault::Crowded);
            }
            moved_to = Some(survey.move_latest_aside(disk)?);
        }
        let distrusts_old = own == Some(0) && !file::is_whole(disk, &path);
        let written = file::write(disk, &path, header, Care { distrusts_old, ..Care::FULL });
        // If either of these fails, a game is merely listed out of order, or twice.
        match (written, moved_to, survey.find(self.fingerprint)) {
            (Err(_), Some(number), _) => drop(survey.rename(disk, number, 0)),
            (Ok(()), _, Some(number @ 1..)) => drop(self.delete_at(disk, directory, number)),
            _ => {}
        }
        written
    }

    /// Deletes this game's autosave, wherever it has been moved, and no other.
    pub fn delete(&self, disk: &mut Disk, directory: &Directory) -> Result<(), Fault> {
        if self.fingerprint.is_none() {
            return Ok(());
        }
        disk.locked(&directory.path_of(SaveName::LATEST), |disk| {
            match Survey::take(disk, directory)?.find(self.fingerprint) {
                Some(number) => self.delete_at(disk, directory, number),
                None => Ok(()),
            }
        })
    }

    fn delete_at(&self, disk: &mut Disk, directory: &Directory, number: u8) -> Result<(), Fault> {
        let name = SaveName::Autosave(number);
        let found = file::look(disk, directory, name)?;
        if found.fingerprint() != self.fingerprint {
            return Err(Fault::Changed);
        }
        file::delete(disk, directory, name, &found)
    }
}

/// The autosaves' names, that of the game played last first.
pub fn newest_first() -> impl Iterator<Item = SaveName> {
    (0..1).chain((1..SaveName::COUNT).rev()).map(SaveName::Autosave)
}

/// The autosave of the unfinished game that was played last. With none, it is `AUTO.SAV`.
pub fn latest(disk: &mut Disk, directory: &Directory) -> SaveName {
    let is_taken = |&name: &SaveName| file::look(disk, directory, name) != Ok(Occupant::Nothing);
    newest_first().find(is_taken).unwrap_or(SaveName::LATEST)
}

/// The autosave that a letter's game has in a directory.
pub fn of_letter(disk: &mut Disk, directory: &Directory, letter: &Envelope) -> Option<Header> {
    for name in newest_first() {
        // The others' game goes on without a lord who has had his last letter.
        if let Occupant::Game(header) = file::look(disk, directory, name).ok()?
            && let Some(kept) = &header.envelope
            && kept.identity == letter.identity
            && (kept.holder == letter.holder || !letter.is_last)
        {
            return Some(header);
        }
    }
    None
}

/// Deletes any save that the player has agreed to lose.
pub fn give_up(
    disk: &mut Disk,
    directory: &Directory,
    name: SaveName,
    agreed: &Occupant,
) -> Result<(), Fault> {
    disk.locked(&directory.path_of(name), |disk| {
        if matches!(name, SaveName::Autosave(_)) {
            // It may have a twin, which the survey deals with.
            Survey::take(disk, directory)?;
            if file::look(disk, directory, name)? == Occupant::Nothing {
                return Ok(());
            }
        }
        file::delete(disk, directory, name, agreed)
    })
}

#[derive(Clone, Copy, Default)]
struct Entry {
    is_taken: bool,
    /// None for a file that is no game. It is kept like one all the same.
    fingerprint: Option<u32>,
}

/// What each autosave's name holds. It is good only until the game next waits.
struct Survey<'a> {
    directory: &'a Directory,
    entries: [Entry; COUNT],
}

impl<'a> Survey<'a> {
    /// Looks at every autosave, and tidies up after any crash.
    fn take(disk: &mut Disk, directory: &'a Directory) -> Result<Survey<'a>, Fault> {
        let mut survey = Survey { directory, entries: [Entry::default(); COUNT] };
        atomic::settle(disk, &survey.path(0))?;
        for number in 0..SaveName::COUNT {
            let found = file::look(disk, directory, SaveName::Autosave(number))?;
            let twin = survey.find(found.fingerprint());
            survey.entries[usize::from(number)] =
                Entry { is_taken: found != Occupant::Nothing, fingerprint: found.fingerprint() };
            // A renaming that was broken off leaves two names on one chain of clusters.
            if let Some(twin) = twin {
                let spare = if file::is_whole(disk, &survey.path(twin)) { number } else { twin };
                atomic::discard(disk, &survey.path(spare))?;
                survey.entries[usize::from(spare)] = Entry::default();
            }
        }
        Ok(survey)
    }

    fn path(&self, number: u8) -> Line {
        self.directory.path_of(SaveName::Autosave(number))
    }

    fn find(&self, fingerprint: Option<u32>) -> Option<u8> {
        fingerprint?;
        let place = self.entries.iter().position(|entry| entry.fingerprint == fingerprint);
        place.map(|number| number as u8)
    }

    fn rename(&mut self, disk: &mut Disk, from: u8, to: u8) -> Result<(), Fault> {
        disk.rename(&self.path(from), &self.path(to))?;
        self.entries.swap(from.into(), to.into());
        Ok(())
    }

    /// Gives the latest the number after the highest, and returns that. One name must be free.
    fn move_latest_aside(&mut self, disk: &mut Disk) -> Result<u8, Fault> {
        let highest = self.entries.iter().rposition(|entry| entry.is_taken).unwrap_or(0);
        let mut next = highest as u8 + 1;
        if next == SaveName::COUNT {
            next = 1;
            for number in 1..SaveName::COUNT {
                if self.entries[usize::from(number)].is_taken {
                    if number != next {
                        self.rename(disk, number, next)?;
                    }
                    next += 1;
                }
            }
        }
        self.rename(disk, 0, next)?;
        Ok(next)
    }
}
