//! Software interrupts, ports and `hlt`.

use core::arch::asm;

/// The registers that the BIOS and DOS take and give back. ES is the data segment.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Registers {
    pub ax: u16,
    pub bx: u16,
    pub cx: u16,
    pub dx: u16,
    pub di: u16,
    flags: u16,
}

impl Registers {
    pub fn new(ax: u16, bx: u16, cx: u16, dx: u16) -> Registers {
        Registers { ax, bx, cx, dx, di: 0, flags: 0 }
    }

    pub fn carry(&self) -> bool {
        self.flags & 0x01 != 0
    }

    pub fn zero(&self) -> bool {
        self.flags & 0x40 != 0
    }
}

/// Calls `int NUMBER`.
///
/// # Safety
/// The service may touch only memory that the caller has the right to, and must keep DS.
#[inline(never)]
pub unsafe fn interrupt<const NUMBER: u8>(registers: &mut Registers) {
    // SAFETY: the caller vouches for the service. Old BIOSes lose BP and others, so all are saved.
    unsafe {
        asm!(
            "pushad",
            "push es",
            "push ax",
            "mov si, ax",
            "mov ax, [si]",
            "mov bx, [si + 2]",
            "mov cx, [si + 4]",
            "mov dx, [si + 6]",
            "mov di, [si + 8]",
            "int {number}",
            "pop si",
            "pushf",
            "pop word ptr [si + 10]",
            "mov [si], ax",
            "mov [si + 2], bx",
            "mov [si + 4], cx",
            "mov [si + 6], dx",
            "pop es",
            "popad",
            "cld",
            number = const NUMBER,
            in("eax") registers,
        );
    }
}

/// Calls a service of `int NUMBER` that is given no address.
///
/// # Safety
/// The service must touch none of the program's memory.
#[inline(never)]
pub unsafe fn service<const NUMBER: u8>(ax: u16, bx: u16, cx: u16, dx: u16) -> Registers {
    let mut registers = Registers::new(ax, bx, cx, dx);
    // SAFETY: passed on to the caller.
    unsafe { interrupt::<NUMBER>(&mut registers) };
    registers
}

/// The ports that the game uses. None of them can reach memory.
#[derive(Clone, Copy)]
pub enum Port {
    ClockCount = 0x40,
    SpeakerCount = 0x42,
    TimerMode = 0x43,
    SpeakerGate = 0x61,
}

impl Port {
    pub fn read(self) -> u8 {
        let byte;
        // SAFETY: see the type.
        unsafe { asm!("in al, dx", in("dx") self as u16, out("al") byte, options(nostack)) };
        byte
    }

    pub fn write(self, byte: u8) {
        // SAFETY: see the type.
        unsafe { asm!("out dx, al", in("dx") self as u16, in("al") byte, options(nostack)) };
    }
}

/// Sleeps until the next interrupt.
pub fn halt() {
    // SAFETY: the timer wakes the processor, and nothing is changed.
    unsafe { asm!("sti", "hlt", options(nostack)) };
}

pub fn without_interrupts<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: the game always runs with interrupts on, and they are put back below.
    unsafe { asm!("cli", options(nostack)) };
    let result = work();
    // SAFETY: as above.
    unsafe { asm!("sti", options(nostack)) };
    result
}
