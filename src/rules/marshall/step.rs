//! One step of one piece.

use super::battle::{attack, besiege};
use super::gauntlet::{Arrival, enter, run_gauntlet};
use super::march::March;
use crate::rules::effects::context::Context;
use crate::rules::query::movement::{Access, Zones, access, footing, hindrance, is_allys};
use crate::rules::state::Id;
use crate::rules::terms::{Fact, Kind, Obstacles, Order};

/// Tries a piece's next step, and says whether anything came of it.
pub fn step(context: &mut Context, march: &mut March, id: Id) -> bool {
    let state = &*context.state;
    let piece = &state.army[id];
    let mut rest = piece.path;
    let Some(direction) = rest.next() else { return false };
    let to = state.grid().step(piece.square, direction);
    let tile = state.map.tile(to);
    let defender = state.id_at(to);
    let mut shy = false;
    if let Some(defender) = defender {
        let other = &state.army[defender];
        // A friend may yet move out of the way.
        if !state.rivals(piece.lord).has(other.lord) {
            return false;
        }
        shy = piece.kind == Kind::Wizard && other.seen_by.has(piece.lord);
    }
    let access = access(state, piece, piece.square, tile);
    let neighbours = state.neighbours_ahead(piece.lord, to, direction);
    let neighbours = neighbours.ids();
    let mut cost = footing(state, piece, to, tile);
    if !neighbours.is_empty() {
        cost += hindrance(state, piece.lord, neighbours, Zones::All);
    }
    let progress = march.of(id);
    if shy || progress.started && cost > progress.left {
        march.halt(context, id);
        return false;
    }
    if access == Access::Barred {
        let border = is_allys(state, piece.lord, tile);
        report_blocked(
            context,
            march,
            id,
            if border { Obstacles::BORDER } else { Obstacles::BUILDINGS },
        );
        march.halt(context, id);
        return false;
    }
    progress.left = progress.left.saturating_sub(cost);
    progress.started = true;
    context.state.army.set_path(id, rest);
    let through = if access == Access::Siege {
        besiege(context, march, id, to)
    } else {
        defender.is_none_or(|defender| attack(context, march, id, defender))
    };
    if through {
        enter(context, march, id, to);
        if !neighbours.is_empty() {
            run_gauntlet(context, march, id, neighbours, Arrival::Marching);
        }
    }
    true
}

/// Tells a lord that his piece could not go on. A standing order that has got somewhere just
/// tries again next turn, but one that has not taken a step asks for orders.
pub fn report_blocked(context: &mut Context, march: &mut March, id: Id, by: Obstacles) {
    let piece = context.state.army[id];
    let stands = matches!(piece.order, Order::GoTo(_) | Order::Claim);
    // Where a wizard goes is his own affair.
    if piece.kind == Kind::Wizard || stands && march.of(id).started {
        return;
    }
    context.state.army.set_order(id, Order::Idle);
    context.tell(Fact::Blocked { piece: piece.seen(), by });
}
