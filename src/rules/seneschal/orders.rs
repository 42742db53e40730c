//! Giving a piece its order. Standing orders give it a new path each turn.

use crate::rules::effects::context::Observer;
use crate::rules::query::claiming::{FEARED_WITHIN, claiming_path};
use crate::rules::query::movement::{known_cost, quarry};
use crate::rules::query::route::route;
use crate::rules::query::sight::known_rivals_near;
use crate::rules::state::{Id, Piece, State, ids};
use crate::rules::terms::{Fact, Kind, Lord, Obstacles, Order, Path, Refusal, need};

/// A guard wakes for a rival this near.
const WATCH: u8 = 4;

/// How a standing order comes by its path.
pub enum Planning<'a> {
    /// By a search, during which the observer is given his pulse.
    Search(&'a mut dyn Observer),
    /// It is the one that the same order found before, as when orders are given again for an undo.
    Recall(Path),
}

/// The path that an order finds for a piece. An order that does not seek one keeps `given`.
fn plan(
    state: &State,
    piece: &Piece,
    order: Order,
    given: Path,
    planning: Planning,
) -> Result<Path, Refusal> {
    let observer = match planning {
        Planning::Search(observer) => observer,
        Planning::Recall(path) => return Ok(path),
    };
    let never_stop = &mut || {
        observer.pulse();
        false
    };
    match order {
        Order::GoTo(goal) => {
            let path = route(state, piece, goal, never_stop).path();
            need(!path.is_empty(), Refusal::NoWay)?;
            Ok(path)
        }
        Order::Claim => claiming_path(state, piece, never_stop).ok_or(Refusal::NothingToClaim),
        Order::Idle | Order::Move | Order::Guard | Order::Ambush | Order::Flank(_) => Ok(given),
    }
}

/// Gives a piece an order, with the path that the order finds.
pub fn instruct(
    state: &mut State,
    id: Id,
    order: Order,
    planning: Planning,
) -> Result<(), Refusal> {
    let path = plan(state, &state.army[id], order, Path::STAY, planning)?;
    assign(state, id, order, path);
    Ok(())
}

/// Gives a piece an order and its path.
pub fn assign(state: &mut State, id: Id, order: Order, path: Path) {
    state.army.set_order(id, order);
    state.army.set_path(id, if state.army[id].is_being_built() { Path::STAY } else { path });
    state.army.set_rivals_near(id, rivals_to_heed(state, &state.army[id]));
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
        let fact = match instruct(state, id, before.order, Planning::Search(observer)) {
            Ok(()) if state.army[id].rivals_near > before.rivals_near => Fact::Alerted { piece },
            Ok(()) if before.order != Order::Claim || has_steps(&state.army[id]) => continue,
            // A claimer with no step to take is kept from the land by rivals, or by friends.
            Ok(()) if known_rivals_near(state, lord, piece.square, FEARED_WITHIN + 1) > 0 => {
                Fact::Alerted { piece }
            }
            Ok(()) => Fact::Blocked { piece, by: Obstacles::PIECES },
            Err(_) => Fact::Finished { piece },
        };
        state.army.set_order(id, Order::Idle);
        state.army.set_path(id, Path::STAY);
        state.record(&fact);
    }
}

/// Finds a fresh path for a standing order. If there is none, the piece keeps the old one.
pub fn replan(state: &mut State, id: Id, planning: Planning) {
    let piece = state.army[id];
    if !piece.is_shaken() {
        let found = plan(state, &piece, piece.order, piece.path, planning);
        assign(state, id, piece.order, found.unwrap_or(piece.path));
    }
}

/// Plans again for pieces whose way a later order has blocked.
pub fn clear_ways(state: &mut State, lord: Lord, observer: &mut dyn Observer) {
    for id in ids(lord) {
        let piece = &state.army[id];
        if matches!(piece.order, Order::GoTo(_) | Order::Claim) && !has_way(state, piece) {
            observer.pulse();
            replan(state, id, Planning::Search(observer));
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
    has_steps(piece)
}

/// A tower that is being built needs none yet.
fn has_steps(piece: &Piece) -> bool {
    !piece.path.is_empty() || piece.is_being_built()
}
