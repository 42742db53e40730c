//! The map's own glyphs and palette, on an EGA or a VGA in its text mode.

use super::cpu::{self, Port, Registers};
use super::memory::{Far, Global, low};
use core::cell::Cell;
use fire_and_sword::book::{EGA_PALETTE, GLYPHS, Glyph, PALETTE};

/// The BIOS's note of how many lines of dots a character has.
const CHARACTER_HEIGHT: u16 = 0x485;
const VGA_HEIGHT: usize = 16;
const EGA_HEIGHT: usize = 14;

/// The font is in the card's third plane, with this many bytes to a character.
const GLYPH_STRIDE: usize = 32;
const FONT: Far = Far::segment(0xA000, 256 * GLYPH_STRIDE);

// The sequencer's registers.
const RESET: u8 = 0;
const CLOCKING: u8 = 1;
const PLANES_WRITTEN: u8 = 2;
const MEMORY_MODE: u8 = 4;
// The graphics controller's.
const PLANE_READ: u8 = 4;
const GRAPHICS_MODE: u8 = 5;
const WINDOW: u8 = 6;
/// The attribute controller's register that shifts the picture sideways.
const PANNING: u16 = 0x13;

const EIGHT_DOTS: u8 = 0x01;
const CLOCK_BITS: u8 = 0x0C;

/// The card's colour for each of the 16 attributes, and then for the border.
type Attributes = [u8; 17];
const USUAL_ATTRIBUTES: Attributes =
    [0, 1, 2, 3, 4, 5, 0x14, 7, 0x38, 0x39, 0x3A, 0x3B, 0x3C, 0x3D, 0x3E, 0x3F, 0];
const VGA_ATTRIBUTES: Attributes = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];

/// An EGA's colour has the bits `rgbRGB`, in which a capital is worth twice as much.
const EGA_ATTRIBUTES: Attributes = {
    let mut attributes = [0; 17];
    let mut at = 0;
    while at < 16 * 3 {
        let level = EGA_PALETTE[at / 3][at % 3] / 0x55;
        attributes[at / 3] |= ((level >> 1) | (level & 1) << 3) << (2 - at % 3);
        at += 1;
    }
    attributes
};

/// Red, green and blue for a VGA's first 16 colours, from 0 to 63.
type Colours = [u8; 16 * 3];
const VGA_COLOURS: Colours = {
    let mut colours = [0; 16 * 3];
    let mut at = 0;
    while at < colours.len() {
        colours[at] = PALETTE[at / 3][at % 3] >> 2;
        at += 1;
    }
    colours
};

/// What a VGA shows besides its font. An EGA's registers cannot be read.
#[derive(Clone, Copy)]
struct VgaState {
    attributes: Attributes,
    colours: Colours,
    clocking: u8,
    miscellaneous: u8,
    panning: u8,
}

// These outlive the stack, so that a failed check can put the pictures away too.
static IN_USE: Global<bool> = Global(Cell::new(false));
static FOUND_VGA: Global<Option<VgaState>> = Global(Cell::new(None));

fn bios(ax: u16, bx: u16) -> Registers {
    // SAFETY: no service called through this function is given an address.
    unsafe { cpu::service::<0x10>(ax, bx, 0, 0) }
}

/// Calls a palette service that reads or fills a table of 16 colours.
fn bios_with_table<const BYTES: usize>(ax: u16, table: &mut [u8; BYTES]) {
    let mut registers = Registers::new(ax, 0, 16, table.as_mut_ptr() as u16);
    // SAFETY: each caller gives a table of the size that its service takes.
    unsafe { cpu::interrupt::<0x10>(&mut registers) };
}

fn sequencer(register: u8, value: u8) {
    Port::SequencerIndex.write(register);
    Port::SequencerData.write(value);
}

fn graphics(register: u8, value: u8) {
    Port::GraphicsIndex.write(register);
    Port::GraphicsData.write(value);
}

fn character_height() -> usize {
    usize::from(low(CHARACTER_HEIGHT) as u8)
}

fn is_vga() -> bool {
    bios(0x1A00, 0).ax as u8 == 0x1A
}

/// Whether an EGA or a VGA is showing colour, in characters tall enough for the pictures.
pub fn are_possible() -> bool {
    // An older BIOS leaves BX as it is. A newer gives 0 in BH for colour.
    let answer = bios(0x1200, 0xFF10).bx;
    answer >> 8 == 0 && matches!(character_height(), EGA_HEIGHT | VGA_HEIGHT)
}

/// Puts the pictures in use, or brings back what was found. Call it only if they are possible.
pub fn put_in_use(on: bool) {
    if IN_USE.0.replace(on) == on {
        return;
    }
    exchange_glyphs();
    if let Some(found) = FOUND_VGA.0.take() {
        found.set();
    } else if is_vga() {
        let found = VgaState::read();
        FOUND_VGA.0.set(Some(found));
        // A ninth column of dots would be a seam down the middle of each picture.
        let clocking = found.clocking | EIGHT_DOTS;
        let miscellaneous = found.miscellaneous & !CLOCK_BITS;
        let (attributes, colours) = (VGA_ATTRIBUTES, VGA_COLOURS);
        VgaState { attributes, colours, clocking, miscellaneous, panning: 0 }.set();
    } else {
        bios_with_table(0x1002, &mut if on { EGA_ATTRIBUTES } else { USUAL_ATTRIBUTES });
    }
}

/// Swaps the card's glyphs with ours, so that doing it again restores whatever font was loaded.
fn exchange_glyphs() {
    let store = far_constant!([Glyph; GLYPHS.len()] = GLYPHS);
    let height = character_height();
    // The rows follow the code. A shorter character leaves out the first and the last.
    let first_row = 1 + (VGA_HEIGHT - height) / 2;
    sequencer(PLANES_WRITTEN, 0x04);
    sequencer(MEMORY_MODE, 0x07);
    graphics(PLANE_READ, 0x02);
    graphics(GRAPHICS_MODE, 0x00);
    graphics(WINDOW, 0x04);
    for nth in 0..GLYPHS.len() {
        let glyph = store.part(nth * size_of::<Glyph>(), size_of::<Glyph>());
        let (mut code, mut spare) = ([0], [0; VGA_HEIGHT]);
        glyph.read(0, &mut code);
        let ours = glyph.part(first_row, height);
        let cards = FONT.part(usize::from(code[0]) * GLYPH_STRIDE, height);
        cards.read(0, &mut spare[..height]);
        // SAFETY: one is the card's memory, and only this function knows of the other.
        unsafe {
            cards.fill_from(ours);
            ours.write(0, &spare[..height]);
        }
    }
    sequencer(PLANES_WRITTEN, 0x03);
    sequencer(MEMORY_MODE, 0x03);
    graphics(PLANE_READ, 0x00);
    graphics(GRAPHICS_MODE, 0x10);
    graphics(WINDOW, 0x0E);
}

impl VgaState {
    fn read() -> VgaState {
        let (mut attributes, mut colours): (Attributes, Colours) = ([0; _], [0; _]);
        bios_with_table(0x1009, &mut attributes);
        bios_with_table(0x1017, &mut colours);
        Port::SequencerIndex.write(CLOCKING);
        VgaState {
            attributes,
            colours,
            clocking: Port::SequencerData.read(),
            miscellaneous: Port::MiscellaneousIn.read(),
            panning: (bios(0x1007, PANNING).bx >> 8) as u8,
        }
    }

    fn set(mut self) {
        // The card's clock may change only while its sequencer is stopped.
        cpu::without_interrupts(|| {
            sequencer(RESET, 0x01);
            sequencer(CLOCKING, self.clocking);
            Port::MiscellaneousOut.write(self.miscellaneous);
            sequencer(RESET, 0x03);
        });
        bios(0x1000, u16::from(self.panning) << 8 | PANNING);
        bios_with_table(0x1002, &mut self.attributes);
        bios_with_table(0x1012, &mut self.colours);
    }
}
