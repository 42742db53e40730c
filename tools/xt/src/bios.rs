//! An XT's BIOS, with an 83-key keyboard and a CGA. All its state is where a real one keeps it.

use crate::memory::Memory;
use crate::registers::Registers;

/// Vector `n` points at offset `n` of this segment, where the machine takes over.
pub const SEGMENT: u16 = 0xF000;
pub const MOUSE_VECTOR: u8 = 0x33;

const VARIABLES: usize = 0x400;
pub const EQUIPMENT: usize = 0x410;
const KILOBYTES: usize = 0x413;
const SHIFTS: usize = 0x417;
const KEYS_HEAD: usize = 0x41A;
const KEYS_TAIL: usize = 0x41C;
const VIDEO_MODE: usize = 0x449;
const WIDTH: usize = 0x44A;
const CURSOR_PLACE: usize = 0x450;
const CURSOR_SHAPE: usize = 0x460;
const CONTROLLER_PORT: usize = 0x463;
const TICKS: usize = 0x46C;
/// The keyboard's buffer, as offsets from [`VARIABLES`].
const KEYS: std::ops::Range<u16> = 0x1E..0x3E;

const SCREEN: usize = 0xB_8000;
const COLUMNS: usize = 80;
const ROWS: usize = 25;
const BLANK: [u8; 2] = [b' ', 0x07];
const IRET: u8 = 0xCF;

pub fn switch_on(memory: &Memory) {
    for vector in 0..256 {
        memory.set_word(4 * vector, vector as u16);
        memory.set_word(4 * vector + 2, SEGMENT);
        memory.write(usize::from(SEGMENT) * 16 + vector, &[IRET]);
    }
    memory.write(VARIABLES, &[0; 0x100]);
    // One floppy drive, and a colour card of 80 columns.
    memory.set_word(EQUIPMENT, 0x0021);
    memory.set_word(KILOBYTES, 640);
    memory.set_word(KEYS_HEAD, KEYS.start);
    memory.set_word(KEYS_TAIL, KEYS.start);
    memory.set_word(CONTROLLER_PORT, 0x3D4);
    set_mode(memory, 3);
}

pub fn tick(memory: &Memory) {
    let ticks = u32::from(memory.word(TICKS)) | u32::from(memory.word(TICKS + 2)) << 16;
    memory.write(TICKS, &(ticks + 1).to_le_bytes());
}

fn next_in_buffer(offset: u16) -> u16 {
    if offset + 2 == KEYS.end { KEYS.start } else { offset + 2 }
}

pub fn has_key(memory: &Memory) -> bool {
    memory.word(KEYS_HEAD) != memory.word(KEYS_TAIL)
}

/// Puts a scan code and a character in the buffer. A full one drops them.
pub fn type_key(memory: &Memory, word: u16) {
    let tail = memory.word(KEYS_TAIL);
    if next_in_buffer(tail) != memory.word(KEYS_HEAD) {
        memory.set_word(VARIABLES + usize::from(tail), word);
        memory.set_word(KEYS_TAIL, next_in_buffer(tail));
    }
}

/// INT 16h.
pub fn keyboard(memory: &Memory, registers: &mut Registers) {
    let head = memory.word(KEYS_HEAD);
    let first_key = memory.word(VARIABLES + usize::from(head));
    match registers.ah() {
        0 => {
            assert!(has_key(memory), "this XT cannot wait for a key inside the BIOS");
            registers.ax = first_key;
            memory.set_word(KEYS_HEAD, next_in_buffer(head));
        }
        1 => {
            registers.ax = first_key;
            registers.zero = !has_key(memory);
        }
        2 => registers.set_al(memory.byte(SHIFTS)),
        function => panic!("an XT has no INT 16h function {function:02X}h"),
    }
}

fn set_mode(memory: &Memory, mode: u8) {
    assert!(matches!(mode, 2 | 3), "this XT has only 80 columns of text, not mode {mode:X}h");
    memory.write(VIDEO_MODE, &[mode]);
    memory.set_word(WIDTH, COLUMNS as u16);
    memory.set_word(CURSOR_PLACE, 0);
    memory.set_word(CURSOR_SHAPE, 0x0607);
    memory.write(SCREEN, &BLANK.repeat(COLUMNS * ROWS));
}

/// INT 10h.
pub fn video(memory: &Memory, registers: &mut Registers) {
    match registers.ah() {
        0x00 => set_mode(memory, registers.al()),
        0x01 => memory.set_word(CURSOR_SHAPE, registers.cx),
        0x02 => memory.set_word(CURSOR_PLACE, registers.dx),
        0x03 => {
            registers.cx = memory.word(CURSOR_SHAPE);
            registers.dx = memory.word(CURSOR_PLACE);
        }
        0x05 => assert!(registers.al() == 0, "this XT shows only page 0"),
        0x0A => {
            let [column, row] = memory.word(CURSOR_PLACE).to_le_bytes().map(usize::from);
            memory.write(SCREEN + 2 * (row * COLUMNS + column), &[registers.al()]);
        }
        0x0E => print(memory, registers.al()),
        0x0F => {
            registers.ax = u16::from_be_bytes([COLUMNS as u8, memory.byte(VIDEO_MODE)]);
            registers.bx &= 0x00FF;
        }
        // An XT's BIOS ignores what came with later cards, and programs tell them apart by that.
        0x10.. => {}
        function => panic!("this XT has no INT 10h function {function:02X}h"),
    }
}

/// Prints a character as a teletype would.
pub fn print(memory: &Memory, character: u8) {
    let [mut column, mut row] = memory.word(CURSOR_PLACE).to_le_bytes().map(usize::from);
    match character {
        b'\r' => column = 0,
        b'\n' => row += 1,
        _ => {
            memory.write(SCREEN + 2 * (row * COLUMNS + column), &[character]);
            row += (column + 1) / COLUMNS;
            column = (column + 1) % COLUMNS;
        }
    }
    if row == ROWS {
        let mut scrolled = memory.read(SCREEN + 2 * COLUMNS, 2 * COLUMNS * (ROWS - 1));
        scrolled.extend(BLANK.repeat(COLUMNS));
        memory.write(SCREEN, &scrolled);
        row -= 1;
    }
    memory.write(CURSOR_PLACE, &[column as u8, row as u8]);
}
