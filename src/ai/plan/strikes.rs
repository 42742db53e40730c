//! Picking fights by the odds. All move at once, so the odds include finding the rival at home.

use crate::ai::assess::foes::Foe;
use crate::ai::assess::roster::Man;
use crate::ai::assess::situation::Situation;
use crate::ai::style::Weight;
use crate::rules::{Kind, View};

/// A percentage of a number.
fn chance(number: u8, percent: u8) -> u8 {
    (u16::from(number) * u16::from(percent) / 100) as u8
}

/// The chance in percent that a rival is still there after so many steps.
fn chance_to_find(foe: &Foe, steps: u8) -> u8 {
    // On the first step it is an even chance who moves first.
    if steps == 1 { 50 + foe.stays / 2 } else { foe.stays }
}

/// What an attack promises, in ducats.
fn promise(kind: Kind, foe: &Foe, steps: u8) -> i16 {
    let odds = kind.odds(foe.kind);
    // If it fails, neither piece does any work this turn.
    let gain = chance(foe.prize, odds).saturating_add(chance(foe.kind.upkeep(), 100 - odds));
    let loss = chance(kind.upkeep(), 100 - odds);
    let found = chance_to_find(foe, steps);
    i16::from(chance(gain, found)) - i16::from(chance(loss, found))
}

/// What an attack promises beyond the work that it interrupts, in quarters of a ducat.
fn gain(situation: &Situation, man: Man, foe: &Foe, steps: u8) -> i16 {
    /// A piece that fails is held where it stands, so a titled noble wants these odds.
    const SAFE_ODDS: u8 = 60;
    if man.is_titled() && man.kind.odds(foe.kind) < SAFE_ODDS {
        return 0;
    }
    let detour = i16::from(situation.weight(Weight::Restraint)) * i16::from(steps);
    4 * promise(man.kind, foe, steps) - detour
}

/// The rival beside a piece who promises most, if any promises enough.
pub fn neighbour(view: &View, situation: &Situation, man: Man) -> Option<usize> {
    let mut most = 0;
    let mut best = None;
    for (nth, foe) in situation.foes.all().iter().enumerate() {
        if situation.distance(man.at, foe.at) == 1 {
            let gain = gain(situation, man, foe, 1);
            if gain > most && situation.chart.worth(view.tile(foe.at)) >= 0 {
                most = gain;
                best = Some(nth);
            }
        }
    }
    best
}

/// The idle piece that has most to gain by walking to a rival, if any has.
pub fn attacker(view: &View, situation: &Situation, target: usize) -> Option<usize> {
    let foe = &situation.foes.all()[target];
    let could_pay = chance(foe.prize, foe.stays) > situation.weight(Weight::Restraint) / 2;
    if !could_pay || situation.chart.worth(view.tile(foe.at)) < 0 {
        return None;
    }
    let mut most = 0;
    let mut best = None;
    for (nth, &man) in situation.roster.men().iter().enumerate() {
        if !man.is_idle() || man.kind == Kind::Wizard {
            continue;
        }
        // A step beside the rival takes a point more.
        let steps = situation.distance(man.at, foe.at);
        if steps < man.kind.movement() {
            let gain = gain(situation, man, foe, steps);
            if gain > most {
                most = gain;
                best = Some(nth);
            }
        }
    }
    best
}

/// Takes a planned attack into account: the rival may be captured, or else held for the next.
pub fn count_on(foe: &mut Foe, kind: Kind, steps: u8) {
    let found = chance_to_find(foe, steps);
    let captures = chance(found, kind.odds(foe.kind));
    foe.prize -= chance(foe.prize, captures);
    if steps == 1 {
        let held = u16::from(found - captures) * 100 / u16::from(100 - captures);
        foe.stays += chance(100 - foe.stays, held as u8);
    }
}

/// The kind of piece to raise against a rival, if any would repay its price.
pub fn striker(situation: &Situation, foe: &Foe, steps: u8) -> Option<Kind> {
    let mut most = 0;
    let mut best = None;
    for kind in [Kind::Yeoman, Kind::Knight] {
        // A yeoman has other work afterwards, and a knight little.
        let waste = if kind == Kind::Yeoman { kind.cost() / 2 } else { kind.cost() };
        let gain = promise(kind, foe, steps) - i16::from(waste);
        let can_pay = situation.books.ducats >= situation.books.price(kind).cost;
        if gain > most && can_pay && steps < kind.movement() {
            most = gain;
            best = Some(kind);
        }
    }
    best
}
