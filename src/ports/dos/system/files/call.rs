//! Calls to DOS that may fail, and the causes that its error codes stand for.

use crate::pc::cpu::{self, Registers};
use crate::system::traps;
use fire_and_sword::platform::Cause;

/// The functions before this one leave the carry as it was.
const FIRST_TO_REPORT: u16 = 0x3900;
const FLUSH_DISKS: u16 = 0x0D00;

pub type Outcome<T> = Result<T, Cause>;

/// # Safety
/// The function may touch only memory that the caller has the right to.
pub unsafe fn call(registers: &mut Registers) -> Outcome<u16> {
    let reports = registers.ax >= FIRST_TO_REPORT;
    // SAFETY: passed on to the caller.
    unsafe { cpu::interrupt::<0x21>(registers) };
    match traps::take_disk_error() {
        Some(code) => Err(cause_in_the_drive(code)),
        None if reports && registers.carry() => Err(cause_in_dos(registers.ax)),
        None => Ok(registers.ax),
    }
}

/// Calls a function that is given no address.
pub fn ask(function: u16, bx: u16, dx: u16) -> Outcome<Registers> {
    let mut registers = Registers::new(function, bx, 0, dx);
    // SAFETY: the function is given no address.
    unsafe { call(&mut registers) }.map(|_| registers)
}

/// Makes DOS, and any disk cache, write what it has kept back and forget what it has read.
pub fn flush() -> Outcome<()> {
    ask(FLUSH_DISKS, 0, 0).map(drop)
}

/// By the code of an "Abort, Retry, Fail".
fn cause_in_the_drive(code: u8) -> Cause {
    match code {
        0x00 => Cause::WriteProtected,
        0x01 => Cause::NoPlace,
        0x02 => Cause::NoDisk,
        // An unknown kind of disk, and a "general failure".
        0x07 | 0x0C => Cause::Unreadable,
        _ => Cause::Faulty,
    }
}

fn cause_in_dos(code: u16) -> Cause {
    match code {
        0x02 | 0x12 => Cause::Missing,
        0x03 | 0x0F | 0x11 => Cause::NoPlace,
        // FreeDOS has the first of these, too many open files, for a full directory.
        0x04 | 0x05 | 0x20 | 0x21 | 0x50 => Cause::Denied,
        0x13 => Cause::WriteProtected,
        0x15 => Cause::NoDisk,
        0x27 => Cause::Full,
        0x52 => Cause::DirectoryFull,
        _ => Cause::Faulty,
    }
}
