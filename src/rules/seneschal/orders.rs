//! Giving a piece its order. Standing orders give it a new path each turn.

use crate::rules::effects::context::Observer;
use crate::rules::query::claiming::claiming_path;
use crate::rules::query::movement::{known_cost, quarry};
use crate::rules::query::route::route;
use crate::rules::query::sight::known_rivals_near;
use crate::rules::state::{Id, Piece, State, ids};
use crate::rules::terms::{Fact, Kind, Lord, Order, Path, Refusal, need};

/// A guard wakes for a rival this near.
const WATCH: u8 = 4;

/// Gives a piece its order, with the path that the order finds or else the one that is given.
pub fn instruct(state: &mut State, id: Id, order: Order, mut path: Path) -> Result<(), Refusal> {
    let piece = &state.army[id];
    match order {
        Order::GoTo(goal) => {
            path = route(state, piece, goal, &mut || false).path();
            need(!path.is_empty(), Refusal::NoWay)?;
        }
        Order::Claim => path = claiming_path(state, piece).ok_or(Refusal::NothingToClaim)?,
        Order::Idle | Order::Move | Order::Guard | Order::Ambush | Order::Flank(_) => {}
    }
    if piece.is_being_built() {
        path = Path::STAY;
    }
    state.army.set_order(id, order);
    state.army.set_path(id, path);
    state.army.set_rivals_near(id, rivals_to_heed(state, &state.army[id]));
    Ok(())
}

/// The rivals who are near enough to wake a piece. The one whom it is chasing is no news.
fn rivals_to_heed(state: &State, piece: &Piece) -> u8 {
    let Some(radius) = watch(piece) else { return 0 };
    let is_near = |&id: &Id| state.grid().distance(piece.square, state.army[id].square) <= radius;
    let chased = quarry(state, piece).filter(is_near).is_some();
    known_rivals_near(state, piece.lord, piece.square, radius) - u8::from(chased)
}

/// How near a new rival must be to make a piece break off its order, if one can.
fn watch(piece: &Piece) -> Option<u8> {
    let sight = piece.sight.max(piece.kind.sight());
    match piece.order {
        Order::Guard => Some(WATCH),
        Order::GoTo(_) => Some(sight),
        Order::Claim => matches!(piece.kind, Kind::Duke | Kind::Baron).then_some(sight),
        Order::Idle | Order::Move | Order::Ambush | Order::Flank(_) => None,
    }
}

/// Carries a lord's standing orders into a new turn.
pub fn resume(state: &mut State, lord: Lord, observer: &mut dyn Observer) {
    for id in ids(lord) {
        let before = state.army[id];
        let stands = matches!(before.order, Order::GoTo(_) | Order::Claim | Order::Guard);
        if !stands || before.is_shaken() {
            continue;
        }
        observer.pulse();
        let piece = before.seen();
        let fact = match instruct(state, id, before.order, Path::STAY) {
            Ok(()) if state.army[id].rivals_near > before.rivals_near => Fact::Alerted { piece },
            Ok(()) => continue,
            Err(_) => Fact::Finished { piece },
        };
        state.army.set_order(id, Order::Idle);
        state.army.set_path(id, Path::STAY);
        state.record(&fact);
    }
}

/// Finds a fresh path for a standing order. If there is none, the piece keeps the old one.
pub fn replan(state: &mut State, id: Id) {
    let piece = state.army[id];
    if !piece.is_shaken() {
        let _ = instruct(state, id, piece.order, piece.path);
    }
}

/// Plans again for pieces whose way a later order has blocked.
pub fn clear_ways(state: &mut State, lord: Lord, observer: &mut dyn Observer) {
    for id in ids(lord) {
        let piece = &state.army[id];
        if matches!(piece.order, Order::GoTo(_) | Order::Claim) && !has_way(state, piece) {
            observer.pulse();
            replan(state, id);
        }
    }
}

fn has_way(state: &State, piece: &Piece) -> bool {
    let mut at = piece.square;
    for direction in piece.path {
        let to = state.grid().step(at, direction);
        if known_cost(state, piece, at, to).is_none() {
            return false;
        }
        at = to;
    }
    !piece.path.is_empty() || piece.is_being_built()
}
