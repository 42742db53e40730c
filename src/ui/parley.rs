//! A human's part in the Chamberlain's phase: offers, answers and trade.

use super::console::{Console, Flow};
use super::demesne::{self, Epithets};
use super::screen::{BAR_ROW, LAST_ROW, MESSAGE_ROW};
use super::sound::Tune;
use super::theme::{NOTICE, PLAIN, WARNING};
use super::words::{Count, Hot};
use super::{prompt, refusals, report, status};
use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::tables::TRADE_CAP;
use crate::rules::{Command, Court, Event, Lord, Lords, Name, Phase, Refusal, View, What};
use crate::say;

/// How long the result of a choice stays up.
const READING: u32 = 27;
const TITLE: &[u8] = b"Chamberlain's phase";
const ALLIED: &str = "You and {} are allies.";

/// Lords' names, each with its initial as a key.
#[inline(never)]
pub(super) fn roll_call(view: &View, lords: Lords) -> Line {
    let mut line = say!("");
    for name in lords.map(|lord| view.name(lord)) {
        line.text(&say!("{}{}  ", Hot(name.as_bytes()[0]), &name.as_bytes()[1..]));
    }
    line
}

/// The lord whose initial a key is.
#[inline(never)]
pub(super) fn named(view: &View, key: Key) -> Option<Lord> {
    let Key::Char(letter) = key else { return None };
    view.seated().find(|&lord| Some(view.name(lord).initial()) == Name::initial_of(letter))
}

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

struct Parley<'a, 'b, 'c> {
    console: &'a mut Console<'b>,
    court: &'a mut Court<'c>,
    epithets: &'a Epithets,
    /// Why the last answer would not do. It shows with the question, so no key is spent on it.
    complaint: Option<Line>,
}

#[inline(never)]
pub fn hold(console: &mut Console, court: &mut Court, epithets: &Epithets) -> Flow {
    let phase = court.view().phase();
    let mut parley = Parley { console, court, epithets, complaint: None };
    match phase {
        Phase::Offers => parley.offer(),
        Phase::Answers => parley.answer(),
        _ => {
            parley.court.view().allies(parley.court.lord()).try_for_each(|ally| parley.trade(ally))
        }
    }
}

/// For a lord who is called only so that the others cannot tell who has had an offer.
#[inline(never)]
pub fn no_offers(console: &mut Console, view: &View, epithets: &Epithets) -> Flow {
    demesne::draw(&mut console.screen, view, epithets, TITLE);
    console.screen.line(
        MESSAGE_ROW,
        NOTICE,
        &say!("Nobody has made you an offer.  `ENTER` goes on"),
    );
    console.key_or_leave().map(drop)
}

impl Parley<'_, '_, '_> {
    #[inline(never)]
    fn draw(&mut self, question: &[u8], hint: &[u8]) {
        let (view, screen) = (self.court.view(), &mut self.console.screen);
        demesne::draw(screen, &view, self.epithets, TITLE);
        status::bar(screen, &view, b"");
        screen.line(MESSAGE_ROW, NOTICE, question);
        screen.line(LAST_ROW, PLAIN, hint);
        if let Some(complaint) = self.complaint.take() {
            screen.line(BAR_ROW - 1, WARNING, &complaint);
            self.console.play(Tune::REFUSAL);
        }
    }

    /// Gives a command and shows what came of it. Says whether it was done.
    #[inline(never)]
    fn give(&mut self, command: Command, done: &'static str, other: Lord) -> Flow<bool> {
        let result = self.court.command(command);
        let view = self.court.view();
        if let Err(refusal) = result {
            self.complaint = Some(refusals::explain(&view, command, refusal));
            return Ok(false);
        }
        self.draw(&say!(done, view.name(other)), b"");
        self.console.play(Tune::ORDER);
        self.console.pause(READING).map(|()| true)
    }

    fn offer(&mut self) -> Flow {
        loop {
            let (view, lord) = (self.court.view(), self.court.lord());
            let others = roll_call(&view, view.living().without(lord));
            self.draw(
                &say!(
                    "Type an initial to offer an alliance, or to break one.  `ENTER` does neither"
                ),
                &others,
            );
            let key = self.console.key_or_leave()?;
            let view = self.court.view();
            let Some(other) = named(&view, key) else {
                match key {
                    Key::Enter => return Ok(()),
                    Key::Char(b' ') => {}
                    Key::Char(_) => {
                        self.complaint =
                            Some(refusals::explain(&view, Command::Yield, Refusal::NoSuchLord));
                    }
                    _ => {}
                }
                continue;
            };
            let command = overture(&view, lord, other);
            let breaks = command == Command::Break(other);
            if breaks
                && !prompt::confirm(
                    self.console,
                    &say!("Break your alliance with {}?", view.name(other)),
                )?
            {
                continue;
            }
            if self.give(
                command,
                if breaks { "Your alliance with {} is broken." } else { "Your offer goes to {}." },
                other,
            )? {
                return Ok(());
            }
        }
    }

    fn answer(&mut self) -> Flow {
        for other in self.court.view().suppliants() {
            let question =
                say!("{} offers to yield. Accept?  `Y`es  `N`o", self.court.view().name(other));
            self.draw(&question, b"His pieces would leave the field, and his land fall vacant.");
            if loop {
                match self.console.key_or_leave()? {
                    Key::Char(b'Y') | Key::Enter => break true,
                    Key::Char(b'N') => break false,
                    _ => {}
                }
            } {
                self.give(Command::AcceptYield(other), "{} has yielded.", other)?;
            }
        }
        loop {
            let view = self.court.view();
            let suitors = view.suitors().those(|other| view.check(Command::Accept(other)).is_ok());
            if suitors.is_empty() {
                return Ok(());
            }
            // He need not be asked to accept what he has offered himself.
            let is_own = |event: &Event| event.what == What::Offered && event.lord == view.lord();
            let courted = report::events(&view).find(is_own).and_then(|event| event.other);
            if let Some(other) = courted.filter(|&other| suitors.has(other)) {
                self.give(Command::Accept(other), ALLIED, other)?;
                continue;
            }
            let offers = say!("Offers of alliance:  {}", &roll_call(&view, suitors));
            self.draw(&offers, &say!("An initial accepts  `ENTER` or any other key refuses"));
            let key = self.console.considered_key(&[Key::Enter, Key::Char(b' ')])?;
            let view = self.court.view();
            match named(&view, key) {
                Some(other) if suitors.has(other) => {
                    self.give(Command::Accept(other), ALLIED, other).map(drop)?
                }
                Some(other) if view.allies(self.court.lord()).has(other) => {
                    self.complaint = Some(say!(ALLIED, view.name(other)));
                }
                _ => return Ok(()),
            }
        }
    }

    fn trade(&mut self, ally: Lord) -> Flow {
        while self.court.view().ducats() > 0 {
            let view = self.court.view();
            let question = say!(
                "Ducats to send to {} (who last sent {})?",
                view.name(ally),
                view.gift_from(ally)
            );
            self.draw(
                b"",
                &say!(
                    "Each is worth 1.5 to 3 to an ally, up to {} a turn.  `ENTER` alone sends none",
                    TRADE_CAP
                ),
            );
            let Some(typed) = prompt::text(self.console, &question, 4)? else { break };
            let digits = typed.trim_ascii();
            if !digits.iter().all(u8::is_ascii_digit) {
                self.complaint = Some(say!("\"{}\" is not a whole number of ducats.", digits));
                continue;
            }
            let ducats = digits.iter().fold(0, |sum, digit| sum * 10 + u16::from(digit - b'0'));
            let command = Command::Send(ally, ducats);
            if ducats > TRADE_CAP && self.court.view().check(command).is_ok() {
                let lost = Count((ducats - TRADE_CAP).into(), "ducat");
                if !prompt::confirm(
                    self.console,
                    &say!("All over {} is lost: {}. Send it anyway?", TRADE_CAP, lost),
                )? {
                    continue;
                }
            }
            if ducats == 0 || self.give(command, "Your goods go to {}.", ally)? {
                break;
            }
        }
        Ok(())
    }
}
