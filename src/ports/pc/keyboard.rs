//! Keys from the BIOS, the same whether they are grey or on the keypad.

use super::cpu::{self, Registers};
use super::memory::low;
use fire_and_sword::platform::Key;
use fire_and_sword::rules::Direction::*;

// The BIOS's variables.
const SHIFTS: u16 = 0x417;
const BUFFER_ENDS: u16 = 0x41A;
const KEYBOARD_KIND: u16 = 0x496;

const CONTROL: u8 = 0x04;
const ANY_SHIFT: u8 = 0x0F;
const ENHANCED: u8 = 0x10;

/// The keypad from scan code 47h on. The grey keys have the same codes.
const KEYPAD: [Key; 13] = [
    Key::Arrow(NorthWest),
    Key::Arrow(North),
    Key::Arrow(NorthEast),
    Key::Char(b'-'),
    Key::Arrow(West),
    Key::Centre,
    Key::Arrow(East),
    Key::Char(b'+'),
    Key::Arrow(SouthWest),
    Key::Arrow(South),
    Key::Arrow(SouthEast),
    Key::Insert,
    Key::Delete,
];

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Up,
    Alone,
    /// It is down, and something else was pressed too.
    Used,
}

pub struct Keyboard {
    /// The function that reads a key: 10h, or 00h on a BIOS that lacks it.
    read: u8,
    control: Control,
}

impl Keyboard {
    pub fn start() -> Keyboard {
        Keyboard { read: low(KEYBOARD_KIND) as u8 & ENHANCED, control: Control::Used }
    }

    fn bios(&self, function: u8) -> Registers {
        // SAFETY: the keyboard services are given no address.
        unsafe { cpu::service::<0x16>(u16::from(self.read + function) << 8, 0, 0, 0) }
    }

    pub fn key(&mut self) -> Option<Key> {
        while !self.bios(1).zero() {
            self.control = Control::Used;
            let [character, scan] = self.bios(0).ax.to_le_bytes();
            if let Some(key) = translate(character, scan) {
                return Some(key);
            }
        }
        let (before, shifts) = (self.control, low(SHIFTS) as u8 & ANY_SHIFT);
        self.control = match shifts {
            0 => Control::Up,
            CONTROL if before != Control::Used => Control::Alone,
            _ => Control::Used,
        };
        (before == Control::Alone && shifts == 0).then_some(Key::ControlAlone)
    }
}

pub fn is_waiting() -> bool {
    let ends = low(BUFFER_ENDS);
    ends >> 16 != ends & 0xFFFF
}

fn translate(character: u8, scan: u8) -> Option<Key> {
    Some(match (character, scan) {
        (b'0'..=b'9', 0x47..=0x52) => Key::Pad(character - b'0'),
        (_, 0x47..=0x53) => KEYPAD[usize::from(scan - 0x47)],
        (_, 0x0E) => Key::Backspace,
        (b'\t', 0x0F) => Key::Tab,
        (b'\r' | b'\n', 0x1C | 0xE0) => Key::Enter,
        (0x1B, _) => Key::Escape,
        (0, 0x3B..=0x44) => Key::Function(scan - 0x3A),
        (0, 0x85..=0x86) => Key::Function(scan - 0x7A),
        (1..=26, _) => Key::Control(b'@' + character),
        // E0h marks a grey key, unless it was typed as a letter.
        (0..=0x1F | 0x7F, _) | (0xE0, 0x54..) => return None,
        _ => Key::Char(character),
    })
}
