//! The checks of the commands that pass between lords.

use crate::rules::state::State;
use crate::rules::tables::ALLIANCE_PURSE;
use crate::rules::terms::Refusal::*;
use crate::rules::terms::{Lord, Refusal, need};

/// The most allies that one lord may have.
pub fn max_allies(state: &State) -> u8 {
    if state.setup.alliances() { state.living.len().saturating_sub(2) } else { 0 }
}

pub fn offer(state: &State, lord: Lord, other: Lord) -> Result<(), Refusal> {
    need(!state.estates[lord].has_parleyed, ParleyedAlready)?;
    may_ally(state, lord, other)
}

pub fn accept(state: &State, lord: Lord, suitor: Lord) -> Result<(), Refusal> {
    need(state.estates[lord].suitors.has(suitor), NoOffer)?;
    may_ally(state, lord, suitor)
}

fn may_ally(state: &State, lord: Lord, other: Lord) -> Result<(), Refusal> {
    has_room(state, lord, other)?;
    for party in [lord, other] {
        need(state.ducats(party) > ALLIANCE_PURSE, TooPoorToAlly(party))?;
    }
    Ok(())
}

/// What an alliance needs besides money, which during orders is a secret and may yet change.
pub fn has_room(state: &State, lord: Lord, other: Lord) -> Result<(), Refusal> {
    need(state.living.without(lord).has(other), NoSuchLord)?;
    need(!state.estates[lord].allies.has(other), AlliedAlready)?;
    for party in [lord, other] {
        need(state.estates[party].allies.len() < max_allies(state), TooManyAllies(party))?;
    }
    Ok(())
}

pub fn break_off(state: &State, lord: Lord, ally: Lord) -> Result<(), Refusal> {
    need(!state.estates[lord].has_parleyed, ParleyedAlready)?;
    need(state.living.without(lord).has(ally), NoSuchLord)?;
    need(state.estates[lord].allies.has(ally), NotAllied)
}

pub fn offer_to_yield(state: &State, lord: Lord) -> Result<(), Refusal> {
    // A computer lord despairs by the race for land, which a scenario's goals replace.
    let may_yield = state.setup.seats[lord].human || state.plot.is_race();
    need(state.living.len() > 1 && may_yield, NobodyToYieldTo)?;
    need(state.estates[lord].yield_pause == 0, YieldedLately)
}

pub fn accept_yield(state: &State, lord: Lord, suppliant: Lord) -> Result<(), Refusal> {
    need(state.estates[lord].suppliants.has(suppliant), NoOffer)
}

/// What changing the sum for an ally takes from the treasury, or gives back to it.
pub fn send(state: &State, lord: Lord, ally: Lord, ducats: u16) -> Result<i32, Refusal> {
    need(state.estates[lord].allies.has(ally), NotAllied)?;
    Ok(i32::from(ducats) - i32::from(state.estates[lord].sending[ally]))
}
