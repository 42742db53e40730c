//! The status report, drawn as a castle.

use super::console::{Console, Flow};
use super::screen::{LAST_ROW, MESSAGE_ROW};
use super::theme::{self, BRIGHT, DIM, GOOD, NOTICE, PLAIN, WARNING};
use super::{demesne, news, pages, words};
use crate::base::text::Line;
use crate::machine::{Key, ROWS};
use crate::rules::{Event, View, What};
use crate::say;
use crate::ui::content::page;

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

/// `old_prices` is the price index as it was during the turn.
#[inline(never)]
pub fn draw(console: &mut Console, view: &View, old_prices: u8) {
    console.screen.clear_rows(0, ROWS);
    let leader = demesne::ranked(view, 0).filter(|_| !console.screen.mono);
    pages::paint(console, const { page("castle") }, 0, 0, leader.map_or(PLAIN, theme::colour));
    let screen = &mut console.screen;
    screen.centre(7, BRIGHT, &say!("The state of the realm after turn {}", view.turn()));
    screen.print(12, 9, NOTICE, demesne::HEADINGS);
    let spacing = if view.setup().lords > 4 { 1 } else { 2 };
    for place in 0.. {
        let (Some(lord), row) = (demesne::ranked(view, place), 11 + place * spacing) else { break };
        if demesne::figures(screen, view, lord, 12, row) {
            let standing = view.standing(lord);
            screen.fill(53, row, BAR, 0xFA, DIM);
            let filled = (words::percent(view, standing.squares) as usize * BAR / 100).min(BAR);
            screen.fill(53, row, filled, 0xFE, theme::colour(lord) | 8);
            screen.fill(66, row, standing.duke.into(), 0x0F, theme::KEY);
            screen.fill(68, row, standing.chateau.into(), 0x7F, theme::KEY);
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
    if let Some(warning) = demesne::warning(view) {
        screen.centre(MESSAGE_ROW, WARNING, &warning);
    }
}

#[inline(never)]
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
            Key::Char(b'Q') => Choice::Quit,
            _ => continue,
        });
    }
}
