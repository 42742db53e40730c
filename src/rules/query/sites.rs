//! Where a lord can build, and who can do the work.

use super::sight::known_piece;
use crate::rules::state::{Piece, State};
use crate::rules::tables::{MAX_SETTLEMENTS, VILLAGES_TO_A_TOWN};
use crate::rules::terms::Refusal::*;
use crate::rules::terms::{Lord, Refusal, Square, Terrain, need};

/// A new village stands at most this far from its chateau.
const VILLAGE_REACH: u8 = 5;
/// The village that becomes a town is looked for this far from the chateau, and then anywhere.
const TOWN_REACH: u8 = 10;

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

/// Where the next village would stand, or the village that would become a town.
pub fn village_site(state: &State, lord: Lord) -> Result<Square, Refusal> {
    let chateau = state.map.chateau(lord).ok_or(NoChateau)?;
    if state.map.held(lord, Terrain::Village) >= VILLAGES_TO_A_TOWN {
        return town_site(state, lord, chateau);
    }
    let settlements = state.map.settlements(lord);
    need(settlements < MAX_SETTLEMENTS, TooManySettlements)?;
    let fits = |square| {
        building_site(state, lord, square).is_ok()
            && (state.grid().distance(chateau, square) == 1
                || touches_settlement(state, lord, square))
    };
    // A chain of settlements can be no longer than their number.
    let reach = VILLAGE_REACH.min(settlements as u8 + 1);
    nearest(state, chateau, reach, &fits).ok_or(NoRoomForVillage)
}

fn town_site(state: &State, lord: Lord, chateau: Square) -> Result<Square, Refusal> {
    let fits = |square| {
        let tile = state.map.tile(square);
        tile.terrain() == Terrain::Village && tile.is_held_by(lord) && !tile.is_burning()
    };
    if let Some(square) = nearest(state, chateau, TOWN_REACH, &fits) {
        return Ok(square);
    }
    // Captured villages can be anywhere.
    let mut index = 0;
    while let Some(square) = state.map.next_held(&mut index, lord, Some(Terrain::Village)) {
        if fits(square) {
            return Ok(square);
        }
    }
    Err(Burning)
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
