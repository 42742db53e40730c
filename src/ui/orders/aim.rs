//! Aiming a piece: its reach, its path, and the odds of what it would meet.

use super::board::Board;
use super::keys::{self, Action};
use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::tables::{BREACH, FLANK_RANGE};
use crate::rules::{Command, Direction, Kind, Path, Piece, Route, Square, Survey, View};
use crate::say;
use crate::ui::map::spot::Mark;
use crate::ui::map::worldview;
use crate::ui::toolkit::ink::NOTICE;
use crate::ui::toolkit::screen::MESSAGE_ROW;
use crate::ui::toolkit::{Console, Flow, compass};
use crate::ui::words::{self, Count, refusals};
use core::ops::ControlFlow;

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
    let odds = defender.map(|seen| {
        // He shoots at whoever steps next to him, before the blow can be struck.
        let is_far = view.grid().distance(piece.square, square) > 1;
        let risk = if seen.kind == Kind::Archer && is_far { ", who may shoot" } else { "" };
        say!("{}{}: {}%", &words::piece(view, seen), risk, piece.kind.odds(seen.kind))
    });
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

/// Whether a go-to that ends in a fight on a square would follow the rival, and not keep to the place.
fn is_chase(view: &View, goal: Square) -> bool {
    !view.tile(goal).terrain().is_urban()
}

fn journey(view: &View, piece: &Piece, goal: Square, route: &Route) -> Line {
    let turns = Count(route.turns.into(), "turn");
    let mut line = match fight(view, piece, goal) {
        _ if route.turns == 0 => say!("It can get no nearer."),
        _ if !route.arrives => say!("No way there; as near as it can in {}.", turns),
        Some(fight) if is_chase(view, goal) => say!("{}, and follows him. {} away.", &fight, turns),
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
    let from = board.cursor();
    let stay = Command::Move(from, Path::STAY);
    // If it cannot be ordered at all, giving the order says why.
    let (Some(piece), Ok(_)) = (view.own_at(from), view.check(stay)) else {
        return Ok(Some(stay));
    };
    let mut aiming = Aiming { board, view, piece, aim, reach: None, route: None };
    let command = loop {
        aiming.draw(console);
        if let Some(key) = aiming.search_or_wait(console)?
            && let ControlFlow::Break(command) = aiming.obey(console, key)?
        {
            break command;
        }
    };
    if aiming.reach.is_some() {
        aiming.spoil_reach();
    }
    board.jump(view, from);
    // Many follow a number with ENTER, which would pick the piece up again.
    if let Some(Command::Move(..)) = command {
        board.muffled = b"\r";
    }
    Ok(command)
}

struct Aiming<'a> {
    board: &'a mut Board,
    view: &'a View<'a>,
    piece: &'a Piece,
    aim: Aim,
    reach: Option<Survey>,
    /// The way to the cursor, once it has been found.
    route: Option<Route>,
}

impl Aiming<'_> {
    /// Has the squares painted again in which the marks of reach come or go.
    fn spoil_reach(&mut self) {
        let (square, steps) = (self.piece.square, self.piece.kind.movement());
        self.board.canvas.spoil_around(self.view.grid(), square, steps);
    }

    fn order(&self, goal: Square) -> Command {
        match self.aim {
            Aim::Flank => Command::Flank(self.piece.square, goal),
            Aim::Move | Aim::GoTo => Command::GoTo(self.piece.square, goal),
        }
    }

    /// The direction in which a digit would now send the piece.
    fn straight(&self) -> Option<Direction> {
        bearing(self.view, self.piece.square, self.board.cursor()).filter(|_| self.aim == Aim::Move)
    }

    fn draw(&mut self, console: &mut Console) {
        let Aiming { view, piece, ref route, .. } = *self;
        self.board.draw_marked(console, view, self.reach.as_ref(), &mut |frame| {
            let Some(route) = route else { return };
            let mut at = piece.square;
            for (nth, direction) in (0..).zip(route.steps()) {
                at = view.grid().step(at, direction);
                let this_turn = nth < route.first_leg;
                frame.mark(
                    at,
                    if this_turn { Mark::Step(direction) } else { Mark::LaterStep(direction) },
                );
            }
        });
        let question = self.question(console);
        console.screen.line(MESSAGE_ROW, NOTICE, &question);
    }

    // Not inlined, so that its lines of text are off the stack during a search.
    #[inline(never)]
    fn question(&self, console: &mut Console) -> Line {
        let Aiming { view, piece, .. } = *self;
        let goal = self.board.cursor();
        let away = view.grid().distance(piece.square, goal);
        match (self.aim, away) {
            (Aim::Flank, _) => {
                let question =
                    "Flank to where? {} of at most {} squares.  `ENTER` sends it  `ESC` cancels";
                return say!(question, away, FLANK_RANGE);
            }
            (Aim::Move, 0) if console.settings.c64 => {
                return say!("Which direction? I O P K ; , . /  `L` stays  `ESC` cancels");
            }
            (Aim::Move, 0) => {
                return say!(
                    "Which direction? Arrows, or 1-9 as on a keypad.  `0` stays  `ESC` cancels"
                );
            }
            (Aim::GoTo, 0) => {
                return say!("Go to where? Move the cursor or click a square.  `ESC` cancels");
            }
            (Aim::Move | Aim::GoTo, _) => {}
        }
        if let Some(direction) = self.straight().filter(|_| away == 1) {
            return how_far(view, piece, direction);
        }
        let order = self.order(goal);
        match (view.check(order), &self.route) {
            (Err(refusal), _) => refusals::explain(console, view, order, refusal),
            (Ok(_), Some(route)) => journey(view, piece, goal, route),
            (Ok(_), None) => fight(view, piece, goal).unwrap_or(say!("")),
        }
    }

    /// Each search comes after a frame and gives way to a key, so it never holds up the cursor.
    fn search_or_wait(&mut self, console: &mut Console) -> Flow<Option<Key>> {
        let goal = self.board.cursor();
        let needs_route = self.route.is_none() && goal != self.piece.square;
        if self.aim == Aim::Flank || self.reach.is_some() && !needs_route {
            return self.board.key(console);
        }
        if let Some(key) = console.glance()? {
            return Ok(Some(key));
        }
        if self.reach.is_none() {
            let reach = self.view.survey_until(self.piece, &mut || console.has_key());
            if !console.has_key() {
                self.reach = Some(reach);
                self.spoil_reach();
            }
        }
        if needs_route && !console.has_key() {
            self.route = Some(self.view.route_until(self.piece, goal, &mut || console.has_key()));
            self.route.take_if(|_| console.has_key());
        }
        console.glance()
    }

    /// Breaks with the order, or with none if the piece is put down.
    // Not inlined, so that its lines of text are off the stack during a search.
    #[inline(never)]
    fn obey(&mut self, console: &mut Console, key: Key) -> Flow<ControlFlow<Option<Command>>> {
        let (from, goal) = (self.piece.square, self.board.cursor());
        let c64 = console.settings.c64;
        let squares = match key {
            Key::Escape => return Ok(ControlFlow::Break(None)),
            Key::Pad(digit) => Some(digit),
            Key::Char(digit @ b'0'..=b'9') => Some(digit - b'0'),
            _ => None,
        };
        if let (Some(squares), Some(direction)) = (squares, self.straight()) {
            let path = Path::straight(direction, squares);
            return Ok(ControlFlow::Break(Some(Command::Move(from, path))));
        }
        if goal == from && self.aim == Aim::Move && compass::means_stay(key, c64) {
            return Ok(ControlFlow::Break(Some(Command::Move(from, Path::STAY))));
        }
        if self.board.steer(console, self.view, key) {
            self.route = None;
            if let Key::Click(..) = key {
                return Ok(self.click(console, key, goal));
            }
            return Ok(ControlFlow::Continue(()));
        }
        let Some(action) = keys::action(key, c64) else { return Ok(ControlFlow::Continue(())) };
        // A held key must not give an order by repeating.
        if goal != from && matches!(action, Action::PickUp | Action::GoTo) {
            return Ok(ControlFlow::Break(Some(self.order(goal))));
        }
        let is_repeat = matches!(action, Action::PickUp | Action::Stay)
            || action == Action::GoTo && self.aim != Aim::Move;
        if action == Action::Worldview {
            worldview::show(console, self.view, &mut self.board.canvas.viewport)?;
            self.board.canvas.spoil();
            self.route = None;
        } else if action == Action::Overlay {
            self.board.set_overlay(self.board.canvas.overlay.next());
        } else if goal == from && !is_repeat {
            // Until it has been aimed, another command puts the piece down again.
            console.keyboard.put_back(key);
            return Ok(ControlFlow::Break(None));
        }
        Ok(ControlFlow::Continue(()))
    }

    /// A click goes at once, unless there are odds to show first. `before` is the last goal.
    fn click(
        &self,
        console: &mut Console,
        key: Key,
        before: Square,
    ) -> ControlFlow<Option<Command>> {
        let goal = self.board.cursor();
        if goal == self.piece.square {
            ControlFlow::Break(None)
        } else if goal == before {
            ControlFlow::Break(Some(self.order(goal)))
        } else if self.aim == Aim::Flank {
            ControlFlow::Continue(())
        } else if self.view.own_at(goal).is_some() {
            console.keyboard.put_back(key);
            ControlFlow::Break(None)
        } else if fight(self.view, self.piece, goal).is_none() {
            ControlFlow::Break(Some(self.order(goal)))
        } else {
            ControlFlow::Continue(())
        }
    }
}
