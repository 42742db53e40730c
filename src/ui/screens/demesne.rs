//! How every lord stands, and what each still lacks for victory.

use super::standings::{HEADINGS, lord_row};
use crate::rules::{MAX_LORDS, View};
use crate::say;
use crate::ui::toolkit::ink::{FRAME, GOOD, NOTICE, PLAIN};
use crate::ui::toolkit::screen::{MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow};
use crate::ui::words::race::{lacks, ranked};
use crate::ui::words::{player, world};

/// Each computer lord's temperament, in a word.
pub type Epithets = [&'static str; MAX_LORDS];

pub fn draw(screen: &mut Screen, view: &View, epithets: &Epithets, title: &[u8]) {
    screen.sheet(title);
    screen.print(2, 1, NOTICE, HEADINGS);
    screen.print(45, 1, NOTICE, b"Lacks for victory");
    for (place, row) in (2..20).step_by(3).enumerate() {
        let Some(lord) = ranked(view, place) else { break };
        if lord_row(screen, view, lord, 2, row) {
            let lacks = lacks(view, lord, "");
            screen.print(
                45,
                row,
                if lacks.is_empty() { GOOD } else { PLAIN },
                if lacks.is_empty() { b"nothing" } else { &lacks },
            );
            let mut line = player(view, lord, epithets[lord]);
            let mut joint = "; allied with ";
            for ally in view.allies(lord) {
                line.then(core::mem::replace(&mut joint, ", ")).text(view.name(ally).as_bytes());
            }
            line.then(if view.is_betrayed(lord) { "; betrayed" } else { "" });
            screen.print(6, row + 1, FRAME, &line);
        }
    }
    let (now, later) =
        (view.winning_fief(view.turn()), view.winning_fief(view.turn().saturating_add(10)));
    let prices = view.price_index();
    screen.print(
        2,
        20,
        PLAIN,
        &say!(
            "A fief of 100% is {} squares now, {} in ten turns. Prices are at {}%.",
            now,
            later,
            prices
        ),
    );
    screen.print(2, 21, PLAIN, &world(view));
}

pub fn show(console: &mut Console, view: &View, epithets: &Epithets) -> Flow {
    draw(&mut console.screen, view, epithets, &say!("The Demesne, turn {}", view.turn()));
    console.screen.line(MESSAGE_ROW, PLAIN, &say!("`ESC` or any key goes back"));
    console.key().map(drop)
}
