//! Real files, which behave as DOS's do.

use fire_and_sword::host::{Outcome, printable};
use fire_and_sword::platform::{File, FileError};
use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Disk {
    /// Each open file, and whether it was made to be written.
    open: HashMap<u16, (fs::File, bool)>,
}

impl Disk {
    fn keep(&mut self, file: io::Result<fs::File>, written: bool) -> Outcome<File> {
        let number = (0..u16::MAX).find(|number| !self.open.contains_key(number));
        let number = number.ok_or(FileError::Faulty)?;
        self.open.insert(number, (file.map_err(cause)?, written));
        Ok(File(number))
    }

    fn get(&self, file: File) -> Outcome<&fs::File> {
        self.open.get(&file.0).map(|(file, _)| file).ok_or(FileError::Faulty)
    }

    pub fn open(&mut self, path: &[u8]) -> Outcome<File> {
        self.keep(fs::File::open(existing(path)?), false)
    }

    pub fn create(&mut self, path: &[u8]) -> Outcome<File> {
        self.keep(fs::File::create(placed(path)?), true)
    }

    pub fn read(&self, file: File, mut bytes: &mut [u8]) -> Outcome<usize> {
        let mut source = self.get(file)?.take(bytes.len() as u64);
        io::copy(&mut source, &mut bytes).map(|length| length as usize).map_err(cause)
    }

    pub fn write(&self, file: File, bytes: &[u8]) -> Outcome<()> {
        self.get(file)?.write_all(bytes).map_err(cause)
    }

    pub fn close(&mut self, file: File) -> Outcome<()> {
        let (file, written) = self.open.remove(&file.0).ok_or(FileError::Faulty)?;
        // A report may go to a pipe or a device, which cannot be synced.
        if written && file.metadata().map_err(cause)?.is_file() {
            file.sync_all().map_err(cause)
        } else {
            Ok(())
        }
    }

    pub fn rename(&self, from: &[u8], to: &[u8]) -> Outcome<()> {
        let (from, to) = (existing(from)?, placed(to)?);
        if to.symlink_metadata().is_ok() {
            return Err(FileError::Denied);
        }
        fs::rename(from, &to).map_err(cause)?;
        // The swap counts on its steps reaching the disk in order. Not every file system syncs a
        // directory, and on those there is nothing better to do.
        let _ = fs::File::open(directory(&to)).and_then(|directory| directory.sync_all());
        Ok(())
    }

    pub fn remove(&self, path: &[u8]) -> Outcome<()> {
        let path = existing(path)?;
        if path.metadata().map_err(cause)?.permissions().readonly() {
            return Err(FileError::Denied);
        }
        fs::remove_file(path).map_err(cause)
    }

    pub fn free_space(&self, path: &[u8]) -> Outcome<u32> {
        let disk =
            rustix::fs::statvfs(directory(&placed(path)?)).map_err(|error| cause(error.into()))?;
        // Some network and memory disks give no size at all.
        let bytes =
            if disk.f_blocks == 0 { u64::MAX } else { disk.f_bavail.saturating_mul(disk.f_frsize) };
        Ok(bytes.try_into().unwrap_or(u32::MAX))
    }
}

fn directory(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A path whose directory exists. No shell has expanded the `~` of one typed into the game.
fn placed(path: &[u8]) -> Outcome<PathBuf> {
    let path = printable(path);
    let path = match (path.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    };
    directory(&path).metadata().map_err(cause)?;
    Ok(path)
}

/// The file with this name, or else with the same in another letter case, as one copied from a
/// floppy may have.
fn existing(path: &[u8]) -> Outcome<PathBuf> {
    let mut path = placed(path)?;
    if path.symlink_metadata().is_err() {
        let name = path.file_name().ok_or(FileError::Missing)?;
        let entries = directory(&path).read_dir().map_err(cause)?.flatten();
        let alike = entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
        path = alike.map(|entry| entry.path()).min().ok_or(FileError::Missing)?;
    }
    if path.is_file() { Ok(path) } else { Err(FileError::Denied) }
}

fn cause(error: io::Error) -> FileError {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
            FileError::NoPlace
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            FileError::Full
        }
        ErrorKind::ReadOnlyFilesystem => FileError::WriteProtected,
        ErrorKind::PermissionDenied | ErrorKind::IsADirectory => FileError::Denied,
        _ => FileError::Faulty,
    }
}
