//! Changing who plays a lord.

use super::demesne::Epithets;
use super::standings;
use crate::machine::Key;
use crate::rules::{Level, Lord, Seat, View};
use crate::say;
use crate::ui::toolkit::ink::{NOTICE, PLAIN};
use crate::ui::toolkit::screen::{BAR_ROW, LAST_ROW, MESSAGE_ROW};
use crate::ui::toolkit::{Console, Flow, prompt};
use crate::ui::words;

/// Asks for one change; none when the player has done.
pub fn ask(console: &mut Console, view: &View, epithets: &Epithets) -> Flow<Option<(Lord, Seat)>> {
    loop {
        let screen = &mut console.screen;
        screen.sheet(b"Change players");
        for lord in view.living() {
            let row = 4 + 2 * lord as usize;
            standings::badge(screen, view, lord, 16, row);
            screen.print(36, row, PLAIN, &words::player(view, lord, epithets[lord]));
        }
        screen.line(
            MESSAGE_ROW,
            NOTICE,
            &say!("An initial changes human to computer, or back.  `ENTER` goes back"),
        );
        screen.line(LAST_ROW, PLAIN, &words::roll_call(view, view.living()));
        let key = console.key()?;
        let Some(lord) = words::named(view, key).filter(|&lord| view.living().has(lord)) else {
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
