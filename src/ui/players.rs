//! Changing who plays a lord.

use super::console::{Console, Flow};
use super::demesne::{self, Epithets};
use super::screen::{BAR_ROW, LAST_ROW, MESSAGE_ROW};
use super::theme::{NOTICE, PLAIN};
use super::{parley, prompt};
use crate::machine::Key;
use crate::rules::{Level, Lord, Seat, View};
use crate::say;

/// Asks for one change; none when the player has done.
#[inline(never)]
pub fn ask(console: &mut Console, view: &View, epithets: &Epithets) -> Flow<Option<(Lord, Seat)>> {
    loop {
        let screen = &mut console.screen;
        screen.sheet(b"Change players");
        for lord in view.living() {
            let row = 4 + 2 * lord as usize;
            demesne::badge(screen, view, lord, 16, row);
            screen.print(36, row, PLAIN, &demesne::player(view, lord, epithets));
        }
        screen.line(
            MESSAGE_ROW,
            NOTICE,
            &say!("An initial changes human to computer, or back.  `ENTER` goes back"),
        );
        screen.line(LAST_ROW, PLAIN, &parley::roll_call(view, view.living()));
        let key = console.key()?;
        let Some(lord) = parley::named(view, key).filter(|&lord| view.living().has(lord)) else {
            if matches!(key, Key::Enter | Key::Escape) {
                return Ok(None);
            }
            continue;
        };
        let seat = view.setup().seats[lord];
        if !seat.human {
            console.screen.clear_rows(BAR_ROW, 1);
            let question = say!("Level of play for {}?", &seat.name);
            if let Some(level) =
                prompt::choose(console, &question, &Level::NAMES, seat.level as usize)?
            {
                return Ok(Some((lord, Seat { human: true, level: Level::ALL[level], ..seat })));
            }
        } else if view.living().without(lord).any(|other| view.setup().seats[other].human) {
            return Ok(Some((lord, Seat { human: false, ..seat })));
        } else {
            prompt::tell(
                console,
                b"One human must remain. To change places, make the other lord human first.",
            )?;
        }
    }
}
