//! Every key of the Seneschal's phase, in both layouts. Help and the manual are checked against it.

use crate::machine::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    PickUp,
    Add,
    Chateau,
    Demesne,
    Elevate,
    Fire,
    Help,
    Next,
    Noble,
    Opponents,
    Plant,
    Quit,
    Ramparts,
    Siege,
    Trees,
    Village,
    Worldview,
    Dismiss,
    GoTo,
    Claim,
    Guard,
    Stay,
    Cancel,
    Undo,
    Redo,
    Report,
    Ledger,
    Stratagem,
    Yield,
    Save,
    Settings,
    Overlay,
    Centre,
    Alliances,
}

impl Action {
    /// Whether it covers the map, or may change any part of it.
    pub fn redraws(self) -> bool {
        use Action::*;
        match self {
            Demesne | Help | Worldview | Report | Ledger | Save | Settings | Alliances => true,
            Opponents | Overlay | Undo | Redo => true,
            PickUp | GoTo | Claim | Guard | Stay | Cancel | Stratagem | Next | Centre => false,
            Add | Chateau | Elevate | Fire | Plant | Ramparts | Siege | Trees | Village => false,
            Dismiss | Yield | Quit | Noble => false,
        }
    }
}

const fn letter(byte: u8) -> Key {
    Key::Char(byte)
}

/// An action, its key on the IBM PC, and its key in the Commodore 64 layout.
/// Where an action has several rows, prompts name the first.
pub const KEYS: [(Action, Key, Key); 45] = {
    use Action::*;
    const fn both(action: Action, key: Key) -> (Action, Key, Key) {
        (action, key, key)
    }
    [
        both(PickUp, Key::Enter),
        (PickUp, Key::Insert, Key::ControlAlone),
        both(Add, letter(b'A')),
        both(Chateau, letter(b'C')),
        both(Demesne, letter(b'D')),
        both(Elevate, letter(b'E')),
        both(Fire, letter(b'F')),
        both(Help, letter(b'H')),
        both(Help, Key::Function(1)),
        both(Help, letter(b'?')),
        both(Next, letter(b'N')),
        both(Next, Key::Tab),
        (Noble, letter(b'K'), Key::Function(6)),
        both(Noble, Key::Function(6)),
        (Opponents, letter(b'O'), letter(b'M')),
        (Plant, letter(b'P'), letter(b'T')),
        both(Quit, letter(b'Q')),
        (Ramparts, letter(b'R'), letter(b'B')),
        both(Siege, letter(b'S')),
        (Trees, letter(b'T'), letter(b'R')),
        both(Village, letter(b'V')),
        both(Worldview, letter(b'W')),
        both(Dismiss, Key::Delete),
        both(GoTo, letter(b'G')),
        both(Claim, letter(b'X')),
        both(Guard, letter(b'Z')),
        both(Stay, letter(b' ')),
        both(Cancel, Key::Backspace),
        both(Undo, letter(b'U')),
        both(Undo, Key::Control(b'Z')),
        both(Redo, letter(b'Y')),
        both(Redo, Key::Control(b'Y')),
        both(Report, letter(b'J')),
        both(Ledger, letter(b'$')),
        (Ledger, letter(b'L'), letter(b'$')),
        both(Stratagem, letter(b'*')),
        both(Yield, letter(b'!')),
        both(Save, Key::Function(2)),
        both(Save, Key::Control(b'S')),
        both(Settings, letter(b'=')),
        both(Overlay, letter(b'+')),
        both(Overlay, Key::Function(4)),
        both(Centre, letter(b'5')),
        both(Alliances, letter(b'&')),
        both(Alliances, Key::Function(5)),
    ]
};

fn capital(key: Key) -> Key {
    if let Key::Char(byte) = key { Key::Char(byte.to_ascii_uppercase()) } else { key }
}

pub fn action(key: Key, c64: bool) -> Option<Action> {
    let key = capital(key);
    if matches!(key, Key::Insert | Key::Pad(0)) {
        return Some(Action::PickUp);
    }
    if matches!(key, Key::Centre | Key::Pad(5)) {
        return Some(Action::Centre);
    }
    KEYS.iter().find(|row| key == if c64 { row.2 } else { row.1 }).map(|row| row.0)
}

/// The letter of an action that has one.
pub fn letter_of(action: Action, c64: bool) -> u8 {
    let row = KEYS.iter().find(|row| row.0 == action);
    if let Some(Key::Char(byte)) = row.map(|row| if c64 { row.2 } else { row.1 }) {
        byte
    } else {
        b'?'
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::toolkit::compass::direction;
    use std::{format, string::String};

    fn name(key: Key) -> String {
        match key {
            Key::Char(b' ') => "SPACE".into(),
            Key::Char(byte) => char::from(byte).into(),
            Key::Function(number) => format!("F{number}"),
            Key::Control(byte) => format!("Ctrl-{}", char::from(byte)),
            Key::Insert => "INS".into(),
            Key::Delete => "DEL".into(),
            Key::ControlAlone => "CTRL".into(),
            other => format!("{other:?}").to_uppercase(),
        }
    }

    /// The word by which help and the manual know an action.
    fn word(action: Action) -> String {
        match action {
            Action::PickUp => "move".into(),
            Action::GoTo => "go to".into(),
            other => format!("{other:?}").to_lowercase(),
        }
    }

    #[test]
    fn no_key_has_two_meanings() {
        for (meaning, ibm, c64) in KEYS {
            for (key, layout) in [(ibm, false), (c64, true)] {
                assert_eq!(
                    (action(key, layout), direction(key, layout)),
                    (Some(meaning), None),
                    "{key:?}"
                );
            }
        }
    }

    #[test]
    fn help_and_the_manual_give_every_key_beside_its_action() {
        for text in [include_str!("../content/help.txt"), include_str!("../../../docs/manual.md")] {
            for (action, ibm, c64) in KEYS {
                for key in [ibm, c64] {
                    let (key, word) = (format!("`{}`", name(key)), word(action));
                    let given =
                        |line: &str| line.contains(&key) && line.to_lowercase().contains(&word);
                    assert!(text.lines().any(given), "no line has {key} and {word}");
                }
            }
        }
    }
}
