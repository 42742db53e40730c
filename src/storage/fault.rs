//! Why a file could not be used, in the player's words.

use crate::base::text::Line;
use crate::machine::FileError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Disk(FileError),
    Foreign,
    Newer,
    Cut,
    Oversized,
    Damaged,
}

impl From<FileError> for Fault {
    fn from(error: FileError) -> Fault {
        Fault::Disk(error)
    }
}

impl Fault {
    pub(super) const MISSING: Fault = Fault::Disk(FileError::Missing);

    pub(super) fn reading(self, path: &[u8]) -> Line {
        self.explain("Cannot read {}: ", path)
    }

    pub(super) fn writing(self, path: &[u8]) -> Line {
        self.explain("Cannot write {}: ", path)
    }

    #[inline(never)]
    fn explain(self, template: &'static str, path: &[u8]) -> Line {
        let mut line = Line::new(template);
        // The end of a long path names the file, and leaves room for the cause.
        line.text(path.last_chunk::<100>().map_or(path, |end| end));
        line.then(match self {
            Fault::Disk(FileError::Missing) => "there is no such file.",
            Fault::Disk(FileError::NoPlace) => "there is no such drive or directory.",
            Fault::Disk(FileError::Full) => "the disk is full.",
            Fault::Disk(FileError::WriteProtected) => "the disk is write-protected.",
            Fault::Disk(FileError::NoDisk) => "there is no disk in the drive.",
            Fault::Disk(FileError::Denied) => "access is denied (read-only?).",
            Fault::Disk(FileError::Faulty) => "the disk has a fault.",
            Fault::Foreign => "it is not a By Fire & Sword save.",
            Fault::Newer => "it is from a newer version of the game.",
            Fault::Cut => "it is cut short.",
            Fault::Oversized => "it is too long.",
            Fault::Damaged => "it is damaged or altered.",
        });
        line
    }
}
