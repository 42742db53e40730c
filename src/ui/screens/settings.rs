//! The preferences that can be changed in play.

use crate::machine::Key;
use crate::say;
use crate::storage::Speed;
use crate::ui::content::page;
use crate::ui::toolkit::ink::{BRIGHT, PLAIN};
use crate::ui::toolkit::screen::MESSAGE_ROW;
use crate::ui::toolkit::{Console, Flow, pages};

const FIRST_ROW: usize = 5;
const NAMES_COLUMN: usize = 12;
const VALUES_COLUMN: usize = 52;

/// The turns between autosaves that the key goes round.
const AUTOSAVES: [u8; 4] = [1, 2, 5, 10];

/// In the order of the content's page.
fn draw(console: &mut Console) {
    console.screen.sheet(b"Settings");
    pages::print(console, const { page("settings") }, NAMES_COLUMN, FIRST_ROW);
    let has_pictures = console.devices().has_pictures();
    let Console { screen, settings, .. } = console;
    let on = |flag: bool| if flag { "on" } else { "off" };
    let mut row = FIRST_ROW;
    let mono = screen.mono;
    let mut value = |words: &[u8]| {
        screen.print(VALUES_COLUMN, row, BRIGHT, words);
        row += 2;
    };
    value(on(settings.sound).as_bytes());
    value(Speed::NAMES[settings.stored.speed as usize].as_bytes());
    value(on(!mono).as_bytes());
    value(match settings.pictures {
        _ if !has_pictures => b"not on this screen",
        true if mono => b"only in colour",
        pictures => on(pictures).as_bytes(),
    });
    value(on(settings.stored.sight).as_bytes());
    value(if settings.c64 { b"Commodore 64" } else { b"IBM PC" });
    value(if settings.stored.open_table { b"open: all see the moves" } else { b"secret" });
    match settings.stored.autosave {
        1 => value(b"every turn"),
        turns => value(&say!("every {} turns", turns)),
    }
    screen.line(MESSAGE_ROW, PLAIN, &say!("A letter changes its setting  `ENTER` goes back"));
}

/// Changes them in `console.settings`. The caller writes them to the disk.
pub fn show(console: &mut Console) -> Flow {
    loop {
        draw(console);
        match console.key()? {
            Key::Char(b'S') => console.toggle_sound(),
            Key::Char(b'A') => {
                let stored = console.settings.edit();
                stored.speed = Speed::ALL[(stored.speed as usize + 1) % Speed::ALL.len()];
            }
            Key::Char(b'C') if !console.devices().is_mono() => {
                console.screen.mono = !console.screen.mono;
                console.settings.edit().mono = console.screen.mono;
                console.choose_look();
            }
            Key::Char(b'P') if console.devices().has_pictures() => {
                console.settings.toggle_pictures();
                console.choose_look();
            }
            Key::Char(b'V') => console.settings.edit().sight ^= true,
            Key::Char(b'K') => console.settings.toggle_c64(),
            Key::Char(b'T') => console.settings.edit().open_table ^= true,
            Key::Char(b'E') => {
                let stored = console.settings.edit();
                let longer = AUTOSAVES.into_iter().find(|&turns| turns > stored.autosave);
                stored.autosave = longer.unwrap_or(AUTOSAVES[0]);
            }
            Key::Enter | Key::Escape | Key::Char(b'=' | b' ') => return Ok(()),
            _ => {}
        }
    }
}
