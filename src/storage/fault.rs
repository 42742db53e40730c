//! Why a file could not be used, in the player's words.

use crate::base::text::Line;
use crate::machine::Cause;

/// The end of a long path names the file, and leaves room in a line for the cause.
const LONGEST_PATH: usize = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Disk(Cause),
    Foreign,
    Newer,
    Cut,
    Oversized,
    Damaged,
    /// What was written did not read back the same.
    Garbled,
    /// The file is not the one that was there when the player was asked.
    Changed,
    /// A report would have replaced it.
    Own,
    /// An export would have replaced it.
    Exists,
    /// There is no free name for the game whose autosave would have to make way.
    Crowded,
    /// The player would not give up the file that has the name.
    Taken,
    /// A letter of a game that has gone further here.
    Stale,
    OtherRules,
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        Fault::Disk(cause)
    }
}

impl Fault {
    pub fn reading(self, path: &[u8]) -> Line {
        self.explain("Cannot read {}: ", path)
    }

    pub fn writing(self, path: &[u8]) -> Line {
        self.explain("Cannot write {}: ", path)
    }

    pub fn deleting(self, path: &[u8]) -> Line {
        self.explain("Cannot delete {}: ", path)
    }

    fn explain(self, template: &'static str, path: &[u8]) -> Line {
        let mut line = Line::new(template);
        line.text(&path[path.len().saturating_sub(LONGEST_PATH)..]);
        line.then(self.words());
        line
    }

    fn words(self) -> &'static str {
        match self {
            Fault::Disk(Cause::Missing) => "there is no such file.",
            Fault::Disk(Cause::NoPlace) => "there is no such drive or directory.",
            Fault::Disk(Cause::Full) => "the disk is full.",
            Fault::Disk(Cause::WriteProtected) => "the disk is write-protected.",
            Fault::Disk(Cause::NoDisk) => "there is no disk in the drive.",
            Fault::Disk(Cause::Denied) => "access is denied.",
            Fault::Disk(Cause::Faulty) => "the disk has a fault.",
            Fault::Disk(Cause::DirectoryFull) => "the directory is full.",
            Fault::Disk(Cause::IsDirectory) => "it is a directory.",
            Fault::Disk(Cause::NotDirectory) => "part of its path is a file.",
            Fault::Disk(Cause::BadName) => "that name is not allowed.",
            Fault::Disk(Cause::ReadOnly) => "it is read-only.",
            Fault::Disk(Cause::Forbidden) => "permission is denied.",
            Fault::Disk(Cause::OneDrive) => "there is one drive; use its other letter.",
            Fault::Disk(Cause::Unreadable) => "the drive has no disk that it can read.",
            Fault::Foreign => "it is not a By Fire & Sword save.",
            Fault::Newer => "it is from a newer version of the game.",
            Fault::Cut => "it is cut short.",
            Fault::Oversized => "it is too long.",
            Fault::Damaged => "it is damaged or altered.",
            Fault::Garbled => "it did not read back as written.",
            Fault::Changed => "the disk has changed.",
            Fault::Own => "it is one of the game's own files.",
            Fault::Exists => "there is such a file already.",
            Fault::Crowded => "too many games are kept already.",
            Fault::Taken => "another file has that name.",
            Fault::Stale => "it is stale: this game has gone further here.",
            Fault::OtherRules => "it was played under other rules. All need the same version.",
        }
    }
}
