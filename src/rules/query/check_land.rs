//! The checks of the commands that change the land. Each returns its price from the tables.

use super::sites::{Worker, building_site, touches_settlement, worker};
use crate::rules::state::State;
use crate::rules::tables::*;
use crate::rules::terms::Refusal::*;
use crate::rules::terms::{Lord, Refusal, Square, Terrain, need};

pub fn chateau(state: &State, lord: Lord, square: Square) -> Result<u8, Refusal> {
    need(state.map.chateau(lord).is_none(), HasChateau)?;
    need(state.map.tile(square).is_held_by(lord), NotOwnFief)?;
    building_site(state, lord, square)?;
    worker(state, lord, square, Worker::Noble)?;
    let grid = state.grid();
    let is_chateau = |at| state.map.tile(at).terrain() == Terrain::Chateau;
    let at_home = grid.distance(square, state.estates[lord].start) <= START_RADIUS;
    need(at_home || !grid.within(square, CHATEAU_SPACING - 1).any(is_chateau), ChateauTooNear)?;
    Ok(CHATEAU_COST)
}

pub fn ramparts(state: &State, lord: Lord, square: Square) -> Result<u8, Refusal> {
    need(touches_settlement(state, lord, square), NoSettlementNear)?;
    building_site(state, lord, square)?;
    Ok(RAMPART_COST)
}

pub fn raze(state: &State, lord: Lord, square: Square) -> Result<u8, Refusal> {
    let tile = state.map.tile(square);
    let walls = matches!(tile.terrain(), Terrain::Rampart | Terrain::Chateau);
    need(walls && tile.is_held_by(lord), NothingToRaze)?;
    // Or a lord would found his villages, and then be rid of the upkeep that they were bought with.
    let deserts = tile.terrain() == Terrain::Chateau && state.map.settlements(lord) > 0;
    need(!deserts, HasChateau)?;
    Ok(FREE)
}

pub fn fire(state: &State, lord: Lord, square: Square) -> Result<u8, Refusal> {
    let tile = state.map.tile(square);
    need(!tile.is_burning(), Burning)?;
    let own_settlement = tile.terrain().is_settlement() && tile.is_held_by(lord);
    if !own_settlement {
        need(tile.terrain() == Terrain::Forest, NothingToBurn)?;
        worker(state, lord, square, Worker::Anyone)?;
    }
    Ok(FIRE_COST)
}

pub fn trees(state: &State, lord: Lord, square: Square) -> Result<u8, Refusal> {
    let tile = state.map.tile(square);
    need(tile.terrain() == Terrain::Forest, NotForest)?;
    need(!tile.is_burning(), Burning)?;
    worker(state, lord, square, Worker::Anyone)?;
    Ok(TREES_COST)
}

/// Planting around the noble on a square.
pub fn plant(state: &State, noble: Square) -> Result<u8, Refusal> {
    let around = state.grid().around(noble);
    need(around.iter().any(|&at| state.map.tile(at).terrain().is_open()), NothingToPlant)?;
    Ok(PLANT_COST)
}
