//! The end of a game: the victory screen, a graph of the fiefs, and a time-lapse of the map.

use super::standings;
use crate::machine::{Key, ROWS};
use crate::rules::{Lord, MAX_LORDS, View};
use crate::say;
use crate::storage::history::{self, FIEFS, Frame, MAPS, SQUARES, WHOLE};
use crate::ui::content::page;
use crate::ui::map::worldview;
use crate::ui::toolkit::ink::{self, BRIGHT, DIM, FRAME, NOTICE, PLAIN};
use crate::ui::toolkit::screen::{BAR_ROW, LAST_ROW, MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, Tune, pages};
use crate::ui::words::{self, race};

const HEADLINE_ROW: usize = 13;
const TABLE_ROW: usize = 15;
const TABLE_LEFT: usize = 20;

/// The graph's rows and columns, and its left edge.
const HIGH: usize = 19;
const WIDE: usize = 70;
const LEFT: usize = 7;
/// The graph's top is a multiple of this share, a tenth of the realm.
const NOTCH: u32 = WHOLE / 10;
/// The parts into which the way from one entry of the history to the next is divided.
const PARTS: u32 = 256;

const UPRIGHT: u8 = 0xB3;
const LEVEL: u8 = 0xC4;
const LOWER_HALF: u8 = 0xDC;
const UPPER_HALF: u8 = 0xDF;

/// A dissolve takes so many steps, of so many ticks.
const SLICES: usize = 8;
const SLICE_TICKS: u32 = 2;
/// It shares no factor with the count of squares, so stepping by it comes to each once.
const SCATTER: usize = 387;

pub fn victory(console: &mut Console, view: &View) -> Flow {
    console.screen.clear_rows(0, ROWS);
    let winner = view.winner();
    let livery = winner.filter(|_| !console.screen.mono).map_or(DIM, ink::colour);
    pages::paint(console, const { page("crown") }, 0, 0, livery);
    let screen = &mut console.screen;
    let is_human = |lord: Lord| view.setup().seats[lord].human;
    let headline = match winner {
        Some(lord) if !is_human(lord) && view.seated().any(is_human) => {
            say!("Defeat. {} wins the realm on turn {}.", view.name(lord), view.turn())
        }
        Some(lord) => say!("Victory! {} wins the realm on turn {}.", view.name(lord), view.turn()),
        None => say!("No lord is left."),
    };
    screen.centre(HEADLINE_ROW, BRIGHT, &headline);
    screen.print(TABLE_LEFT, TABLE_ROW, NOTICE, standings::HEADINGS);
    for (row, lord) in (TABLE_ROW + 1..).zip(race::ranked(view)) {
        standings::lord_row(screen, view, lord, TABLE_LEFT, row);
    }
    screen.centre(MESSAGE_ROW, FRAME, &words::world(view));
    screen.centre(LAST_ROW, PLAIN, &say!("`ENTER` opens the chronicle"));
    let is_human = |lord: Lord| view.setup().seats[lord].human;
    let lost = view.seated().any(is_human) && !winner.is_some_and(is_human);
    console.play(if lost { Tune::DEFEAT } else { Tune::VICTORY });
    console.key_or_leave().map(drop)
}

/// Each lord's share in an entry of the history. After the last entry comes the present.
fn shares(console: &mut Console, view: &View, nth: usize) -> [u8; MAX_LORDS] {
    if nth >= FIEFS.count(history::turns(view)) {
        return history::fiefs(view);
    }
    let mut shares = [0; MAX_LORDS];
    FIEFS.read(&mut console.banks(), nth, &mut shares);
    shares
}

fn axes(screen: &mut Screen, top: u32, first_turn: u16, last_turn: u16) {
    for row in 1..=HIGH {
        screen.put(LEFT - 1, row, UPRIGHT, PLAIN);
    }
    screen.fill(LEFT, HIGH + 1, WIDE, LEVEL, PLAIN);
    for (row, share) in [(1, top), (HIGH / 2 + 1, top / 2), (HIGH, 0)] {
        let percent = (share * 100).div_ceil(WHOLE) / 5 * 5;
        screen.right(LEFT - 1, row, PLAIN, &say!("{}%", percent));
    }
    screen.print(LEFT, HIGH + 2, PLAIN, &say!("turn {}", first_turn));
    screen.right(LEFT + WIDE, HIGH + 2, PLAIN, &say!("turn {}", last_turn));
}

fn graph(console: &mut Console, view: &View) {
    let turns = history::turns(view);
    let step = FIEFS.step(turns);
    let most = (0..=FIEFS.count(turns)).flat_map(|nth| shares(console, view, nth)).max();
    let top = u32::from(most.unwrap_or(0)).div_ceil(NOTCH).max(1) * NOTCH;
    console.screen.sheet(b"The chronicle: each lord's share of the realm");
    let span = u32::from(turns.saturating_sub(step)) * PARTS / u32::from(step);
    for column in 0..WIDE {
        let at = column as u32 * span / (WIDE as u32 - 1);
        let (nth, part) = ((at / PARTS) as usize, at % PARTS);
        let before = shares(console, view, nth);
        let after = shares(console, view, nth + 1);
        for lord in view.seated() {
            let share = u32::from(before[lord]) * (PARTS - part) + u32::from(after[lord]) * part;
            let half_rows = (share * (2 * HIGH as u32 - 1) / top / PARTS) as usize;
            let glyph = match half_rows % 2 {
                _ if console.screen.mono => view.name(lord).initial(),
                0 => LOWER_HALF,
                _ => UPPER_HALF,
            };
            if share > 0 {
                console.screen.put(
                    LEFT + column,
                    HIGH - half_rows / 2,
                    glyph,
                    ink::light_colour(lord),
                );
            }
        }
    }
    axes(&mut console.screen, top, step, turns);
}

/// Dissolves from each kept map to the next. A key ends it, and is kept.
fn time_lapse(console: &mut Console, view: &View) -> Flow {
    let turns = history::turns(view);
    console.screen.clear_rows(0, BAR_ROW);
    for nth in 0..=MAPS.count(turns) {
        let mut frame: Frame = [0; _];
        if nth < MAPS.count(turns) {
            MAPS.read(&mut console.banks(), nth, &mut frame);
        } else {
            frame = history::frame(view);
        }
        let turn = MAPS.step(turns).saturating_mul(nth as u16 + 1).min(turns);
        console.screen.rule(BAR_ROW, &say!("The realm after turn {}", turn));
        let mut at = 0;
        for _ in 0..SLICES {
            for _ in 0..SQUARES / SLICES {
                let owner = history::owner(&frame, at).filter(|&lord| view.seated().has(lord));
                let cell = worldview::cell(view, console.screen.mono, owner, owner);
                console.screen.rows_mut(0..BAR_ROW)[2 * at..][..2].fill(cell);
                at = (at + SCATTER) % SQUARES;
            }
            if let Some(key) = console.wait(SLICE_TICKS)? {
                console.keyboard.put_back(key);
                return Ok(());
            }
        }
    }
    Ok(())
}

/// The lords' names in their colours.
fn legend(screen: &mut Screen, view: &View) {
    screen.clear_rows(LAST_ROW, 1);
    let mut column = 1;
    for lord in view.seated() {
        column = screen.print(column, LAST_ROW, ink::banner(lord), view.name(lord).as_bytes()) + 1;
    }
}

pub fn show(console: &mut Console, view: &View) -> Flow {
    let mut has_seen_map = false;
    graph(console, view);
    loop {
        console.screen.line(MESSAGE_ROW, PLAIN, &say!("`ENTER` goes on   `G`raph   `T`ime-lapse"));
        legend(&mut console.screen, view);
        match console.key_or_leave()? {
            Key::Enter | Key::Char(b' ') if has_seen_map => return Ok(()),
            Key::Enter | Key::Char(b' ' | b'T') => {
                has_seen_map = true;
                time_lapse(console, view)?;
            }
            Key::Char(b'G') => graph(console, view),
            _ => {}
        }
    }
}
