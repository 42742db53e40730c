//! Smooth noise that wraps as the world does.

use crate::rules::terms::{Grid, stir};

/// Random heights on a lattice, blended in between.
pub struct Noise {
    pub seed: u32,
    /// The lattice's cells across the world and down it.
    pub across: u8,
    pub down: u8,
    /// What each height, 0 to 255, is multiplied by.
    pub weight: u8,
}

/// The height so many 256ths of the way from one to another.
fn blend(from: u8, to: u8, part: u8) -> u8 {
    let part = u16::from(part);
    ((u16::from(from) * (256 - part) + u16::from(to) * part) >> 8) as u8
}

impl Noise {
    fn corner(&self, column: u8, row: u8) -> u8 {
        let column = u32::from(column % self.across);
        let row = u32::from(row % self.down);
        stir(self.seed ^ column << 8 ^ row << 20) as u8
    }

    /// Adds the noise to one row of heights.
    pub fn add_to(&self, heights: &mut [u16], grid: Grid, y: u8) {
        let south = u32::from(y) * u32::from(self.down) * 256 / u32::from(grid.height);
        let [part, row, ..] = south.to_le_bytes();
        let edge = |column| blend(self.corner(column, row), self.corner(column, row + 1), part);
        // A square's width, in 65,536ths of a cell.
        let stride = ((u32::from(self.across) << 16) / u32::from(grid.width)) as u16;
        let mut into_cell = 0u16;
        let mut cell = 0;
        let mut west = edge(0);
        let mut east = edge(1);
        for height in heights {
            let blended = blend(west, east, (into_cell >> 8) as u8);
            *height += u16::from(blended) * u16::from(self.weight);
            let (moved, leaves_cell) = into_cell.overflowing_add(stride);
            into_cell = moved;
            if leaves_cell {
                cell += 1;
                west = east;
                east = edge(cell + 1);
            }
        }
    }
}
