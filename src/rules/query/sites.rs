//! Where a lord can build, and who can do the work.

use super::movement::is_allys;
use super::sight::known_piece;
use crate::rules::state::{Piece, State};
use crate::rules::tables::{MAX_SETTLEMENTS, VILLAGES_TO_A_TOWN};
use crate::rules::terms::Refusal::*;
use crate::rules::terms::{Lord, Refusal, Square, Terrain, need};

/// A new village stands at most this far from its chateau.
pub const VILLAGE_REACH: u8 = 5;

/// The lord's own piece on a square.
pub fn own_piece(state: &State, lord: Lord, square: Square) -> Result<&Piece, Refusal> {
    state.piece_at(square).filter(|piece| piece.lord == lord).ok_or(NotOwnPiece)
}

/// Who can do a piece of work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Worker {
    Noble,
    Anyone,
}

/// The square of a piece, on or next to this one, that can do work there.
pub fn worker(state: &State, lord: Lord, square: Square, who: Worker) -> Result<Square, Refusal> {
    let mut lack = if who == Worker::Noble { NoNobleNear } else { NoPieceNear };
    for &at in [square].iter().chain(&state.grid().around(square)) {
        let Ok(piece) = own_piece(state, lord, at) else { continue };
        if who == Worker::Noble && !piece.kind.is_noble() {
            continue;
        }
        if !piece.is_recruit() {
            return Ok(at);
        }
        lack = Recruit;
    }
    Err(lack)
}

/// Whether a lord could recruit on a square, were it free and beside a noble.
pub fn mustering_ground(state: &State, lord: Lord, square: Square) -> Result<(), Refusal> {
    let tile = state.map.tile(square);
    need(tile.terrain().is_open() || tile.terrain() == Terrain::Forest, BadGroundToAdd)?;
    need(!tile.is_burning(), Burning)?;
    need(!is_allys(state, lord, tile), AllysLand)?;
    need(tile.is_vacant() || tile.is_held_by(lord), RivalsLand)
}

/// Whether a lord could build on a square.
pub fn building_site(state: &State, lord: Lord, square: Square) -> Result<(), Refusal> {
    let tile = state.map.tile(square);
    need(tile.terrain().is_open(), NotOpenGround)?;
    need(tile.is_vacant() || tile.is_held_by(lord), RivalsLand)?;
    need(known_piece(state, lord, square).is_none_or(|piece| piece.lord == lord), Occupied)
}

/// Whether a square touches one of the lord's villages or towns.
pub fn touches_settlement(state: &State, lord: Lord, square: Square) -> bool {
    state.grid().around(square).iter().any(|&at| {
        let tile = state.map.tile(at);
        tile.is_held_by(lord) && tile.terrain().is_settlement()
    })
}

/// Whether the next purchase makes a town of a village, and founds none.
fn grows_a_town(state: &State, lord: Lord) -> bool {
    state.map.held(lord, Terrain::Village) >= VILLAGES_TO_A_TOWN
}

/// Whether a square is near enough to a lord's chateau and settlements for a new village.
pub fn adjoins_demesne(state: &State, lord: Lord, chateau: Square, square: Square) -> bool {
    let distance = state.grid().distance(chateau, square);
    distance == 1 || distance <= VILLAGE_REACH && touches_settlement(state, lord, square)
}

/// Whether the next village could stand on a square, or the village there become a town.
pub fn chosen_village_site(state: &State, lord: Lord, square: Square) -> Result<(), Refusal> {
    let chateau = state.map.chateau(lord).ok_or(NoChateau)?;
    if grows_a_town(state, lord) {
        let tile = state.map.tile(square);
        need(tile.terrain() == Terrain::Village && tile.is_held_by(lord), NoRoomForVillage)?;
        return need(!tile.is_burning(), Burning);
    }
    need(state.map.settlements(lord) < MAX_SETTLEMENTS, TooManySettlements)?;
    building_site(state, lord, square)?;
    need(adjoins_demesne(state, lord, chateau, square), NoSettlementNear)
}

/// Where the next village would stand, or the village that would become a town.
/// A square beside a fire is taken only when there is no other.
pub fn village_site(state: &State, lord: Lord) -> Result<Square, Refusal> {
    let chateau = state.map.chateau(lord).ok_or(NoChateau)?;
    let grows = grows_a_town(state, lord);
    need(grows || state.map.settlements(lord) < MAX_SETTLEMENTS, TooManySettlements)?;
    let fits = |square| chosen_village_site(state, lord, square).is_ok();
    let is_safe = |square| fits(square) && !is_beside_fire(state, square);
    let find = |fits: &dyn Fn(Square) -> bool| {
        let near = nearest(state, chateau, VILLAGE_REACH, fits);
        near.or_else(|| grows.then(|| any_village(state, lord, fits)).flatten())
    };
    let safe = if state.map.fires() > 0 { find(&is_safe) } else { None };
    safe.or_else(|| find(&fits)).ok_or(if grows { Burning } else { NoRoomForVillage })
}

pub fn is_beside_fire(state: &State, square: Square) -> bool {
    state.grid().around(square).iter().any(|&at| state.map.tile(at).is_burning())
}

/// Captured villages can be anywhere.
fn any_village(state: &State, lord: Lord, fits: &dyn Fn(Square) -> bool) -> Option<Square> {
    let mut index = 0;
    core::iter::from_fn(|| state.map.next_held(&mut index, lord, Some(Terrain::Village)))
        .find(|&square| fits(square))
}

/// Of the squares that fit in the nearest ring that has any, the nearest as the crow flies.
fn nearest(
    state: &State,
    centre: Square,
    reach: u8,
    fits: &dyn Fn(Square) -> bool,
) -> Option<Square> {
    let grid = state.grid();
    for radius in 1..=reach {
        let ring = grid.within(centre, radius).filter(|&at| grid.distance(centre, at) == radius);
        let best = ring.filter(|&at| fits(at)).min_by_key(|&at| {
            let (dx, dy) = grid.delta(centre, at);
            dx * dx + dy * dy
        });
        if best.is_some() {
            return best;
        }
    }
    None
}
