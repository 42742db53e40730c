//! The preferences that can be changed in play.

use super::console::{Console, Flow};
use super::pages;
use super::screen::MESSAGE_ROW;
use super::theme::{BRIGHT, PLAIN};
use crate::base::text::Line;
use crate::machine::Key;
use crate::say;
use crate::storage::Speed;
use crate::ui::content::page;

/// Returns why they could not be written, if they could not.
#[inline(never)]
pub fn show(console: &mut Console) -> Flow<Option<Line>> {
    loop {
        console.screen.sheet(b"Settings");
        pages::print(console, const { page("settings") }, 12, 5);
        let on = |flag: bool| if flag { "on" } else { "off" };
        let values = [
            on(console.sound),
            Speed::NAMES[console.preferences.speed as usize],
            on(!console.screen.mono),
            on(console.preferences.sight),
            if console.c64 { "Commodore 64" } else { "IBM PC" },
        ];
        for (row, value) in (5..).step_by(2).zip(values) {
            console.screen.print(52, row, BRIGHT, value.as_bytes());
        }
        console.screen.line(
            MESSAGE_ROW,
            PLAIN,
            &say!("A letter changes its setting  `ENTER` goes back"),
        );
        let key = console.key()?;
        let preferences = &mut console.preferences;
        match key {
            Key::Char(b'S') => console.toggle_sound(),
            Key::Char(b'A') => {
                preferences.speed = Speed::ALL[(preferences.speed as usize + 1) % Speed::ALL.len()]
            }
            Key::Char(b'C') if !console.platform.is_mono() => {
                console.screen.mono = !console.screen.mono;
                preferences.mono = console.screen.mono;
            }
            Key::Char(b'V') => preferences.sight = !preferences.sight,
            Key::Char(b'K') => {
                console.c64 = !console.c64;
                preferences.c64 = console.c64;
            }
            Key::Enter | Key::Escape | Key::Char(b'=' | b' ') => {
                return Ok(console.write_preferences().err());
            }
            _ => continue,
        }
        console.unwritten = true;
    }
}
