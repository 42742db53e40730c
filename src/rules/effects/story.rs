//! A scenario's events, and its end.

use super::pacts;
use crate::rules::query::check::max_allies;
use crate::rules::query::goals::{holds, verdict};
use crate::rules::query::movement::{is_allys, is_walled};
use crate::rules::state::{Accounts, Act, Clause, Link, Origin, State, Status, Verb};
use crate::rules::tables::PRICE_RANGE;
use crate::rules::terms::{Kind, Lord, Square, Terrain};

/// Reinforcements come this near their square, or not at all.
const MUSTER_RADIUS: u8 = 5;

/// Brings about the events of a turn that is beginning, in their order.
pub fn unfold(state: &mut State) {
    let mut is_due = false;
    for at in 0..state.plot.clauses().len() {
        let clause = state.plot.clauses()[at];
        if clause.link.opens() {
            let may_come = clause.link == Link::Whenever
                || clause.link == Link::When && clause.status == Status::Waiting;
            is_due = may_come && holds(state, at);
        }
        if is_due {
            state.plot.set_status(at, Status::Fresh);
            perform(state, &clause);
        } else if clause.status == Status::Fresh {
            state.plot.set_status(at, Status::Past);
        }
    }
}

/// Carries out an act, as far as the rules can bear it. Any other clause does nothing.
pub fn perform(state: &mut State, clause: &Clause) {
    let Clause { verb: Verb::Do(act), lord, amount, area, .. } = *clause else { return };
    let is_living = state.living.has(lord);
    let others = clause.lords().and(state.living);
    match act {
        Act::Prices => {
            state.price_index = amount.clamp(PRICE_RANGE.0.into(), PRICE_RANGE.1.into()) as u8;
        }
        Act::Fire => area.each(&mut |square| {
            let terrain = state.map.tile(square).terrain();
            if terrain == Terrain::Forest || terrain.is_settlement() {
                state.ignite(square);
            }
        }),
        _ if !is_living => {}
        Act::Add => reinforce(state, clause),
        Act::Grant => area.each(&mut |square| grant(state, lord, square)),
        Act::Ducats => state.estates[lord].accounts = Accounts::opening(amount.into()),
        Act::Pay => state.estates[lord].accounts.opening += i32::from(amount),
        Act::Ally => {
            for other in others {
                if has_room(state, lord) && has_room(state, other) {
                    pacts::ally(state, lord, other);
                }
            }
        }
        Act::Break => {
            for other in others {
                pacts::part(state, lord, other);
            }
        }
        // The computer lords look for it among the clauses that have come about.
        Act::Favour => {}
    }
}

fn has_room(state: &State, lord: Lord) -> bool {
    state.estates[lord].allies.len() < max_allies(state)
}

/// A second chateau becomes a town, as when it is stormed.
fn grant(state: &mut State, lord: Lord, square: Square) {
    let mut tile = state.map.tile(square);
    let has_other = state.map.chateau(lord).is_some_and(|chateau| chateau != square);
    if tile.terrain() == Terrain::Chateau && has_other {
        tile = tile.with_terrain(Terrain::Town);
    }
    state.map.set(square, tile.with_owner(Some(lord)));
}

fn reinforce(state: &mut State, clause: &Clause) {
    let lord = clause.lord;
    let Some(&kind) = Kind::ALL.get(clause.set.trailing_zeros() as usize) else { return };
    let mut left = clause.amount;
    for radius in 0..=MUSTER_RADIUS {
        for square in state.grid().within(clause.area.first, radius) {
            if left == 0 {
                return;
            }
            let tile = state.map.tile(square);
            let is_shut = is_walled(lord, tile) || is_allys(state, lord, tile) || tile.is_burning();
            if !is_shut && !state.map.is_occupied(square) {
                state.enlist(lord, kind, square);
                left -= 1;
            }
        }
    }
}

/// Ends the game if a goal decides it, and says whether one has.
pub fn conclude(state: &mut State) -> bool {
    if state.plot.origin == Origin::Ordinary {
        return false;
    }
    let hero = Lord::First;
    let is_living = state.living.has(hero);
    let is_won = |at: usize| state.plot.clauses()[at].link == Link::Win;
    let verdict = verdict(state).filter(|&at| is_living || !is_won(at));
    if verdict.is_none() && (is_living || !state.plot.has(Link::Win)) {
        return false;
    }
    if verdict.is_some_and(is_won) {
        state.winner = Some(hero);
    } else {
        state.winner = None;
        let mut most = 0;
        for lord in state.rivals(hero).and(state.living) {
            if state.map.fief(lord) >= most {
                most = state.map.fief(lord);
                state.winner = Some(lord);
            }
        }
    }
    if let Some(at) = verdict {
        state.plot.set_status(at, Status::Fresh);
    }
    true
}
