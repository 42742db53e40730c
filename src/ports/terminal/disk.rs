//! Real files, which behave as DOS's do.

use fire_and_sword::hosted::printable;
use fire_and_sword::platform::{Cause, File};
use fire_and_sword::say;
use fire_and_sword::text::Line;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::{self, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How long to wait for another copy of the game, which may have been stopped in mid-save.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
/// The most of a directory's name that is worth showing. Its end says the most.
const LONGEST_SHOWN: usize = 100;

type Outcome<T> = Result<T, Cause>;

struct Open {
    file: fs::File,
    is_written: bool,
}

#[derive(Default)]
pub struct Disk {
    open: HashMap<u16, Open>,
    /// A report that goes to a pipe or a device. Closing a pipe would end it for its reader.
    stream: Option<fs::File>,
    /// The locked directory, and how many calls have asked for it.
    lock: Option<fs::File>,
    lock_depth: usize,
}

impl Disk {
    fn keep(&mut self, file: fs::File, is_written: bool) -> Outcome<File> {
        let number = (0..u16::MAX).find(|number| !self.open.contains_key(number));
        let number = number.ok_or(Cause::Faulty)?;
        self.open.insert(number, Open { file, is_written });
        Ok(File(number))
    }

    fn get(&self, file: File) -> Outcome<&fs::File> {
        self.open.get(&file.0).map(|open| &open.file).ok_or(Cause::Faulty)
    }

    pub fn open(&mut self, path: &[u8]) -> Outcome<File> {
        let file = fs::File::open(existing(path)?).map_err(cause)?;
        self.keep(file, false)
    }

    pub fn create(&mut self, path: &[u8]) -> Outcome<File> {
        let file = fs::File::create(placed(path)?).map_err(cause)?;
        self.keep(file, true)
    }

    pub fn append(&mut self, path: &[u8], length: u32) -> Outcome<File> {
        if let Some(stream) = self.stream.take() {
            return self.keep(stream, true);
        }
        let file = fs::File::options().append(true).open(existing(path)?).map_err(cause)?;
        if file.metadata().map_err(cause)?.len() != u64::from(length) {
            return Err(Cause::Missing);
        }
        self.keep(file, true)
    }

    pub fn read(&self, file: File, mut bytes: &mut [u8]) -> Outcome<usize> {
        let mut source = self.get(file)?.take(bytes.len() as u64);
        io::copy(&mut source, &mut bytes).map(|length| length as usize).map_err(cause)
    }

    pub fn write(&self, file: File, bytes: &[u8]) -> Outcome<()> {
        self.get(file)?.write_all(bytes).map_err(cause)
    }

    pub fn close(&mut self, file: File) -> Outcome<()> {
        let Open { file, is_written } = self.open.remove(&file.0).ok_or(Cause::Faulty)?;
        if !is_written {
            return Ok(());
        }
        if file.metadata().map_err(cause)?.is_file() {
            return file.sync_all().map_err(cause);
        }
        self.stream = Some(file);
        Ok(())
    }

    pub fn rename(&self, from: &[u8], to: &[u8]) -> Outcome<()> {
        let from = existing(from)?;
        let to = placed(to)?;
        if to.symlink_metadata().is_ok() {
            return Err(Cause::Denied);
        }
        fs::rename(from, &to).map_err(cause)?;
        // Safe saving counts on its steps reaching the disk in order. Not every file system syncs
        // a directory, and on those there is nothing better to do.
        let _ = fs::File::open(parent(&to)).and_then(|directory| directory.sync_all());
        Ok(())
    }

    pub fn remove(&self, path: &[u8]) -> Outcome<()> {
        let path = existing(path)?;
        if path.metadata().map_err(cause)?.permissions().readonly() {
            return Err(Cause::ReadOnly);
        }
        fs::remove_file(path).map_err(cause)
    }

    pub fn free_space(&self, path: &[u8]) -> Outcome<u32> {
        let path = placed(path)?;
        let disk = rustix::fs::statvfs(parent(&path)).map_err(|error| cause(error.into()))?;
        // Some network and memory disks give no size at all.
        if disk.f_blocks == 0 {
            return Ok(u32::MAX);
        }
        Ok(disk.f_bavail.saturating_mul(disk.f_frsize).try_into().unwrap_or(u32::MAX))
    }

    pub fn nth_file(&self, directory: &[u8], extension: &str, nth: u8) -> Outcome<Line> {
        let inside = placed(&[directory, b"*"].concat())?;
        let entries = parent(&inside).read_dir().map_err(cause)?.flatten();
        let is_wanted = |path: &PathBuf| {
            path.extension().is_some_and(|its| its.eq_ignore_ascii_case(extension))
                && path.is_file()
        };
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_wanted).collect();
        paths.sort();
        let name = paths.get(usize::from(nth)).and_then(|path| path.file_name());
        Ok(say!("{}", name.ok_or(Cause::Missing)?.as_bytes()))
    }

    pub fn directory(&self) -> Line {
        let here = std::env::current_dir().unwrap_or_default();
        let at_home = std::env::home_dir().filter(|home| home.parent().is_some());
        let shown = match at_home.and_then(|home| here.strip_prefix(home).ok()) {
            Some(rest) => Path::new("~").join(rest),
            None => here,
        };
        let shown = printable(shown.as_os_str().as_bytes());
        let start = shown.ceil_char_boundary(shown.len().saturating_sub(LONGEST_SHOWN));
        let mut line = Line::new(if start > 0 { "..." } else { "" });
        line.text(&shown.as_bytes()[start..]);
        line
    }

    /// Where a directory cannot be locked, the game goes on without.
    pub fn lock(&mut self, path: &[u8]) {
        self.lock_depth += 1;
        if self.lock_depth > 1 {
            return;
        }
        self.lock = placed(path).ok().and_then(|path| fs::File::open(parent(&path)).ok());
        let Some(directory) = &self.lock else { return };
        let start = Instant::now();
        while matches!(directory.try_lock(), Err(TryLockError::WouldBlock))
            && start.elapsed() < LOCK_PATIENCE
        {
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn unlock(&mut self) {
        self.lock_depth -= 1;
        if self.lock_depth == 0 {
            self.lock = None;
        }
    }
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A path whose directory exists. No shell has expanded the `~` of one typed into the game.
fn placed(path: &[u8]) -> Outcome<PathBuf> {
    let path = Path::new(OsStr::from_bytes(path));
    let path = match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    };
    let is_directory = parent(&path).metadata().map_err(cause)?.is_dir();
    if is_directory { Ok(path) } else { Err(Cause::NotDirectory) }
}

/// The file with this name, or else with the same in another letter case, as one copied from a
/// floppy may have.
fn existing(path: &[u8]) -> Outcome<PathBuf> {
    let mut path = placed(path)?;
    if path.symlink_metadata().is_err() {
        let name = path.file_name().ok_or(Cause::Missing)?;
        let entries = parent(&path).read_dir().map_err(cause)?.flatten();
        let alike = entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
        path = alike.map(|entry| entry.path()).min().ok_or(Cause::Missing)?;
    }
    if path.is_file() {
        Ok(path)
    } else if path.is_dir() {
        Err(Cause::IsDirectory)
    } else {
        Err(Cause::Denied)
    }
}

fn cause(error: io::Error) -> Cause {
    match error.kind() {
        ErrorKind::NotFound => Cause::NoPlace,
        ErrorKind::NotADirectory => Cause::NotDirectory,
        ErrorKind::InvalidFilename | ErrorKind::InvalidInput => Cause::BadName,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Cause::Full,
        ErrorKind::ReadOnlyFilesystem => Cause::WriteProtected,
        ErrorKind::PermissionDenied => Cause::Forbidden,
        ErrorKind::IsADirectory => Cause::IsDirectory,
        ErrorKind::ExecutableFileBusy | ErrorKind::BrokenPipe => Cause::Denied,
        _ => Cause::Faulty,
    }
}
