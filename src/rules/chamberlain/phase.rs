//! The turn's end, once every lord has had his say.

use super::{figures, flankers, homage, parley, trade};
use crate::rules::effects::context::Context;
use crate::rules::effects::look::publish_standings;
use crate::rules::effects::story;
use crate::rules::query::economy::{budget, next_price_index, winning_fief};
use crate::rules::state::State;
use crate::rules::terms::{Fact, Lord, Phase};

/// Returns the phase that follows.
pub fn run(context: &mut Context) -> Phase {
    for lord in context.state.living {
        context.state.estates[lord].gifts.fill(0);
        for other in context.state.living {
            if context.state.answering_phase(lord) == Phase::Answers {
                parley::refuse(context, lord, other);
            }
            trade::deliver(context, other, lord);
        }
    }
    if context.state.setup.figures {
        figures::roll_for_guides(context);
        let passes = figures::roll_for_informers(context);
        flankers::bring_on(context, passes);
    }
    if context.state.variants.homage() {
        homage::do_homage(context);
    }
    context.state.map.close_ledger();
    for lord in context.state.living {
        produce(context, lord);
    }
    publish_standings(context.state);
    context.state.winner = winner(context.state);
    let is_concluded = story::conclude(context.state);
    if is_concluded || context.state.winner.is_some() || context.state.living.is_empty() {
        return Phase::Over;
    }
    value_ducat(context);
    Phase::Status
}

/// Pays a lord his production, less his upkeep.
fn produce(context: &mut Context, lord: Lord) {
    let budget = budget(context.state, lord);
    let accounts = &mut context.state.estates[lord].accounts;
    accounts.produced = budget.income();
    accounts.upkeep = budget.upkeep();
    let balance = accounts.balance();
    if balance < 0 {
        let ducats = u16::try_from(-balance).unwrap_or(u16::MAX);
        context.tell(Fact::InDebt { lord, ducats });
    }
}

fn value_ducat(context: &mut Context) {
    let index = next_price_index(context.state);
    let before = core::mem::replace(&mut context.state.price_index, index);
    if index > before {
        context.tell(Fact::Devalued { index });
    } else if index < before {
        context.tell(Fact::Revalued { index });
    }
}

/// Of the lords who qualify, the one with most land, then most points, then the earliest seat.
fn winner(state: &State) -> Option<Lord> {
    let alone = state.setup.lords > 1 && state.living.len() == 1;
    let target = winning_fief(state, state.turn);
    let mut winner = None;
    let mut best = (0, 0);
    for lord in state.living {
        let standing = &state.estates[lord].standing;
        let qualifies = state.plot.is_race()
            && standing.duke
            && (standing.chateau || !state.setup.urban())
            && standing.squares >= target
            && standing.ducats >= 0;
        let rank = (standing.squares, standing.points);
        if (alone || qualifies) && (winner.is_none() || rank > best) {
            winner = Some(lord);
            best = rank;
        }
    }
    winner
}
