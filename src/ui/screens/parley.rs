//! A human's answers in the Chamberlain's phase, to offers of alliance and offers to yield.

use super::alliances;
use crate::machine::Key;
use crate::rules::{Command, Decree, Fact, Lord, Lords, View};
use crate::say;
use crate::ui::toolkit::ink::{NOTICE, PLAIN};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW};
use crate::ui::toolkit::{Console, Flow, Tune};
use crate::ui::words::motives::Motives;
use crate::ui::words::{named, roll_call};

const TITLE: &[u8] = b"Chamberlain's phase";

/// Those whose offers the viewer is free to accept.
pub fn suitors(view: &View) -> Lords {
    view.suitors().those(|other| view.check(Command::Accept(other)).is_ok())
}

/// A suitor to whom he has made the same offer himself, and whom he need not be asked about.
pub fn courted_suitor(view: &View) -> Option<Lord> {
    let courted = view.facts().find_map(|fact| match fact {
        Fact::Offered { by, to } if view.lord() == Some(by) => Some(to),
        _ => None,
    });
    courted.filter(|&other| suitors(view).has(other))
}

fn draw(console: &mut Console, view: &View, motives: &Motives, question: &[u8], hint: &[u8]) {
    alliances::draw(console, view, motives, TITLE);
    console.screen.line(MESSAGE_ROW, NOTICE, question);
    console.screen.line(LAST_ROW, PLAIN, hint);
}

/// Asks whether a lord may yield.
pub fn quarter(console: &mut Console, view: &View, motives: &Motives, other: Lord) -> Flow<bool> {
    let question = say!("{} offers to yield. Accept?  `Y`es  `N`o", view.name(other));
    let hint = b"His pieces would leave the field, and his land fall vacant.";
    draw(console, view, motives, &question, hint);
    loop {
        match console.key_or_leave()? {
            Key::Char(b'Y') | Key::Enter => return Ok(true),
            Key::Char(b'N') => return Ok(false),
            _ => {}
        }
    }
}

/// Asks for the next offer of alliance to accept.
pub fn answer(console: &mut Console, view: &View, motives: &Motives) -> Flow<Option<Lord>> {
    let suitors = suitors(view);
    if suitors.is_empty() {
        return Ok(None);
    }
    let offers = say!("Offers of alliance:  {}", &roll_call(view, suitors));
    let hint = say!("His initial accepts  `ENTER` or any other key refuses");
    draw(console, view, motives, &offers, &hint);
    loop {
        let key = console.considered_key(&[Key::Enter, Key::Char(b' ')])?;
        match named(view, key) {
            Some(other) if suitors.has(other) => return Ok(Some(other)),
            // The initial that accepted the last offer may come twice.
            Some(other) if view.lord().is_some_and(|lord| view.allies(lord).has(other)) => {}
            _ => return Ok(None),
        }
    }
}

/// Asks what to send to a lord whose offer has just been accepted.
pub fn welcome(
    console: &mut Console,
    view: &View,
    motives: &Motives,
    ally: Lord,
) -> Flow<Option<Decree>> {
    alliances::draw(console, view, motives, &say!("You and {} are allies", view.name(ally)));
    console.play(Tune::FANFARE);
    alliances::trade(console, view, ally)
}
