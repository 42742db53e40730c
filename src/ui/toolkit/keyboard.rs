//! Reading keys: those typed ahead, clicks on a key's name, and the two ESCs that leave.

use super::screen::Screen;
use crate::machine::{Key, Platform};

/// The player is leaving the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leave {
    Asked,
    /// The terminal is gone.
    Hangup,
}

pub type Flow<T = ()> = Result<T, Leave>;

/// Mutes the sound on any screen.
pub const MUTE: Key = Key::Function(3);

/// How many keys can be typed ahead.
const AHEAD: usize = 8;

#[derive(Default)]
pub struct Keyboard {
    /// Keys typed while the game was busy, oldest first.
    ahead: [Option<Key>; AHEAD],
    /// Whether the last key was really a click on its name.
    clicked: bool,
    /// Whether the last key was an ESC that cancelled nothing.
    escaped: bool,
    /// Whether the key before it was.
    escaped_before: bool,
}

impl Keyboard {
    /// The next key from the machine. A click on a key's name is that key.
    pub fn read(
        &mut self,
        platform: &mut dyn Platform,
        screen: &Screen,
        c64: bool,
    ) -> Flow<Option<Key>> {
        let Some(key) = platform.key() else { return Ok(None) };
        let named = match key {
            Key::Hangup => return Err(Leave::Hangup),
            Key::ControlAlone if !c64 => return Ok(None),
            Key::Click(column, row) => screen.key_at(usize::from(column), usize::from(row)),
            _ => None,
        };
        let key = named.unwrap_or(key);
        if key != MUTE {
            self.clicked = named.is_some();
            self.escaped_before = self.escaped;
            self.escaped = false;
        }
        Ok(Some(key))
    }

    pub fn was_clicked(&self) -> bool {
        self.clicked
    }

    /// For an ESC that cancels nothing: the first warns, the second leaves.
    pub fn escape(&mut self) -> Flow {
        self.escaped = true;
        if self.escaped_before { Err(Leave::Asked) } else { Ok(()) }
    }

    /// Whether one more ESC would leave.
    pub fn is_about_to_leave(&self) -> bool {
        self.escaped
    }

    /// Keeps a key for the next wait.
    pub fn put_back(&mut self, key: Key) {
        if let Some(free) = self.ahead.iter_mut().find(|kept| kept.is_none()) {
            *free = Some(key);
        }
    }

    pub fn has_kept_key(&self) -> bool {
        self.ahead[0].is_some()
    }

    /// Takes the oldest of the keys that were kept.
    pub fn take_kept_key(&mut self) -> Flow<Option<Key>> {
        let key = self.ahead[0];
        self.ahead.copy_within(1.., 0);
        self.ahead[AHEAD - 1] = None;
        if key == Some(Key::Hangup) { Err(Leave::Hangup) } else { Ok(key) }
    }

    pub fn forget_kept_keys(&mut self) {
        self.ahead.fill(None);
    }
}
