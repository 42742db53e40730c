//! What the special figures and the stratagems mean for a square.

use crate::rules::state::{Id, State};
use crate::rules::tables::BAN_RADIUS;
use crate::rules::terms::{Lord, Lords, Role, Square, Terrain};

/// The grades by which guides make a square harder for a lord: -1, 0 or 1.
pub fn guidance(state: &State, lord: Lord, square: Square) -> i8 {
    let mut helped = false;
    let mut misled = false;
    for guide in state.figures.as_slice() {
        if guide.role == Role::Guide && !guide.cancelled && guide.covers(state.grid(), square) {
            helped |= guide.lord == lord;
            misled |= state.rivals(lord).has(guide.lord);
        }
    }
    i8::from(misled) - i8::from(helped)
}

/// How far a square is from the nearest working informer of any of these lords.
pub fn nearest_informer(state: &State, lords: Lords, square: Square) -> u8 {
    let mut nearest = u8::MAX;
    for figure in state.figures.as_slice() {
        if figure.role == Role::Informer && !figure.cancelled && lords.has(figure.lord) {
            nearest = nearest.min(state.grid().distance(figure.square, square));
        }
    }
    nearest
}

/// Whether a rival's informer keeps a lord's ambushes and flankers away from a square.
pub fn is_watched(state: &State, lord: Lord, square: Square) -> bool {
    nearest_informer(state, state.rivals(lord), square) <= BAN_RADIUS
}

/// The nearest rival piece that is within the ban's reach of a square.
pub fn rival_within_ban(state: &State, lord: Lord, square: Square) -> Option<Id> {
    let rivals = state.rivals(lord);
    let mut nearest = BAN_RADIUS + 1;
    let mut found = None;
    for id in state.ids() {
        let piece = &state.army[id];
        if piece.is_on_map() && rivals.has(piece.lord) {
            let distance = state.grid().distance(piece.square, square);
            if distance < nearest {
                nearest = distance;
                found = Some(id);
            }
        }
    }
    found
}

/// Whether a piece could lie in ambush on a square.
pub fn gives_cover(state: &State, square: Square) -> bool {
    let tile = state.map.tile(square);
    tile.terrain() == Terrain::Forest && !tile.is_burning()
}
