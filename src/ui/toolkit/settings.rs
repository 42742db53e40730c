//! The settings in force: the stored preferences, with the command line's options over them.

use crate::cli::Options;
use crate::storage::Preferences;

pub struct Settings {
    /// As they are on the disk, or will be.
    pub stored: Preferences,
    /// Whether `stored` has changed since it was written.
    pub unwritten: bool,
    pub sound: bool,
    pub c64: bool,
    /// Whether the map is to be drawn in pictures, where the screen can take them.
    pub pictures: bool,
    /// Whether pauses and animation are left out.
    pub fast: bool,
}

impl Settings {
    pub fn new(stored: Preferences, options: &Options) -> Settings {
        Settings {
            stored,
            unwritten: false,
            sound: stored.sound && !options.quiet,
            c64: stored.c64 || options.c64,
            pictures: !stored.plain,
            fast: options.fast,
        }
    }

    /// The stored preferences, to be changed.
    pub fn edit(&mut self) -> &mut Preferences {
        self.unwritten = true;
        &mut self.stored
    }

    pub fn toggle_sound(&mut self) {
        self.sound = !self.sound;
        self.edit().sound = self.sound;
    }

    pub fn toggle_pictures(&mut self) {
        self.pictures = !self.pictures;
        self.edit().plain = !self.pictures;
    }

    pub fn toggle_c64(&mut self) {
        self.c64 = !self.c64;
        self.edit().c64 = self.c64;
    }
}
