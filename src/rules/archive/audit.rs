//! What must hold in every game.

use crate::rules::state::{Flags, Piece, State};
use crate::rules::tables::*;
use crate::rules::terms::{Lord, Lords, MAX_LORDS, Order, Path, Phase, Terrain};

/// The widest radius that fits the smallest world without meeting itself.
pub const MAX_SIGHT: u8 = 10;

// The limits within which the tables can be tuned.
const _: () = {
    assert!(MAX_LORDS * MAX_PIECES < 256);
    assert!(CHATEAU_SPACING <= MAX_SIGHT + 1 && SPELL_FADES <= u8::MAX / SPELL_RANGE);
    assert!(TRADE_CAP as u32 * TRADE_RETURN.1 <= u16::MAX as u32);
    let mut kind = 0;
    while kind < SIGHT.len() {
        assert!(SIGHT[kind] + MOUNTAIN_SIGHT <= MAX_SIGHT && MOVEMENT[kind] <= Path::LONGEST);
        kind += 1;
    }
};

/// A way in which a game contradicts itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Phase,
    Names,
    Land,
    Pieces,
    Ties,
    Totals,
}

/// What a loaded game is checked for, besides each field's range.
pub fn flaw(state: &State) -> Option<Flaw> {
    if !phase_holds(state) {
        return Some(Flaw::Phase);
    }
    if !state.map.has_valid_owners() {
        return Some(Flaw::Land);
    }
    Lord::ALL.into_iter().find_map(|lord| flaw_of(state, lord))
}

/// A living lord acts in just the phases that have parts, and one has won just when it is over.
fn phase_holds(state: &State) -> bool {
    let agrees = |lord: Option<Lord>, expected: bool| match lord {
        Some(lord) => expected && state.living.has(lord),
        None => !expected,
    };
    // A scenario can be lost with no rival there to win it.
    let may_lack_winner = state.plot.has_goals();
    state.turn > 0
        && !state.living.is_empty()
        && agrees(state.acting, state.phase.after_parts().is_some())
        && (agrees(state.winner, state.phase == Phase::Over)
            || may_lack_winner && state.winner.is_none())
}

fn flaw_of(state: &State, lord: Lord) -> Option<Flaw> {
    let living = state.living.has(lord);
    let name = state.setup.seats[lord].name;
    let map = &state.map;
    let army = &state.army;
    if state.seated().has(lord) && state.setup.admit(name, lord as usize).is_err() {
        Some(Flaw::Names)
    } else if map.held(lord, Terrain::Chateau) > 1 || !living && map.fief(lord) > 0 {
        Some(Flaw::Land)
    } else if living != (army.size(lord) > 0) || army.ranks(lord).iter().any(is_odd) {
        Some(Flaw::Pieces)
    } else if !ties_hold(state, lord) {
        Some(Flaw::Ties)
    } else {
        None
    }
}

/// Whether a piece's flags, order and path disagree.
fn is_odd(piece: &Piece) -> bool {
    let flanks = matches!(piece.order, Order::Flank(_));
    let stray = piece.is_away() && !flanks || piece.is(Flags::JUST_LEFT) && !piece.is_away();
    let restless = (flanks || piece.order == Order::Ambush) && !piece.path.is_empty();
    piece.is(Flags::ALIVE) && (stray || restless || !piece.seen_by.has(piece.lord))
}

/// Ties are between the living, and an alliance is held by both sides.
fn ties_hold(state: &State, lord: Lord) -> bool {
    let estate = &state.estates[lord];
    let others = if state.living.has(lord) { state.living.without(lord) } else { Lords::NONE };
    let mut allies = estate.allies;
    allies.or(estate.suitors).or(estate.suppliants).except(others).is_empty()
        && allies.all(|ally| state.estates[ally].allies.has(lord))
}

/// Checks all that must hold between phases, running totals against a recount too.
#[cfg(not(target_os = "none"))]
pub fn audit(state: &State) -> Result<(), Flaw> {
    for id in state.ids().filter(|&id| state.army[id].is_on_map()) {
        if state.id_at(state.army[id].square) != Some(id) {
            return Err(Flaw::Pieces);
        }
    }
    if !state.is_counted() {
        return Err(Flaw::Totals);
    }
    let most = crate::rules::query::check::max_allies(state);
    if state.seated().any(|lord| state.estates[lord].allies.len() > most) {
        return Err(Flaw::Ties);
    }
    flaw(state).map_or(Ok(()), Err)
}
