//! A mouse driver that reports clicks, and draws no pointer.

use crate::registers::Registers;

/// The driver counts eight to a cell both ways.
const CELL: u16 = 8;

#[derive(Default)]
pub struct Mouse {
    /// The button whose press is still to be reported: 0 is the left one.
    pressed: Option<u16>,
    x: u16,
    y: u16,
}

impl Mouse {
    pub fn click(&mut self, button: u16, column: u8, row: u8) {
        self.pressed = Some(button);
        self.x = u16::from(column) * CELL;
        self.y = u16::from(row) * CELL;
    }

    pub fn has_click(&self) -> bool {
        self.pressed.is_some()
    }

    /// INT 33h.
    pub fn serve(&mut self, registers: &mut Registers) {
        match registers.ax {
            0x00 | 0x21 => (registers.ax, registers.bx) = (0xFFFF, 2),
            0x01 | 0x02 => {}
            0x03 => (registers.bx, registers.cx, registers.dx) = (0, self.x, self.y),
            0x05 => {
                let press = self.pressed.take_if(|&mut button| button == registers.bx);
                registers.ax = 0;
                registers.bx = press.is_some().into();
                (registers.cx, registers.dx) = (self.x, self.y);
            }
            0x0B => (registers.cx, registers.dx) = (self.has_click().into(), 0),
            function => panic!("this mouse driver has no function {function:02X}h"),
        }
    }
}
