//! The 80x25 text screen of a CGA, Tandy, EGA, VGA, MDA or Hercules card.

use super::cpu::{self, Registers};
use super::memory::{Far, low};
use super::screen::Screen;
use fire_and_sword::platform::{COLUMNS, ROWS};

const GREY_TEXT: u8 = 2;
const COLOUR_TEXT: u8 = 3;
const MONO_TEXT: u8 = 7;
const HIDDEN_CURSOR: u16 = 0x2000;
const COLOUR_CURSOR: u16 = 0x0607;
const MONO_CURSOR: u16 = 0x0B0C;
/// What the first PC's BIOS notes in place of the cursor that it sets.
const MISNOTED_CURSOR: u16 = 0x0067;

// The BIOS's variables.
const WIDTH: u16 = 0x44A;
const PAGE_START: u16 = 0x44E;
const CURSOR_SHAPE: u16 = 0x460;
const CONTROLLER_PORT: u16 = 0x463;
/// The last row's number, which a CGA or an MDA leaves at 0.
const LAST_ROW: u16 = 0x484;

pub struct Video {
    pub screen: Screen,
    pub is_mono: bool,
    /// Whether it was found without colours, as `MODE BW80` leaves a card that has them.
    pub prefers_mono: bool,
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
    /// The text that the game destroys: the first page, or the one shown if a mode had to be set.
    /// It is empty in a graphics mode.
    text: Far,
    /// Where that is kept.
    store: Far,
}

fn bios(ax: u16, bx: u16, cx: u16, dx: u16) -> Registers {
    // SAFETY: no video service used in this file is given an address.
    unsafe { cpu::service::<0x10>(ax, bx, cx, dx) }
}

fn show_page(page: u8) {
    bios(0x0500 | u16::from(page), 0, 0, 0);
}

/// A BIOS from before the EGA notes the CGA's cursor, or a slip for it, whichever card it has.
fn cursor_shape(mode: u8) -> u16 {
    let is_early = low(LAST_ROW) as u8 == 0;
    match low(CURSOR_SHAPE) as u16 {
        COLOUR_CURSOR | MISNOTED_CURSOR if is_early && mode == MONO_TEXT => MONO_CURSOR,
        MISNOTED_CURSOR => COLOUR_CURSOR,
        shape => shape,
    }
}

impl Video {
    /// # Safety
    /// Nothing else may own `store`, for the screen as it is found, or `copy`, for the game's.
    pub unsafe fn start(snow: bool, store: Far, copy: Far) -> (Video, Found) {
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
            0..=COLOUR_TEXT | MONO_TEXT => columns * rows * 2,
            _ => 0,
        };
        let was_unfit = (old_mode, columns, rows) != (mode, COLUMNS, ROWS);
        let offset = if was_unfit { low(PAGE_START) as u16 } else { 0 };
        let found = Found {
            mode: old_mode,
            page,
            rows,
            cursor_shape: cursor_shape(mode),
            cursor_place: bios(0x0300, state.bx, 0, 0).dx,
            was_unfit,
            text: Far { segment, offset, length: text_bytes },
            store,
        };
        // SAFETY: passed on to the caller.
        unsafe { store.fill_from(found.text) };
        if found.was_unfit {
            // A VGA that was set to 43 rows would otherwise keep its 350 lines.
            bios(0x1202, 0x30, 0, 0);
            bios(mode.into(), 0, 0, 0);
        }
        show_page(0);
        bios(0x0100, 0, HIDDEN_CURSOR, 0);
        // SAFETY: the segment is the card's, and the copy is passed on to the caller.
        let screen = unsafe { Screen::new(segment, snow && mode != MONO_TEXT, copy) };
        (Video { screen, is_mono: mode == MONO_TEXT, prefers_mono: mode != COLOUR_TEXT }, found)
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
            unsafe { self.text.fill_from(self.store) };
            show_page(self.page);
            bios(0x0200, u16::from(self.page) << 8, 0, self.cursor_place);
        }
        bios(0x0100, 0, self.cursor_shape, 0);
    }
}
