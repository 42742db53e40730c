//! Attacking rivals' pieces, with the army and with recruits raised for the purpose.

use super::march;
use super::turn::Turn;
use crate::ai::assess::chart::CONTESTED;
use crate::ai::plan::army;
use crate::ai::plan::sites::Camp;
use crate::ai::plan::strikes;
use crate::ai::plan::walk::Walk;
use crate::ai::style::{Abilities, Weight};
use crate::rules::Kind;

pub fn fight(turn: &mut Turn) {
    if !turn.situation.may(Abilities::ATTACK) {
        return;
    }
    // Neighbours go first: even a failed attack holds its target for those who come later.
    for nth in 0..turn.men() {
        attack_neighbour(turn, nth);
    }
    for target in 0..turn.situation.foes.all().len() {
        send_attackers(turn, target);
        raise_attackers(turn, target);
    }
}

/// Sends a piece at a rival beside it, and says whether it went.
pub fn attack_neighbour(turn: &mut Turn, nth: usize) -> bool {
    let man = turn.man(nth);
    let situation = &*turn.situation;
    if !man.is_idle() || man.kind == Kind::Wizard || !situation.chart.is_marked(man.at, CONTESTED) {
        return false;
    }
    situation.may(Abilities::ATTACK)
        && strikes::neighbour(&turn.view(), situation, man)
            .is_some_and(|target| attack(turn, nth, target))
}

/// Sends a piece at a rival, and says whether it can get there.
fn attack(turn: &mut Turn, nth: usize, target: usize) -> bool {
    let man = turn.man(nth);
    let mut walk = Walk::of(man);
    if !walk.reach(&turn.view(), turn.situation, turn.situation.foes.all()[target].at) {
        return false;
    }
    let steps = walk.ways().len() as u8;
    strikes::count_on(&mut turn.situation.foes.all_mut()[target], man.kind, steps);
    march::go_on(turn, nth, &mut walk);
    true
}

/// Sends pieces from farther off at a rival who is likely to stay where it is.
fn send_attackers(turn: &mut Turn, target: usize) {
    while let Some(nth) = strikes::attacker(&turn.view(), turn.situation, target)
        && attack(turn, nth, target)
    {}
}

/// A recruit can attack at once, so a noble near a rich prize raises some.
fn raise_attackers(turn: &mut Turn, target: usize) {
    let foe = turn.situation.foes.all()[target];
    let is_open = turn.situation.chart.worth(turn.view().tile(foe.at)) >= 0;
    if foe.prize < turn.situation.weight(Weight::Bounty) || !is_open {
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
            let foe = &turn.situation.foes.all()[target];
            let Some(kind) = strikes::striker(turn.situation, foe, steps) else { break };
            make_room(turn);
            if let Some(recruit) = turn.recruit(kind, site) {
                wanted -= 1;
                attack(turn, recruit, target);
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
