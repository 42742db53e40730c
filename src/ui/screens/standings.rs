//! The status report, drawn as a castle.

use crate::base::text::Line;
use crate::machine::{Key, ROWS};
use crate::rules::{Fact, Kind, Lord, View};
use crate::say;
use crate::storage::history;
use crate::ui::content::page;
use crate::ui::toolkit::ink::{self, BRIGHT, CURSOR, DIM, GOOD, KEY, NOTICE, PLAIN, WARNING};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, pages};
use crate::ui::words::{self, goal, news, race};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    GoOn,
    Save,
    Load,
    ChangePlayers,
    Quit,
}

pub const HEADINGS: &[u8] = b"Lord              Points   Ducats   Fief";
/// How far from a row's start its name begins, and its three numbers end.
const NAME: usize = 4;
const POINTS: usize = 24;
const DUCATS: usize = 33;
const FIEF: usize = 40;

/// Where things are on the castle's wall.
const TITLE_ROW: usize = 7;
const HEADINGS_ROW: usize = 9;
const FIRST_ROW: usize = 11;
const KEY_ROW: usize = 18;
const LEFT: usize = 12;
const BAR_LEFT: usize = 53;
const BAR_CELLS: usize = 12;
const DUKE_COLUMN: usize = 66;
const CHATEAU_COLUMN: usize = 68;

const EMPTY_BAR: u8 = 0xFA;
const FULL_BAR: u8 = 0xDC;
const CHATEAU: u8 = 0x7F;

/// A lord's initial on his colour, and his name.
pub fn badge(screen: &mut Screen, view: &View, lord: Lord, column: usize, row: usize) {
    let name = view.name(lord);
    let banner = if screen.mono { CURSOR } else { ink::banner(lord) };
    let ink = if view.living().has(lord) { BRIGHT } else { DIM };
    screen.print(column, row, banner, &[b' ', name.initial(), b' ']);
    screen.print(column + NAME, row, ink, name.as_bytes());
}

/// A lord's line under [`HEADINGS`].
pub fn lord_row(screen: &mut Screen, view: &View, lord: Lord, column: usize, row: usize) {
    badge(screen, view, lord, column, row);
    if !view.living().has(lord) {
        screen.right(column + FIEF, row, DIM, b"out of the game");
        return;
    }
    let standing = view.standing(lord);
    let purse = if standing.ducats < 0 { WARNING } else { PLAIN };
    screen.number(column + POINTS, row, PLAIN, standing.points);
    screen.number(column + DUCATS, row, purse, standing.ducats);
    screen.right(column + FIEF, row, PLAIN, &words::fief(view, standing.squares));
}

/// His fief as a bar, and the signs of a duke and a chateau.
fn progress(screen: &mut Screen, view: &View, lord: Lord, row: usize) {
    let standing = view.standing(lord);
    let percent = words::percent(view, standing.squares).min(100) as usize;
    screen.fill(BAR_LEFT, row, BAR_CELLS, EMPTY_BAR, DIM);
    screen.fill(BAR_LEFT, row, percent * BAR_CELLS / 100, FULL_BAR, ink::light_colour(lord));
    if standing.duke {
        screen.put(DUKE_COLUMN, row, words::symbol(Kind::Duke), KEY);
    }
    if standing.chateau {
        screen.put(CHATEAU_COLUMN, row, CHATEAU, KEY);
    }
    if standing.duke || standing.chateau {
        let mut key = say!("{} duke", &[words::symbol(Kind::Duke)][..]);
        if view.setup().urban() {
            key.then("  {} chateau").text(&[CHATEAU]);
        }
        screen.right(CHATEAU_COLUMN + 1, KEY_ROW, PLAIN, &key);
    }
}

/// `old_prices` is the price index as it was during the turn.
pub fn draw(console: &mut Console, view: &View, old_prices: u8) {
    console.screen.clear_rows(0, ROWS);
    let leader = race::ranked(view).next().filter(|_| !console.screen.mono);
    pages::paint(console, const { page("castle") }, 0, 0, leader.map_or(PLAIN, ink::colour));
    let screen = &mut console.screen;
    // By mail it is shown once the next turn has begun.
    let turn = history::turns(view);
    screen.centre(TITLE_ROW, BRIGHT, &say!("The state of the realm after turn {}", turn));
    screen.print(LEFT, HEADINGS_ROW, NOTICE, HEADINGS);
    let spacing = if view.setup().lords > 4 { 1 } else { 2 };
    for (row, lord) in (FIRST_ROW..).step_by(spacing).zip(race::ranked(view)) {
        lord_row(screen, view, lord, LEFT, row);
        if view.living().has(lord) && view.plot().is_race() {
            progress(screen, view, lord, row);
        }
    }
    if let Some(warning) = race::warning(view) {
        screen.centre(MESSAGE_ROW, WARNING, &warning);
    } else if let Some(goal) = goal::reminder(console, view) {
        console.screen.centre(MESSAGE_ROW, NOTICE, &goal);
    }
    let index = view.price_index();
    if index != old_prices {
        let fact =
            if index > old_prices { Fact::Devalued { index } } else { Fact::Revalued { index } };
        let line = news::describe(console, view, &fact);
        console.screen.centre(MESSAGE_ROW - 1, NOTICE, &line);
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
