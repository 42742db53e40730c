//! The font and the colours that an EGA or a VGA holds, read from the card itself.

use crate::Dos;

const SEQUENCER: u16 = 0x3C4;
const GRAPHICS: u16 = 0x3CE;
/// The card keeps this many bytes for each character, however few lines it has.
pub const GLYPH_STRIDE: usize = 32;

impl Dos {
    fn set_register(&mut self, port: u16, register: u8, value: u8) {
        self.set_port(port, register);
        self.set_port(port + 1, value);
    }

    /// All 256 characters, from the card's third plane.
    pub fn font(&mut self) -> Vec<u8> {
        self.set_register(SEQUENCER, 4, 0x07);
        for (register, value) in [(4, 0x02), (5, 0x00), (6, 0x04)] {
            self.set_register(GRAPHICS, register, value);
        }
        let font = self.peek(0xA000, 0, 256 * GLYPH_STRIDE as u16);
        self.set_register(SEQUENCER, 4, 0x03);
        for (register, value) in [(4, 0x00), (5, 0x10), (6, 0x0E)] {
            self.set_register(GRAPHICS, register, value);
        }
        font
    }

    /// A VGA's red, green and blue for each attribute, from 0 to 63.
    pub fn palette(&mut self) -> [[u8; 3]; 16] {
        std::array::from_fn(|attribute| {
            let [_, bx, ..] = self.interrupt(0x10, [0x1007, attribute as u16, 0, 0]);
            let [_, _, cx, dx] = self.interrupt(0x10, [0x1015, bx >> 8, 0, 0]);
            [(dx >> 8) as u8, (cx >> 8) as u8, cx as u8]
        })
    }

    /// How many dots wide a VGA's characters are.
    pub fn character_width(&mut self) -> u8 {
        self.set_port(SEQUENCER, 1);
        9 - (self.port(SEQUENCER + 1) & 1)
    }
}
