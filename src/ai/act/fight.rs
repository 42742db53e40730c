//! Attacking rivals' pieces, with the army and with recruits raised for the purpose.

use super::march;
use super::turn::Turn;
use crate::ai::assess::chart::CONTESTED;
use crate::ai::plan::army;
use crate::ai::plan::effort::CHASING;
use crate::ai::plan::sites::Camp;
use crate::ai::plan::strikes::{self, Approach, Strike};
use crate::ai::plan::walk::Walk;
use crate::ai::style::{Abilities, Weight};
use crate::rules::{Kind, Square};

pub fn fight(turn: &mut Turn) {
    if !turn.situation.may(Abilities::ATTACK) {
        return;
    }
    // Neighbours go first: even a failed attack holds its target for those who come later.
    for nth in 0..turn.men() {
        attack_neighbour(turn, nth);
    }
    for target in 0..turn.situation.foes.all().len() {
        while strikes::is_worth_a_detour(&turn.situation.foes.all()[target])
            && let Some((nth, strike)) = strikes::attacker(turn.situation, &turn.effort, target)
            && attack(turn, nth, &strike)
        {}
        raise_attackers(turn, target);
    }
}

/// Sends a piece at a rival beside it, and says whether it went.
pub fn attack_neighbour(turn: &mut Turn, nth: usize) -> bool {
    turn.situation.chart.is_marked(turn.man(nth).at, CONTESTED) && attack_within(turn, nth, 1)
}

/// Sends a piece at the best rival within reach, and says whether it went.
pub fn attack_within(turn: &mut Turn, nth: usize, reach: u8) -> bool {
    let man = turn.man(nth);
    man.is_idle()
        && turn.situation.may(Abilities::ATTACK)
        && strikes::best_for(turn.situation, &turn.effort, man, reach)
            .is_some_and(|strike| attack(turn, nth, &strike))
}

/// Gives the order for a strike, and says whether the piece can get there.
fn attack(turn: &mut Turn, nth: usize, strike: &Strike) -> bool {
    let man = turn.man(nth);
    let at = turn.situation.foes.all()[strike.target].at;
    let mut walk = Walk::of(man);
    if !walk.reach(&turn.view(), turn.situation, at) {
        return false;
    }
    let steps = walk.ways().len() as u8;
    strikes::count_on(&mut turn.situation.foes.all_mut()[strike.target], man.kind, strike, steps);
    if strike.approach == Approach::Lunge || !chase(turn, nth, at) {
        march::go_on(turn, nth, &mut walk);
    }
    true
}

/// Sets a piece aside to follow the rival on a square, unless too many have been.
fn chase(turn: &mut Turn, nth: usize, rival: Square) -> bool {
    let man = turn.man(nth);
    let Some(free) = turn.chases.iter_mut().find(|chase| chase.is_none()) else { return false };
    *free = Some((man.at, rival));
    turn.spend(man.kind, CHASING);
    turn.situation.roster.occupy(nth);
    true
}

/// A recruit can attack at once, so a noble near a rich prize raises some.
fn raise_attackers(turn: &mut Turn, target: usize) {
    let foe = turn.situation.foes.all()[target];
    if foe.prize < turn.situation.weight(Weight::Bounty) {
        return;
    }
    let mut wanted = turn.situation.weight(Weight::Strikers);
    for nth in 0..turn.men() {
        let noble = turn.man(nth);
        if !noble.can_recruit()
            || turn.situation.distance(noble.at, foe.at) > Kind::Knight.movement()
        {
            continue;
        }
        let mut camp = Camp::of(noble, foe.at);
        while wanted > 0
            && let Some(site) = camp.site(&turn.view(), turn.situation, true)
        {
            let steps = turn.situation.distance(site, foe.at);
            let Some(kind) = strikes::striker(&turn.view(), turn.situation, target, steps) else {
                break;
            };
            make_room(turn);
            if let Some(recruit) = turn.recruit(kind, site) {
                wanted -= 1;
                attack_within(turn, recruit, steps);
            }
        }
    }
}

/// In a full army, dismisses the commoner who has least to do.
pub fn make_room(turn: &mut Turn) {
    if turn.situation.roster.room() == 0
        && let Some(nth) = army::least_use(turn.situation, Abilities::COMMONERS)
    {
        turn.dismiss(nth);
    }
}
