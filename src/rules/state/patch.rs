//! A guide's patch: the ground like his own that is joined to it.

use super::map::Map;
use crate::rules::tables::PATCH_RADIUS;
use crate::rules::terms::{Square, Tile};

const SIDE: usize = 2 * PATCH_RADIUS as usize + 1;

/// A bit a square, in rows, with the guide in the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch([u16; SIDE]);

impl Patch {
    pub const NONE: Patch = Patch([0; SIDE]);

    /// Floods outward from the middle, a whole row of bits at a time.
    pub fn around(map: &Map, centre: Square) -> Patch {
        let terrain = map.tile(centre).terrain();
        let mut alike = [0u16; SIDE];
        let mut tiles = [Tile::from_code(0); SIDE];
        let reach = i16::from(PATCH_RADIUS);
        let mut west = map.grid().moved(centre, -reach, -reach);
        for row in &mut alike {
            map.read_east(west, &mut tiles);
            for tile in tiles.iter().rev() {
                *row = *row << 1 | u16::from(tile.terrain() == terrain);
            }
            west = map.grid().moved(west, 0, 1);
        }
        let mut rows = [0u16; SIDE];
        rows[SIDE / 2] = 1 << PATCH_RADIUS;
        loop {
            let mut above = 0;
            let mut grew = false;
            for row in 0..SIDE {
                let below = rows.get(row + 1).copied().unwrap_or(0);
                let near = above | rows[row] | below;
                let flooded = (near | near << 1 | near >> 1) & alike[row];
                grew |= flooded != rows[row];
                rows[row] = flooded;
                above = flooded;
            }
            if !grew {
                return Patch(rows);
            }
        }
    }

    /// Whether it holds the square at an offset from its middle.
    pub fn holds(&self, dx: i16, dy: i16) -> bool {
        let column = (dx + i16::from(PATCH_RADIUS)) as usize;
        let row = (dy + i16::from(PATCH_RADIUS)) as usize;
        column < SIDE && self.0.get(row).is_some_and(|bits| bits >> column & 1 != 0)
    }
}
