//! What a fire would do.

use super::chart::{CLOSED, Chart, Spot, WALLED, WAYS};
use crate::rules::{Lord, Square, Terrain, View};

/// How far along each of the eight ways a wood is followed.
const DEPTH: i16 = 5;
/// A settlement that burns is as great a loss as so many squares.
const SETTLEMENT: i16 = 12;

/// The squares that a fire might take from rivals, less those from a lord and his allies.
pub fn harm(view: &View, chart: &Chart, me: Lord, wood: Square) -> i16 {
    let mut harm = 0;
    for &way in WAYS {
        let mut spot = Spot::of(wood);
        for distance in 1..DEPTH + 1 {
            spot = spot.step(way);
            let tile = view.tile_at(chart.index(spot));
            if tile.is_burning() {
                return 0;
            }
            // A square on one of the eight ways stands for its whole share of the ring.
            let loss = match tile.terrain() {
                Terrain::Forest => distance,
                terrain if terrain.is_settlement() => SETTLEMENT,
                _ => break,
            };
            if tile.is_held_by(me) || chart.worth(tile) == CLOSED {
                harm -= loss;
            } else if !tile.is_vacant() {
                harm += loss;
            }
        }
    }
    harm
}

/// The rivals' villages and towns that a fire on a square would touch, were there a wood on it.
/// Those that are not rivals' count heavily against it.
pub fn exposed(view: &View, chart: &Chart, square: Square) -> i8 {
    let tile = view.tile(square);
    if tile.is_burning() || !tile.terrain().is_open() && tile.terrain() != Terrain::Forest {
        return 0;
    }
    let mut exposed = 0;
    for &way in WAYS {
        let tile = view.tile_at(chart.index(Spot::of(square).step(way)));
        if tile.terrain().is_settlement() {
            exposed += if chart.worth(tile) == WALLED { 1 } else { -2 };
        }
    }
    exposed
}
