//! Reading keys, and telling those that were meant from those typed ahead, held or pasted.

use super::screen::Screen;
use crate::machine::{Devices, Key};
use core::ops::RangeInclusive;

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

/// The ticks from a key's press to its first repeat: keyboards allow a quarter to a whole second.
const REPEAT_DELAY: RangeInclusive<u8> = 4..=20;
/// The most ticks from one repeat to the next, at an XT's ten a second.
pub const REPEAT_PERIOD: u8 = 3;
/// A held key has been let go once it has been quiet for so many ticks.
pub const QUIET: u8 = 9;
const LONG_AGO: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Stroke {
    key: Key,
    /// Whether it was really a click on the key's name.
    is_clicked: bool,
    /// Whether it was typed while the game was busy, and so not for the screen that reads it.
    is_early: bool,
}

/// The presses of one key that have come one after another.
#[derive(Default)]
struct Run {
    key: Option<Key>,
    last_tick: u32,
    presses: u8,
    /// The ticks before the last press.
    gap: u8,
    /// Whether they come as a held key's do: after a delay, and then quickly.
    is_repeating: bool,
    /// Whether the key is known to be held down. Its repeats are then dropped.
    is_held: bool,
}

impl Run {
    fn add(&mut self, key: Key, now: u32) {
        // The two halves of a double click may fall on different screens' keys.
        let key = if let Key::Click(..) = key { Key::Click(0, 0) } else { key };
        let gap = u8::try_from(now - self.last_tick).unwrap_or(LONG_AGO);
        if self.key != Some(key) || gap > *REPEAT_DELAY.end() {
            *self = Run { key: Some(key), gap: LONG_AGO, ..Run::default() };
        } else {
            self.is_repeating =
                gap <= REPEAT_PERIOD && (self.is_repeating || REPEAT_DELAY.contains(&self.gap));
            self.gap = gap;
            self.is_held &= gap < QUIET;
        }
        self.presses = self.presses.saturating_add(1);
        self.last_tick = now;
    }
}

#[derive(Default)]
pub struct Keyboard {
    /// Keys typed while the game was busy, oldest first.
    ahead: [Option<Stroke>; AHEAD],
    /// The key that was last handed out.
    last: Option<Stroke>,
    run: Run,
    /// Whether the keys that the machine holds now were typed while the game was busy.
    pub(super) is_stale: bool,
    /// Whether a prompt is taking text, which may be pasted or foreign.
    pub(super) takes_text: bool,
    /// Whether the last key was an ESC that cancelled nothing.
    escaped: bool,
    /// Whether the key before it was.
    escaped_before: bool,
}

impl Keyboard {
    /// The next key from the machine. A click on a key's name is that key.
    pub fn read(&mut self, devices: &mut Devices, screen: &Screen, c64: bool) -> Flow<Option<Key>> {
        while let Some(pressed) = devices.key() {
            let named = match pressed {
                Key::Hangup => return Err(Leave::Hangup),
                Key::ControlAlone if !c64 => continue,
                Key::Click(column, row) => screen.key_at(usize::from(column), usize::from(row)),
                _ => None,
            };
            let is_text = devices.was_pasted() || devices.foreign_character().is_some();
            if is_text && !self.takes_text {
                continue;
            }
            self.run.add(pressed, devices.ticks());
            if self.run.is_held {
                continue;
            }
            let key = named.unwrap_or(pressed);
            if key != MUTE {
                self.last =
                    Some(Stroke { key, is_clicked: named.is_some(), is_early: self.is_stale });
                self.escaped_before = self.escaped;
                self.escaped = false;
            }
            return Ok(Some(key));
        }
        self.is_stale = false;
        Ok(None)
    }

    /// Notes that the game has been busy, so that whatever has been typed meanwhile is early.
    pub fn was_busy(&mut self) {
        self.is_stale = true;
        for stroke in self.ahead.iter_mut().flatten() {
            stroke.is_early = true;
        }
    }

    pub fn was_clicked(&self) -> bool {
        self.last.is_some_and(|stroke| stroke.is_clicked)
    }

    pub fn was_early(&self) -> bool {
        self.last.is_some_and(|stroke| stroke.is_early)
    }

    /// The ticks between the last key and the one before it, if they were the same.
    pub fn gap(&self) -> u8 {
        self.run.gap
    }

    /// How many times in a row the last key has been pressed.
    pub fn presses(&self) -> u8 {
        self.run.presses
    }

    /// Whether the last key came when a held key's first repeat would.
    pub fn may_be_first_repeat(&self) -> bool {
        REPEAT_DELAY.contains(&self.run.gap)
    }

    /// Whether the last key came as a held key's later repeats do.
    pub fn is_repeating(&self) -> bool {
        self.run.is_repeating
    }

    /// Drops the last key's repeats until it is let go.
    pub fn hold(&mut self) {
        self.run.is_held = true;
        self.escaped = false;
    }

    /// Notes an ESC that cancels nothing, and says whether the key before it was one too.
    pub fn escape(&mut self) -> bool {
        self.escaped = true;
        self.escaped_before
    }

    /// Whether one more ESC would leave.
    pub fn is_about_to_leave(&self) -> bool {
        self.escaped
    }

    /// Keeps the key that was just read for the next wait.
    pub fn put_back(&mut self, key: Key) {
        let stroke = Stroke { key, is_clicked: self.was_clicked(), is_early: self.was_early() };
        if let Some(free) = self.ahead.iter_mut().find(|kept| kept.is_none()) {
            *free = Some(stroke);
        }
    }

    pub fn has_kept_key(&self) -> bool {
        self.ahead[0].is_some()
    }

    /// Takes the oldest of the keys that were kept.
    pub fn take_kept_key(&mut self) -> Flow<Option<Key>> {
        self.last = self.ahead[0];
        self.ahead.copy_within(1.., 0);
        self.ahead[AHEAD - 1] = None;
        let key = self.last.map(|stroke| stroke.key);
        if key == Some(Key::Hangup) { Err(Leave::Hangup) } else { Ok(key) }
    }

    pub fn forget_kept_keys(&mut self) {
        self.ahead.fill(None);
        self.escaped = false;
    }
}
