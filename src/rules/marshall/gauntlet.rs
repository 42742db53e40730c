//! What a piece meets on entering a square: fire, arrows and ambushes.

use super::battle::{attack, shoot};
use super::march::March;
use crate::rules::effects::claim::claim;
use crate::rules::effects::context::Context;
use crate::rules::effects::morale::test_morale;
use crate::rules::query::economy::price;
use crate::rules::query::movement::{Access, access};
use crate::rules::state::{Flags, Id};
use crate::rules::tables::FIRE_TOLL;
use crate::rules::terms::{Fact, Kind, Order, Square};

/// How a piece came to its square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Marching,
    /// Out of an ambush, which sets off no other.
    Springing,
}

/// Moves a piece onto a free square next to it.
pub fn enter(context: &mut Context, march: &mut March, id: Id, to: Square) {
    context.state.lift(id);
    context.state.put(id, to);
    claim(context, id);
    let state = &mut *context.state;
    if state.map.tile(to).is_burning() {
        let piece = state.army[id].seen();
        let toll = price(state, FIRE_TOLL);
        state.estates[piece.lord].accounts.tolls += toll;
        march.fan(to);
        context.tell(Fact::Toll { piece, ducats: toll as u16 });
    }
}

/// What rivals do to a piece that has stepped next to them.
pub fn run_gauntlet(
    context: &mut Context,
    march: &mut March,
    id: Id,
    neighbours: &[Id],
    arrival: Arrival,
) {
    for &other in neighbours {
        let army = &context.state.army;
        if !army[id].is_on_map() || !context.state.rivals(army[id].lord).has(army[other].lord) {
            continue;
        }
        if arrival == Arrival::Marching && army[other].is_in_ambush() {
            spring_ambush(context, march, other, id);
        }
        let army = &context.state.army;
        if army[other].kind == Kind::Archer && !army[other].is_in_ambush() && army[id].is_on_map() {
            shoot(context, march, other, id);
        }
    }
}

fn spring_ambush(context: &mut Context, march: &mut March, id: Id, victim: Id) {
    context.state.army.set_order(id, Order::Idle);
    let piece = context.state.army[id];
    let defender = context.state.army[victim].seen();
    context.tell(Fact::AmbushSprung { attacker: piece.party(), defender });
    test_morale(context, victim, piece.square);
    let tile = context.state.map.tile(defender.square);
    let open = access(context.state, &piece, piece.square, tile) == Access::Open;
    // It strikes while still hidden, for the surprise.
    let won = open && attack(context, march, id, victim);
    context.state.army.unmark(id, Flags::HIDDEN);
    if won {
        enter(context, march, id, defender.square);
        let neighbours = context.state.neighbours(piece.lord, defender.square);
        run_gauntlet(context, march, id, neighbours.ids(), Arrival::Springing);
    }
}
