//! The lines below the map.

use super::look;
use super::spot::{Spot, Style};
use crate::base::text::Line;
use crate::machine::COLUMNS;
use crate::rules::{Phase, Role, Square, Terrain, Tile, View};
use crate::say;
use crate::ui::toolkit::Console;
use crate::ui::toolkit::ink::{self, BRIGHT, CURSOR, PLAIN};
use crate::ui::toolkit::screen::{BAR_ROW, LAST_ROW, Screen, width};
use crate::ui::words::commands::orders;
use crate::ui::words::{self, Count};
use core::cmp::Ordering;

/// The first line: the viewer's ducats and fief, the turn, the prices, and `note` at its right.
pub fn bar(screen: &mut Screen, view: &View, note: &[u8]) {
    let ink = view.lord().filter(|_| !screen.mono).map_or(CURSOR, ink::banner);
    let mut figures = say!("");
    let mut name = say!("");
    if let (Some(lord), Some(budget)) = (view.lord(), view.budget()) {
        let net = budget.net() - view.trade_due();
        let sign = if net < 0 { "" } else { "+" };
        let fief = words::fief(view, view.fief(lord));
        figures = say!("{} ({}{})  Fief {}  ", Count(view.ducats(), "ducat"), sign, net, &fief);
        name = say!("{}   ", view.name(lord));
    }
    figures.text(&say!("Turn {}  Prices {}%", view.turn(), view.price_index()));
    figures.then(match view.next_price_index().cmp(&view.price_index()) {
        Ordering::Greater => "\x18",
        Ordering::Less => "\x19",
        Ordering::Equal => "",
    });
    screen.fill(0, BAR_ROW, COLUMNS, b' ', ink);
    let column = screen.print(1, BAR_ROW, ink, &name);
    let column = screen.print(column, BAR_ROW, ink, &figures);
    if column + note.len() + 2 < COLUMNS {
        screen.right(COLUMNS - 1, BAR_ROW, ink, note);
    } else if let Some(count) = note.strip_suffix(b" without orders") {
        screen.right(COLUMNS, BAR_ROW, ink, &say!("{} idle", count));
    }
}

fn ground(view: &View, square: Square) -> Line {
    let tile = view.tile(square);
    let mut line = say!("{}  ", square);
    match tile.owner() {
        Some(lord) => line.text(&words::whose(view, lord)),
        None => line.then("unclaimed"),
    };
    line.text(&say!(" {}", tile.terrain()));
    if tile.is_burning() {
        line.then(", on fire");
    }
    line.then(match view.guidance(square) {
        0 => "",
        1 => ", harder by a guide",
        _ => ", eased by your guide",
    });
    line
}

fn occupant(view: &View, square: Square) -> Option<Line> {
    if let Some(piece) = view.own_at(square).filter(|_| view.phase() == Phase::Seneschal) {
        return Some(say!("your {} {}", piece.kind, &orders(view, piece)));
    }
    if let Some(seen) = view.seen_at(square) {
        return Some(words::piece(view, seen));
    }
    let figure = view.figures().iter().find(|figure| figure.square == square)?;
    let role = if figure.role == Role::Guide { "guide" } else { "informer" };
    let state = if figure.cancelled { ", cancelled" } else { "" };
    Some(say!("{} {}{}", &words::whose(view, figure.lord), role, state))
}

/// The last line: a square's number, terrain and piece; then, as room allows, `keys` and fires.
pub fn square(console: &mut Console, view: &View, square: Square, keys: &'static str) {
    let style = Style::plain(console);
    let screen = &mut console.screen;
    screen.clear_rows(LAST_ROW, 1);
    let mut column = screen.print(1, LAST_ROW, PLAIN, &ground(view, square));
    if let Some(occupant) = occupant(view, square) {
        column = screen.print(column + 3, LAST_ROW, BRIGHT, &occupant);
    }
    let mut end = COLUMNS - 1;
    if view.fires() > 0 {
        let fires = b" fire";
        if column + fires.len() + 3 < end {
            screen.right(end, LAST_ROW, PLAIN, fires);
            end -= fires.len() + 2;
            let flame = look::square(&Spot::of(Tile::sample(Terrain::Forest, true)), &style);
            screen.row_mut(LAST_ROW)[end..][..2].copy_from_slice(&flame);
            end -= 1;
        }
    }
    let keys = say!(keys);
    if column + width(&keys) + 1 < end {
        screen.right(end, LAST_ROW, PLAIN, &keys);
    }
}
