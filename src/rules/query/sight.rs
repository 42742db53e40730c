//! Who sees which piece.

use crate::rules::state::{Piece, State};
use crate::rules::tables::{INFORMER_SIGHT, MOUNTAIN_SIGHT};
use crate::rules::terms::{Level, Lord, Lords, Role, Square, Terrain};

/// Whether a lord is shown pieces wherever they are.
pub fn is_novice(state: &State, lord: Lord) -> bool {
    let seat = &state.setup.seats[lord];
    seat.human && seat.level == Level::Novice
}

/// How far a piece sees from where it stands.
pub fn range(state: &State, piece: &Piece) -> u8 {
    if state.map.tile(piece.square).terrain() == Terrain::Mountain {
        piece.kind.sight() + MOUNTAIN_SIGHT
    } else {
        piece.kind.sight()
    }
}

/// The lords whose informers would report a piece on a square, even in forest.
pub fn informed_of(state: &State, square: Square) -> Lords {
    let mut informed = Lords::NONE;
    for figure in state.figures.as_slice() {
        let is_working = figure.role == Role::Informer && !figure.cancelled;
        if is_working && state.grid().distance(figure.square, square) <= INFORMER_SIGHT {
            informed = informed.with(figure.lord);
        }
    }
    informed
}

/// Whether a lord would see a piece on a square at this moment, were it not in ambush.
pub fn sees_now(state: &State, lord: Lord, square: Square) -> bool {
    if is_novice(state, lord) || informed_of(state, square).has(lord) {
        return true;
    }
    let covered = state.map.tile(square).terrain() == Terrain::Forest;
    for piece in state.army.ranks(lord).iter().filter(|piece| piece.is_on_map()) {
        let distance = state.grid().distance(piece.square, square);
        let possible = !covered && distance <= piece.kind.sight() + MOUNTAIN_SIGHT;
        if distance <= 1 || possible && distance <= range(state, piece) {
            return true;
        }
    }
    false
}

/// The piece on a square, if the lord saw it when the turn began or has found it since.
pub fn known_piece(state: &State, lord: Lord, square: Square) -> Option<&Piece> {
    state.piece_at(square).filter(|piece| piece.seen_by.has(lord))
}

/// How many rivals a lord knows of within a distance of a square.
pub fn known_rivals_near(state: &State, lord: Lord, square: Square, radius: u8) -> u8 {
    let mut count = 0;
    for rival in state.rivals(lord).and(state.living) {
        for piece in state.army.known(rival, lord) {
            if state.grid().distance(square, piece.square) <= radius {
                count += 1;
            }
        }
    }
    count
}
