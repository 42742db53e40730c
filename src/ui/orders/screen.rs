//! The orders screen: which key does what, and what is said of the result.

use super::aim::{Aim, aim};
use super::board::Board;
use super::hints::{self, Hints, spare};
use super::keys::{self, Action};
use super::recruiting::{self, Batch, Choice};
use super::{menus, report, village};
use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::tables::{ALLIANCE_PURSE, MAX_PIECES};
use crate::rules::{Command, Decree, Outcome, Parley, Path, Phase, Piece, Refusal, Role, View};
use crate::say;
use crate::ui::map::spot::Overlay;
use crate::ui::map::worldview;
use crate::ui::screens::{alliances, demesne, help, ledger};
use crate::ui::story::briefing;
use crate::ui::toolkit::ink::{PLAIN, WARNING};
use crate::ui::toolkit::screen::MESSAGE_ROW;
use crate::ui::toolkit::{Console, Flow, Tune, prompt};
use crate::ui::words::goal;
use crate::ui::words::message::{Gap, compose, sentence};
use crate::ui::words::motives::Motives;
use crate::ui::words::{Count, commands, race, refusals};

/// What the player wants that only the session can do.
#[derive(Clone, Copy)]
pub enum Request {
    Decree(Decree),
    /// A further step of the last decree, which is undone together with it.
    Sequel(Command),
    /// Sets every piece that is [`spare`] to claim land.
    ClaimAll,
    Undo,
    Redo,
    Save,
    Settings,
    Replay,
    Done,
}

/// What lies over the map, and stays there while the session carries out a request.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    None,
    Report,
    Alliances,
}

pub struct OrdersScreen {
    pub board: Board,
    /// Whether `Q` can be trusted: he has ordered something in this phase, or passed the last too.
    pub is_resolved: bool,
    pub panel: Panel,
    /// Whether the greeting and the news are still up.
    greeting: bool,
    /// Recruits who were asked for together.
    batch: Option<Batch>,
    motives: Motives,
    /// The hints that are on the message line, if that is what it has.
    hinted: Option<Hints>,
}

impl OrdersScreen {
    pub fn new(view: &View, overlay: Overlay, motives: Motives) -> OrdersScreen {
        let board = Board::new(view, overlay, report::news_rows(view));
        OrdersScreen {
            board,
            is_resolved: false,
            panel: Panel::None,
            greeting: true,
            batch: None,
            motives,
            hinted: None,
        }
    }

    /// Draws the greeting and the news, and says what most needs saying.
    // Not inlined, so that its lines of text are off the stack while a piece is aimed.
    #[inline(never)]
    fn greet(&mut self, console: &mut Console, view: &View) {
        let Some(lord) = view.lord() else { return };
        report::greet(console, view, &self.motives, lord);
        if let Some(warning) = race::warning(view) {
            self.warn(warning);
        } else if refusals::is_leaderless(view) {
            self.warn(compose(console, view, refusals::LEADERLESS, &[]));
        } else if let Some(goal) = goal::reminder(console, view) {
            self.notify(goal);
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

    /// Says what was taken back, and shows where. It began with `decree`, and had so many steps.
    pub fn undone(&mut self, view: &View, decree: Decree, steps: usize) {
        self.look_at(view, decree);
        let deed = match decree.command() {
            Some(Command::Add(..)) if steps > 1 => say!("those recruits"),
            Some(_) if steps > 1 => say!("those orders"),
            Some(command) => commands::deed(command),
            None => say!("that change of mind"),
        };
        self.notify(say!("Undone: {}.  `Y` does it again", &deed));
    }

    /// Puts the cursor where a decree was given.
    pub fn look_at(&mut self, view: &View, decree: Decree) {
        self.board.jump(view, decree.square().unwrap_or(self.board.cursor()));
    }

    /// Tells the player what came of a decree.
    pub fn answer(
        &mut self,
        console: &mut Console,
        view: &View,
        decree: Decree,
        result: Result<Outcome, Refusal>,
    ) {
        // Only taking back an offer has no command, and that is never refused.
        let command = decree.command().unwrap_or(Command::Yield);
        match result {
            Ok(Outcome::Done(deed)) => self.board.note(view, command, deed.square),
            Ok(Outcome::Revealed(_)) => self.board.canvas.spoil(),
            Err(_) => {}
        }
        if self.batch.is_some() && self.count_recruit(console, view, command, result) {
            return;
        }
        match result {
            Err(refusal) => {
                let cause = refusals::explain(console, view, command, refusal);
                self.object(console, cause);
            }
            Ok(outcome) => {
                console.play(match outcome {
                    Outcome::Revealed(_) => Tune::CLASH,
                    _ if matches!(command, Command::Elevate(_)) => Tune::FANFARE,
                    Outcome::Done(deed) if deed.cost > 0 => Tune::COINS,
                    Outcome::Done(_) => Tune::ORDER,
                });
                let mut line = commands::confirm(view, decree, outcome);
                if self.panel == Panel::None {
                    line.then("  `N`ext  `U`ndo");
                } else if view.parley().is_some() && matches!(decree, Decree::Parley(_)) {
                    line.then(" That initial takes it back.");
                }
                self.notify(line);
            }
        }
    }

    /// Notes one step of a batch of recruits. Says whether it has told the player all there is.
    fn count_recruit(
        &mut self,
        console: &mut Console,
        view: &View,
        command: Command,
        result: Result<Outcome, Refusal>,
    ) -> bool {
        let Some(mut batch) = self.batch.take() else { return false };
        let mut cause = say!("`N`ext  `U`ndo");
        match (batch.unordered.take(), result) {
            // One who finds nothing to claim is left to wait for orders.
            (Some(_), _) => self.batch = Some(batch),
            (None, Ok(Outcome::Done(deed))) => {
                batch.added += 1;
                batch.cost += deed.cost;
                batch.unordered = batch.claims().then_some(deed.square);
                self.batch = Some(batch);
            }
            (None, Err(refusal)) if batch.added > 0 => {
                cause = refusals::explain(console, view, command, refusal);
            }
            (None, Ok(Outcome::Revealed(_)) | Err(_)) => return false,
        }
        let purpose = if batch.claims() { " to claim land" } else { "" };
        let cost = Count(batch.cost, "ducat");
        self.notify(say!(
            "{} of {} added{} ({}).  {}",
            batch.added,
            batch.wanted,
            purpose,
            cost,
            &cause
        ));
        console.play(Tune::COINS);
        true
    }

    /// Draws the message, or else what is worth saying. Says whether it took the last line too.
    // Not inlined, so that its lines of text are off the stack while a piece is aimed.
    #[inline(never)]
    fn draw_message(&mut self, console: &mut Console, view: &View) -> bool {
        let shown = self.hinted.take();
        if let Some((ink, message)) = &self.board.message {
            return console.screen.line(MESSAGE_ROW, *ink, message);
        }
        let advice = match (view.phase(), view.figures_left()) {
            (Phase::Informers, 0) => Some(sentence!("figures placed")),
            (Phase::Informers, _) => Some(sentence!("place informers")),
            _ => hints::legend(self.board.canvas.overlay),
        };
        if let Some(advice) = advice {
            let line = compose(console, view, advice, &[]);
            return console.screen.line(MESSAGE_ROW, PLAIN, &line);
        }
        let hints = Hints::at(view, self.board.cursor());
        if shown != Some(hints) {
            console.screen.line(MESSAGE_ROW, PLAIN, &hints.line(console.settings.c64));
        }
        self.hinted = Some(hints);
        false
    }

    /// Takes keys until one asks for something of the game.
    pub fn ask(&mut self, console: &mut Console, view: &View) -> Flow<Request> {
        if let Some(command) = self.next_recruit(view) {
            return Ok(Request::Sequel(command));
        }
        if self.greeting {
            self.greet(console, view);
        }
        loop {
            if let Some(request) = self.visit_panel(console, view)? {
                return Ok(request);
            }
            if self.board.canvas.is_spoilt() {
                self.hinted = None;
            }
            self.board.draw(console, view);
            let covered = self.draw_message(console, view);
            let Some(key) = self.board.key(console)? else { continue };
            if self.is_muffled(key) {
                continue;
            }
            let was_greeting = core::mem::take(&mut self.greeting);
            if was_greeting {
                self.board.canvas.cover(0);
                // SPACE only puts the news away.
                if key == Key::Char(b' ') {
                    continue;
                }
            }
            self.board.message = None;
            if covered || was_greeting {
                // A question would leave the news, or the end of the message, on the screen.
                self.board.draw(console, view);
            }
            let Some(action) = self.interpret(console, view, key)? else { continue };
            self.hinted = None;
            if action.redraws() {
                self.board.canvas.spoil();
            }
            if let Some(request) = self.act(console, view, action)? {
                return Ok(request);
            }
        }
    }

    /// Shows the panel, if one is open, until it asks for something or is closed.
    // Not inlined, so that its lines of text are off the stack while a piece is aimed.
    #[inline(never)]
    fn visit_panel(&mut self, console: &mut Console, view: &View) -> Flow<Option<Request>> {
        let request = match self.panel {
            Panel::None => return Ok(None),
            Panel::Report => report::show(&mut self.board, console, view, &self.motives)?
                .then_some(Request::Replay),
            Panel::Alliances => {
                let message = self.board.message.take();
                alliances::ask(console, view, &self.motives, message)?.map(Request::Decree)
            }
        };
        self.board.canvas.spoil();
        if request.is_none() {
            self.panel = Panel::None;
        }
        Ok(request)
    }

    fn next_recruit(&mut self, view: &View) -> Option<Command> {
        let command = self.batch?.next_command(view);
        self.batch.take_if(|_| command.is_none());
        command
    }

    fn is_muffled(&mut self, key: Key) -> bool {
        let muffled = core::mem::take(&mut self.board.muffled);
        match key {
            Key::Enter => muffled.contains(&b'\r'),
            // The count in a batch of recruits comes before the answer.
            Key::Char(b'1'..=b'9') if muffled.starts_with(b"#") => {
                self.board.muffled = &muffled[1..];
                true
            }
            Key::Char(letter) => muffled.contains(&letter.to_ascii_uppercase()),
            _ => false,
        }
    }

    /// The action that a key stands for. A key that only steers, or means nothing, has none.
    fn interpret(&mut self, console: &mut Console, view: &View, key: Key) -> Flow<Option<Action>> {
        if self.board.steer(console, view, key) {
            let on_piece = view.own_at(self.board.cursor()).is_some();
            let selects =
                on_piece && matches!(key, Key::Click(..)) && view.phase() != Phase::Informers;
            return Ok(selects.then_some(Action::GoTo));
        }
        let action = keys::action(key, console.settings.c64);
        match key {
            Key::Escape => console.escape()?,
            Key::Char(_) if action.is_some() => {}
            Key::Char(b'M' | b'm') => {
                self.notify(compose(console, view, sentence!("how to move"), &[]));
            }
            Key::Char(byte) => {
                self.notify(say!("{} is not a command; `H` lists them.", &[byte][..]))
            }
            _ => {}
        }
        Ok(action)
    }

    fn act(&mut self, console: &mut Console, view: &View, action: Action) -> Flow<Option<Request>> {
        let board = &mut self.board;
        let at = board.cursor();
        let placing = view.phase() == Phase::Informers;
        let mut command = None;
        match action {
            Action::Undo => return Ok(Some(Request::Undo)),
            Action::Redo => return Ok(Some(Request::Redo)),
            Action::Save => return Ok(Some(Request::Save)),
            Action::Settings => return Ok(Some(Request::Settings)),
            Action::Quit if !console.was_meant()? => {}
            Action::Quit => return Ok(self.may_end(console, view)?.then_some(Request::Done)),
            Action::Claim if view.own_at(at).is_none() && view.pieces().any(spare) => {
                let question = b"Set every idle yeoman, archer and knight to claim land?";
                return Ok(prompt::confirm(console, question)?.then_some(Request::ClaimAll));
            }

            Action::Help => help::show(console, Some(view))?,
            Action::Demesne => {
                briefing::show(console, view)?;
                demesne::show(console, view, &self.motives.epithets)?;
            }
            Action::Ledger => ledger::show(console, view)?,
            Action::Worldview => worldview::show(console, view, &mut board.canvas.viewport)?,
            Action::Opponents if board.canvas.overlay == Overlay::Owners => {
                board.canvas.overlay = Overlay::None;
            }
            Action::Opponents => board.canvas.overlay = Overlay::Owners,
            Action::Overlay => board.canvas.overlay = board.canvas.overlay.next(),
            Action::Centre => board.centre(view),
            Action::Report => self.panel = Panel::Report,
            Action::Alliances => match menus::why_no_alliances(console, view) {
                Some(cause) => self.object(console, cause),
                None => self.panel = Panel::Alliances,
            },
            Action::Next => self.next(view),
            Action::Noble => {
                if !self.seek(view, |piece| piece.kind.is_noble() && !piece.is_away()) {
                    self.notify(say!("You have no noble on the map."));
                }
            }

            Action::PickUp if placing && view.figures_left() == 0 => {}
            Action::PickUp if placing => command = Some(Command::Place(Role::Informer, at)),
            Action::PickUp => command = aim(board, console, view, Aim::Move)?,
            Action::GoTo => command = aim(board, console, view, Aim::GoTo)?,
            Action::Add => match recruiting::ask(board, console, view)? {
                Some(Choice::One(add)) => command = Some(add),
                Some(Choice::Several(batch)) => {
                    board.jump(view, at);
                    self.batch = Some(batch);
                    command = self.next_recruit(view);
                }
                None => {}
            },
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
            Action::Village => return Ok(village::ask(board, console, view)?.map(Request::Decree)),
            Action::Claim => command = Some(Command::Claim(at)),
            Action::Guard => command = Some(Command::Guard(at)),
            Action::Cancel => command = Some(Command::Cancel(at)),
        }
        Ok(command.map(|command| Request::Decree(command.into())))
    }

    /// Moves the cursor to the next piece without orders.
    fn next(&mut self, view: &View) {
        if !self.seek(view, Piece::is_idle) {
            self.notify(say!("Every piece has its orders.  `Q` ends them"));
        }
    }

    /// Moves the cursor to the next piece that is wanted, and says whether there is one.
    fn seek(&mut self, view: &View, is_wanted: fn(&Piece) -> bool) -> bool {
        let is_here = |place: &usize| {
            view.piece(*place)
                .is_some_and(|piece| piece.square == self.board.cursor() && !piece.is_away())
        };
        let after = (0..MAX_PIECES).find(is_here).map_or(0, |place| place + 1);
        let mut pieces =
            (after..after + MAX_PIECES).filter_map(|place| view.piece(place % MAX_PIECES));
        let Some(piece) = pieces.find(|piece| is_wanted(piece)) else { return false };
        self.board.jump(view, piece.square);
        true
    }

    // Not inlined, so that its lines of text are off the stack while a piece is aimed.
    #[inline(never)]
    fn may_end(&mut self, console: &mut Console, view: &View) -> Flow<bool> {
        if view.phase() == Phase::Informers {
            return Ok(true);
        }
        let is_learning = view.lesson().is_some() && view.turn() > 1;
        let is_courting = matches!(view.parley(), Some(Parley::Offer(_)));
        let question = match i32::from(view.figures_left()) {
            0 if is_courting && view.ducats() <= ALLIANCE_PURSE => {
                let purse = Gap::Number(ALLIANCE_PURSE as u16 + 1);
                compose(console, view, sentence!("poor suitor"), &[purse])
            }
            0 if self.is_resolved || is_learning || !is_all_idle(view) => return Ok(true),
            0 => say!("None of your pieces has an order. End your orders?"),
            left => say!(
                "{} not placed now (with `*`) will be lost. End your orders?",
                Count(left, "guide")
            ),
        };
        prompt::confirm_or_enter(console, &question)
    }
}

/// Whether the lord has pieces that wait for orders, and no others.
pub fn is_all_idle(view: &View) -> bool {
    view.pieces().next().is_some() && view.pieces().all(|piece| piece.is_idle())
}
