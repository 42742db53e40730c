//! Building, razing, planting, felling and setting fire.

use crate::rules::state::State;
use crate::rules::terms::{Lord, Square, Terrain};

/// Makes a square the lord's, with this on it.
pub fn build(state: &mut State, lord: Lord, square: Square, terrain: Terrain) {
    let tile = state.map.tile(square);
    state.map.set(square, tile.with_terrain(terrain).with_owner(Some(lord)));
    state.chart_patches_near(square);
}

/// Founds a village, or makes a town of the one that is there.
pub fn settle(state: &mut State, lord: Lord, square: Square) {
    let grows = state.map.tile(square).terrain() == Terrain::Village;
    build(state, lord, square, if grows { Terrain::Town } else { Terrain::Village });
}

pub fn fell(state: &mut State, square: Square) {
    let tile = state.map.tile(square);
    state.map.set(square, tile.with_terrain(Terrain::Stumps));
    state.chart_patches_near(square);
}

pub fn plant_around(state: &mut State, centre: Square) {
    for square in state.grid().around(centre) {
        let tile = state.map.tile(square);
        if tile.terrain().is_open() {
            state.map.set(square, tile.with_terrain(Terrain::Forest));
        }
    }
    state.chart_patches_near(centre);
}
