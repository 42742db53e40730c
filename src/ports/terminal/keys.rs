//! A terminal's keys as the PC's.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use fire_and_sword::host::typed_byte;
use fire_and_sword::platform::Key;
use fire_and_sword::rules::Direction;

/// The keys that one event stands for.
pub fn translate(event: KeyEvent) -> impl Iterator<Item = Key> {
    // ESC with a character hard behind it arrives as that character with ALT.
    let escaped = event.modifiers.contains(KeyModifiers::ALT)
        && matches!(event.code, KeyCode::Char(_) | KeyCode::Enter);
    escaped.then_some(Key::Escape).into_iter().chain(key(event))
}

fn key(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        KeyCode::Char(letter) if event.modifiers.contains(KeyModifiers::CONTROL) => {
            match letter.to_ascii_uppercase() {
                'C' => Key::Hangup,
                'H' => Key::Backspace,
                'J' => Key::Enter,
                // A terminal does not report CONTROL by itself.
                ' ' => Key::ControlAlone,
                capital @ 'A'..='Z' => Key::Control(capital as u8),
                _ => return None,
            }
        }
        KeyCode::Char(typed) => Key::Char(typed_byte(typed)?),
        KeyCode::Up => Key::Arrow(Direction::North),
        KeyCode::PageUp => Key::Arrow(Direction::NorthEast),
        KeyCode::Right => Key::Arrow(Direction::East),
        KeyCode::PageDown => Key::Arrow(Direction::SouthEast),
        KeyCode::Down => Key::Arrow(Direction::South),
        KeyCode::End => Key::Arrow(Direction::SouthWest),
        KeyCode::Left => Key::Arrow(Direction::West),
        KeyCode::Home => Key::Arrow(Direction::NorthWest),
        KeyCode::KeypadBegin => Key::Centre,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        KeyCode::F(number @ 1..=12) => Key::Function(number),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_follow_their_modifiers() {
        for (typed, modifiers, keys) in [
            ('É', KeyModifiers::SHIFT, &[Key::Char(0x90)][..]),
            ('李', KeyModifiers::NONE, &[]),
            ('z', KeyModifiers::CONTROL, &[Key::Control(b'Z')]),
            ('c', KeyModifiers::CONTROL, &[Key::Hangup]),
            (' ', KeyModifiers::CONTROL, &[Key::ControlAlone]),
            ('q', KeyModifiers::ALT, &[Key::Escape, Key::Char(b'q')]),
        ] {
            let event = KeyEvent::new(KeyCode::Char(typed), modifiers);
            assert_eq!(Vec::from_iter(translate(event)), keys);
        }
    }
}
