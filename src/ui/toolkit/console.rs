//! The one place that waits for a key. Meanwhile it shows the screen and keeps the tune going.

use super::ink::{CURSOR, PLAIN};
use super::keyboard::{Flow, Keyboard, Leave, MUTE, QUIET, REPEAT_PERIOD};
use super::screen::{LAST_ROW, MESSAGE_ROW, Screen};
use super::settings::Settings;
use super::sound::{Speaker, Tune};
use crate::cli::Options;
use crate::machine::{Banks, COLUMNS, Devices, Focus, Key, Machine, ROWS};
use crate::storage::Preferences;

/// Ticks in which nobody reads a screen.
const HASTE: u32 = 7;

const LEAVING: &[u8] = b"Press ESC again to leave the game, or any other key to stay.";
const NOT_SAVED: &[u8; 11] = b" Not saved ";

pub struct Console<'a> {
    pub machine: Machine<'a>,
    pub screen: Screen,
    pub keyboard: Keyboard,
    pub settings: Settings,
    /// Whether every screen warns that the game could not be saved.
    pub is_unsaved: bool,
    speaker: Speaker,
    /// Whether the machine has the pictures' glyphs loaded.
    has_glyphs: bool,
}

impl<'a> Console<'a> {
    // Not inlined, so that the screen that is made aside leaves the stack at once.
    #[inline(never)]
    pub fn new(machine: Machine<'a>, options: &Options) -> Console<'a> {
        Console {
            machine,
            is_unsaved: false,
            screen: Screen::new(),
            keyboard: Keyboard::default(),
            settings: Settings::new(Preferences::DEFAULT, options),
            speaker: Speaker::QUIET,
            has_glyphs: false,
        }
    }

    pub fn devices(&mut self) -> Devices<'_> {
        self.machine.devices()
    }

    pub fn banks(&mut self) -> Banks<'_> {
        self.machine.banks()
    }

    /// Puts the stored preferences in force, under the options.
    pub fn prefer(&mut self, stored: Preferences, options: &Options) {
        self.settings = Settings::new(stored, options);
        self.screen.mono = self.devices().prefers_mono() || options.mono || stored.mono;
        self.screen.clear_rows(0, ROWS);
    }

    /// Takes up the pictures, if the settings and the screen allow them.
    pub fn choose_look(&mut self) {
        self.screen.drawn =
            self.settings.pictures && !self.screen.mono && self.devices().has_pictures();
    }

    pub fn toggle_sound(&mut self) {
        self.settings.toggle_sound();
        self.play(Tune::ORDER);
    }

    /// Begins a tune, in place of any other, at the next wait.
    pub fn play(&mut self, tune: Tune) {
        if self.settings.sound {
            self.speaker.start(tune);
        } else {
            self.speaker.stop();
        }
    }

    /// Stops the speaker before long work, in which nothing would end the note.
    pub fn hush(&mut self) {
        self.play(Tune::SILENCE);
        self.speaker.keep_time(&mut self.machine.devices(), 0);
    }

    pub fn show(&mut self) {
        const CORNER: usize = COLUMNS - NOT_SAVED.len();
        if self.has_glyphs != self.screen.drawn {
            self.has_glyphs = self.screen.drawn;
            self.machine.devices().use_pictures(self.has_glyphs);
        }
        self.machine.devices().focus(Focus {
            cursor: self.screen.cursor,
            takes_text: self.keyboard.takes_text,
            c64: self.settings.c64,
        });
        let mut covered = [0; NOT_SAVED.len()];
        if self.is_unsaved {
            covered.copy_from_slice(&self.screen.row_mut(0)[CORNER..]);
            self.screen.print(CORNER, 0, CURSOR, NOT_SAVED);
        }
        if self.keyboard.is_about_to_leave() {
            self.screen.show_under_banner(&mut self.machine.devices(), LEAVING);
        } else {
            self.screen.show(&mut self.machine.devices());
        }
        if self.is_unsaved {
            self.screen.row_mut(0)[CORNER..].copy_from_slice(&covered);
        }
    }

    /// Shows a blank screen with a line on it, before some work.
    pub fn busy(&mut self, line: &[u8]) {
        self.hush();
        self.screen.clear_rows(0, ROWS);
        self.screen.centre(ROWS / 2, PLAIN, line);
        self.keyboard.was_busy();
        self.show();
    }

    /// Says on the message line what is being done.
    pub fn announce(&mut self, line: &[u8]) {
        self.hush();
        self.screen.line(MESSAGE_ROW, PLAIN, line);
        self.show();
    }

    /// Says what is being done in place of both prompt lines, and heeds ESC.
    pub fn progress(&mut self, line: &[u8]) -> Flow {
        self.screen.line(MESSAGE_ROW, PLAIN, line);
        self.screen.clear_rows(LAST_ROW, 1);
        self.poll()
    }

    fn read(&mut self) -> Flow<Option<Key>> {
        let key =
            self.keyboard.read(&mut self.machine.devices(), &self.screen, self.settings.c64)?;
        if key == Some(MUTE) {
            self.toggle_sound();
            return Ok(None);
        }
        Ok(key)
    }

    /// Shows the screen in the middle of long work, and heeds ESC.
    pub fn poll(&mut self) -> Flow {
        self.show();
        self.listen()
    }

    /// Heeds ESC in the middle of long work. Other keys wait their turn.
    pub fn listen(&mut self) -> Flow {
        while let Some(key) = self.read()? {
            if key == Key::Escape {
                self.escape()?;
                self.show();
            } else {
                self.keyboard.put_back(key);
            }
        }
        if self.keyboard.has_kept_key() {
            self.keyboard.was_busy();
        }
        Ok(())
    }

    /// For an ESC that cancels nothing: the first warns, and the second leaves if it was meant.
    pub fn escape(&mut self) -> Flow {
        if self.keyboard.was_early() || !self.keyboard.escape() {
            return Ok(());
        }
        // After one that cancelled something, even a quick ESC may be a repeat.
        let is_suspect = self.keyboard.presses() > 2;
        if self.is_repeat(is_suspect)? { Ok(()) } else { Err(Leave::Asked) }
    }

    /// Whether the last key was typed for this screen, and not ahead of it or by being held.
    /// A key that ends a turn or leaves the game must be.
    pub fn was_meant(&mut self) -> Flow<bool> {
        Ok(!self.keyboard.was_early() && !self.is_repeat(false)?)
    }

    /// Whether the last key was a held key's repeat. If it may be, this waits to see another.
    fn is_repeat(&mut self, is_suspect: bool) -> Flow<bool> {
        if self.keyboard.has_kept_key() {
            return Ok(false);
        }
        let is_held = self.devices().is_key_held().filter(|_| self.keyboard.presses() > 1);
        if is_held != Some(true) && !self.keyboard.is_repeating() {
            let is_suspect = is_suspect && is_held.is_none() || self.keyboard.may_be_first_repeat();
            let patience = if is_suspect { REPEAT_PERIOD } else { 0 };
            let Some(next) = self.await_key(patience.into()).unwrap_or(Some(Key::Hangup)) else {
                return Ok(false);
            };
            if next == Key::Hangup || self.keyboard.presses() == 1 {
                self.keyboard.put_back(next);
                return Ok(false);
            }
        }
        self.keyboard.hold();
        Ok(true)
    }

    /// Whether a key is waiting. It is kept for the next wait, and so is a hangup.
    pub fn has_key(&mut self) -> bool {
        if let Some(key) = self.read().unwrap_or(Some(Key::Hangup)) {
            self.keyboard.put_back(key);
        }
        self.keyboard.has_kept_key()
    }

    /// Drops the keys that were typed before this screen was up.
    pub fn forget_keys(&mut self) -> Flow {
        while self.read()?.is_some() {}
        self.keyboard.forget_kept_keys();
        self.show();
        Ok(())
    }

    /// Shows the screen and waits at most so many ticks for a key.
    pub fn wait(&mut self, ticks: u32) -> Flow<Option<Key>> {
        // Only a key that is there before the screen is early, however soon after it another comes.
        if self.keyboard.is_stale {
            self.has_key();
        }
        self.show();
        if self.keyboard.has_kept_key() {
            return self.keyboard.take_kept_key();
        }
        self.await_key(ticks)
    }

    fn await_key(&mut self, ticks: u32) -> Flow<Option<Key>> {
        let start = self.devices().ticks();
        loop {
            let now = self.devices().ticks();
            self.speaker.keep_time(&mut self.machine.devices(), now);
            let key = self.read()?;
            if key.is_some() || now - start >= ticks {
                return Ok(key);
            }
            self.devices().idle();
        }
    }

    /// Shows the screen, and takes a key if one is waiting.
    pub fn glance(&mut self) -> Flow<Option<Key>> {
        self.wait(0)
    }

    /// The next key as it was typed.
    pub fn typed(&mut self) -> Flow<Key> {
        loop {
            if let Some(key) = self.wait(u32::MAX)? {
                return Ok(key);
            }
        }
    }

    /// The next key, with letters as capitals and the keypad's digits as digits.
    pub fn key(&mut self) -> Flow<Key> {
        Ok(match self.typed()? {
            Key::Char(letter) => Key::Char(letter.to_ascii_uppercase()),
            Key::Pad(digit) => Key::Char(b'0' + digit),
            key => key,
        })
    }

    /// As [`Console::key`], on a screen where ESC has nothing to cancel.
    pub fn key_or_leave(&mut self) -> Flow<Key> {
        loop {
            match self.key()? {
                Key::Escape => self.escape()?,
                key => return Ok(key),
            }
        }
    }

    /// As [`Console::key_or_leave`], but one of `habits` that comes before the screen can have
    /// been read was meant for the last one.
    pub fn considered_key(&mut self, habits: &[Key]) -> Flow<Key> {
        let start = self.devices().ticks();
        loop {
            let key = self.key_or_leave()?;
            if !habits.contains(&key) || self.devices().ticks() - start >= HASTE {
                return Ok(key);
            }
        }
    }

    /// As [`Console::considered_key`], for a screen that hides a lord's map. The key that closed
    /// the last screen does not close this one until it has been let go for a while.
    pub fn fresh_key(&mut self, habits: &[Key]) -> Flow<Key> {
        self.forget_keys()?;
        let start = self.devices().ticks();
        loop {
            let key = self.key_or_leave()?;
            let shown_for = self.devices().ticks() - start;
            let is_hasty = if self.keyboard.presses() > 1 {
                shown_for.min(self.keyboard.gap().into()) < QUIET.into()
            } else {
                shown_for < HASTE && habits.contains(&key)
            };
            if !is_hasty && !self.is_repeat(false)? {
                return Ok(key);
            }
        }
    }

    /// Waits for a key that shows that the screen has been seen: not one typed ahead, held, or
    /// struck twice. `asked` is the key that the screen names, and `read` decides what ESC does.
    pub fn acknowledgement(&mut self, asked: Key, read: fn(&mut Self) -> Flow<Key>) -> Flow<Key> {
        self.forget_keys()?;
        let start = self.devices().ticks();
        loop {
            let key = read(self)?;
            let is_soon = self.devices().ticks() - start < QUIET.into();
            // No finger is back within a tick, so that key is a program's, which has read the screen.
            let is_program = key == asked && self.keyboard.gap() <= 1;
            let is_habit = is_soon && self.keyboard.presses() > 1 && !is_program;
            if !self.is_repeat(false)? && !is_habit {
                return Ok(key);
            }
        }
    }

    /// Leaves the screen up for a while, or until a key.
    pub fn pause(&mut self, ticks: u32) -> Flow {
        if self.settings.fast {
            return self.poll();
        }
        if self.wait(ticks)? == Some(Key::Escape) {
            self.escape()?;
        }
        Ok(())
    }
}
