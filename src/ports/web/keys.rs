//! What the script's names for keys stand for on a PC. Most are the browser's own names.

use crate::orders;
use fire_and_sword::page::from_unicode;
use fire_and_sword::platform::Key;
use fire_and_sword::rules::Direction;

// Either may go before a name.
const PASTED: &str = "Pasted ";
const HELD: &str = "Held ";

/// One thing that the player did.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub key: Key,
    pub is_pasted: bool,
    pub is_held: bool,
    /// The character typed, if code page 437 lacks it.
    pub foreign: Option<char>,
}

impl Stroke {
    pub fn named(name: &str, c64: bool) -> Option<Stroke> {
        let is_pasted = name.starts_with(PASTED);
        let is_held = name.starts_with(HELD);
        let name = name.trim_start_matches(PASTED).trim_start_matches(HELD);
        let Ok(typed) = name.parse::<char>() else {
            return Some(Stroke { key: key(name, c64)?, is_pasted, is_held, foreign: None });
        };
        let byte = from_unicode(typed.into()).filter(|byte| !byte.is_ascii_control());
        let foreign = byte.is_none().then_some(typed);
        Some(Stroke { key: Key::Char(byte.unwrap_or(b'?')), is_pasted, is_held, foreign })
    }
}

fn key(name: &str, c64: bool) -> Option<Key> {
    let mut words = name.split(' ');
    let first = words.next()?;
    let mut number = || words.next()?.parse().ok();
    Some(match first {
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Tab" => Key::Tab,
        "Insert" => Key::Insert,
        "Delete" => Key::Delete,
        "Clear" => Key::Centre,
        "ArrowUp" => Key::Arrow(Direction::North),
        "ArrowDown" => Key::Arrow(Direction::South),
        "ArrowLeft" => Key::Arrow(Direction::West),
        "ArrowRight" => Key::Arrow(Direction::East),
        "Home" => Key::Arrow(Direction::NorthWest),
        "PageUp" => Key::Arrow(Direction::NorthEast),
        "End" => Key::Arrow(Direction::SouthWest),
        "PageDown" => Key::Arrow(Direction::SouthEast),
        "Control" => Key::ControlAlone,
        "Undo" => Key::Control(b'Z'),
        "Redo" => Key::Control(b'Y'),
        "Hangup" => Key::Hangup,
        "Order" => orders::key(number()?, c64)?,
        "Numpad" => Key::Pad(number()?),
        "Click" => Key::Click(number()?, number()?),
        "RightClick" => Key::RightClick(number()?, number()?),
        _ => Key::Function(first.strip_prefix('F')?.parse().ok()?),
    })
}
