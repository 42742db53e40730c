//! The three lines below the map.

use super::keys::{self, Action};
use super::screen::{BAR_ROW, LAST_ROW, Screen, width};
use super::theme::{self, BRIGHT, CURSOR, PLAIN};
use super::words::{self, Count, Hot};
use crate::base::text::Line;
use crate::machine::COLUMNS;
use crate::rules::{Command, Kind, Order, Phase, Piece, Role, Square, View};
use crate::say;

/// The first line: the viewer's ducats and fief, and `note` at its right.
#[inline(never)]
pub fn bar(screen: &mut Screen, view: &View, note: &[u8]) {
    let ink = view.lord().filter(|_| !screen.mono).map_or(CURSOR, theme::banner);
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

/// What a piece has been told: "will stand guard".
#[inline(never)]
pub fn orders(view: &View, piece: &Piece) -> Line {
    say!(match piece.order {
        _ if piece.is_shaken() => "is shaken",
        Order::Idle => "awaits orders",
        Order::Move if piece.path.is_empty() => "will stay",
        Order::Move => {
            let (asked, able) = (piece.path.len(), view.steps_within_reach(piece, piece.path));
            let mut line = say!("will move {}", Count(asked.into(), "square"));
            if able < asked {
                line.then(" but may manage only {}").number(able.into());
            }
            return line;
        }
        Order::GoTo(goal) => return say!("will go to {}", goal),
        Order::Flank(goal) => return say!("will flank to {}", goal),
        Order::Claim => "will claim land by itself",
        Order::Guard => "will stand guard",
        Order::Ambush if piece.is_in_ambush() => "lies in ambush",
        Order::Ambush => "will lay an ambush",
    })
}

/// The last line: a square's number, terrain and piece.
#[inline(never)]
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

/// The keys that fit a square, as many as fit the line.
#[inline(never)]
pub fn hints(view: &View, at: Square, c64: bool) -> Line {
    let own = view.own_at(at);
    let mut line = say!(if own.is_some() { "`ENTER` move  " } else { "" });
    let offers = [
        (Action::GoTo, Command::Guard(at), "go to"),
        (Action::Claim, Command::Claim(at), "claim land"),
        (Action::Guard, Command::Guard(at), "guard"),
        (Action::Elevate, Command::Elevate(at), "elevate"),
        (Action::Add, Command::Add(at, Kind::Yeoman), "add a piece"),
        (Action::Chateau, Command::Chateau(at), "chateau"),
        (Action::Stratagem, Command::Flank(at, at), "stratagem"),
        (Action::Siege, Command::Siege(at), "siege"),
        (Action::Ramparts, Command::Ramparts(at), "ramparts"),
        (Action::Trees, Command::Trees(at), "fell trees"),
        (Action::Fire, Command::Fire(at), "fire"),
        (Action::Plant, Command::Plant(at), "plant"),
    ];
    let mut offer = |action: Action, label: &'static str| {
        if width(&line) + label.len() < COLUMNS - 4 {
            line.text(&say!("{} {}  ", Hot(keys::letter_of(action, c64)), label));
        }
    };
    if own.is_some_and(|piece| piece.kind.is_noble() && !piece.is_recruit()) {
        offer(Action::Add, "add a piece");
    }
    for (action, command, label) in offers {
        if view.check(command).is_ok() {
            offer(action, label);
        }
    }
    // Finding a village's site is too slow to do at every step of the cursor.
    if view
        .lord()
        .and_then(|lord| view.chateau(lord))
        .is_some_and(|chateau| view.grid().distance(chateau, at) <= 2)
    {
        offer(Action::Village, "village");
    }
    if view.figures_left() > 0 && own.is_none() {
        offer(Action::Stratagem, "place a guide");
    }
    if own.is_none() {
        offer(Action::Next, "next piece");
        if view.pieces().any(super::desk::spare) {
            offer(Action::Claim, "all claim");
        }
        offer(Action::Worldview, "world");
        offer(Action::Demesne, "demesne");
        offer(Action::Ledger, "ledger");
    }
    line
}
