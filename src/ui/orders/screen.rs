//! The orders screen: which key does what, and what is said of the result.

use super::aim::{Aim, aim};
use super::board::{Board, LESSON_ROWS};
use super::hints::{hints, spare};
use super::keys::{self, Action};
use super::{menus, report};
use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::tables::MAX_PIECES;
use crate::rules::{Command, Outcome, Path, Phase, Refusal, Role, Square, View};
use crate::say;
use crate::ui::content::Page;
use crate::ui::map::{Viewport, worldview};
use crate::ui::screens::demesne::{self, Epithets};
use crate::ui::screens::{help, ledger};
use crate::ui::toolkit::ink::{PLAIN, WARNING};
use crate::ui::toolkit::screen::MESSAGE_ROW;
use crate::ui::toolkit::{Console, Flow, Tune, prompt};
use crate::ui::words::{Count, commands, race, refusals};

/// What the player wants that only the session can do.
#[derive(Clone, Copy)]
pub enum Request {
    Command(Command),
    /// Sets every piece that is [`spare`] to claim land.
    ClaimAll,
    Undo,
    Redo,
    Save,
    Settings,
    Replay,
    Done,
}

pub struct OrdersScreen {
    pub board: Board,
    /// Whether any order stands that was given in this phase.
    pub ordered: bool,
    /// Whether the report is to be shown before the map.
    pub reporting: bool,
    epithets: Epithets,
}

impl OrdersScreen {
    /// Opens with the cursor on the lord's highest noble.
    pub fn new(
        view: &View,
        letters: bool,
        epithets: Epithets,
        lesson: Option<Page>,
    ) -> OrdersScreen {
        let (grid, mut viewport) = (view.grid(), Viewport::default());
        let start = view.lord().map_or(Square::default(), |lord| view.start(lord));
        let chief =
            view.pieces().min_by_key(|piece| piece.kind as u8).map_or(start, |piece| piece.square);
        (viewport.letters, viewport.hidden.0) =
            (letters, if lesson.is_some() { LESSON_ROWS } else { 0 });
        viewport.centre(grid, start);
        viewport.jump(grid, chief);
        let message = match race::warning(view) {
            None if refusals::is_leaderless(view) => Some((WARNING, say!(refusals::LEADERLESS))),
            warning => warning.map(|warning| (WARNING, warning)),
        };
        OrdersScreen {
            board: Board { viewport, message, lesson, muffled: b"" },
            ordered: false,
            reporting: report::has_news(view),
            epithets,
        }
    }

    pub fn notify(&mut self, message: Line) {
        self.board.notify(message);
    }

    pub fn object(&mut self, console: &mut Console, message: Line) {
        console.play(Tune::REFUSAL);
        self.warn(message);
    }

    pub fn warn(&mut self, message: Line) {
        self.board.message = Some((WARNING, message));
    }

    /// Says what was taken back, and shows where.
    pub fn undone(&mut self, view: &View, command: Command) {
        self.look_at(view, command);
        self.notify(say!("Undone: {}.  `Y` does it again", &commands::deed(command)));
    }

    /// Puts the cursor where a command was given.
    pub fn look_at(&mut self, view: &View, command: Command) {
        self.board
            .viewport
            .jump(view.grid(), command.square().unwrap_or(self.board.viewport.cursor));
    }

    /// Tells the player what came of a command.
    pub fn answer(
        &mut self,
        console: &mut Console,
        view: &View,
        command: Command,
        result: Result<Outcome, Refusal>,
    ) {
        match result {
            Err(refusal) => self.object(console, refusals::explain(view, command, refusal)),
            Ok(outcome) => {
                console.play(match outcome {
                    Outcome::Revealed(_) => Tune::CLASH,
                    _ if matches!(command, Command::Elevate(_)) => Tune::FANFARE,
                    Outcome::Done(deed) if deed.cost > 0 => Tune::COINS,
                    Outcome::Done(_) => Tune::ORDER,
                });
                if let (Command::Village, Outcome::Done(deed)) = (command, outcome) {
                    self.board.viewport.jump(view.grid(), deed.square);
                }
                let mut line = commands::confirm(view, command, outcome);
                line.then("  `N`ext  `U`ndo");
                self.notify(line);
            }
        }
    }

    /// Takes keys until one asks for something of the game.
    pub fn ask(&mut self, console: &mut Console, view: &View) -> Flow<Request> {
        let informers = view.phase() == Phase::Informers;
        loop {
            if self.reporting {
                if report::show(&mut self.board, console, view)? {
                    return Ok(Request::Replay);
                }
                self.reporting = false;
            }
            self.board.draw(console, view, &mut |painter| painter.orders());
            let covered = match &self.board.message {
                Some((ink, message)) => console.screen.line(MESSAGE_ROW, *ink, message),
                None if informers && view.figures_left() == 0 => console.screen.line(
                    MESSAGE_ROW,
                    PLAIN,
                    &say!("All your figures are placed.  `Q` goes on"),
                ),
                None if informers => console.screen.line(
                    MESSAGE_ROW,
                    PLAIN,
                    &say!(
                        "`ENTER` places an informer, who bars ambushes  `Q` keeps the rest to be guides"
                    ),
                ),
                None => console.screen.line(
                    MESSAGE_ROW,
                    PLAIN,
                    &hints(view, self.board.viewport.cursor, console.settings.c64),
                ),
            };
            let Some(key) = Board::key(console, view)? else { continue };
            let muffled = core::mem::take(&mut self.board.muffled);
            let typed = if key == Key::Enter { Key::Char(b'\r') } else { key };
            if matches!(typed, Key::Char(letter) if muffled.contains(&letter.to_ascii_uppercase()))
            {
                continue;
            }
            self.board.message = None;
            if covered {
                // A long message has the last line too, and a question would leave its end there.
                self.board.draw(console, view, &mut |painter| painter.orders());
            }
            let mut action = keys::action(key, console.settings.c64);
            if self.board.steer(console, view, key) {
                let selects = matches!(key, Key::Click(..))
                    && view.own_at(self.board.viewport.cursor).is_some();
                action = (selects && !informers).then_some(Action::GoTo);
            } else if key == Key::Escape {
                console.keyboard.escape()?;
            } else if let (None, Key::Char(byte)) = (action, key) {
                self.notify(match byte {
                    b'M' | b'm' => {
                        say!("To move a piece, put the cursor on it and press `INS` or `ENTER`.")
                    }
                    _ => say!("{} is not a command; `H` lists them.", &[byte][..]),
                });
            }
            if let Some(action) = action
                && let Some(request) = self.act(console, view, action)?
            {
                return Ok(request);
            }
        }
    }

    fn act(&mut self, console: &mut Console, view: &View, action: Action) -> Flow<Option<Request>> {
        let board = &mut self.board;
        let at = board.viewport.cursor;
        let placing = view.phase() == Phase::Informers;
        let mut command = None;
        match action {
            Action::Undo => return Ok(Some(Request::Undo)),
            Action::Redo => return Ok(Some(Request::Redo)),
            Action::Save => return Ok(Some(Request::Save)),
            Action::Settings => return Ok(Some(Request::Settings)),
            Action::Quit => return Ok(self.may_end(console, view)?.then_some(Request::Done)),
            Action::Claim if view.own_at(at).is_none() && view.pieces().any(spare) => {
                let question = b"Set every idle yeoman, archer and knight to claim land?";
                return Ok(prompt::confirm(console, question)?.then_some(Request::ClaimAll));
            }

            Action::Help => help::show(console, Some(view))?,
            Action::Demesne => demesne::show(console, view, &self.epithets)?,
            Action::Ledger => ledger::show(console, view)?,
            Action::Worldview => worldview::show(console, view, &mut board.viewport)?,
            Action::Opponents => board.viewport.letters = !board.viewport.letters,
            Action::Report => self.reporting = true,
            Action::Next => self.next(view),

            Action::PickUp if placing && view.figures_left() == 0 => {}
            Action::PickUp if placing => command = Some(Command::Place(Role::Informer, at)),
            Action::PickUp => command = aim(board, console, view, Aim::Move)?,
            Action::GoTo => command = aim(board, console, view, Aim::GoTo)?,
            Action::Add => command = menus::recruit(board, console, view)?,
            Action::Stratagem => command = menus::stratagem(board, console, view)?,
            Action::Dismiss => command = menus::dismiss(board, console, view)?,
            Action::Yield => command = menus::give_up(board, console, view)?,
            // The SPACE that closed the last screen may come twice, and must not undo an order.
            Action::Stay if view.own_at(at).is_none_or(|piece| !piece.is_idle()) => {}
            Action::Stay => command = Some(Command::Move(at, Path::STAY)),
            Action::Chateau => command = Some(Command::Chateau(at)),
            Action::Elevate => command = Some(Command::Elevate(at)),
            Action::Fire => command = Some(Command::Fire(at)),
            Action::Plant => command = Some(Command::Plant(at)),
            Action::Ramparts => command = Some(Command::Ramparts(at)),
            Action::Siege => command = Some(Command::Siege(at)),
            Action::Trees => command = Some(Command::Trees(at)),
            Action::Village => command = Some(Command::Village),
            Action::Claim => command = Some(Command::Claim(at)),
            Action::Guard => command = Some(Command::Guard(at)),
            Action::Cancel => command = Some(Command::Cancel(at)),
        }
        Ok(command.map(Request::Command))
    }

    /// Moves the cursor to the next piece without orders.
    fn next(&mut self, view: &View) {
        let is_here = |place: &usize| {
            view.piece(*place)
                .is_some_and(|piece| piece.square == self.board.viewport.cursor && !piece.is_away())
        };
        let after = (0..MAX_PIECES).find(is_here).map_or(0, |place| place + 1);
        let mut pieces =
            (after..after + MAX_PIECES).filter_map(|place| view.piece(place % MAX_PIECES));
        match pieces.find(|piece| piece.is_idle()) {
            Some(piece) => self.board.viewport.jump(view.grid(), piece.square),
            None => self.notify(say!("Every piece has its orders.  `Q` ends them")),
        }
    }

    fn may_end(&mut self, console: &mut Console, view: &View) -> Flow<bool> {
        if view.phase() == Phase::Informers {
            return Ok(true);
        }
        let idle = view.pieces().filter(|piece| piece.is_idle()).count() as i32;
        let question = match i32::from(view.figures_left()) {
            0 if self.ordered || idle == 0 || self.board.lesson.is_some() && view.turn() > 1 => {
                return Ok(true);
            }
            0 => say!(
                "Nothing new was ordered, with {} idle. End your orders?",
                Count(idle, "piece")
            ),
            left => say!(
                "{} not placed now (with `*`) will be lost. End your orders?",
                Count(left, "guide")
            ),
        };
        prompt::confirm_or_enter(console, &question)
    }
}
