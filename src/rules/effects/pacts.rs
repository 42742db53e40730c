//! Making and ending alliances, and a lord's leaving the game.

use crate::rules::query::check::max_allies;
use crate::rules::state::{Accounts, State, ids};
use crate::rules::terms::{Fact, Lord, Lords};

pub fn ally(state: &mut State, one: Lord, other: Lord) {
    state.pacts = state.pacts.saturating_add(1);
    for (lord, friend) in [(one, other), (other, one)] {
        let estate = &mut state.estates[lord];
        estate.allies = estate.allies.with(friend);
        estate.suitors = estate.suitors.without(friend);
        estate.pacts[friend] = state.pacts;
    }
    // Only rivals' figures cancel.
    state.match_figures();
}

/// Ends any alliance between two lords, and any offer of one.
pub fn part(state: &mut State, one: Lord, other: Lord) {
    for (lord, friend) in [(one, other), (other, one)] {
        let estate = &mut state.estates[lord];
        estate.allies = estate.allies.without(friend);
        estate.suitors = estate.suitors.without(friend);
        estate.pacts[friend] = 0;
        estate.standing_trade[friend] = 0;
    }
    state.match_figures();
}

/// Ends the newest alliances of lords who have more than the living allow.
pub fn lapse_alliances(state: &mut State) {
    while let Some((lord, ally)) = newest_over_limit(state) {
        part(state, lord, ally);
        state.record(&Fact::Lapsed { lord, ally });
    }
}

fn newest_over_limit(state: &State) -> Option<(Lord, Lord)> {
    let mut newest = None;
    let mut serial = 0;
    for lord in state.living {
        let estate = &state.estates[lord];
        if estate.allies.len() <= max_allies(state) {
            continue;
        }
        for ally in estate.allies {
            if newest.is_none() || estate.pacts[ally] > serial {
                newest = Some((lord, ally));
                serial = estate.pacts[ally];
            }
        }
    }
    newest
}

/// Puts a lord out: his pieces go, and his land and buildings fall vacant.
pub fn depose(state: &mut State, lord: Lord) {
    state.living = state.living.without(lord);
    for id in ids(lord) {
        state.discharge(id);
    }
    let mut index = 0;
    while let Some(square) = state.map.next_held(&mut index, lord, None) {
        state.map.set_owner(square, None);
    }
    for other in state.seated() {
        part(state, lord, other);
        state.estates[other].suppliants = state.estates[other].suppliants.without(lord);
    }
    state.estates[lord].suppliants = Lords::NONE;
    state.estates[lord].parley = None;
    state.estates[lord].accounts = Accounts::opening(0);
    state.retain_figures(&|_, figure| figure.lord != lord);
}
