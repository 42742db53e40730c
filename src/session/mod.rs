//! The turn sequence, from the title screen to the chronicle.

use crate::options::Options;
use crate::platform::{COLUMNS, Key, Platform, ROWS};
use crate::say;
use crate::text::Line;

/// How the program ends: its exit code, and a line for the console.
#[derive(Debug)]
pub struct Ending {
    pub code: u8,
    pub message: Line,
}

/// Plays until the player leaves.
pub fn run(platform: &mut dyn Platform, _options: &Options) -> Ending {
    let mut cells = [0x0720; COLUMNS * ROWS];
    for (cell, &letter) in cells.iter_mut().zip(b"By Fire & Sword") {
        *cell = 0x0E00 | u16::from(letter);
    }
    platform.show(&cells);
    while !matches!(platform.key(), Some(Key::Escape | Key::Hangup)) {
        platform.idle();
    }
    Ending { code: 0, message: say!("Farewell.") }
}
