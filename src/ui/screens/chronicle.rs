//! The end of a game: the victory screen, a graph of the fiefs, and a time-lapse of the map.

use super::standings;
use crate::machine::{Key, ROWS};
use crate::rules::{Lord, View};
use crate::say;
use crate::storage::history::{self, FIEFS, Frame, MAPS, SQUARES, WHOLE};
use crate::ui::content::page;
use crate::ui::map::worldview;
use crate::ui::toolkit::ink::{self, BRIGHT, DIM, FRAME, NOTICE, PLAIN};
use crate::ui::toolkit::screen::{BAR_ROW, LAST_ROW, MESSAGE_ROW};
use crate::ui::toolkit::{Console, Flow, Tune, pages};
use crate::ui::words::{self, race};

pub fn victory(console: &mut Console, view: &View) -> Flow {
    console.screen.clear_rows(0, ROWS);
    let winner = view.winner();
    let livery = winner.filter(|_| !console.screen.mono).map_or(DIM, ink::colour);
    pages::paint(console, const { page("crown") }, 0, 0, livery);
    let screen = &mut console.screen;
    let headline = winner.map_or(say!("No lord is left."), |lord| {
        say!("Victory! {} wins the realm on turn {}.", view.name(lord), view.turn())
    });
    screen.centre(13, BRIGHT, &headline);
    screen.print(20, 15, NOTICE, standings::HEADINGS);
    for (row, lord) in (16..).zip(race::ranked(view)) {
        standings::lord_row(screen, view, lord, 20, row);
    }
    screen.centre(MESSAGE_ROW, FRAME, &words::world(view));
    screen.centre(LAST_ROW, PLAIN, &say!("`ENTER` opens the chronicle"));
    let is_human = |lord: Lord| view.setup().seats[lord].human;
    let lost = view.seated().any(is_human) && !winner.is_some_and(is_human);
    console.play(if lost { Tune::DEFEAT } else { Tune::VICTORY });
    console.key_or_leave().map(drop)
}

/// The graph's rows and columns, and its left edge.
const HIGH: usize = 19;
const WIDE: usize = 70;
const LEFT: usize = 7;

fn graph(console: &mut Console, view: &View) {
    let turns = history::turns(view);
    let (count, step) = (FIEFS.count(turns), usize::from(FIEFS.step(turns)));
    let last = history::fiefs(view);
    let sample = |console: &mut Console, nth: usize| {
        let mut fiefs = last;
        if nth < count {
            FIEFS.read(&mut console.banks(), nth, &mut fiefs);
        }
        fiefs.map(usize::from)
    };
    let most = (0..=count).flat_map(|nth| sample(console, nth)).max().unwrap_or(0);
    let top = most.div_ceil(25).max(1) * 25;
    console.screen.sheet(b"The chronicle: each lord's share of the realm");
    for column in 0..WIDE {
        // In 256ths of an entry, from the first to the last turn.
        let span = usize::from(turns).saturating_sub(step) as u32 * 256 / step as u32;
        let at = (column as u32 * span / (WIDE as u32 - 1)) as usize;
        let (before, after) = (sample(console, at / 256), sample(console, at / 256 + 1));
        for lord in view.seated() {
            let share = before[lord] * (256 - at % 256) + after[lord] * (at % 256);
            let halves = (share as u32 * (2 * HIGH as u32 - 1) / top as u32 / 256) as usize;
            let glyph = if halves.is_multiple_of(2) { 0xDC } else { 0xDF };
            let glyph = if console.screen.mono { view.name(lord).initial() } else { glyph };
            console.screen.fill(
                LEFT + column,
                HIGH - halves / 2,
                usize::from(share > 0),
                glyph,
                ink::light_colour(lord),
            );
        }
    }
    let screen = &mut console.screen;
    (1..=HIGH).for_each(|row| screen.fill(LEFT - 1, row, 1, 0xB3, PLAIN));
    screen.fill(LEFT - 1, HIGH + 1, WIDE + 1, 0xC4, PLAIN);
    screen.fill(LEFT - 1, HIGH + 1, 1, 0xC0, PLAIN);
    for (row, share) in [(1, top), (HIGH / 2 + 1, top / 2), (HIGH, 0)] {
        screen.right(
            LEFT - 1,
            row,
            PLAIN,
            &say!("{}%", (share * 100).div_ceil(WHOLE as usize) / 5 * 5),
        );
    }
    screen.print(LEFT, HIGH + 2, PLAIN, &say!("turn {}", step));
    screen.right(LEFT + WIDE, HIGH + 2, PLAIN, &say!("turn {}", turns));
}

/// Dissolves from each kept map to the next. A key ends it, and is kept.
fn time_lapse(console: &mut Console, view: &View) -> Flow {
    const SLICES: usize = 8;
    let turns = history::turns(view);
    console.screen.clear_rows(0, BAR_ROW);
    for nth in 0..=MAPS.count(turns) {
        let mut frame: Frame = history::frame(view);
        if nth < MAPS.count(turns) {
            MAPS.read(&mut console.banks(), nth, &mut frame);
        }
        let turn = ((nth + 1) * usize::from(MAPS.step(turns))).min(turns.into());
        console.screen.rule(BAR_ROW, &say!("The realm after turn {}", turn));
        for slice in 0..SLICES {
            for nth in slice * SQUARES / SLICES..(slice + 1) * SQUARES / SLICES {
                // 387 shares no factor with the count of squares, so each comes once.
                let at = (nth as u32 * 387 % SQUARES as u32) as usize;
                let owner = history::owner(&frame, at).filter(|&lord| view.seated().has(lord));
                let cell = worldview::cell(view, console.screen.mono, owner, owner);
                console.screen.rows_mut(0..BAR_ROW)[2 * at..][..2].fill(cell);
            }
            if let Some(key) = console.wait(2)? {
                console.keyboard.put_back(key);
                return Ok(());
            }
        }
    }
    Ok(())
}

pub fn show(console: &mut Console, view: &View) -> Flow {
    let mut key = Key::Char(b'G');
    let mut has_seen_map = false;
    loop {
        if key == Key::Char(b'G') {
            graph(console, view);
        }
        has_seen_map |= key == Key::Char(b'T');
        console.screen.line(MESSAGE_ROW, PLAIN, &say!("`ENTER` goes on   `G`raph   `T`ime-lapse"));
        worldview::legend(&mut console.screen, view, LAST_ROW);
        if key == Key::Char(b'T') {
            time_lapse(console, view)?;
        }
        key = match console.key_or_leave()? {
            Key::Enter | Key::Char(b' ') if has_seen_map => return Ok(()),
            Key::Enter | Key::Char(b' ') => Key::Char(b'T'),
            key => key,
        };
    }
}
