//! The lines below the map.

use crate::machine::COLUMNS;
use crate::rules::{Phase, Role, Square, View};
use crate::say;
use crate::ui::toolkit::ink::{self, BRIGHT, CURSOR, PLAIN};
use crate::ui::toolkit::screen::{BAR_ROW, LAST_ROW, Screen, width};
use crate::ui::words::commands::orders;
use crate::ui::words::{self, Count};

/// The first line: the viewer's ducats and fief, and `note` at its right.
pub fn bar(screen: &mut Screen, view: &View, note: &[u8]) {
    let ink = view.lord().filter(|_| !screen.mono).map_or(CURSOR, ink::banner);
    let mut line = say!("Turn {}", view.turn());
    if let (Some(lord), Some(budget)) = (view.lord(), view.budget()) {
        let (name, sign) = (view.name(lord), if budget.net() < 0 { "" } else { "+" });
        let (ducats, fief) = (Count(view.ducats(), "ducat"), words::percent(view, view.fief(lord)));
        line =
            say!("{}   {} ({}{})   Fief {}%   {}", name, ducats, sign, budget.net(), fief, &line);
    }
    screen.fill(0, BAR_ROW, COLUMNS, b' ', ink);
    screen.print(1, BAR_ROW, ink, &line);
    screen.right(COLUMNS - 1, BAR_ROW, ink, note);
}

/// The last line: a square's number, terrain and piece.
pub fn square(screen: &mut Screen, view: &View, square: Square, keys: &[u8]) {
    let tile = view.tile(square);
    let owner = tile.owner().map_or(say!("unclaimed"), |lord| words::whose(view, lord));
    let mut line = say!("{}  {} {}", square, &owner, tile.terrain());
    line.then(if tile.is_burning() { ", on fire" } else { "" });
    line.then(match view.guidance(square) {
        0 => "",
        1 => ", harder by a guide",
        _ => ", eased by your guide",
    });
    screen.clear_rows(LAST_ROW, 1);
    let column = screen.print(1, LAST_ROW, PLAIN, &line) + 3;
    let figure = view.figures().iter().find(|figure| figure.square == square);
    line = match (view.seen_at(square), view.own_at(square), figure) {
        (_, Some(piece), _) if view.phase() == Phase::Seneschal => {
            say!("your {} {}", piece.kind, &orders(view, piece))
        }
        (Some(seen), ..) => words::piece(view, seen),
        (.., Some(figure)) => {
            let role = if figure.role == Role::Guide { "guide" } else { "informer" };
            let state = if figure.cancelled { ", cancelled" } else { "" };
            say!("{} {}{}", &words::whose(view, figure.lord), role, state)
        }
        _ => say!(""),
    };
    if screen.print(column, LAST_ROW, BRIGHT, &line) + width(keys) + 2 < COLUMNS {
        screen.right(COLUMNS - 1, LAST_ROW, PLAIN, keys);
    }
}
