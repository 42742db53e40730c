//! The way in, with its checks of the machine, and every way out.

use super::memory::{Far, PARAGRAPHS};
use super::{console, cpu};
use core::arch::global_asm;
use fire_and_sword::say;

const UNFIT_MACHINE: u8 = 3;
const FAULT: u8 = 4;
/// The packer counts on this.
const STACK_TOP: u16 = 0xFF80;
/// What the stack holds where it has never been used.
const PAINT: u8 = 0xA5;

// DOS starts this with DS = ES = the PSP, and a small stack behind the data. Until the processor
// is known, every instruction is an 8086's: that holds bits 12-15 of the flags set, and a 286
// in real mode holds them clear. Rust never comes back here, so EAX stands in for a
// return address.
global_asm!(
    r#"
    .section .rodata.refusals, "a"
.Lold_cpu:
    .ascii "By Fire & Sword needs a 386 or a later processor.\r\n$"
.Lold_dos:
    .ascii "By Fire & Sword needs DOS 3.0 or later.\r\n$"
.Llittle_memory:
    .ascii "By Fire & Sword needs 450 KB of free memory.\r\n$"

    .section .text._start, "ax"
    .globl _start
_start:
    push ss
    pop ds
    mov dx, offset .Lold_cpu
    mov ax, 0x7200
    push ax
    popf
    pushf
    pop ax
    and ah, 0xF0
    js 2f
    jz 2f
    mov ax, 0x0200
    push ax
    popf
    mov ah, 0x30
    int 0x21
    mov dx, offset .Lold_dos
    cmp al, 3
    jb 2f
    mov dx, offset .Llittle_memory
    mov ax, es:[2]
    mov bx, ss
    sub ax, bx
    cmp ax, {paragraphs}
    jae 3f
2:  mov ah, 9
    int 0x21
    mov ax, 0x4C00 + {unfit}
    int 0x21
    # DOS 1 comes back from that, and ends a program by a jump to its PSP.
    xor ax, ax
    push es
    push ax
    .byte 0xCB # retf

3:  mov esp, {top}
    xor ebp, ebp
    mov bx, es
    push ss
    pop es
    mov di, offset __data_end
    mov cx, sp
    sub cx, di
    shr cx, 2
    mov eax, {paint} * 0x01010101
    rep stosd
    movzx ebx, bx
    push ebx
    push eax
    jmp {enter}

    .section .text.__check_failed, "ax"
    .globl __check_failed
__check_failed:
    pop eax
    mov esp, {top}
    push eax
    push eax
    jmp {check_failed}

    .section .text.__stack_overflow, "ax"
    .globl __stack_overflow
__stack_overflow:
    mov esp, {top}
    push eax
    jmp {stack_overflow}
"#,
    paragraphs = const PARAGRAPHS,
    unfit = const UNFIT_MACHINE,
    top = const STACK_TOP,
    paint = const PAINT,
    enter = sym enter,
    check_failed = sym check_failed,
    stack_overflow = sym stack_overflow,
);

unsafe extern "C" {
    fn _start();
}

extern "C" fn enter(psp: u16) -> ! {
    // The command line is a count and up to 127 characters.
    let mut tail = [0; 128];
    Far::segment(psp, 0x100).read(0x80, &mut tail);
    exit(crate::main(&tail[1..=usize::from(tail[0]).min(127)]))
}

/// A panic has become a call to this, whose far return address is `from`.
extern "C" fn check_failed(from: u32) -> ! {
    let linear = |pointer: u32| (pointer >> 16) * 16 + (pointer & 0xFFFF);
    let address = linear(from) - linear(core::hint::black_box(_start as *const ()) as u32) - 1;
    fail(&say!("By Fire & Sword stopped: the check at address {} failed.", address))
}

extern "C" fn stack_overflow() -> ! {
    fail(b"By Fire & Sword stopped: the stack overflowed.")
}

/// The compiler asks for one, though `-Cpanic=immediate-abort` leaves no call to it.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    fail(b"By Fire & Sword stopped: a check failed.")
}

#[inline(never)]
fn fail(reason: &[u8]) -> ! {
    super::stop();
    console::print_line(reason);
    console::print_line(b"This is a fault in the program. Saved games are unharmed.");
    exit(FAULT)
}

fn exit(code: u8) -> ! {
    loop {
        // SAFETY: this ends the program.
        unsafe { cpu::service::<0x21>(0x4C00 | u16::from(code), 0, 0, 0) };
    }
}
