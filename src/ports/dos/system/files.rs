//! Files through DOS, with a cause for every failure.

use super::traps;
use crate::pc::cpu::{self, Registers};
use crate::pc::memory::Far;
use fire_and_sword::platform::{File, FileError};

/// The handles that DOS gives a program.
const HANDLES: usize = 20;

// DOS's functions.
const FLUSH_DISKS: u16 = 0x0D00;
const CURRENT_DRIVE: u16 = 0x1900;
const FREE_SPACE: u16 = 0x3600;
const CREATE: u16 = 0x3C00;
const OPEN: u16 = 0x3D00;
const CLOSE: u16 = 0x3E00;
const READ: u16 = 0x3F00;
const WRITE: u16 = 0x4000;
const REMOVE: u16 = 0x4100;
const ACTIVE_LETTER: u16 = 0x440E;
const RENAME: u16 = 0x5600;

type Outcome<T> = Result<T, FileError>;

/// A path that ends in a zero, on a drive where A: is 1.
struct Path {
    bytes: [u8; 128],
    drive: u8,
}

impl Path {
    fn new(typed: &[u8]) -> Outcome<Path> {
        let mut path = Path { bytes: [0; 128], drive: 0 };
        if typed.len() >= path.bytes.len()
            || typed.iter().any(|byte| matches!(byte, 0 | b'*' | b'?'))
        {
            return Err(FileError::NoPlace);
        }
        path.bytes[..typed.len()].copy_from_slice(typed);
        path.drive = match typed {
            [letter, b':', ..] if letter.is_ascii_alphabetic() => letter & 0x1F,
            [_, b':', ..] => return Err(FileError::NoPlace),
            _ => ask(CURRENT_DRIVE, 0, 0)?.ax as u8 + 1,
        };
        // One floppy drive answers to A: and B:, and DOS would ask over the map for the other disk.
        let active = ask(ACTIVE_LETTER, path.drive.into(), 0).map_or(0, |answer| answer.ax as u8);
        if path.drive <= 2 && matches!(active, 1 | 2) && active != path.drive {
            return Err(FileError::NoDisk);
        }
        Ok(path)
    }

    /// Calls a function that takes this path, and perhaps `other`.
    fn call(&self, function: u16, other: &Path) -> Outcome<u16> {
        let mut registers = Registers::new(function, 0, 0, self.bytes.as_ptr() as u16);
        registers.di = other.bytes.as_ptr() as u16;
        // SAFETY: DOS only reads the paths, up to their zeros.
        unsafe { call(&mut registers) }
    }
}

/// # Safety
/// The function may touch only memory that the caller has the right to.
unsafe fn call(registers: &mut Registers) -> Outcome<u16> {
    // The older functions leave the carry as it was.
    let reports = registers.ax >= CREATE;
    // SAFETY: passed on to the caller.
    unsafe { cpu::interrupt::<0x21>(registers) };
    Err(match (traps::take_disk_error(), registers.ax) {
        (None, answer) if !(reports && registers.carry()) => return Ok(answer),
        (Some(0), _) | (None, 0x13) => FileError::WriteProtected,
        (Some(1), _) | (None, 0x03 | 0x0F | 0x11) => FileError::NoPlace,
        (Some(2), _) | (None, 0x15) => FileError::NoDisk,
        (None, 0x02 | 0x12) => FileError::Missing,
        (None, 0x05 | 0x20 | 0x21 | 0x50) => FileError::Denied,
        (None, 0x27 | 0x52) => FileError::Full,
        _ => FileError::Faulty,
    })
}

fn ask(function: u16, bx: u16, dx: u16) -> Outcome<Registers> {
    let mut registers = Registers::new(function, bx, 0, dx);
    // SAFETY: no function that is asked for here is given an address.
    unsafe { call(&mut registers) }.map(|_| registers)
}

fn by_name(function: u16, path: &[u8]) -> Outcome<u16> {
    let path = Path::new(path)?;
    path.call(function, &path)
}

pub fn open(path: &[u8]) -> Outcome<File> {
    by_name(OPEN, path).map(File)
}

pub fn remove(path: &[u8]) -> Outcome<()> {
    by_name(REMOVE, path).map(drop)
}

pub fn rename(from: &[u8], to: &[u8]) -> Outcome<()> {
    Path::new(from)?.call(RENAME, &Path::new(to)?)?;
    flush()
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
    free_on(Path::new(path)?.drive)
}

fn free_on(drive: u8) -> Outcome<u32> {
    let Registers { ax: sectors, bx: clusters, cx: bytes, .. } = ask(FREE_SPACE, 0, drive.into())?;
    if sectors == 0xFFFF {
        return Err(FileError::NoPlace);
    }
    Ok((u32::from(sectors) * u32::from(bytes)).saturating_mul(clusters.into()))
}

/// Makes DOS, and any disk cache, write what it has kept back.
fn flush() -> Outcome<()> {
    ask(FLUSH_DISKS, 0, 0).map(drop)
}

/// For each handle that is being written, its drive; otherwise 0.
#[derive(Default)]
pub struct Files([u8; HANDLES]);

impl Files {
    fn drive(&mut self, file: File) -> Outcome<&mut u8> {
        self.0.get_mut(usize::from(file.0)).ok_or(FileError::Faulty)
    }

    pub fn create(&mut self, path: &[u8]) -> Outcome<File> {
        let path = Path::new(path)?;
        // DOSBox loses the clusters of a file that is made anew. Any failure comes again below.
        let _ = path.call(REMOVE, &path);
        let file = File(path.call(CREATE, &path)?);
        *self.drive(file)? = path.drive;
        Ok(file)
    }

    pub fn write(&mut self, file: File, bytes: &[u8]) -> Outcome<()> {
        self.write_far(file, Far::near(bytes.as_ptr(), bytes.len()))
    }

    pub fn write_far(&mut self, file: File, bytes: Far) -> Outcome<()> {
        let length = bytes.length as u16;
        // DOSBox overwrites the root directory of a disk that has no cluster left.
        if free_on(*self.drive(file)?)? < length.into() {
            return Err(FileError::Full);
        }
        let mut registers = Registers::new(WRITE, file.0, length, bytes.offset);
        registers.ds = bytes.segment;
        // SAFETY: DOS only reads `bytes`.
        let written = unsafe { call(&mut registers) }?;
        if written == length { Ok(()) } else { Err(FileError::Full) }
    }

    pub fn close(&mut self, file: File) -> Outcome<()> {
        let was_written = core::mem::take(self.drive(file)?) != 0;
        ask(CLOSE, file.0, 0)?;
        if was_written { flush() } else { Ok(()) }
    }
}
