//! What a fire would do.

use super::chart::{CLOSED, Chart, Spot, WALLED, WAYS};
use crate::rules::{Lord, Square, Terrain, Tile, View};

/// How far a fire is followed. The squares within that reach make rows of bits.
const REACH: u8 = 7;
const SIDE: usize = 2 * REACH as usize + 1;
/// A settlement that burns is as great a loss as so many squares.
const SETTLEMENT: i16 = 12;

/// Some of the squares round a wood, with an empty row above and below.
type Rows = [u16; SIDE + 2];

/// The squares that a fire might take from rivals, less those from a lord and his allies.
/// These count half as much again, as he will have claimed more by the time that it comes.
// Not inlined, so that its rows are on the stack only while he needs them.
#[inline(never)]
pub fn harm(view: &View, chart: &Chart, me: Lord, wood: Square) -> i16 {
    let corner = view.grid().moved(wood, -i16::from(REACH), -i16::from(REACH));
    let mut tiles = [Tile::from_code(0); SIDE];
    let read = |row: usize, tiles: &mut [Tile; SIDE]| {
        view.read_east(view.grid().moved(corner, 0, row as i16), tiles);
    };
    let mut forest: Rows = [0; _];
    for row in 0..SIDE {
        read(row, &mut tiles);
        for tile in tiles.iter().rev() {
            forest[row + 1] = forest[row + 1] << 1 | u16::from(tile.terrain() == Terrain::Forest);
        }
    }
    let (mut theirs, mut ours) = (0, 0);
    for (row, &(mut reached)) in reach_of_fire(&forest)[1..][..SIDE].iter().enumerate() {
        if reached != 0 {
            read(row, &mut tiles);
        }
        for &tile in &tiles {
            let is_reached = reached & 1 != 0;
            reached >>= 1;
            let loss = match tile.terrain() {
                _ if !is_reached => continue,
                // It will burn without him.
                _ if tile.is_burning() => return 0,
                Terrain::Forest => 1,
                terrain if terrain.is_settlement() => SETTLEMENT,
                _ => continue,
            };
            if tile.is_held_by(me) || chart.worth(tile) == CLOSED {
                ours += loss;
            } else if !tile.is_vacant() {
                theirs += loss;
            }
        }
    }
    theirs - ours - ours / 2
}

/// The squares that a fire in the middle could come to, through the forest.
fn reach_of_fire(forest: &Rows) -> Rows {
    let mut reached: Rows = [0; _];
    reached[usize::from(REACH) + 1] = 1 << REACH;
    for _ in 0..REACH {
        let mut above = 0;
        for row in 1..SIDE + 1 {
            let level = reached[row] & forest[row];
            let alight = above | level | reached[row + 1] & forest[row + 1];
            reached[row] = alight << 1 | alight | alight >> 1;
            above = level;
        }
    }
    reached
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
