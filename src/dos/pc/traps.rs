//! Keeps DOS from taking the screen or ending the game: Ctrl-C, Ctrl-Break and disk errors.

use super::cpu;
use super::memory::{self, Global};
use core::arch::{asm, global_asm};
use core::cell::Cell;

const CTRL_BREAK: u8 = 0x1B;
const CTRL_C: u8 = 0x23;
const CRITICAL_ERROR: u8 = 0x24;
const NO_ERROR: u8 = 0xFF;

/// The device's error code from the last "Abort, Retry, Fail" that was not asked.
static DISK_ERROR: Global<u8> = Global(Cell::new(NO_ERROR));

global_asm!(
    r#"
    .section .text.ignore, "ax"
    .globl ignore
ignore:
    iret

    .section .text.answer_fail, "ax"
    .globl answer_fail
answer_fail:
    push ds
    push eax
    mov eax, offset __data_segment
    shr eax, 16
    mov ds, ax
    mov ax, di
    mov byte ptr [{error}], al
    pop eax
    pop ds
    mov al, 3
    iret
"#,
    error = sym DISK_ERROR,
);

unsafe extern "C" {
    fn ignore();
    fn answer_fail();
}

/// DOS itself puts back the other two vectors when a program ends.
pub struct Found {
    ctrl_break: u32,
    checks_for_break: u16,
}

pub fn start() -> Found {
    let ctrl_break = memory::low(u16::from(CTRL_BREAK) * 4);
    // SAFETY: these are interrupt handlers, and the packer makes their addresses far pointers.
    // With BREAK on, DOS would echo ^C over the map whenever it used a file.
    unsafe {
        set_vector(CTRL_BREAK, ignore as *const () as u32);
        set_vector(CTRL_C, ignore as *const () as u32);
        set_vector(CRITICAL_ERROR, answer_fail as *const () as u32);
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
#[inline(never)]
unsafe fn set_vector(number: u8, handler: u32) {
    // SAFETY: passed on to the caller. DS is put back.
    unsafe {
        asm!(
            "push ds",
            "push edx",
            "pop dx",
            "pop ds",
            "int 0x21",
            "pop ds",
            inout("ax") 0x2500 | u16::from(number) => _,
            in("edx") handler,
        );
    }
}
