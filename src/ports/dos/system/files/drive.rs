//! Drives, of which A: is 1.

use super::call::{Outcome, ask, call, flush};
use crate::pc::cpu::Registers;
use crate::pc::memory::low;
use fire_and_sword::platform::Cause;
use fire_and_sword::say;
use fire_and_sword::text::Line;

// DOS's functions.
const CURRENT_DRIVE: u16 = 0x1900;
const FREE_SPACE: u16 = 0x3600;
const ACTIVE_LETTER: u16 = 0x440E;
const SET_ACTIVE_LETTER: u16 = 0x440F;
const CURRENT_DIRECTORY: u16 = 0x4700;

/// The BIOS's list of equipment. Its bits under the mask say that there is just one floppy drive.
const EQUIPMENT: u16 = 0x410;
const FLOPPIES_MASK: u8 = 0xC1;
const ONE_FLOPPY: u8 = 0x01;
/// Where every DOS notes whether that drive is A: (0) or B: (1) at present.
const LETTER_OF_THE_ONE: u16 = 0x504;

#[derive(Clone, Copy, PartialEq)]
pub struct Drive(u8);

impl Drive {
    pub fn named(letter: u8) -> Outcome<Drive> {
        if letter.is_ascii_alphabetic() { Ok(Drive(letter & 0x1F)) } else { Err(Cause::NoPlace) }
    }

    pub fn current() -> Drive {
        Drive(ask(CURRENT_DRIVE, 0, 0).map_or(0, |answer| answer.ax as u8) + 1)
    }

    pub fn is_floppy(self) -> bool {
        self.0 <= 2
    }

    /// One floppy drive answers to A: and B:. At the letter that was not used last, DOS would
    /// print over the screen, and wait for the other disk.
    pub fn select(self) -> Outcome<()> {
        if !self.is_floppy() {
            return Ok(());
        }
        let Ok(answer) = ask(ACTIVE_LETTER, self.0.into(), 0) else {
            // Before 3.2, DOS cannot be told to change the letter.
            let is_alone = low(EQUIPMENT) as u8 & FLOPPIES_MASK == ONE_FLOPPY;
            let is_other = low(LETTER_OF_THE_ONE) as u8 == 2 - self.0;
            return if is_alone && is_other { Err(Cause::OneDrive) } else { Ok(()) };
        };
        let active = answer.ax as u8;
        if active != 0 && active != self.0 {
            // What DOS remembers of the disk under one letter would go stale under the other.
            flush()?;
            // DOSBox refuses, but it never asks for a disk either.
            let _ = ask(SET_ACTIVE_LETTER, self.0.into(), 0);
        }
        Ok(())
    }

    pub fn free_bytes(self) -> Outcome<u32> {
        let Registers { ax: sectors, bx: clusters, cx: bytes, .. } =
            ask(FREE_SPACE, 0, self.0.into())?;
        if sectors == 0xFFFF {
            return Err(Cause::NoPlace);
        }
        Ok((u32::from(sectors) * u32::from(bytes)).saturating_mul(clusters.into()))
    }
}

/// Such as `C:\GAMES`, or only the drive if its disk does not answer.
pub fn current_directory() -> Line {
    let drive = Drive::current();
    let mut name = say!("{}:\\", &[b'@' + drive.0][..]);
    let mut bytes = [0; 68];
    let mut registers = Registers::new(CURRENT_DIRECTORY, 0, 0, 0);
    registers.si = bytes.as_mut_ptr() as u16;
    // SAFETY: DOS writes at most 64 bytes there.
    if drive.select().is_ok() && unsafe { call(&mut registers) }.is_ok() {
        name.text(before_zero(&bytes));
    }
    name
}

pub fn before_zero(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == 0).next().unwrap_or(bytes)
}
