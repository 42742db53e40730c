//! Open files, and why a file cannot be used.

/// Why a file could not be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Missing,
    /// The drive or the directory does not exist.
    NoPlace,
    Full,
    WriteProtected,
    /// The drive is empty or its door is open.
    NoDisk,
    /// A read-only file, a directory in the file's place, or a name that is taken.
    Denied,
    /// The disk failed in some other way.
    Faulty,
}

/// An open file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct File(pub u16);

/// Why a file could not be used, more exactly than a [`FileError`] can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    Missing,
    NoPlace,
    Full,
    WriteProtected,
    NoDisk,
    Denied,
    Faulty,
    /// The directory has room for no more names, though the disk has room for more bytes.
    DirectoryFull,
    /// A directory has the file's name.
    IsDirectory,
    /// What was given as a directory is a file.
    NotDirectory,
    /// The system does not allow such a name.
    BadName,
    ReadOnly,
    /// The player has no right to the file or its directory.
    Forbidden,
    /// The PC has one floppy drive, which answers to its other letter at present.
    OneDrive,
    /// The disk is not formatted, or not for this drive. Some PCs say the same of an empty drive.
    Unreadable,
}

impl From<FileError> for Cause {
    fn from(error: FileError) -> Cause {
        match error {
            FileError::Missing => Cause::Missing,
            FileError::NoPlace => Cause::NoPlace,
            FileError::Full => Cause::Full,
            FileError::WriteProtected => Cause::WriteProtected,
            FileError::NoDisk => Cause::NoDisk,
            FileError::Denied => Cause::Denied,
            FileError::Faulty => Cause::Faulty,
        }
    }
}

impl From<Cause> for FileError {
    fn from(cause: Cause) -> FileError {
        match cause {
            Cause::Missing => FileError::Missing,
            Cause::NoPlace | Cause::NotDirectory | Cause::BadName => FileError::NoPlace,
            Cause::Full | Cause::DirectoryFull => FileError::Full,
            Cause::WriteProtected => FileError::WriteProtected,
            Cause::NoDisk | Cause::OneDrive => FileError::NoDisk,
            Cause::Denied | Cause::IsDirectory | Cause::ReadOnly | Cause::Forbidden => {
                FileError::Denied
            }
            Cause::Faulty | Cause::Unreadable => FileError::Faulty,
        }
    }
}
