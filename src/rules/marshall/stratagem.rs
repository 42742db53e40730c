//! Laying ambushes and sending off flankers, which come with the special figures.

use crate::rules::effects::context::Context;
use crate::rules::query::figures::{gives_cover, is_watched, rival_within_ban};
use crate::rules::state::{Flags, Id, State};
use crate::rules::tables::WIZARD_OBEYS;
use crate::rules::terms::{Fact, Kind, Lord, Order, Square};

fn is_banned(state: &State, lord: Lord, square: Square) -> bool {
    rival_within_ban(state, lord, square).is_some() || is_watched(state, lord, square)
}

/// Ends a piece's ambush or its order to flank, and tells its lord why.
fn foil(context: &mut Context, id: Id, why: Fact) {
    context.state.army.unmark(id, Flags::HIDDEN);
    context.state.army.set_order(id, Order::Idle);
    context.tell(why);
}

/// Lays the ambushes and sends off the flankers, before anything moves.
pub fn lay(context: &mut Context, roster: &[Id]) {
    for &id in roster {
        match context.state.army[id].order {
            Order::Ambush => lay_ambush(context, id),
            Order::Flank(goal) => set_out(context, id, goal),
            Order::Idle | Order::Move | Order::GoTo(_) | Order::Claim | Order::Guard => {
                context.state.army.unmark(id, Flags::HIDDEN);
            }
        }
    }
    // Only now, so that no flanker's going lifts the ban on another order.
    for &id in roster {
        if context.state.army[id].is(Flags::JUST_LEFT) {
            context.state.lift(id);
            context.state.army.mark(id, Flags::AWAY);
        }
    }
}

fn lay_ambush(context: &mut Context, id: Id) {
    let state = &mut *context.state;
    let piece = state.army[id].seen();
    // Rivals who come near do not spoil an ambush that is laid already.
    let allowed = state.army[id].is_in_ambush() || !is_banned(state, piece.lord, piece.square);
    if allowed && gives_cover(state, piece.square) {
        state.army.mark(id, Flags::HIDDEN);
    } else {
        foil(context, id, Fact::AmbushFailed { piece });
    }
}

fn set_out(context: &mut Context, id: Id, goal: Square) {
    let piece = context.state.army[id].seen();
    context.state.army.unmark(id, Flags::HIDDEN);
    if is_banned(context.state, piece.lord, goal) {
        foil(context, id, Fact::FlankFailed { piece });
    } else if piece.kind == Kind::Wizard && !context.dice.chance(WIZARD_OBEYS) {
        foil(context, id, Fact::Wilful { piece });
    } else {
        context.state.army.mark(id, Flags::JUST_LEFT);
    }
}

/// Ends an ambush whose wood has burnt.
pub fn check_cover(context: &mut Context, id: Id) {
    let piece = &context.state.army[id];
    if piece.is_in_ambush() && !gives_cover(context.state, piece.square) {
        foil(context, id, Fact::AmbushFailed { piece: piece.seen() });
    }
}
