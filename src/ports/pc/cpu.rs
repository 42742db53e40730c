//! Software interrupts, ports and `hlt`.

use super::memory::data_segment;

routines!("cpu.asm");

// SAFETY: cpu.asm defines these.
unsafe extern "C" {
    fn video_interrupt(registers: &mut Registers);
    fn keyboard_interrupt(registers: &mut Registers);
    fn dos_interrupt(registers: &mut Registers);
    fn mouse_interrupt(registers: &mut Registers);
    fn read_port(port: u16) -> u8;
    fn write_port(byte: u8, port: u16);
    /// Sleeps until the next interrupt.
    pub safe fn halt();
    fn disable_interrupts();
    fn enable_interrupts();
}

/// The registers that the BIOS and DOS take and give back, in the order that cpu.asm knows.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Registers {
    pub ax: u16,
    pub bx: u16,
    pub cx: u16,
    pub dx: u16,
    pub si: u16,
    pub di: u16,
    pub bp: u16,
    pub es: u16,
    pub ds: u16,
    flags: u16,
}

impl Registers {
    /// With the data segment in DS and ES.
    pub fn new(ax: u16, bx: u16, cx: u16, dx: u16) -> Registers {
        let data = data_segment();
        Registers { ax, bx, cx, dx, si: 0, di: 0, bp: 0, es: data, ds: data, flags: 0 }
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
/// The service may touch only memory that the caller has the right to.
pub unsafe fn interrupt<const NUMBER: u8>(registers: &mut Registers) {
    const { assert!(matches!(NUMBER, 0x10 | 0x16 | 0x21 | 0x33), "cpu.asm has no such routine") };
    // SAFETY: passed on to the caller.
    unsafe {
        match NUMBER {
            0x10 => video_interrupt(registers),
            0x16 => keyboard_interrupt(registers),
            0x21 => dos_interrupt(registers),
            _ => mouse_interrupt(registers),
        }
    }
}

/// Calls a service of `int NUMBER` that is given no address.
///
/// # Safety
/// The service must touch none of the program's memory.
pub unsafe fn service<const NUMBER: u8>(ax: u16, bx: u16, cx: u16, dx: u16) -> Registers {
    let mut registers = Registers::new(ax, bx, cx, dx);
    // SAFETY: passed on to the caller.
    unsafe { interrupt::<NUMBER>(&mut registers) };
    registers
}

/// The ports that the game uses. None of them can reach the program's memory.
#[derive(Clone, Copy)]
pub enum Port {
    ClockCount = 0x40,
    SpeakerCount = 0x42,
    TimerMode = 0x43,
    SpeakerGate = 0x61,
    MiscellaneousOut = 0x3C2,
    SequencerIndex = 0x3C4,
    SequencerData = 0x3C5,
    MiscellaneousIn = 0x3CC,
    GraphicsIndex = 0x3CE,
    GraphicsData = 0x3CF,
}

impl Port {
    pub fn read(self) -> u8 {
        // SAFETY: see the type.
        unsafe { read_port(self as u16) }
    }

    pub fn write(self, byte: u8) {
        // SAFETY: see the type.
        unsafe { write_port(byte, self as u16) };
    }
}

pub fn without_interrupts<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: the game always runs with interrupts on, and they are put back below.
    unsafe { disable_interrupts() };
    let result = work();
    // SAFETY: as above.
    unsafe { enable_interrupts() };
    result
}
