//! A go-to that is aimed at a rival follows him while he is in sight, and so does a claimer.

use super::march::{March, Progress};
use crate::rules::effects::context::Context;
use crate::rules::query::movement::{ends_way, known_cost, step_toward};
use crate::rules::query::sight::sees_now;
use crate::rules::state::{Flags, Id, NOBODY, State};
use crate::rules::terms::{Fact, Order, Path, Square};

/// Where a chaser's lord sees its quarry at this moment, if he does.
fn sighting(state: &State, id: Id, quarry: Id) -> Option<Square> {
    let quarry = &state.army[quarry];
    let in_sight = quarry.is_on_map()
        && !quarry.is_in_ambush()
        && sees_now(state, state.army[id].lord, quarry.square);
    in_sight.then_some(quarry.square)
}

/// Ends a piece's chase, and its move.
fn give_up(state: &mut State, march: &mut March, id: Id) {
    march.of(id).quarry = NOBODY;
    state.army.set_path(id, Path::STAY);
    if matches!(state.army[id].order, Order::GoTo(_)) {
        state.army.set_order(id, Order::Move);
    }
}

/// Whether a piece is still after its quarry. Any fight ends the chase, and so does his capture.
fn is_on(state: &mut State, march: &mut March, id: Id) -> bool {
    let quarry = march.of(id).quarry;
    if quarry == NOBODY {
        return false;
    }
    if !matches!(state.army[id].order, Order::GoTo(_) | Order::Claim) {
        march.of(id).quarry = NOBODY;
    } else if !state.army[quarry].is(Flags::ALIVE) {
        give_up(state, march, id);
    }
    march.of(id).quarry != NOBODY
}

/// Turns a chaser's next step toward its quarry, or toward where he was last seen.
pub fn steer(state: &mut State, march: &mut March, id: Id) {
    if !is_on(state, march, id) || march.of(id).left == 0 {
        return;
    }
    let Progress { quarry, last_seen: mut goal, .. } = *march.of(id);
    let has_moved = state.army[quarry].square != goal;
    // While he stands still, the way that was planned is the best.
    if has_moved && let Some(square) = sighting(state, id, quarry) {
        goal = square;
        march.of(id).last_seen = goal;
    } else if !state.army[id].path.is_empty() {
        return;
    }
    let piece = &state.army[id];
    let step = step_toward(state.grid(), piece.square, goal, &mut |to| {
        let shunned = ends_way(state, piece, to) || state.map.tile(to).is_burning();
        known_cost(state, piece, piece.square, to).filter(|_| to == goal || !shunned)
    });
    state.army.set_path(id, step.map_or(Path::STAY, |direction| Path::STAY.then(direction)));
}

/// When all movement is over, tells of a go-to's miss. The order stands only if the quarry is in sight.
pub fn end(context: &mut Context, march: &mut March, id: Id) {
    let state = &mut *context.state;
    if !is_on(state, march, id) || state.army[id].order == Order::Claim {
        return;
    }
    let quarry = march.of(id).quarry;
    let seen_at = sighting(state, id, quarry);
    state.army.set_order(id, seen_at.map_or(Order::Idle, Order::GoTo));
    let piece = state.army[id].seen();
    let quarry = state.army[quarry].party();
    context.tell(Fact::Missed { piece, quarry, follows: seen_at.is_some() });
}
