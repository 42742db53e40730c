//! The land that pieces take.

use super::context::Context;
use crate::rules::query::movement::is_allys;
use crate::rules::state::{Id, Piece, State};
use crate::rules::terms::{Fact, Terrain};

/// Claims the square that a piece has just entered.
pub fn claim(context: &mut Context, id: Id) {
    let state = &mut *context.state;
    let Piece { lord, kind, square, .. } = state.army[id];
    let tile = state.map.tile(square);
    let terrain = tile.terrain();
    let may_take = tile.is_vacant() || kind.is_commoner() || terrain.is_urban();
    if tile.is_held_by(lord) || !may_take || is_allys(state, lord, tile) {
        return;
    }
    let left_standing = if terrain == Terrain::Chateau && state.map.chateau(lord).is_some() {
        Terrain::Town
    } else if terrain == Terrain::Rampart && !tile.is_vacant() {
        Terrain::Clear
    } else {
        terrain
    };
    state.map.set(square, tile.with_terrain(left_standing).with_owner(Some(lord)));
    if terrain.is_urban() {
        state.chart_patches_near(square);
        context.tell(Fact::Stormed { by: lord, from: tile.owner(), square, terrain });
    }
}

/// A noble takes the square where he ends, and the unclaimed country around it.
pub fn claim_around(state: &mut State, id: Id) {
    let Piece { lord, square, .. } = state.army[id];
    let tile = state.map.tile(square);
    if is_allys(state, lord, tile) {
        return;
    }
    if !tile.terrain().is_urban() {
        state.map.set_owner(square, Some(lord));
    }
    for &at in &state.grid().around(square) {
        let tile = state.map.tile(at);
        if tile.is_vacant() && !tile.is_burning() && !tile.terrain().is_urban() {
            state.map.set_owner(at, Some(lord));
        }
    }
}
