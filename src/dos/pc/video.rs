//! The 80x25 text screen of a CGA, Tandy, EGA, VGA, MDA or Hercules card.

use super::cpu::{self, Registers};
use super::memory::{self, Far, low};
use core::arch::asm;
use fire_and_sword::platform::{COLUMNS, Cells, ROWS};

const GREY_TEXT: u8 = 2;
const COLOUR_TEXT: u8 = 3;
const MONO_TEXT: u8 = 7;
const HIDDEN_CURSOR: u16 = 0x2000;
/// Clears the bit that blinks, which not every card can be told to ignore, in two cells.
const STEADY: u32 = 0x7FFF_7FFF;

// The BIOS's variables.
const WIDTH: u16 = 0x44A;
const PAGE_START: u16 = 0x44E;
const CURSOR_SHAPE: u16 = 0x460;
const CONTROLLER_PORT: u16 = 0x463;
/// The last row's number, which a CGA or an MDA leaves at 0.
const LAST_ROW: u16 = 0x484;

pub struct Video {
    segment: u16,
    snow: bool,
    pub is_mono: bool,
}

/// The screen as it was before the game.
pub struct Found {
    mode: u8,
    page: u8,
    rows: usize,
    cursor_shape: u16,
    cursor_place: u16,
    /// Whether the game had to set a mode. If not, a font that was loaded stays.
    was_unfit: bool,
    /// Video memory up to the end of the page shown, or none of it in a graphics mode.
    text: Far,
}

fn bios(ax: u16, bx: u16, cx: u16, dx: u16) -> Registers {
    // SAFETY: no video service used in this file is given an address.
    unsafe { cpu::service::<0x10>(ax, bx, cx, dx) }
}

fn show_page(page: u8) {
    bios(0x0500 | u16::from(page), 0, 0, 0);
}

impl Video {
    pub fn start(snow: bool) -> (Video, Found) {
        let state = bios(0x0F00, 0, 0, 0);
        let (old_mode, page) = (state.ax as u8 & 0x7F, (state.bx >> 8) as u8);
        let (mode, segment) = match old_mode {
            _ if low(CONTROLLER_PORT) as u16 == 0x3B4 => (MONO_TEXT, 0xB000),
            0 | GREY_TEXT => (GREY_TEXT, 0xB800),
            _ => (COLOUR_TEXT, 0xB800),
        };
        let columns = usize::from(low(WIDTH) as u16);
        let rows = ROWS.max(usize::from(low(LAST_ROW) as u8) + 1);
        let text_bytes = match old_mode {
            0..=COLOUR_TEXT | MONO_TEXT => usize::from(low(PAGE_START) as u16) + columns * rows * 2,
            _ => 0,
        };
        let found = Found {
            mode: old_mode,
            page,
            rows,
            cursor_shape: low(CURSOR_SHAPE) as u16,
            cursor_place: bios(0x0300, state.bx, 0, 0).dx,
            was_unfit: (old_mode, columns, rows) != (mode, COLUMNS, ROWS),
            text: Far::segment(segment, text_bytes),
        };
        // SAFETY: the store is for this alone.
        unsafe { memory::screen_store().fill_from(found.text) };
        if found.was_unfit {
            // A VGA that was set to 43 rows would otherwise keep its 350 lines.
            bios(0x1202, 0x30, 0, 0);
            bios(mode.into(), 0, 0, 0);
        }
        show_page(0);
        bios(0x0100, 0, HIDDEN_CURSOR, 0);
        let snow = snow && mode != MONO_TEXT;
        (Video { segment, snow, is_mono: mode != COLOUR_TEXT }, found)
    }

    pub fn show(&self, cells: &Cells) {
        if self.snow {
            return self.show_in_retrace(cells);
        }
        // SAFETY: this writes one page of video memory, and puts every register back.
        unsafe {
            asm!(
                "pushad",
                "push es",
                "mov es, dx",
                "mov si, ax",
                "xor di, di",
                "mov edx, {steady}",
                "2:",
                ".rept 4",
                "lodsd",
                "and eax, edx",
                "stosd",
                ".endr",
                "dec cx",
                "jnz 2b",
                "pop es",
                "popad",
                steady = const STEADY,
                in("eax") cells,
                in("cx") (cells.len() / 8) as u16,
                in("dx") self.segment,
            );
        }
    }

    /// An IBM CGA shows specks when its memory is used while the beam is on. So each cell waits
    /// for the start of a line's retrace, unless the whole frame's retrace is under way.
    fn show_in_retrace(&self, cells: &Cells) {
        // SAFETY: as in `show`; the port is the card's status.
        unsafe {
            asm!(
                "pushad",
                "push es",
                "mov es, dx",
                "mov si, ax",
                "xor di, di",
                "mov dx, 0x3DA",
                "2:",
                "lodsw",
                "and ah, 0x7F",
                "mov bx, ax",
                "cli",
                "3:",
                "in al, dx",
                "test al, 8",
                "jnz 5f",
                "test al, 1",
                "jnz 3b",
                "4:",
                "in al, dx",
                "test al, 1",
                "jz 4b",
                "5:",
                "mov es:[di], bx",
                "sti",
                "add di, 2",
                "dec cx",
                "jnz 2b",
                "pop es",
                "popad",
                in("eax") cells,
                in("cx") cells.len() as u16,
                in("dx") self.segment,
            );
        }
    }
}

impl Found {
    pub fn restore(self) {
        if self.was_unfit {
            let is_text = self.text.length > 0;
            if is_text && self.rows == 43 {
                bios(0x1201, 0x30, 0, 0);
            }
            bios(self.mode.into(), 0, 0, 0);
            if is_text && self.rows > ROWS {
                // The font of 14 lines gives 28 rows; that of 8 gives 43 or 50.
                bios(if self.rows == 28 { 0x1111 } else { 0x1112 }, 0, 0, 0);
            }
        }
        if self.text.length > 0 {
            // SAFETY: this is video memory.
            unsafe { self.text.fill_from(memory::screen_store()) };
            show_page(self.page);
            bios(0x0200, u16::from(self.page) << 8, 0, self.cursor_place);
        }
        bios(0x0100, 0, self.cursor_shape, 0);
    }
}
