//! The status report, drawn as a castle.

use crate::base::text::Line;
use crate::machine::{Key, ROWS};
use crate::rules::{Event, Lord, View, What};
use crate::say;
use crate::ui::content::page;
use crate::ui::toolkit::ink::{self, BRIGHT, CURSOR, DIM, GOOD, KEY, NOTICE, PLAIN, WARNING};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, pages};
use crate::ui::words::{self, news, race};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    GoOn,
    Save,
    Load,
    ChangePlayers,
    Quit,
}

/// The cells of a full bar.
const BAR: usize = 12;

/// A lord's initial on his colour, and his name.
pub fn badge(screen: &mut Screen, view: &View, lord: Lord, column: usize, row: usize) {
    let ink = if screen.mono { CURSOR } else { ink::banner(lord) };
    screen.print(column, row, ink, &[b' ', view.name(lord).initial(), b' ']);
    screen.print(
        column + 4,
        row,
        if view.living().has(lord) { BRIGHT } else { DIM },
        view.name(lord).as_bytes(),
    );
}

/// Points, ducats and fief, ending 24, 33 and 40 columns on. Says whether he is still in.
pub fn lord_row(screen: &mut Screen, view: &View, lord: Lord, column: usize, row: usize) -> bool {
    badge(screen, view, lord, column, row);
    let (standing, living) = (view.standing(lord), view.living().has(lord));
    if living {
        screen.number(column + 24, row, PLAIN, standing.points);
        screen.number(
            column + 33,
            row,
            if standing.ducats < 0 { WARNING } else { PLAIN },
            standing.ducats,
        );
        screen.right(column + 40, row, PLAIN, &say!("{}%", words::percent(view, standing.squares)));
    } else {
        screen.print(column + 21, row, DIM, b"out of the game");
    }
    living
}

pub const HEADINGS: &[u8] = b"Lord              Points   Ducats   Fief";

/// `old_prices` is the price index as it was during the turn.
pub fn draw(console: &mut Console, view: &View, old_prices: u8) {
    console.screen.clear_rows(0, ROWS);
    let leader = race::ranked(view, 0).filter(|_| !console.screen.mono);
    pages::paint(console, const { page("castle") }, 0, 0, leader.map_or(PLAIN, ink::colour));
    let screen = &mut console.screen;
    screen.centre(7, BRIGHT, &say!("The state of the realm after turn {}", view.turn()));
    screen.print(12, 9, NOTICE, HEADINGS);
    let spacing = if view.setup().lords > 4 { 1 } else { 2 };
    for place in 0.. {
        let (Some(lord), row) = (race::ranked(view, place), 11 + place * spacing) else { break };
        if lord_row(screen, view, lord, 12, row) {
            let standing = view.standing(lord);
            screen.fill(53, row, BAR, 0xFA, DIM);
            let filled = (words::percent(view, standing.squares) as usize * BAR / 100).min(BAR);
            screen.fill(53, row, filled, 0xFE, ink::light_colour(lord));
            screen.fill(66, row, standing.duke.into(), 0x0F, KEY);
            screen.fill(68, row, standing.chateau.into(), 0x7F, KEY);
            if standing.duke || standing.chateau {
                screen.right(
                    69,
                    18,
                    PLAIN,
                    if view.setup().urban() { b"\x0F duke  \x7F chateau" } else { b"\x0F duke" },
                );
            }
        }
    }
    let prices = view.price_index();
    let what = if prices > old_prices { What::Devalued } else { What::Revalued };
    if prices != old_prices {
        let event = Event { amount: prices.into(), ..Event::new(what) };
        screen.centre(MESSAGE_ROW - 1, NOTICE, &news::describe(view, &event));
    }
    if let Some(warning) = race::warning(view) {
        screen.centre(MESSAGE_ROW, WARNING, &warning);
    }
}

pub fn ask(console: &mut Console, notice: Option<Line>) -> Flow<Choice> {
    console.screen.centre(
        LAST_ROW,
        PLAIN,
        &say!("`ENTER` goes on   `S`ave   `L`oad   `C`hange players   `Q`uit"),
    );
    if let Some(notice) = notice {
        console.screen.line(MESSAGE_ROW, GOOD, &notice);
    }
    loop {
        return Ok(match console.key_or_leave()? {
            Key::Enter | Key::Char(b' ') => Choice::GoOn,
            Key::Char(b'S') | Key::Function(2) | Key::Control(b'S') => Choice::Save,
            Key::Char(b'L') => Choice::Load,
            Key::Char(b'C') => Choice::ChangePlayers,
            Key::Char(b'Q') if console.was_meant()? => Choice::Quit,
            _ => continue,
        });
    }
}
