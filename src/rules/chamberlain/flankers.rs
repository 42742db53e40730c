//! Flankers coming back onto the map.

use crate::rules::effects::claim::claim;
use crate::rules::effects::context::Context;
use crate::rules::effects::morale::test_morale;
use crate::rules::query::figures::{is_watched, rival_within_ban};
use crate::rules::query::movement::{is_allys, is_walled};
use crate::rules::state::{Flags, Id, State};
use crate::rules::tables::FLANKER_ARRIVES;
use crate::rules::terms::{Fact, Lord, MAX_LORDS, Order, Square};

/// A flanker whose way is shut comes back within this distance of where it set out.
const RETURN_REACH: u8 = 10;

/// Tests for each flanker. `passes` lets so many of each lord's in without a test.
pub fn bring_on(context: &mut Context, mut passes: [u8; MAX_LORDS]) {
    for id in context.state.ids() {
        let state = &mut *context.state;
        let piece = state.army[id];
        let (true, Order::Flank(goal)) = (piece.is_away(), piece.order) else { continue };
        state.army.unmark(id, Flags::JUST_LEFT);
        let landing = landing(state, piece.lord, goal, 1)
            .or_else(|| landing(state, piece.lord, piece.square, RETURN_REACH));
        let Some(square) = landing else { continue };
        if passes[piece.lord] > 0 {
            passes[piece.lord] -= 1;
        } else if piece.is(Flags::JUST_LEFT) || context.dice.ten() > FLANKER_ARRIVES {
            continue;
        }
        arrive(context, id, square);
    }
}

fn arrive(context: &mut Context, id: Id, square: Square) {
    context.state.army.unmark(id, Flags::AWAY);
    context.state.army.set_order(id, Order::Idle);
    context.state.put(id, square);
    let piece = context.state.army[id].seen();
    context.tell(Fact::FlankerArrived { piece });
    claim(context, id);
    if let Some(rival) = rival_within_ban(context.state, piece.lord, square) {
        test_morale(context, rival, square);
    }
}

/// The square nearest to `centre` on which a lord's flanker may appear.
fn landing(state: &State, lord: Lord, centre: Square, reach: u8) -> Option<Square> {
    for radius in 0..=reach {
        for square in state.grid().within(centre, radius) {
            let tile = state.map.tile(square);
            let shut = state.map.is_occupied(square)
                || tile.is_burning()
                || is_walled(lord, tile)
                || is_allys(state, lord, tile)
                || is_watched(state, lord, square);
            if !shut {
                return Some(square);
            }
        }
    }
    None
}
