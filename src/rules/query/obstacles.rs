//! Why there is no room, for telling a player the true cause of a refusal.

use super::sight::known_piece;
use super::sites::{VILLAGE_REACH, Worker, adjoins_demesne, mustering_ground, worker};
use crate::rules::state::State;
use crate::rules::terms::{Lord, Obstacles, Square, Terrain};

/// What is on a square that could keep a lord from using it.
fn on(state: &State, lord: Lord, square: Square) -> Obstacles {
    let tile = state.map.tile(square);
    let mut found = match tile.terrain() {
        _ if tile.is_burning() => Obstacles::FIRE,
        Terrain::Clear | Terrain::Stumps => Obstacles::empty(),
        Terrain::Forest => Obstacles::FOREST,
        Terrain::Mountain => return Obstacles::MOUNTAINS,
        Terrain::Village | Terrain::Town | Terrain::Chateau | Terrain::Rampart => {
            return Obstacles::BUILDINGS;
        }
    };
    if !tile.is_vacant() && !tile.is_held_by(lord) {
        return Obstacles::BORDER;
    }
    found.set(Obstacles::PIECES, known_piece(state, lord, square).is_some());
    found
}

/// All that fills the squares around the noble on or beside this one, if none is free for a recruit.
pub fn to_recruiting(state: &State, lord: Lord, square: Square) -> Option<Obstacles> {
    let noble = worker(state, lord, square, Worker::Noble).ok()?;
    let mut found = Obstacles::empty();
    for at in state.grid().around(noble) {
        if known_piece(state, lord, at).is_none() && mustering_ground(state, lord, at).is_ok() {
            return None;
        }
        found |= on(state, lord, at);
    }
    Some(found.difference(Obstacles::FOREST))
}

/// All that is on the squares where a lord's next village could otherwise stand.
pub fn to_village(state: &State, lord: Lord) -> Obstacles {
    let mut found = Obstacles::empty();
    let Some(chateau) = state.map.chateau(lord) else { return found };
    for square in state.grid().within(chateau, VILLAGE_REACH) {
        let tile = state.map.tile(square);
        let is_demesne = tile.is_held_by(lord) && tile.terrain().is_urban();
        if is_demesne && tile.terrain() != Terrain::Rampart
            || !adjoins_demesne(state, lord, chateau, square)
        {
            continue;
        }
        let mut obstacles = on(state, lord, square);
        // His own pieces are no obstacle to building.
        if known_piece(state, lord, square).is_some_and(|piece| piece.lord == lord) {
            obstacles.remove(Obstacles::PIECES);
        }
        found |= obstacles;
    }
    found
}
