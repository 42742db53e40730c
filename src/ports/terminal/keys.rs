//! What a terminal's characters and control sequences stand for on a PC.

use fire_and_sword::hosted::typed_byte;
use fire_and_sword::platform::Key;
use fire_and_sword::rules::Direction;

/// One thing that the player did. A click is at a place in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub key: Key,
    pub is_pasted: bool,
    /// The character typed, if code page 437 lacks it.
    pub foreign: Option<char>,
}

impl Stroke {
    pub fn new(key: Key) -> Stroke {
        Stroke { key, is_pasted: false, foreign: None }
    }

    pub fn character(typed: char) -> Stroke {
        match typed_byte(typed) {
            Some(byte) => Stroke::new(Key::Char(byte)),
            None => Stroke { foreign: Some(typed), ..Stroke::new(Key::Char(b'?')) },
        }
    }
}

pub fn control(byte: u8) -> Option<Key> {
    Some(match byte {
        // A terminal does not report CONTROL by itself, so Ctrl-Space stands for it.
        0x00 => Key::ControlAlone,
        0x03 => Key::Hangup,
        0x08 | 0x7F => Key::Backspace,
        b'\t' => Key::Tab,
        b'\r' | b'\n' => Key::Enter,
        0x01..=0x1A => Key::Control(b'@' + byte),
        _ => return None,
    })
}

/// The key whose sequence is `ESC [` or `ESC O`, perhaps with numbers, and then this letter.
pub fn lettered(letter: u8) -> Option<Key> {
    Some(match letter {
        // rxvt has the small letters for the arrows with a modifier.
        b'A' | b'a' => Key::Arrow(Direction::North),
        b'B' | b'b' => Key::Arrow(Direction::South),
        b'C' | b'c' => Key::Arrow(Direction::East),
        b'D' | b'd' => Key::Arrow(Direction::West),
        b'E' | b'G' => Key::Centre,
        b'F' => Key::Arrow(Direction::SouthWest),
        b'H' => Key::Arrow(Direction::NorthWest),
        b'P'..=b'S' => Key::Function(letter - b'P' + 1),
        _ => return None,
    })
}

/// The key whose sequence is `ESC O` and this letter: one of those above, or the keypad's in
/// application mode.
pub fn shifted(letter: u8) -> Option<Key> {
    match letter {
        b'M' => Some(Key::Enter),
        b'n' => Some(Key::Delete),
        b'j'..=b'o' => Some(Key::Char(letter - b'j' + b'*')),
        b'p'..=b'y' => Some(Key::Pad(letter - b'p')),
        _ => lettered(letter),
    }
}

/// The key whose sequence is `ESC [`, this number, and `~`.
pub fn numbered(number: u16) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Arrow(Direction::NorthWest),
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::Arrow(Direction::SouthWest),
        5 => Key::Arrow(Direction::NorthEast),
        6 => Key::Arrow(Direction::SouthEast),
        11..=15 => Key::Function(number as u8 - 10),
        17..=21 => Key::Function(number as u8 - 11),
        23..=24 => Key::Function(number as u8 - 12),
        _ => return None,
    })
}

/// The press of a mouse button, at a column and a row that count from 1.
pub fn click(button: u16, column: u16, row: u16) -> Option<Key> {
    const SHIFT_ALT_CONTROL: u16 = 0x1C;
    let column = column.checked_sub(1)?.try_into().ok()?;
    let row = row.checked_sub(1)?.try_into().ok()?;
    match button & !SHIFT_ALT_CONTROL {
        0 => Some(Key::Click(column, row)),
        2 => Some(Key::RightClick(column, row)),
        _ => None,
    }
}
