//! The keys that give a direction, in both layouts.

use crate::machine::Key;
use crate::rules::Direction;

/// The C64's block of keys around L, by `Direction`.
const C64_KEYS: &[u8; 8] = b"OP;/.,KI";
/// The digits as a keypad has them, by `Direction`.
const DIGITS: &[u8; 8] = b"89632147";

pub fn direction(key: Key, c64: bool) -> Option<Direction> {
    let (compass, byte) = match key {
        Key::Arrow(direction) => return Some(direction),
        Key::Pad(digit) => (DIGITS, b'0' + digit),
        Key::Char(byte) if c64 => (C64_KEYS, byte.to_ascii_uppercase()),
        Key::Char(byte) => (DIGITS, byte),
        _ => return None,
    };
    let eighths = compass.iter().position(|&known| known == byte)?;
    Some(Direction::from_eighths(eighths as u8))
}

/// Whether a key means "stay" where a direction is asked for.
pub fn means_stay(key: Key, c64: bool) -> bool {
    match key {
        Key::Centre | Key::Pad(5) | Key::Char(b'0' | b' ') => true,
        Key::Char(b'L' | b'l') => c64,
        Key::Char(b'5') => !c64,
        _ => false,
    }
}
