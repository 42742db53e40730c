//! The test of a piece's nerve when an ambush or a flanker appears.

use super::context::Context;
use crate::rules::query::figures::nearest_informer;
use crate::rules::state::{Flags, Id};
use crate::rules::tables::{COMMON_MORALE, NOBLE_MORALE, TRAITOR_PENALTY};
use crate::rules::terms::{Fact, Lords, Path, Square};

/// Tests a piece against a rival who appears on a square. If it fails, the piece stops.
pub fn test_morale(context: &mut Context, id: Id, square: Square) {
    let state = &mut *context.state;
    let piece = state.army[id].seen();
    let informer = nearest_informer(state, Lords::NONE.with(piece.lord), square);
    let nerve = if piece.kind.is_noble() { NOBLE_MORALE } else { COMMON_MORALE };
    let penalty = if state.estates[piece.lord].betrayed { TRAITOR_PENALTY } else { 0 };
    let fact = if informer <= state.grid().distance(piece.square, square) {
        Fact::Forewarned { piece }
    } else if context.dice.ten() + penalty <= nerve {
        Fact::Steady { piece }
    } else {
        state.army.mark(id, Flags::SHAKEN);
        state.army.set_path(id, Path::STAY);
        Fact::Shaken { piece }
    };
    context.tell(fact);
}
