//! Picking fights by the odds. All move at once, so the odds include catching the rival.

use super::effort::{CHASING, Effort};
use crate::ai::assess::foes::Foe;
use crate::ai::assess::regions::{Place, WHOLE};
use crate::ai::assess::roster::Man;
use crate::ai::assess::situation::Situation;
use crate::ai::style::Weight;
use crate::rules::{Kind, View};

/// The chance in percent of running down a rival who moves, by the movement that the chaser has to
/// spare once he has made up the distance and half of the rival's move. It begins at 2 short.
const CATCHES: [u8; 8] = [5, 12, 25, 40, 55, 68, 78, 85];

/// A noble works on vacant land. With none, his time is worth as much as with so much.
const NOBLES_LEISURE: u8 = 8;
/// A rival worth so many ducats is chased even when time is short.
const GREAT_PRIZE: u8 = 120;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Approach {
    /// Walks onto the rival's square, and goes on to claim land whether he is there or not.
    Lunge,
    /// Follows him wherever he goes, and does nothing else.
    Chase,
}

#[derive(Clone, Copy)]
pub struct Strike {
    /// Which of the foes it is aimed at.
    pub target: usize,
    pub approach: Approach,
    /// The chance in percent that it comes to blows.
    found: u8,
    /// What it promises beyond the work that it interrupts, in quarters of a ducat.
    gain: i16,
}

/// A percentage of a number.
fn chance(number: u8, percent: u8) -> u8 {
    (u16::from(number) * u16::from(percent) / 100) as u8
}

/// The chance in percent that a rival is still there after so many steps.
fn chance_to_find(foe: &Foe, steps: u8) -> u8 {
    // On the first step it is an even chance who moves first.
    if steps == 1 { 50 + foe.stays / 2 } else { foe.stays }
}

fn chance_to_catch(kind: Kind, foe: &Foe, steps: u8) -> u8 {
    let spare = (kind.movement() + 2).saturating_sub(steps + foe.kind.movement() / 2);
    let at_home = chance_to_find(foe, steps);
    at_home + chance(100 - at_home, CATCHES[usize::from(spare).min(CATCHES.len() - 1)])
}

/// What coming to blows promises, in quarters of a ducat, given its chance.
fn promise(kind: Kind, foe: &Foe, found: u8) -> i16 {
    let odds = kind.odds(foe.kind);
    // If it fails, neither piece does any more work this turn.
    let gain = chance(foe.prize, odds).saturating_add(chance(foe.kind.upkeep(), 100 - odds));
    let loss = chance(kind.upkeep(), 100 - odds) / 2;
    (u16::from(gain.saturating_sub(loss)) * u16::from(found) / 25) as i16
}

/// The better way for a piece to attack a rival so many steps away, if either pays.
fn weigh(
    situation: &Situation,
    effort: &Effort,
    man: Man,
    target: usize,
    steps: u8,
) -> Option<Strike> {
    /// A piece that fails is held where it stands, so a titled noble wants these odds.
    const SAFE_ODDS: u8 = 60;
    let foe = &situation.foes.all()[target];
    // A step beside the rival takes a point more.
    let is_too_far = steps >= man.kind.movement();
    if is_too_far
        || man.kind == Kind::Wizard
        || man.is_titled() && man.kind.odds(foe.kind) < SAFE_ODDS
    {
        return None;
    }
    let mut step_worth = i16::from(situation.weight(Weight::Restraint));
    if man.kind.is_noble() {
        let vacant = situation.regions.at(Place::of(man.at)).vacant;
        step_worth = step_worth * i16::from(vacant + NOBLES_LEISURE) / i16::from(WHOLE);
    }
    let found = chance_to_find(foe, steps);
    let gain = promise(man.kind, foe, found) - step_worth * i16::from(steps);
    let mut strike = Strike { target, approach: Approach::Lunge, found, gain };
    let has_time = effort.can_spare(CHASING) || foe.prize >= GREAT_PRIZE;
    let has_the_wit = situation.weight(Weight::Strikers) > 0;
    if has_time && has_the_wit && !foe.is_sheltered && !situation.is_indispensable(man) {
        let found = chance_to_catch(man.kind, foe, steps);
        let mut lost = step_worth * i16::from(man.kind.movement());
        if man.kind.is_commoner() {
            // It is also led away from its work.
            lost += lost / 2;
        }
        let gain = promise(man.kind, foe, found) - lost;
        if gain > strike.gain {
            strike = Strike { target, approach: Approach::Chase, found, gain };
        }
    }
    (strike.gain > 0).then_some(strike)
}

/// The best attack that a piece has on the rivals within reach, if any pays.
pub fn best_for(situation: &Situation, effort: &Effort, man: Man, reach: u8) -> Option<Strike> {
    let mut best: Option<Strike> = None;
    for (target, foe) in situation.foes.all().iter().enumerate() {
        if let Some(steps) = situation.grid.distance_within(man.at, foe.at, reach)
            && let Some(strike) = weigh(situation, effort, man, target, steps)
            && best.is_none_or(|best| strike.gain > best.gain)
        {
            best = Some(strike);
        }
    }
    best
}

/// Whether a rival is rich enough, or still enough, to draw pieces from their work.
pub fn is_worth_a_detour(foe: &Foe) -> bool {
    foe.prize >= 30 || foe.prize >= 12 && foe.stays >= 60
}

/// The idle piece that has most to gain by attacking a rival, if any has.
pub fn attacker(situation: &Situation, effort: &Effort, target: usize) -> Option<(usize, Strike)> {
    let at = situation.foes.all()[target].at;
    let mut best: Option<(usize, Strike)> = None;
    for (nth, &man) in situation.roster.men().iter().enumerate() {
        if man.is_idle()
            && let Some(steps) = situation.grid.distance_within(man.at, at, man.kind.movement() - 1)
            && let Some(strike) = weigh(situation, effort, man, target, steps)
            && best.is_none_or(|(_, best)| strike.gain > best.gain)
        {
            best = Some((nth, strike));
        }
    }
    best
}

/// Takes a planned attack into account: the rival may be captured, or else held for the next.
pub fn count_on(foe: &mut Foe, kind: Kind, strike: &Strike, steps: u8) {
    let captures = chance(strike.found, kind.odds(foe.kind));
    foe.prize -= chance(foe.prize, captures);
    if steps == 1 {
        let held = u16::from(strike.found - captures) * 100 / u16::from(100 - captures);
        foe.stays += chance(100 - foe.stays, held as u8);
    }
}

/// The kind of piece to raise against a rival so many steps off, if any would repay its price.
pub fn striker(view: &View, situation: &Situation, target: usize, steps: u8) -> Option<Kind> {
    let foe = &situation.foes.all()[target];
    let mut most = 0;
    let mut best = None;
    for &kind in &[Kind::Yeoman, Kind::Knight] {
        let price = situation.books.price(kind);
        if steps >= kind.movement() || view.ducats() < price.cost.into() {
            continue;
        }
        // A yeoman has other work afterwards, and a knight little.
        let waste = if kind == Kind::Yeoman { price.cost / 2 } else { price.cost + price.upkeep };
        let gain = promise(kind, foe, chance_to_catch(kind, foe, steps)) - 4 * waste;
        if gain > most {
            most = gain;
            best = Some(kind);
        }
    }
    best
}
