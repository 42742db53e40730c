//! Offers of alliance and of yielding, and their answers.

use crate::rules::effects::context::Context;
use crate::rules::effects::pacts::{ally, depose, lapse_alliances, part};
use crate::rules::state::State;
use crate::rules::tables::YIELD_PAUSE;
use crate::rules::terms::{Fact, Lord};

pub fn offer(state: &mut State, by: Lord, to: Lord) {
    state.estates[by].has_parleyed = true;
    state.estates[to].suitors = state.estates[to].suitors.with(by);
    state.record(&Fact::Offered { by, to });
}

pub fn break_off(state: &mut State, by: Lord, with: Lord) {
    state.estates[by].has_parleyed = true;
    part(state, by, with);
    state.record(&Fact::Broke { by, with });
}

pub fn accept(state: &mut State, by: Lord, suitor: Lord) {
    ally(state, by, suitor);
    state.record(&Fact::Allied { by, suitor });
}

/// Offers to yield to the strongest other lord.
pub fn offer_to_yield(state: &mut State, lord: Lord) {
    state.estates[lord].yield_pause = YIELD_PAUSE;
    let others = state.living.without(lord);
    if let Some(victor) = others.max_by_key(|&other| state.estates[other].standing.points) {
        state.estates[victor].suppliants = state.estates[victor].suppliants.with(lord);
    }
}

pub fn accept_yield(state: &mut State, victor: Lord, suppliant: Lord) {
    depose(state, suppliant);
    state.record(&Fact::Yielded { lord: suppliant, to: victor });
    lapse_alliances(state);
}

/// Refuses whatever one lord offered another that he has not accepted.
pub fn refuse(context: &mut Context, by: Lord, other: Lord) {
    let estate = &mut context.state.estates[by];
    let (suitors, suppliants) = (estate.suitors, estate.suppliants);
    estate.suitors = suitors.without(other);
    estate.suppliants = suppliants.without(other);
    if suitors.has(other) {
        context.tell(Fact::Refused { by, suitor: other });
    }
    if suppliants.has(other) {
        context.tell(Fact::NoQuarter { by, suppliant: other });
    }
}
