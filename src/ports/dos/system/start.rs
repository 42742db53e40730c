//! The way in, with its checks of the machine, and every way out.

use super::{console, machine, traps};
use crate::pc::memory::{Far, Global};
use core::cell::Cell;
use fire_and_sword::say;

const FAULT: u8 = 4;
/// A failed check is an `int3`.
const BREAKPOINT: u8 = 3;

routines!("start.asm");

// SAFETY: start.asm and the linker's runtime define these.
unsafe extern "C" {
    /// A far pointer to the handler that calls `check_failed`.
    safe fn handler_that_reports() -> u32;
    safe fn exit_to_dos(code: u8) -> !;
}

static FOUND_BREAKPOINT: Global<u32> = Global(Cell::new(0));

// SAFETY: nothing else has the names of these three functions, which the start-up code calls.
#[unsafe(no_mangle)]
extern "C" fn enter(psp: u16) -> ! {
    FOUND_BREAKPOINT.0.set(traps::vector(BREAKPOINT));
    // SAFETY: this is an interrupt handler.
    unsafe { traps::set_vector(BREAKPOINT, handler_that_reports()) };
    // The command line is a count and up to 127 characters.
    let mut tail = [0; 128];
    Far::segment(psp, 0x100).read(0x80, &mut tail);
    let [count, characters @ ..] = &tail;
    exit(crate::main(&characters[..usize::from(*count).min(characters.len())]))
}

/// The check ends at `offset`, in the segment so many paragraphs after the first.
#[unsafe(no_mangle)]
extern "C" fn check_failed(offset: u16, paragraphs: u16) -> ! {
    let address = 16 * u32::from(paragraphs) + u32::from(offset) - 1;
    fail(&say!("By Fire & Sword stopped: the check at address {} failed.", address))
}

#[unsafe(no_mangle)]
extern "C" fn report_stack_overflow() -> ! {
    fail(b"By Fire & Sword stopped: the stack overflowed.")
}

/// The compiler asks for one, though `-Cpanic=immediate-abort` leaves no call to it.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    fail(b"By Fire & Sword stopped: a check failed.")
}

fn fail(reason: &[u8]) -> ! {
    machine::stop();
    console::print_line(reason);
    console::print_line(b"This is a fault in the program. Saved games are unharmed.");
    exit(FAULT)
}

fn exit(code: u8) -> ! {
    // SAFETY: this is the handler that was there before.
    unsafe { traps::set_vector(BREAKPOINT, FOUND_BREAKPOINT.0.get()) };
    exit_to_dos(code)
}
