//! Alliances as a shield: a bot befriends the strong, and leaves whoever is about to win.

use crate::bots::character::{Character, Leaning::*};
use crate::bots::hand::Hand;
use crate::bots::outlook::progress;
use fire_and_sword::rules::{Command, Lord};

/// It sends an ally something on every so many turns, even if he has sent nothing.
const GOODWILL: u16 = 4;

fn is_menace(hand: &Hand, character: &Character, other: Lord) -> bool {
    let view = hand.view();
    view.fief(other) > view.fief(hand.lord())
        && progress(&view, other) >= character.hundredths(Treachery)
}

fn is_welcome(hand: &Hand, character: &Character, other: Lord) -> bool {
    hand.view().allies(hand.lord()).len() < character[Allies] && !is_menace(hand, character, other)
}

pub fn propose(hand: &mut Hand, character: &Character) {
    let view = hand.view();
    if let Some(ally) = view.allies(hand.lord()).find(|&ally| is_menace(hand, character, ally)) {
        hand.give(Command::Break(ally));
        return;
    }
    let is_eligible =
        |&other: &Lord| is_welcome(hand, character, other) && hand.may(Command::Offer(other));
    let eligible: Vec<Lord> = view.rivals(hand.lord()).filter(is_eligible).collect();
    // It asks each in turn, so that one who always refuses does not keep it from the rest.
    if let Some(&other) = eligible.get(usize::from(view.turn()) % eligible.len().max(1)) {
        hand.give(Command::Offer(other));
    }
}

pub fn answer(hand: &mut Hand, character: &Character) {
    for suppliant in hand.view().suppliants() {
        hand.give(Command::AcceptYield(suppliant));
    }
    for suitor in hand.view().suitors() {
        if is_welcome(hand, character, suitor) {
            hand.give(Command::Accept(suitor));
        }
    }
}

pub fn trade(hand: &mut Hand, character: &Character) {
    for ally in hand.view().allies(hand.lord()) {
        let view = hand.view();
        let is_owed = view.gift_from(ally) > 0 || view.turn().is_multiple_of(GOODWILL);
        let part = character[Gift] / view.allies(hand.lord()).len();
        let ducats = view.ducats().min(part.into());
        if is_owed && ducats > 0 {
            hand.give(Command::Send(ally, ducats as u16));
        }
    }
}
