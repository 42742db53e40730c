//! The preferences, the hall of fame and the report, as the first release offered them.

use crate::base::text::Line;
use crate::machine::{Cause, Disk, File, Platform};
use crate::rules::Setup;
use crate::storage::report::{self, Row};
use crate::storage::{self, Fault, Hall, Roll, Speed};

/// The preferences that the first release had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub sound: bool,
    pub mono: bool,
    pub speed: Speed,
    pub c64: bool,
    /// Whether the map marks the squares in sight.
    pub sight: bool,
    /// The last set-up. Its seed and its computer lords are not kept, and its humans sit first.
    pub setup: Setup,
}

impl Preferences {
    pub const DEFAULT: Preferences = Preferences::among(storage::Preferences::DEFAULT);

    const fn among(all: storage::Preferences) -> Preferences {
        let storage::Preferences { sound, mono, speed, c64, sight, setup, .. } = all;
        Preferences { sound, mono, speed, c64, sight, setup }
    }

    /// Reads the file, with defaults for what it lacks. The line tells of anything skipped.
    pub fn load(platform: &mut dyn Platform) -> (Preferences, Option<Line>) {
        let (all, notice) = storage::Preferences::read(&mut Disk::new(platform));
        (Preferences::among(all), notice)
    }

    /// The file's other preferences stay as they are.
    pub fn save(&self, platform: &mut dyn Platform) -> Result<(), Line> {
        let disk = &mut Disk::new(platform);
        let Preferences { sound, mono, speed, c64, sight, setup } = *self;
        let (others, _) = storage::Preferences::read(disk);
        storage::Preferences { sound, mono, speed, c64, sight, setup, ..others }.write(disk)
    }
}

impl Hall {
    /// Reads the file. The line tells of anything skipped.
    pub fn load(platform: &mut dyn Platform) -> (Hall, Option<Line>) {
        let (roll, notice) = Roll::read(&mut Disk::new(platform));
        (roll.hall, notice)
    }

    /// A feat that the file has already keeps its skill, level and rules.
    pub fn save(&self, platform: &mut dyn Platform) -> Result<(), Line> {
        let disk = &mut Disk::new(platform);
        let (old, _) = Roll::read(disk);
        let rank = |feat: Option<_>| old.rank_of(&feat?);
        let terms =
            self.feats.map(|feat| rank(feat).map(|rank| old.terms[rank]).unwrap_or_default());
        Roll { hall: self.clone(), terms }.write(disk)
    }
}

/// An open report. It must be closed, also after a row has failed.
#[derive(Debug)]
pub struct Report<'a> {
    file: File,
    path: &'a [u8],
}

impl<'a> Report<'a> {
    /// Starts the file with its heading, in place of any with that name but the game's own.
    pub fn create(platform: &mut dyn Platform, path: &'a [u8]) -> Result<Report<'a>, Line> {
        let started = report::start(&mut Disk::new(platform), path);
        started.map(|file| Report { file, path }).map_err(|fault| fault.writing(path))
    }

    pub fn write(&self, platform: &mut dyn Platform, row: &Row) -> Result<(), Line> {
        self.explain(Disk::new(platform).write(self.file, &row.line()))
    }

    pub fn close(self, platform: &mut dyn Platform) -> Result<(), Line> {
        self.explain(Disk::new(platform).close(self.file))
    }

    fn explain(&self, outcome: Result<(), Cause>) -> Result<(), Line> {
        outcome.map_err(|cause| Fault::Disk(cause).writing(self.path))
    }
}
