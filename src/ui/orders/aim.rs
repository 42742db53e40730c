//! Aiming a piece: its reach, its path, and the odds of what it would meet.

use super::board::Board;
use super::keys::{self, Action};
use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::tables::{BREACH, FLANK_RANGE};
use crate::rules::{Command, Direction, Kind, Path, Piece, Route, Square, View};
use crate::say;
use crate::ui::map::{Painter, look, worldview};
use crate::ui::toolkit::ink::{BRIGHT, KEY, NOTICE, PLAIN};
use crate::ui::toolkit::screen::MESSAGE_ROW;
use crate::ui::toolkit::{Console, Flow, compass};
use crate::ui::words::{self, Count, refusals};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// A direction and a number of squares, or the cursor and ENTER.
    Move,
    GoTo,
    Flank,
}

/// The fight that entering a square would be, with its odds.
fn fight(view: &View, piece: &Piece, square: Square) -> Option<Line> {
    let (rivals, tile) = (view.rivals(piece.lord), view.tile(square));
    let defender = view.seen_at(square).filter(|seen| rivals.has(seen.lord));
    let odds =
        defender.map(|seen| say!("{}: {}%", &words::piece(view, seen), piece.kind.odds(seen.kind)));
    let terrain = tile.terrain();
    if piece.kind == Kind::Tower
        && terrain.is_urban()
        && tile.owner().is_some_and(|owner| rivals.has(owner))
    {
        let mut line = say!("Breach {}%", BREACH[terrain as usize]);
        if let Some(odds) = odds {
            line.then(", then {}").text(&odds);
        }
        return Some(line);
    }
    odds.filter(|_| piece.kind != Kind::Wizard).map(|odds| say!("Attacks {}", &odds))
}

/// The direction of a square that lies straight from another.
fn bearing(view: &View, from: Square, to: Square) -> Option<Direction> {
    let (dx, dy) = view.grid().offset(from, to);
    Direction::along(dx, dy).filter(|_| dx == 0 || dy == 0 || dx.abs() == dy.abs())
}

/// The question for a straight move, with the first fight on the way.
fn how_far(view: &View, piece: &Piece, direction: Direction) -> Line {
    let most = view.steps_within_reach(piece, Path::straight(direction, Path::LONGEST));
    let mut line = say!("How many squares (0-{})?  ", most);
    let mut at = piece.square;
    for squares in 1..=most {
        at = view.grid().step(at, direction);
        if let Some(fight) = fight(view, piece, at) {
            line.text(&say!("At {}: {}.", squares, &fight));
            return line;
        }
    }
    line.then("Or steer on and press `ENTER`  `ESC` cancels");
    line
}

fn journey(view: &View, piece: &Piece, goal: Square, route: &Route) -> Line {
    let turns = Count(route.turns.into(), "turn");
    let mut line = match fight(view, piece, goal) {
        _ if route.turns == 0 => say!("It can get no nearer."),
        _ if !route.arrives => say!("No way there; as near as it can in {}.", turns),
        Some(fight) => say!("{}. {}.", turns, &fight),
        None => say!("Arrives in {}.", turns),
    };
    line.then(if line.len() < 52 { "  `ENTER` goes  `ESC` cancels" } else { "  `ENTER` goes" });
    line
}

/// Asks where the piece under the cursor is to go. The cursor comes back to it.
pub fn aim(
    board: &mut Board,
    console: &mut Console,
    view: &View,
    aim: Aim,
) -> Flow<Option<Command>> {
    let from = board.viewport.cursor;
    let stay = Command::Move(from, Path::STAY);
    // If it cannot be ordered at all, giving the order says why.
    let (Some(piece), Ok(_)) = (view.own_at(from), view.check(stay)) else {
        return Ok(Some(stay));
    };
    let command = steer_piece(board, console, view, piece, aim)?;
    board.viewport.jump(view.grid(), from);
    // Many follow a number with ENTER, which would pick the piece up again.
    if let Some(Command::Move(..)) = command {
        board.muffled = b"\r";
    }
    Ok(command)
}

fn steer_piece(
    board: &mut Board,
    console: &mut Console,
    view: &View,
    piece: &Piece,
    aim: Aim,
) -> Flow<Option<Command>> {
    let (grid, from) = (view.grid(), piece.square);
    // Each search comes after a frame and gives way to a key, so it never holds up the cursor.
    let (mut survey, mut route) = (None, None::<Route>);
    loop {
        let goal = board.viewport.cursor;
        let go =
            if aim == Aim::Flank { Command::Flank(from, goal) } else { Command::GoTo(from, goal) };
        let straight = bearing(view, from, goal).filter(|_| aim == Aim::Move);
        board.draw(console, view, &mut |painter: &mut Painter| {
            if let Some(survey) = &survey {
                painter.reach(survey);
            }
            if let Some(route) = &route {
                let mut steps = route.steps();
                let turn_ends =
                    painter.trail(from, &mut steps.by_ref().take(route.first_leg.into()), KEY);
                painter.trail(turn_ends, &mut steps, PLAIN);
            }
            painter.mark(goal, 0, look::GOAL, BRIGHT);
        });
        let question = match (aim, straight, &route) {
            (Aim::Flank, ..) => {
                let away = grid.distance(from, goal);
                say!(
                    "Flank to where? {} of at most {} squares.  `ENTER` sends it  `ESC` cancels",
                    away,
                    FLANK_RANGE
                )
            }
            (Aim::Move, ..) if goal == from => {
                let keys = if console.settings.c64 {
                    "I O P K ; , . /  `L`"
                } else {
                    "Arrows, or 1-9 as on a keypad.  `0`"
                };
                say!("Which direction? {} stays  `ESC` cancels", &say!(keys))
            }
            _ if goal == from => {
                say!("Go to where? Move the cursor or click a square.  `ESC` cancels")
            }
            (_, Some(direction), _) if grid.distance(from, goal) == 1 => {
                how_far(view, piece, direction)
            }
            _ if let Err(refusal) = view.check(go) => refusals::explain(view, go, refusal),
            (.., Some(route)) => journey(view, piece, goal, route),
            _ => fight(view, piece, goal).unwrap_or(say!("")),
        };
        console.screen.line(MESSAGE_ROW, NOTICE, &question);
        let searched = aim == Aim::Flank || survey.is_some() && (route.is_some() || goal == from);
        let mut key = if searched { Board::key(console, view)? } else { console.glance()? };
        if key.is_none() && !searched {
            if survey.is_none() {
                survey = Some(view.survey_until(piece, &mut || console.has_key()));
                survey.take_if(|_| console.has_key());
            }
            if goal != from && !console.has_key() {
                route = Some(view.route_until(piece, goal, &mut || console.has_key()));
                route.take_if(|_| console.has_key());
            }
            key = console.glance()?;
        }
        let Some(key) = key else { continue };
        match (key, straight) {
            (Key::Escape, _) => return Ok(None),
            (Key::Pad(squares), Some(direction)) => {
                return Ok(Some(Command::Move(from, Path::straight(direction, squares))));
            }
            (Key::Char(digit @ b'0'..=b'9'), Some(direction)) => {
                return Ok(Some(Command::Move(from, Path::straight(direction, digit - b'0'))));
            }
            _ if goal == from
                && aim == Aim::Move
                && compass::means_stay(key, console.settings.c64) =>
            {
                return Ok(Some(Command::Move(from, Path::STAY)));
            }
            _ => {}
        }
        if board.steer(console, view, key) {
            let (to, click) = (board.viewport.cursor, matches!(key, Key::Click(..)));
            // A click goes at once, unless there are odds to show first.
            if click && to == from {
                return Ok(None);
            } else if click && aim != Aim::Flank && to != goal && view.own_at(to).is_some() {
                console.keyboard.put_back(key);
                return Ok(None);
            } else if click && (to == goal || aim != Aim::Flank && fight(view, piece, to).is_none())
            {
                return Ok(Some(if to == goal { go } else { Command::GoTo(from, to) }));
            }
            route = None;
            continue;
        }
        match keys::action(key, console.settings.c64) {
            // A held key must not give an order by repeating.
            Some(Action::PickUp | Action::GoTo) if goal != from => return Ok(Some(go)),
            Some(Action::Worldview) => {
                worldview::show(console, view, &mut board.viewport)?;
                route = None;
            }
            Some(Action::PickUp | Action::Stay) => {}
            Some(Action::GoTo) if aim != Aim::Move => {}
            // Until it has been aimed, another command puts the piece down again.
            Some(_) if goal == from => {
                console.keyboard.put_back(key);
                return Ok(None);
            }
            _ => {}
        }
    }
}
