//! A terse way to write keys.

use crate::machine::Key;
use crate::ports::hosted::typed_byte;
use crate::rules::Direction;
use std::vec::Vec;

/// Turns `"SPACE INS RIGHT*3 Anne ENTER ~18"` into a step for each tick.
///
/// | Word | Keys |
/// |---|---|
/// | `ENTER ESC SPACE TAB BACKSPACE INS DEL CENTRE CTRL HANGUP` | that key |
/// | `UP DOWN LEFT RIGHT HOME PGUP END PGDN` | an arrow or a diagonal |
/// | `F1`, `PAD7`, `^Z` | a function key, a keypad digit, CONTROL and a letter |
/// | `CLICK:10,5`, `RCLICK:10,5` | a click at a column and a row |
/// | `~18` | so many ticks with no key |
/// | `RIGHT*3` | a word so many times |
/// | anything else | its characters |
pub fn script(text: &str) -> Vec<Option<Key>> {
    let mut steps = Vec::new();
    for word in text.split_whitespace() {
        let repeated = word.rsplit_once('*').and_then(|(word, n)| Some((word, n.parse().ok()?)));
        let (word, times) = repeated.unwrap_or((word, 1));
        let once = if let Some(ticks) = after(word, "~") {
            std::vec![None; ticks]
        } else if let Some(key) = named(word) {
            std::vec![Some(key)]
        } else {
            let byte = |typed| typed_byte(typed).expect("a script holds only code page 437");
            word.chars().map(|typed| Some(Key::Char(byte(typed)))).collect()
        };
        steps.extend(once.repeat(times));
    }
    steps
}

fn after<T: core::str::FromStr>(word: &str, prefix: &str) -> Option<T> {
    word.strip_prefix(prefix)?.parse().ok()
}

fn named(word: &str) -> Option<Key> {
    if let Some((button, row)) = word.split_once(',') {
        let row = row.parse().ok()?;
        let left = after(button, "CLICK:").map(|column| Key::Click(column, row));
        return left.or(after(button, "RCLICK:").map(|column| Key::RightClick(column, row)));
    }
    if let [b'^', letter @ b'A'..=b'Z'] = word.as_bytes() {
        return Some(Key::Control(*letter));
    }
    Some(match word {
        "ENTER" => Key::Enter,
        "ESC" => Key::Escape,
        "SPACE" => Key::Char(b' '),
        "TAB" => Key::Tab,
        "BACKSPACE" => Key::Backspace,
        "INS" => Key::Insert,
        "DEL" => Key::Delete,
        "CENTRE" => Key::Centre,
        "CTRL" => Key::ControlAlone,
        "HANGUP" => Key::Hangup,
        "UP" => Key::Arrow(Direction::North),
        "DOWN" => Key::Arrow(Direction::South),
        "LEFT" => Key::Arrow(Direction::West),
        "RIGHT" => Key::Arrow(Direction::East),
        "HOME" => Key::Arrow(Direction::NorthWest),
        "PGUP" => Key::Arrow(Direction::NorthEast),
        "END" => Key::Arrow(Direction::SouthWest),
        "PGDN" => Key::Arrow(Direction::SouthEast),
        _ => return after(word, "F").map(Key::Function).or(after(word, "PAD").map(Key::Pad)),
    })
}
