//! Memory outside the data segment, and the block moves that the compiler calls.

use core::arch::{asm, global_asm};
use core::cell::Cell;
use fire_and_sword::platform::{SHELF_BYTES, Shelf};

const PARAGRAPH: usize = 16;
const DATA_BYTES: usize = 0x10000;
/// All of a CGA's memory.
const SCREEN_BYTES: usize = 0x4000;
/// From the start of the data segment: the data and the stack, the shelves, the screen as found.
pub const PARAGRAPHS: usize = (DATA_BYTES + Shelf::COUNT * SHELF_BYTES + SCREEN_BYTES) / PARAGRAPH;

/// A variable that outlives the stack.
#[repr(transparent)]
pub struct Global<T>(pub Cell<T>);

// SAFETY: there is one thread, and the one handler that writes a global runs only inside
// a DOS call.
unsafe impl<T> Sync for Global<T> {}

/// Bytes in any segment.
#[derive(Clone, Copy)]
pub struct Far {
    /// The segment in the upper half, the offset in the lower.
    pointer: u32,
    pub length: usize,
}

/// Puts an array of bytes in a segment of its own, and gives a [`Far`] for it.
macro_rules! far_constant {
    ($bytes:expr, $length:expr) => {{
        // SAFETY: the packer gives such a section a segment, and makes its address a far pointer.
        #[unsafe(link_section = ".far")]
        static BYTES: [u8; $length] = $bytes;
        $crate::pc::memory::Far::at(core::hint::black_box(&raw const BYTES) as u32, $length)
    }};
}

impl Far {
    pub const fn at(pointer: u32, length: usize) -> Far {
        Far { pointer, length }
    }

    pub const fn segment(segment: u16, length: usize) -> Far {
        Far::at((segment as u32) << 16, length)
    }

    fn part(self, at: usize, length: usize) -> u32 {
        assert!(at <= self.length && length <= self.length - at);
        self.pointer + at as u32
    }

    #[inline(never)]
    pub fn read(self, at: usize, bytes: &mut [u8]) {
        // SAFETY: only `bytes` is written.
        unsafe { copy(near(bytes.as_mut_ptr()), self.part(at, bytes.len()), bytes.len()) };
    }

    /// # Safety
    /// Nothing else may own these bytes.
    pub unsafe fn fill_from(self, source: Far) {
        // SAFETY: passed on to the caller.
        unsafe { copy(self.pointer, source.pointer, self.length.min(source.length)) };
    }
}

fn data_segment() -> u16 {
    let segment;
    // SAFETY: this only reads a register.
    unsafe { asm!("mov {:x}, ds", out(reg) segment, options(pure, nomem, nostack)) };
    segment
}

fn near(address: *const u8) -> u32 {
    u32::from(data_segment()) << 16 | address as u32
}

/// # Safety
/// The caller must have the right to write `length` bytes at the far pointer `to`.
#[inline(never)]
unsafe fn copy(to: u32, from: u32, length: usize) {
    // SAFETY: passed on to the caller. The segment registers are put back.
    unsafe {
        asm!(
            "pushad",
            "push ds",
            "push es",
            "push eax",
            "pop di",
            "pop es",
            "push edx",
            "pop si",
            "pop ds",
            "mov ax, cx",
            "shr cx, 2",
            "rep movsd",
            "mov cx, ax",
            "and cx, 3",
            "rep movsb",
            "pop es",
            "pop ds",
            "popad",
            in("eax") to,
            in("edx") from,
            in("ecx") length,
        );
    }
}

/// Four bytes of the first 64 KB: the interrupt vectors, and from 400h the BIOS's variables.
pub fn low(address: u16) -> u32 {
    let value;
    // SAFETY: this only reads, in one instruction, so no interrupt can tear the value.
    unsafe {
        asm!(
            "push 0",
            "pop fs",
            "mov {value}, fs:[{address}]",
            address = in(reg) u32::from(address),
            value = lateout(reg) value,
        );
    }
    value
}

fn beyond_stack(shelves: usize, length: usize) -> Far {
    let paragraphs = (DATA_BYTES + shelves * SHELF_BYTES) / PARAGRAPH;
    Far::segment(data_segment() + paragraphs as u16, length)
}

pub fn shelf(shelf: Shelf) -> Far {
    beyond_stack(shelf as usize, SHELF_BYTES)
}

pub fn shelve(place: Shelf, at: usize, bytes: &[u8]) {
    // SAFETY: the start-up code made sure of the shelves' memory, and no reference points there.
    unsafe { copy(shelf(place).part(at, bytes.len()), near(bytes.as_ptr()), bytes.len()) };
}

/// Where the screen that the game found is kept.
pub fn screen_store() -> Far {
    beyond_stack(Shelf::COUNT, SCREEN_BYTES)
}

// The C functions. Arguments start at [bp + 6], above BP and the return address.
// The assembler would give `retf` a 32-bit size.
global_asm!(
    r#"
    .section .text.memmove, "ax"
    .globl memmove
memmove:
    push bp
    mov bp, sp
    mov ax, [bp + 6]
    sub ax, [bp + 10]
    mov cx, [bp + 14]
    cmp ax, cx
    jb 2f
    pop bp
    jmp memcpy
2:  push si
    push di
    mov di, [bp + 6]
    mov si, [bp + 10]
    add di, cx
    add si, cx
    dec di
    dec si
    std
    rep movsb
    cld
    mov eax, [bp + 6]
    pop di
    pop si
    pop bp
    .byte 0xCB # retf

    .section .text.memcpy, "ax"
    .globl memcpy
memcpy:
    push bp
    mov bp, sp
    push si
    mov dx, di
    mov eax, [bp + 6]
    mov di, ax
    mov si, [bp + 10]
    mov cx, [bp + 14]
    shr cx, 2
    rep movsd
    mov cx, [bp + 14]
    and cx, 3
    rep movsb
    mov di, dx
    pop si
    pop bp
    .byte 0xCB # retf

    .section .text.memset, "ax"
    .globl memset
memset:
    push bp
    mov bp, sp
    mov dx, di
    mov di, [bp + 6]
    movzx eax, byte ptr [bp + 10]
    imul eax, eax, 0x01010101
    mov cx, [bp + 14]
    shr cx, 2
    rep stosd
    mov cx, [bp + 14]
    and cx, 3
    rep stosb
    mov eax, [bp + 6]
    mov di, dx
    pop bp
    .byte 0xCB # retf

    .section .text.memcmp, "ax"
    .globl memcmp, bcmp
bcmp:
memcmp:
    push bp
    mov bp, sp
    push si
    mov dx, di
    mov si, [bp + 6]
    mov di, [bp + 10]
    mov cx, [bp + 14]
    xor eax, eax
    repe cmpsb
    je 2f
    sbb eax, eax
    or al, 1
2:  mov di, dx
    pop si
    pop bp
    .byte 0xCB # retf
"#
);
