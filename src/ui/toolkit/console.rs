//! The one place that waits for a key. Meanwhile it shows the screen and keeps the tune going.

use super::ink::PLAIN;
use super::keyboard::{Flow, Keyboard, MUTE};
use super::screen::{LAST_ROW, MESSAGE_ROW, Screen};
use super::settings::Settings;
use super::sound::{Speaker, Tune};
use crate::cli::Options;
use crate::machine::{Key, Platform, ROWS};
use crate::storage::Preferences;

/// Ticks in which nobody reads a screen.
const HASTE: u32 = 7;

const LEAVING: &[u8] = b"Press ESC again to leave the game, or any other key to stay.";

pub struct Console<'a> {
    pub platform: &'a mut dyn Platform,
    pub screen: Screen,
    pub keyboard: Keyboard,
    pub settings: Settings,
    speaker: Speaker,
}

impl<'a> Console<'a> {
    // Inlined, so that the screen is built in place and not copied across the stack.
    #[inline(always)]
    pub fn new(platform: &'a mut dyn Platform, options: &Options) -> Console<'a> {
        Console {
            platform,
            screen: Screen::new(),
            keyboard: Keyboard::default(),
            settings: Settings::new(Preferences::DEFAULT, options),
            speaker: Speaker::QUIET,
        }
    }

    /// Puts the stored preferences in force, under the options.
    pub fn prefer(&mut self, stored: Preferences, options: &Options) {
        self.settings = Settings::new(stored, options);
        self.screen.mono = self.platform.is_mono() || options.mono || stored.mono;
        self.screen.clear_rows(0, ROWS);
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
        self.speaker.keep_time(self.platform, 0);
    }

    pub fn show(&mut self) {
        if self.keyboard.is_about_to_leave() {
            self.screen.show_under_banner(self.platform, LEAVING);
        } else {
            self.screen.show(self.platform);
        }
    }

    /// Shows a blank screen with a line on it, before some work.
    pub fn busy(&mut self, line: &[u8]) {
        self.hush();
        self.screen.clear_rows(0, ROWS);
        self.screen.centre(ROWS / 2, PLAIN, line);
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
        let key = self.keyboard.read(self.platform, &self.screen, self.settings.c64)?;
        if key == Some(MUTE) {
            self.toggle_sound();
            return Ok(None);
        }
        Ok(key)
    }

    /// Shows the screen in the middle of long work, and heeds ESC. Other keys wait their turn.
    pub fn poll(&mut self) -> Flow {
        self.show();
        while let Some(key) = self.read()? {
            if key == Key::Escape {
                self.keyboard.escape()?;
                self.show();
            } else {
                self.keyboard.put_back(key);
            }
        }
        Ok(())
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
        self.poll()?;
        self.keyboard.forget_kept_keys();
        Ok(())
    }

    /// Shows the screen and waits at most so many ticks for a key.
    pub fn wait(&mut self, ticks: u32) -> Flow<Option<Key>> {
        self.show();
        if self.keyboard.has_kept_key() {
            return self.keyboard.take_kept_key();
        }
        let start = self.platform.ticks();
        loop {
            let now = self.platform.ticks();
            self.speaker.keep_time(self.platform, now);
            let key = self.read()?;
            if key.is_some() || now - start >= ticks {
                return Ok(key);
            }
            self.platform.idle();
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
                Key::Escape => self.keyboard.escape()?,
                key => return Ok(key),
            }
        }
    }

    /// As [`Console::key_or_leave`], but one of `habits` that comes before the screen can have
    /// been read was meant for the last one.
    pub fn considered_key(&mut self, habits: &[Key]) -> Flow<Key> {
        let start = self.platform.ticks();
        loop {
            let key = self.key_or_leave()?;
            if !habits.contains(&key) || self.platform.ticks() - start >= HASTE {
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
            self.keyboard.escape()?;
        }
        Ok(())
    }
}
