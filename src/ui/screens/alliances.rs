//! A lord's alliances and trade, which he sets during his orders.

use super::demesne::character;
use super::standings::badge;
use crate::base::text::Line;
use crate::machine::Key;
use crate::rules::tables::TRADE_CAP;
use crate::rules::{Command, Decree, Lord, Parley, Refusal, View};
use crate::say;
use crate::ui::content::page;
use crate::ui::map::status;
use crate::ui::toolkit::ink::{BRIGHT, FRAME, GOOD, Ink, NOTICE, PLAIN, WARNING};
use crate::ui::toolkit::screen::{LAST_ROW, MESSAGE_ROW, Screen};
use crate::ui::toolkit::{Console, Flow, Tune, pages, prompt};
use crate::ui::words::message::{Gap, compose, sentence};
use crate::ui::words::motives::{self, Motives};
use crate::ui::words::{self, Count, named, refusals, roll_call};

const MARGIN: usize = 2;
/// Where the fief ends, the relation begins, and the two sums end.
const FIEF: usize = 24;
const RELATION: usize = 28;
const SENT: usize = 66;
const RECEIVED: usize = 77;
const HEADINGS_ROW: usize = 1;
const ROWS_TO_A_LORD: usize = 3;
const RULES_ROW: usize = 18;
/// A sum has no more digits.
const DIGITS: usize = 4;

/// How a lord stands to the viewer, and what is about to change.
fn relation(view: &View, lord: Lord, other: Lord) -> (Ink, &'static str) {
    if view.suppliants().has(other) {
        (BRIGHT, "offers to yield")
    } else if view.parley() == Some(Parley::Break(other)) {
        (WARNING, "ally: you will break")
    } else if view.allies(lord).has(other) {
        (GOOD, "ally")
    } else if view.suitors().has(other) {
        (BRIGHT, "offers you an alliance")
    } else if view.parley() == Some(Parley::Offer(other)) {
        (BRIGHT, "enemy: you will offer")
    } else {
        (PLAIN, "enemy")
    }
}

fn figures(screen: &mut Screen, view: &View, lord: Lord, other: Lord, row: usize) {
    badge(screen, view, other, MARGIN, row);
    screen.right(FIEF, row, PLAIN, &words::fief(view, view.fief(other)));
    let (ink, relation) = relation(view, lord, other);
    screen.print(RELATION, row, ink, relation.as_bytes());
    if view.allies(lord).has(other) {
        screen.number(SENT, row, BRIGHT, view.standing_trade(other).into());
        screen.number(RECEIVED, row, PLAIN, view.gift_from(other).into());
    }
}

/// The other lords as the viewer has dealings with them.
pub fn draw(console: &mut Console, view: &View, motives: &Motives, title: &[u8]) {
    let Some(lord) = view.lord() else { return };
    console.screen.sheet(title);
    pages::print(console, const { page("alliances") }, MARGIN, HEADINGS_ROW);
    let others = view.living().without(lord);
    let rows = if others.len() > 4 { ROWS_TO_A_LORD } else { ROWS_TO_A_LORD + 1 };
    let mut row = HEADINGS_ROW + 1;
    for other in others {
        figures(&mut console.screen, view, lord, other, row);
        let who = character(view, other, &motives.epithets);
        console.screen.print(MARGIN + 4, row + 1, FRAME, &who);
        let told = if view.suppliants().has(other) { &motives.yielding } else { &motives.told };
        // What he said before they were allies no longer holds.
        if let Some(reason) = told[other].filter(|_| !view.allies(lord).has(other)) {
            let quote = motives::quote(console, view, reason);
            let is_asking = view.suitors().has(other) || view.suppliants().has(other);
            let (ink, when) = if is_asking { (NOTICE, "") } else { (PLAIN, "last said: ") };
            console.screen.print(MARGIN + 4, row + 2, ink, &say!("{}{}", when, &quote));
        }
        row += rows;
    }
    if view.setup().alliances() {
        pages::print(console, const { page("alliance rules") }, MARGIN, RULES_ROW);
    }
    status::bar(&mut console.screen, view, b"");
}

/// Asks for the next thing to decide. `message` says what came of the last. None ends the visit.
pub fn ask(
    console: &mut Console,
    view: &View,
    motives: &Motives,
    mut message: Option<(Ink, Line)>,
) -> Flow<Option<Decree>> {
    let Some(lord) = view.lord() else { return Ok(None) };
    loop {
        draw(console, view, motives, b"Alliances and trade");
        let advice = || (NOTICE, compose(console, view, sentence!("choose a lord"), &[]));
        let (ink, line) = message.take().unwrap_or_else(advice);
        console.screen.line(MESSAGE_ROW, ink, &line);
        let mut keys = roll_call(view, view.living().without(lord));
        keys.then("`ENTER`");
        if keys.len() < 60 {
            keys.then(" goes back");
        }
        console.screen.line(LAST_ROW, PLAIN, &keys);
        let key = console.key()?;
        match (key, named(view, key)) {
            (_, Some(other)) if view.parley().is_some_and(|parley| concerns(parley, other)) => {
                return Ok(Some(Decree::Parley(None)));
            }
            (_, Some(ally)) if view.allies(lord).has(ally) => {
                if let Some(decree) = deal_with(console, view, ally)? {
                    return Ok(Some(decree));
                }
            }
            (_, Some(other)) => return Ok(Some(Decree::Parley(Some(Parley::Offer(other))))),
            (Key::Char(b' ' | b'&') | Key::Enter | Key::Escape, _) => return Ok(None),
            (Key::Function(_) | Key::RightClick(..), _) => return Ok(None),
            (Key::Char(_), None) => {
                console.play(Tune::REFUSAL);
                let (offer, refusal) = (Command::Offer(lord), Refusal::NoSuchLord);
                message = Some((WARNING, refusals::explain(console, view, offer, refusal)));
            }
            _ => {}
        }
    }
}

fn concerns(parley: Parley, lord: Lord) -> bool {
    parley == Parley::Offer(lord) || parley == Parley::Break(lord)
}

/// Asks whether to trade with an ally or to break with him. A digit begins the sum at once.
fn deal_with(console: &mut Console, view: &View, ally: Lord) -> Flow<Option<Decree>> {
    let menu = compose(console, view, sentence!("deal with ally"), &[Gap::Who(ally)]);
    console.screen.line(MESSAGE_ROW, NOTICE, &menu);
    console.screen.clear_rows(LAST_ROW, 1);
    loop {
        match console.key()? {
            Key::Escape | Key::Enter | Key::RightClick(..) => return Ok(None),
            Key::Char(b'B') => return Ok(Some(Decree::Parley(Some(Parley::Break(ally))))),
            Key::Char(b'T') => return trade(console, view, ally),
            key @ Key::Char(b'0'..=b'9') => {
                console.keyboard.put_back(key);
                return trade(console, view, ally);
            }
            _ => console.play(Tune::REFUSAL),
        }
    }
}

/// Asks what an ally is to be sent every turn. None leaves the sum as it is.
pub fn trade(console: &mut Console, view: &View, ally: Lord) -> Flow<Option<Decree>> {
    let others = view.lord().map(|lord| view.allies(lord).without(ally)).unwrap_or_default();
    let mut room = TRADE_CAP;
    for other in others {
        room = room.saturating_sub(view.standing_trade(other));
    }
    let question = say!("Ducats to send to {} each turn?", view.name(ally));
    let gaps = [Gap::Number(room), Gap::Number(view.standing_trade(ally))];
    let hint = compose(console, view, sentence!("trade hint"), &gaps);
    console.screen.line(LAST_ROW, PLAIN, &hint);
    while let Some(typed) = prompt::text(console, &question, DIGITS)? {
        let digits = typed.trim_ascii();
        if digits.is_empty() {
            break;
        }
        if !digits.iter().all(u8::is_ascii_digit) {
            prompt::complain(console, &say!("\"{}\" is not a whole number of ducats.", digits));
            continue;
        }
        let ducats = digits.iter().fold(0, |sum, digit| sum * 10 + u16::from(digit - b'0'));
        let lost = Count(ducats.saturating_sub(room).into(), "ducat");
        let others = if room < TRADE_CAP { "Other allies have the rest. " } else { "" };
        let warning = say!("{}All over {} is lost: {}. Send it anyway?", others, room, lost);
        if ducats <= room || prompt::confirm(console, &warning)? {
            return Ok(Some(Decree::Trade(ally, ducats)));
        }
    }
    Ok(None)
}
