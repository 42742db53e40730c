//! Keeps DOS from taking the screen or ending the game: Ctrl-C, Ctrl-Break and disk errors.

use crate::pc::cpu::{self, Registers};
use crate::pc::memory::{self, Global};
use core::cell::Cell;

const CTRL_BREAK: u8 = 0x1B;
const CTRL_C: u8 = 0x23;
const CRITICAL_ERROR: u8 = 0x24;
const NO_ERROR: u8 = 0xFF;

/// The device's error code from the last "Abort, Retry, Fail" that was not asked.
// SAFETY: nothing else has this name, by which traps.asm knows it.
#[unsafe(no_mangle)]
static DISK_ERROR: Global<u8> = Global(Cell::new(NO_ERROR));

routines!("traps.asm");

// SAFETY: traps.asm defines these. Each gives a far pointer to an interrupt handler.
unsafe extern "C" {
    safe fn handler_that_ignores() -> u32;
    safe fn handler_that_answers_fail() -> u32;
}

/// DOS itself puts back the other two vectors when a program ends.
pub struct Found {
    ctrl_break: u32,
    checks_for_break: u16,
}

pub fn start() -> Found {
    let ctrl_break = vector(CTRL_BREAK);
    // SAFETY: these are interrupt handlers.
    // With BREAK on, DOS would echo ^C over the map whenever it used a file.
    unsafe {
        set_vector(CTRL_BREAK, handler_that_ignores());
        set_vector(CTRL_C, handler_that_ignores());
        set_vector(CRITICAL_ERROR, handler_that_answers_fail());
        let checks_for_break = cpu::service::<0x21>(0x3300, 0, 0, 0).dx;
        cpu::service::<0x21>(0x3301, 0, 0, 0);
        Found { ctrl_break, checks_for_break }
    }
}

impl Found {
    pub fn restore(self) {
        // SAFETY: both values are the ones that were there before.
        unsafe {
            set_vector(CTRL_BREAK, self.ctrl_break);
            cpu::service::<0x21>(0x3301, 0, 0, self.checks_for_break);
        }
    }
}

pub fn take_disk_error() -> Option<u8> {
    Some(DISK_ERROR.0.replace(NO_ERROR)).filter(|&code| code != NO_ERROR)
}

/// # Safety
/// `handler` must be a far pointer to an interrupt handler.
pub unsafe fn set_vector(number: u8, handler: u32) {
    let mut registers = Registers::new(0x2500 | u16::from(number), 0, 0, handler as u16);
    registers.ds = (handler >> 16) as u16;
    // SAFETY: passed on to the caller.
    unsafe { cpu::interrupt::<0x21>(&mut registers) };
}

pub fn vector(number: u8) -> u32 {
    memory::low(u16::from(number) * 4)
}
