//! How every lord stands, and what each still lacks for victory.

use super::standings::{HEADINGS, lord_row};
use crate::base::text::Line;
use crate::rules::{Lord, MAX_LORDS, View};
use crate::say;
use crate::ui::toolkit::ink::{FRAME, GOOD, NOTICE, PLAIN};
use crate::ui::toolkit::screen::{MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow};
use crate::ui::words::{self, race};

/// Each computer lord's temperament, in a word.
pub type Epithets = [&'static str; MAX_LORDS];

const MARGIN: usize = 2;
const LACKS_COLUMN: usize = 45;
const FIRST_ROW: usize = 2;
const ROWS_TO_A_LORD: usize = 3;
const FOOT_ROW: usize = 20;

/// Who plays a lord, and who his allies are.
pub fn character(view: &View, lord: Lord, epithets: &Epithets) -> Line {
    let mut line = words::player(view, lord, epithets[lord]);
    for (nth, ally) in view.allies(lord).enumerate() {
        line.then(if nth == 0 { "; allied with " } else { ", " });
        line.text(view.name(ally).as_bytes());
    }
    if view.is_betrayed(lord) {
        line.then("; betrayed");
    }
    line
}

fn draw(screen: &mut Screen, view: &View, epithets: &Epithets, title: &[u8]) {
    screen.sheet(title);
    screen.print(MARGIN, FIRST_ROW - 1, NOTICE, HEADINGS);
    let is_race = view.plot().is_race();
    if is_race {
        screen.print(LACKS_COLUMN, FIRST_ROW - 1, NOTICE, b"Lacks for victory");
    }
    for (row, lord) in (FIRST_ROW..).step_by(ROWS_TO_A_LORD).zip(race::ranked(view)) {
        lord_row(screen, view, lord, MARGIN, row);
        if !view.living().has(lord) {
            continue;
        }
        match &*race::lacks(view, lord) {
            _ if !is_race => 0,
            [] => screen.print(LACKS_COLUMN, row, GOOD, b"nothing"),
            lacks => screen.print(LACKS_COLUMN, row, PLAIN, lacks),
        };
        screen.print(MARGIN + 4, row + 1, FRAME, &character(view, lord, epithets));
    }
    let now = view.winning_fief(view.turn());
    let later = view.winning_fief(view.turn().saturating_add(10));
    let foot = "A fief of 100% is {} squares now, {} in ten turns. Prices are at {}%.";
    if is_race {
        screen.print(MARGIN, FOOT_ROW, PLAIN, &say!(foot, now, later, view.price_index()));
    }
    screen.print(MARGIN, FOOT_ROW + 1, PLAIN, &words::world(view));
}

// Not inlined, so that its lines of text are off the stack while a piece is aimed.
#[inline(never)]
pub fn show(console: &mut Console, view: &View, epithets: &Epithets) -> Flow {
    draw(&mut console.screen, view, epithets, &say!("The Demesne, turn {}", view.turn()));
    console.screen.line(MESSAGE_ROW, PLAIN, &say!("`ESC` or any key goes back"));
    console.key().map(drop)
}
