//! A human's part in the Chamberlain's phase: offers, answers and trade.

use super::demesne::{self, Epithets};
use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::tables::TRADE_CAP;
use crate::rules::{Command, Fact, Lord, Outcome, Phase, Refusal, View};
use crate::say;
use crate::ui::map::status;
use crate::ui::toolkit::ink::{NOTICE, PLAIN, WARNING};
use crate::ui::toolkit::screen::{BAR_ROW, LAST_ROW, MESSAGE_ROW};
use crate::ui::toolkit::{Console, Flow, Tune, prompt};
use crate::ui::words::{Count, commands, named, refusals, roll_call};

/// How long the result of a choice stays up.
const READING: u32 = 27;
const TITLE: &[u8] = b"Chamberlain's phase";

/// The command that a lord's initial stands for when offers are made.
fn overture(view: &View, lord: Lord, other: Lord) -> Command {
    if view.allies(lord).has(other) { Command::Break(other) } else { Command::Offer(other) }
}

/// Whether the lord has anything to decide.
pub fn has_business(view: &View, lord: Lord) -> bool {
    match view.phase() {
        Phase::Offers => view.living().any(|other| view.check(overture(view, lord, other)).is_ok()),
        Phase::Trade => view.ducats() > 0,
        _ => true,
    }
}

/// For a lord who is called only so that the others cannot tell who has had an offer.
pub fn no_offers(console: &mut Console, view: &View, epithets: &Epithets) -> Flow {
    demesne::draw(&mut console.screen, view, epithets, TITLE);
    console.screen.line(
        MESSAGE_ROW,
        NOTICE,
        &say!("Nobody has made you an offer.  `ENTER` goes on"),
    );
    console.key_or_leave().map(drop)
}

/// Asks one question at a time, and is told what came of the command that it returns.
pub struct Parley<'a> {
    epithets: &'a Epithets,
    /// Why the last answer would not do. It shows with the question, so no key is spent on it.
    complaint: Option<Line>,
}

impl<'a> Parley<'a> {
    pub fn new(epithets: &'a Epithets) -> Parley<'a> {
        Parley { epithets, complaint: None }
    }

    fn draw(&mut self, console: &mut Console, view: &View, question: &[u8], hint: &[u8]) {
        let screen = &mut console.screen;
        demesne::draw(screen, view, self.epithets, TITLE);
        status::bar(screen, view, b"");
        screen.line(MESSAGE_ROW, NOTICE, question);
        screen.line(LAST_ROW, PLAIN, hint);
        if let Some(complaint) = self.complaint.take() {
            screen.line(BAR_ROW - 1, WARNING, &complaint);
            console.play(Tune::REFUSAL);
        }
    }

    /// Shows what came of a command.
    pub fn tell(
        &mut self,
        console: &mut Console,
        view: &View,
        command: Command,
        result: Result<Outcome, Refusal>,
    ) -> Flow {
        match result {
            Ok(outcome) => {
                self.draw(console, view, &commands::confirm(view, command, outcome), b"");
                console.play(Tune::ORDER);
                console.pause(READING)
            }
            Err(refusal) => {
                self.complaint = Some(refusals::explain(console, view, command, refusal));
                Ok(())
            }
        }
    }

    /// Asks for an alliance to offer or to break.
    pub fn offer(
        &mut self,
        console: &mut Console,
        view: &View,
        lord: Lord,
    ) -> Flow<Option<Command>> {
        loop {
            let question = say!(
                "Type an initial to offer an alliance, or to break one.  `ENTER` does neither"
            );
            self.draw(console, view, &question, &roll_call(view, view.living().without(lord)));
            let key = console.key_or_leave()?;
            let Some(other) = named(view, key) else {
                match key {
                    Key::Enter => return Ok(None),
                    Key::Char(b' ') => {}
                    Key::Char(_) => {
                        self.complaint = Some(refusals::explain(
                            console,
                            view,
                            Command::Yield,
                            Refusal::NoSuchLord,
                        ));
                    }
                    _ => {}
                }
                continue;
            };
            let command = overture(view, lord, other);
            let question = say!("Break your alliance with {}?", view.name(other));
            if command != Command::Break(other) || prompt::confirm(console, &question)? {
                return Ok(Some(command));
            }
        }
    }

    /// Asks whether a lord may yield.
    pub fn quarter(
        &mut self,
        console: &mut Console,
        view: &View,
        other: Lord,
    ) -> Flow<Option<Command>> {
        let question = say!("{} offers to yield. Accept?  `Y`es  `N`o", view.name(other));
        let hint = b"His pieces would leave the field, and his land fall vacant.";
        self.draw(console, view, &question, hint);
        loop {
            match console.key_or_leave()? {
                Key::Char(b'Y') | Key::Enter => return Ok(Some(Command::AcceptYield(other))),
                Key::Char(b'N') => return Ok(None),
                _ => {}
            }
        }
    }

    /// Asks for the next offer of alliance to accept.
    pub fn answer(
        &mut self,
        console: &mut Console,
        view: &View,
        lord: Lord,
    ) -> Flow<Option<Command>> {
        let suitors = view.suitors().those(|other| view.check(Command::Accept(other)).is_ok());
        if suitors.is_empty() {
            return Ok(None);
        }
        // He need not be asked to accept what he has offered himself.
        let courted = view.facts().find_map(|fact| match fact {
            Fact::Offered { by, to } if by == lord => Some(to),
            _ => None,
        });
        if let Some(other) = courted.filter(|&other| suitors.has(other)) {
            return Ok(Some(Command::Accept(other)));
        }
        loop {
            let offers = say!("Offers of alliance:  {}", &roll_call(view, suitors));
            let hint = say!("An initial accepts  `ENTER` or any other key refuses");
            self.draw(console, view, &offers, &hint);
            let key = console.considered_key(&[Key::Enter, Key::Char(b' ')])?;
            match named(view, key) {
                Some(other) if suitors.has(other) => return Ok(Some(Command::Accept(other))),
                Some(other) if view.allies(lord).has(other) => {
                    self.complaint = Some(say!("You and {} are allies.", view.name(other)));
                }
                _ => return Ok(None),
            }
        }
    }

    /// Asks what to send to an ally.
    pub fn trade(
        &mut self,
        console: &mut Console,
        view: &View,
        ally: Lord,
    ) -> Flow<Option<Command>> {
        let (name, gift) = (view.name(ally), view.gift_from(ally));
        let question = say!("Ducats to send to {} (who last sent {})?", name, gift);
        let room = (i32::from(TRADE_CAP) - view.accounts().0.sent).max(0) as u16;
        let hint = say!(
            "Each is worth 1.5 to 3 to an ally, up to {} more this turn.  `ENTER` sends none",
            room
        );
        while view.ducats() > 0 {
            self.draw(console, view, b"", &hint);
            let Some(typed) = prompt::text(console, &question, 4)? else { break };
            let digits = typed.trim_ascii();
            if !digits.iter().all(u8::is_ascii_digit) {
                self.complaint = Some(say!("\"{}\" is not a whole number of ducats.", digits));
                continue;
            }
            let ducats = digits.iter().fold(0, |sum, digit| sum * 10 + u16::from(digit - b'0'));
            let command = Command::Send(ally, ducats);
            if ducats > room && view.check(command).is_ok() {
                let lost = Count((ducats - room).into(), "ducat");
                let warning = say!("All over {} is lost: {}. Send it anyway?", room, lost);
                if !prompt::confirm(console, &warning)? {
                    continue;
                }
            }
            return Ok((ducats > 0).then_some(command));
        }
        Ok(None)
    }
}
