//! Screenshots: video memory, drawn with the emulator's own font, or a VGA's with the one that it holds.

use crate::adapter::GLYPH_STRIDE;
use crate::{Card, Dos, Pc};
use fire_and_sword::platform::{COLUMNS, ROWS};
use std::path::Path;

const CELL_WIDTH: usize = 8;
const CELL_HEIGHT: usize = 16;
const UNDERLINE_ROW: usize = 14;
/// Points at the font of the graphics mode that was last set.
const FONT_VECTOR: u16 = 0x43 * 4;

/// A CGA's red, green and blue for each of its 16 colours.
fn palette() -> Vec<u8> {
    let level = |colour: u8, bit: u8| match (colour, bit) {
        (6, 1) => 0x55,
        _ => (colour >> bit & 1) * 0xAA + (colour >> 3) * 0x55,
    };
    (0..16).flat_map(|colour| [2, 1, 0].map(|bit| level(colour, bit))).collect()
}

/// Only a VGA's BIOS has all 256 characters in both heights.
fn font(height: usize) -> Vec<u8> {
    let mut vga = Pc::new().card(Card::Vga).disk(crate::floppy::K360.image(&[]).unwrap()).boot();
    vga.interrupt(0x10, [if height == 8 { 0x13 } else { 0x12 }, 0, 0, 0]);
    let (offset, segment) = (vga.peek_word(0, FONT_VECTOR), vga.peek_word(0, FONT_VECTOR + 2));
    vga.peek(segment, offset, 256 * height as u16)
}

/// The ink, the paper, and whether there is an underline.
fn colours(card: Card, attribute: u8) -> (u8, u8, bool) {
    match attribute & 0x77 {
        _ if card != Card::Hercules => (attribute & 15, attribute >> 4 & 7, false),
        0x00 => (0, 0, false),
        0x70 => (0, 7, false),
        other => (7 | attribute & 8, 0, other & 7 == 1),
    }
}

impl Dos {
    /// Writes the screen as a PNG of 640x400.
    pub fn png(&mut self, path: impl AsRef<Path>) {
        let height = if matches!(self.card, Card::Cga | Card::Tandy) { 8 } else { CELL_HEIGHT };
        let (font, stride, palette) = if self.card == Card::Vga {
            let levels = self.palette().into_iter().flatten();
            (self.font(), GLYPH_STRIDE, levels.map(|level| level << 2 | level >> 4).collect())
        } else {
            (font(height), height, palette())
        };
        let mut pixels = Vec::new();
        for row in self.cells().chunks(COLUMNS) {
            for line in 0..CELL_HEIGHT {
                for [character, attribute] in row.iter().map(|cell| cell.to_le_bytes()) {
                    let (ink, paper, is_underlined) = colours(self.card, attribute);
                    let dots = font[usize::from(character) * stride + line * height / CELL_HEIGHT];
                    let dots = if is_underlined && line == UNDERLINE_ROW { 0xFF } else { dots };
                    pixels.extend(
                        (0..CELL_WIDTH).map(|x| if dots << x >= 0x80 { ink } else { paper }),
                    );
                }
            }
        }
        let file = std::fs::File::create(path).unwrap();
        let mut png =
            png::Encoder::new(file, (COLUMNS * CELL_WIDTH) as u32, (ROWS * CELL_HEIGHT) as u32);
        png.set_color(png::ColorType::Indexed);
        png.set_palette(palette);
        png.write_header().unwrap().write_image_data(&pixels).unwrap();
    }
}
