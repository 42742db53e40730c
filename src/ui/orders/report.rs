//! A lord's own report, in a panel over the map, which follows it from place to place.

use super::board::Board;
use crate::machine::{COLUMNS, Key};
use crate::rules::{Direction, Event, Lord, View, What};
use crate::say;
use crate::ui::toolkit::ink::{CURSOR, Ink, PLAIN, WARNING};
use crate::ui::toolkit::screen::{BAR_ROW, MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, Tune, compass};
use crate::ui::words::news;

const MOST_ROWS: usize = 8;

/// More than a report can hold.
const ROOM: usize = 128;

/// A lord needs no telling of his own offers and refusals.
fn is_news(view: &View, event: &Event) -> bool {
    !matches!(event.what, What::Offered | What::Refused | What::NoQuarter)
        || event.lord != view.lord()
}

fn events(view: &View) -> impl Iterator<Item = Event> {
    (0..ROOM).map_while(|nth| view.report(nth))
}

pub fn has_news(view: &View) -> bool {
    events(view).any(|event| is_news(view, &event))
}

/// The places of the events in the order of reading, and how many there are.
/// All that happened where there was a loss comes first, and the wizards' many doings last.
fn arrange(view: &View) -> ([u8; ROOM], usize) {
    let (mut order, mut ends, mut sores) = ([0; ROOM], [0; 3], [None; ROOM / 2]);
    for (sore, event) in sores.iter_mut().zip(events(view).filter(|event| news::hurts(view, event)))
    {
        *sore = event.square;
    }
    for (nth, event) in (0..).zip(events(view)).filter(|(_, event)| is_news(view, event)) {
        let sorcery = matches!(event.what, What::Spell | What::Wilful);
        let sore =
            news::hurts(view, &event) || event.square.is_some() && sores.contains(&event.square);
        let rank = if sorcery { 2 } else { usize::from(!sore) };
        order.copy_within(ends[rank]..ends[2], ends[rank] + 1);
        order[ends[rank]] = nth;
        ends[rank..].iter_mut().for_each(|end| *end += 1);
    }
    (order, ends[2])
}

fn entry_line(screen: &mut Screen, view: &View, event: &Event, row: usize, ink: Ink) {
    let end = screen.print(1, row, ink, &news::describe(view, event));
    if let Some(square) = event.square.filter(|_| end < COLUMNS - 8) {
        screen.right(COLUMNS - 1, row, PLAIN, &say!("{}", square));
    }
}

/// The last report of a lord who is out of the game.
pub fn farewell(console: &mut Console, view: &View, lord: Lord) -> Flow {
    let (order, count) = arrange(view);
    console.screen.sheet(&say!("{} is out of the game", view.name(lord)));
    for (row, &nth) in (2..BAR_ROW - 1).zip(order.iter().take(count)) {
        if let Some(event) = view.report(nth.into()) {
            entry_line(
                &mut console.screen,
                view,
                &event,
                row,
                if news::hurts(view, &event) { WARNING } else { PLAIN },
            );
        }
    }
    console.screen.line(MESSAGE_ROW, PLAIN, &say!("`ENTER` goes on"));
    console.play(Tune::DEFEAT);
    console.key_or_leave().map(drop)
}

/// Says whether the player asked for a replay.
pub fn show(board: &mut Board, console: &mut Console, view: &View) -> Flow<bool> {
    let (order, count) = arrange(view);
    let entry = |nth: usize| view.report((*order.get(nth).filter(|_| nth < count)?).into());
    let rows = count.clamp(1, MOST_ROWS);
    let (before, top) = (board.canvas.viewport, BAR_ROW - rows);
    let (mut chosen, mut first) = (0usize, 0);
    board.canvas.viewport.hidden_below = rows as u8 + 1;
    board.canvas.spoil();
    let key = loop {
        if let Some(square) = entry(chosen).and_then(|event| event.square) {
            board.canvas.viewport.jump(view.grid(), square);
        }
        first = first.max((chosen + 1).saturating_sub(rows)).min(chosen);
        board.draw(console, view);
        let screen = &mut console.screen;
        screen.clear_rows(top, rows);
        screen.rule(top - 1, &say!("Your report: {} of {}", count.min(chosen + 1), count));
        screen.right(
            COLUMNS - 2,
            top - 1,
            PLAIN,
            &say!(if first + rows < count { " `\x19` more " } else { "" }),
        );
        screen.print(1, top, PLAIN, if count == 0 { b"Nothing befell you." } else { b"" });
        for row in 0..rows {
            let Some(event) = entry(first + row) else { break };
            let ink = if news::hurts(view, &event) { WARNING } else { PLAIN };
            let ink = if first + row == chosen { CURSOR } else { ink };
            entry_line(screen, view, &event, top + row, ink);
        }
        screen.line(MESSAGE_ROW, PLAIN, &say!("`SPACE` to your orders  `\x18` `\x19` next place  `ENTER` go there  `R`eplay the moves"));
        let key = console.typed()?;
        chosen = match (key, compass::direction(key, console.settings.c64)) {
            (_, Some(Direction::North)) => chosen.saturating_sub(1),
            (_, Some(Direction::South)) => chosen + 1,
            (_, Some(Direction::NorthEast)) => chosen.saturating_sub(rows),
            (_, Some(Direction::SouthEast)) => chosen + rows,
            (Key::Click(_, row), _) if (top..BAR_ROW).contains(&usize::from(row)) => {
                first + usize::from(row) - top
            }
            _ => break key,
        }
        .min(count.saturating_sub(1));
    };
    board.canvas.viewport.hidden_below = before.hidden_below;
    board.canvas.spoil();
    // An order given from here is meant for the square that he sees the cursor on.
    if matches!(key, Key::Escape | Key::Char(b' ' | b'J' | b'j' | b'R' | b'r')) {
        board.canvas.viewport = before;
    }
    match key {
        Key::Char(b'R' | b'r') => return Ok(true),
        Key::Enter | Key::Escape | Key::Char(b' ' | b'J' | b'j') => {}
        // Any other key is an order already.
        _ => console.keyboard.put_back(key),
    }
    Ok(false)
}
