//! The preferences that can be changed in play.

use crate::machine::Key;
use crate::say;
use crate::storage::Speed;
use crate::ui::content::page;
use crate::ui::toolkit::ink::{BRIGHT, PLAIN};
use crate::ui::toolkit::screen::MESSAGE_ROW;
use crate::ui::toolkit::{Console, Flow, pages};

/// Changes them in `console.settings`. The caller writes them to the disk.
pub fn show(console: &mut Console) -> Flow {
    loop {
        console.screen.sheet(b"Settings");
        pages::print(console, const { page("settings") }, 12, 5);
        let on = |flag: bool| if flag { "on" } else { "off" };
        let values = [
            on(console.settings.sound),
            Speed::NAMES[console.settings.stored.speed as usize],
            on(!console.screen.mono),
            on(console.settings.stored.sight),
            if console.settings.c64 { "Commodore 64" } else { "IBM PC" },
        ];
        for (row, value) in (5..).step_by(2).zip(values) {
            console.screen.print(52, row, BRIGHT, value.as_bytes());
        }
        console.screen.line(
            MESSAGE_ROW,
            PLAIN,
            &say!("A letter changes its setting  `ENTER` goes back"),
        );
        match console.key()? {
            Key::Char(b'S') => console.toggle_sound(),
            Key::Char(b'A') => {
                let stored = console.settings.edit();
                stored.speed = Speed::ALL[(stored.speed as usize + 1) % Speed::ALL.len()];
            }
            Key::Char(b'C') if !console.devices().is_mono() => {
                console.screen.mono = !console.screen.mono;
                console.settings.edit().mono = console.screen.mono;
            }
            Key::Char(b'V') => console.settings.edit().sight ^= true,
            Key::Char(b'K') => console.settings.toggle_c64(),
            Key::Enter | Key::Escape | Key::Char(b'=' | b' ') => return Ok(()),
            _ => {}
        }
    }
}
