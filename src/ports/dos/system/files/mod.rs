//! Files through DOS, with a cause for every failure.

mod call;
mod drive;
mod path;

pub use drive::current_directory;

use crate::pc::cpu::Registers;
use crate::pc::memory::Far;
use call::{Outcome, ask, call, flush};
use drive::Drive;
use fire_and_sword::platform::{Cause, File};
use fire_and_sword::say;
use fire_and_sword::text::Line;
use path::{ALL_ENTRIES, PLAIN_FILES, Path};

/// The handles that DOS gives a program.
const HANDLES: usize = 20;

// DOS's functions.
const CREATE: u16 = 0x3C00;
const OPEN: u16 = 0x3D00;
const OPEN_TO_WRITE: u16 = 0x3D01;
const CLOSE: u16 = 0x3E00;
const READ: u16 = 0x3F00;
const WRITE: u16 = 0x4000;
const REMOVE: u16 = 0x4100;
const SEEK_END: u16 = 0x4202;
const KIND_OF_HANDLE: u16 = 0x4400;
const RENAME: u16 = 0x5600;
const CREATE_NEW: u16 = 0x5B00;

/// In a handle's kind.
const DEVICE: u16 = 0x80;

pub fn open(path: &[u8]) -> Outcome<File> {
    let path = Path::new(path)?;
    path.call(OPEN, &path).map(File)
}

pub fn remove(path: &[u8]) -> Outcome<()> {
    let path = Path::new(path)?;
    path.call(REMOVE, &path).map(drop)
}

pub fn rename(from: &[u8], to: &[u8]) -> Outcome<()> {
    let to = Path::new(to)?;
    Path::new(from)?.call(RENAME, &to)?;
    // DOS has written the directory by now, but a hard disk's cache may hold it back.
    if to.drive.is_floppy() { Ok(()) } else { flush() }
}

pub fn read(file: File, bytes: &mut [u8]) -> Outcome<usize> {
    // SAFETY: the bytes are borrowed.
    unsafe { read_far(file, Far::near(bytes.as_mut_ptr(), bytes.len())) }
}

/// # Safety
/// Nothing else may own `bytes`.
pub unsafe fn read_far(file: File, bytes: Far) -> Outcome<usize> {
    let mut registers = Registers::new(READ, file.0, bytes.length as u16, bytes.offset);
    registers.ds = bytes.segment;
    // SAFETY: DOS writes no more than `bytes`.
    unsafe { call(&mut registers) }.map(usize::from)
}

pub fn free_space(path: &[u8]) -> Outcome<u32> {
    Path::new(path)?.drive.free_bytes()
}

pub fn nth_file(directory: &[u8], extension: &str, nth: u8) -> Outcome<Line> {
    Path::new(directory)?.find(&say!("*.{}", extension), PLAIN_FILES, nth)
}

pub fn may_have_strays(path: &[u8]) -> bool {
    let Ok(mut path) = Path::new(path) else { return true };
    let pattern = say!("{}.??~", path.stem());
    !matches!(path.find(&pattern, ALL_ENTRIES, 0), Err(Cause::Missing))
}

/// For each handle that is being written, its drive.
#[derive(Default)]
pub struct Files([Option<Drive>; HANDLES]);

impl Files {
    fn drive(&mut self, file: File) -> Outcome<&mut Option<Drive>> {
        self.0.get_mut(usize::from(file.0)).ok_or(Cause::Faulty)
    }

    pub fn create(&mut self, path: &[u8]) -> Outcome<File> {
        let path = Path::new(path)?;
        let mut created = path.call(CREATE_NEW, &path);
        if created == Err(Cause::Denied) {
            // DOSBox loses the clusters of a file that is made anew. Any failure comes again below.
            let _ = path.call(REMOVE, &path);
            created = path.call(CREATE, &path);
        }
        if matches!(created, Err(Cause::Denied | Cause::Missing)) {
            return Err(path.why_not_made());
        }
        let file = File(created?);
        *self.drive(file)? = Some(path.drive);
        Ok(file)
    }

    /// A file of any other `length` counts as missing. A device, such as a printer, has none.
    pub fn append(&mut self, path: &[u8], length: u32) -> Outcome<File> {
        let path = Path::new(path)?;
        let file = File(path.call(OPEN_TO_WRITE, &path)?);
        let end = ask(SEEK_END, file.0, 0).map(|at| u32::from(at.dx) << 16 | u32::from(at.ax));
        if end != Ok(length) && !ask(KIND_OF_HANDLE, file.0, 0).is_ok_and(|it| it.dx & DEVICE != 0)
        {
            let _ = self.close(file);
            return Err(end.err().unwrap_or(Cause::Missing));
        }
        *self.drive(file)? = Some(path.drive);
        Ok(file)
    }

    pub fn write(&mut self, file: File, bytes: &[u8]) -> Outcome<()> {
        self.write_far(file, Far::near(bytes.as_ptr(), bytes.len()))
    }

    pub fn write_far(&mut self, file: File, bytes: Far) -> Outcome<()> {
        let length = bytes.length as u16;
        // DOSBox overwrites the root directory of a disk that has no cluster left.
        if self.drive(file)?.ok_or(Cause::Faulty)?.free_bytes()? < length.into() {
            return Err(Cause::Full);
        }
        let mut registers = Registers::new(WRITE, file.0, length, bytes.offset);
        registers.ds = bytes.segment;
        // SAFETY: DOS only reads `bytes`.
        let written = unsafe { call(&mut registers) }?;
        if written == length { Ok(()) } else { Err(Cause::Full) }
    }

    pub fn close(&mut self, file: File) -> Outcome<()> {
        let was_written = self.drive(file)?.take().is_some();
        ask(CLOSE, file.0, 0)?;
        if was_written { flush() } else { Ok(()) }
    }
}
