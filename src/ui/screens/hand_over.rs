//! The screen that hands the keyboard to a lord.

use crate::machine::Key;
use crate::rules::{Lord, Phase, View};
use crate::say;
use crate::ui::content::page;
use crate::ui::toolkit::ink::{self, BRIGHT, PLAIN};
use crate::ui::toolkit::screen::MESSAGE_ROW;
use crate::ui::toolkit::{Console, Flow, Tune, pages};

pub(super) fn draw_shield(console: &mut Console, view: &View, lord: Lord) {
    console.screen.sheet(&say!("Turn {}", view.turn()));
    let livery = if console.screen.mono { 0 } else { ink::colour(lord) };
    pages::paint(console, const { page("shield") }, 31, 3, livery);
}

/// Shows nothing that any other lord may not know, and waits for this one.
pub fn show(console: &mut Console, view: &View, lord: Lord) -> Flow {
    draw_shield(console, view, lord);
    let officer = match view.phase() {
        Phase::Seneschal => "seneschal awaits orders",
        _ if !view.living().has(lord) => "herald brings ill news",
        Phase::Informers => "informers await their places",
        _ => "chamberlain awaits thee",
    };
    let screen = &mut console.screen;
    screen.centre(16, BRIGHT, &say!("{}, thy {}.", view.name(lord), officer));
    screen.centre(18, PLAIN, b"The other lords should look away.");
    screen.centre(MESSAGE_ROW, PLAIN, &say!("Press `SPACE` or any key"));
    console.play(Tune::SUMMONS);
    let hides_a_map = matches!(view.phase(), Phase::Informers | Phase::Seneschal);
    loop {
        let key = if hides_a_map {
            console.fresh_key(&[Key::Enter])?
        } else {
            console.acknowledgement(Key::Char(b' '), Console::key_or_leave)?
        };
        // The Q that ended the last lord's orders may still be repeating.
        if key != Key::Char(b'Q') {
            return Ok(());
        }
    }
}
