//! A lord's own report, in a panel over the map.

use super::board::Board;
use crate::machine::{COLUMNS, Key};
use crate::rules::{Direction, Lord, Phase, View};
use crate::say;
use crate::ui::map::spot::Overlay;
use crate::ui::toolkit::ink::{CURSOR, PLAIN, WARNING};
use crate::ui::toolkit::screen::{BAR_ROW, MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, Tune, compass};
use crate::ui::words::digest::{Digest, Item};
use crate::ui::words::message::{compose, sentence};
use crate::ui::words::motives::Motives;

/// The rows of the whole report, and of the news that opens a turn.
const REPORT_ROWS: usize = 8;
const NEWS_ROWS: usize = 5;

fn print(screen: &mut Screen, item: &Item, row: usize, chosen: bool) {
    let ink = match (chosen, item.hurts) {
        (true, _) => CURSOR,
        (false, true) => WARNING,
        (false, false) => PLAIN,
    };
    let end = screen.print(1, row, ink, &item.line);
    if let Some(square) = item.square.filter(|_| end < COLUMNS - 8) {
        screen.right(COLUMNS - 1, row, PLAIN, &say!("{}", square));
    }
}

/// A digest, with what it takes to put its entries into words.
struct Report<'a> {
    digest: Digest,
    view: &'a View<'a>,
    motives: &'a Motives,
}

impl<'a> Report<'a> {
    fn new(view: &'a View<'a>, motives: &'a Motives) -> Report<'a> {
        Report { digest: Digest::of(view), view, motives }
    }

    fn item(&self, console: &mut Console, at: usize) -> Option<Item> {
        self.digest.item(console, self.view, self.motives, at)
    }

    /// Prints entries from `first` on, in the rows above the bar.
    fn list(&self, console: &mut Console, first: usize, rows: usize, chosen: Option<usize>) {
        console.screen.clear_rows(BAR_ROW - rows, rows);
        for (row, at) in (BAR_ROW - rows..BAR_ROW).zip(first..) {
            if let Some(item) = self.item(console, at) {
                print(&mut console.screen, &item, row, chosen == Some(at));
            }
        }
    }
}

/// The rows that the greeting and the news take.
pub fn news_rows(view: &View) -> u8 {
    Digest::of(view).len().min(NEWS_ROWS) as u8 + 1
}

/// Draws the seneschal's greeting and the head of the report. They take no key.
pub fn greet(console: &mut Console, view: &View, motives: &Motives, lord: Lord) {
    let report = Report::new(view, motives);
    let digest = &report.digest;
    let rows = digest.len().min(NEWS_ROWS);
    let officer = match view.phase() {
        Phase::Informers => "informers await their places",
        _ => "seneschal awaits orders",
    };
    let top = BAR_ROW - rows - 1;
    console.screen.rule(top, &say!("{}, thy {}", view.name(lord), officer));
    if digest.len() > rows {
        let more = say!(" `J` {} more ", digest.len() - rows);
        console.screen.right(COLUMNS - 2, top, PLAIN, &more);
    } else if rows > 0 {
        console.screen.right(COLUMNS - 2, top, PLAIN, &say!(" `J` report "));
    }
    if view.max_allies() > 0 && view.phase() == Phase::Seneschal {
        console.screen.print(2, top, PLAIN, &say!(" `&` alliances "));
    }
    report.list(console, 0, rows, None);
}

/// The last report of a lord who is out of the game.
pub fn farewell(console: &mut Console, view: &View, motives: &Motives, lord: Lord) -> Flow {
    console.screen.sheet(&say!("{} is out of the game", view.name(lord)));
    Report::new(view, motives).list(console, 0, BAR_ROW - 2, None);
    console.screen.line(MESSAGE_ROW, PLAIN, &say!("`ENTER` goes on"));
    console.play(Tune::DEFEAT);
    console.key_or_leave().map(drop)
}

/// Shows the whole report, with the map following it. Says whether a replay was asked for.
pub fn show(
    board: &mut Board,
    console: &mut Console,
    view: &View,
    motives: &Motives,
) -> Flow<bool> {
    let report = Report::new(view, motives);
    let count = report.digest.len();
    let rows = count.clamp(1, REPORT_ROWS);
    let top = BAR_ROW - rows;
    let (before, overlay) = (board.canvas.viewport, board.canvas.overlay);
    let (mut chosen, mut first) = (0usize, 0);
    board.canvas.cover(rows as u8 + 1);
    let key = loop {
        if let Some(item) = report.item(console, chosen) {
            board.set_overlay(if item.is_of_land { Overlay::Changes } else { overlay });
            board.jump(view, item.square.unwrap_or(board.cursor()));
        }
        first = first.max((chosen + 1).saturating_sub(rows)).min(chosen);
        board.draw(console, view);
        report.list(console, first, rows, Some(chosen));
        let screen = &mut console.screen;
        screen.rule(top - 1, &say!("Your report: {} of {}", count.min(chosen + 1), count));
        if first + rows < count {
            screen.right(COLUMNS - 2, top - 1, PLAIN, &say!(" `\x19` more "));
        }
        if count == 0 {
            screen.print(1, top, PLAIN, b"Nothing befell you.");
        }
        let keys = compose(console, view, sentence!("report keys"), &[]);
        console.screen.line(MESSAGE_ROW, PLAIN, &keys);
        let key = console.typed()?;
        let wanted = match (key, compass::direction(key, console.settings.c64)) {
            (_, Some(Direction::North)) => chosen.saturating_sub(1),
            (_, Some(Direction::South)) => chosen + 1,
            (_, Some(Direction::NorthEast)) => chosen.saturating_sub(rows),
            (_, Some(Direction::SouthEast)) => chosen + rows,
            (Key::Click(_, row), _) if (top..BAR_ROW).contains(&usize::from(row)) => {
                first + usize::from(row) - top
            }
            _ => break key,
        };
        chosen = wanted.min(count.saturating_sub(1));
    };
    board.canvas.cover(0);
    board.set_overlay(overlay);
    match key {
        Key::Escape | Key::Char(b' ' | b'J' | b'j' | b'R' | b'r') => board.canvas.viewport = before,
        Key::Enter => {}
        // Any other key is an order, meant for the square that he sees the cursor on.
        _ => console.keyboard.put_back(key),
    }
    Ok(matches!(key, Key::Char(b'R' | b'r')))
}
