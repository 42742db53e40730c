//! Smooth noise that wraps as the world does.

use crate::rules::terms::{Grid, MAX_WIDTH, stir};

/// The finest lattice has 7 cells to every 20 squares.
const MOST_ACROSS: usize = MAX_WIDTH * 7 / 20;

/// Random heights on a lattice, blended in between. It is read row by row from the north.
pub struct Noise {
    seed: u32,
    /// The lattice's cells across the world and down it.
    across: u8,
    down: u8,
    /// The heights at the corners of one row of cells, which several rows of squares share.
    north: [u8; MOST_ACROSS],
    south: [u8; MOST_ACROSS],
    /// How many rows of corners have been made.
    made: u8,
}

/// The height so many 256ths of the way from one to another.
// Inlined, as it is wanted five times for every square.
#[inline(always)]
fn blend(from: u8, to: u8, part: u8) -> u8 {
    let rise = u16::from(to).wrapping_sub(from.into());
    from.wrapping_add((rise.wrapping_mul(part.into()) >> 8) as u8)
}

impl Noise {
    pub fn new(seed: u32, across: u8, down: u8) -> Noise {
        Noise { seed, across, down, north: [0; _], south: [0; _], made: 0 }
    }

    fn move_south(&mut self) {
        let row = u32::from(self.made % self.down);
        self.north = self.south;
        for column in 0..usize::from(self.across) {
            self.south[column] = stir(self.seed ^ (column as u32) << 8 ^ row << 20) as u8;
        }
        self.made += 1;
    }

    /// The height on the western edge of a cell, so many 256ths of the way down it.
    fn edge(&self, cell: u8, part: u8) -> u8 {
        let column = usize::from(if cell < self.across { cell } else { cell - self.across });
        blend(self.north[column], self.south[column], part)
    }

    /// Writes one row's heights, 0 to 255.
    pub fn row(&mut self, heights: &mut [u8], grid: Grid, y: u8) {
        let south = u32::from(y) * u32::from(self.down) * 256 / u32::from(grid.height);
        let [part, row, ..] = south.to_le_bytes();
        while self.made < row + 2 {
            self.move_south();
        }
        // A square's width, in 65,536ths of a cell.
        let stride = ((u32::from(self.across) << 16) / u32::from(grid.width)) as u16;
        let mut into_cell = 0u16;
        let mut cell = 0;
        let mut west = self.edge(0, part);
        let mut east = self.edge(1, part);
        for height in &mut heights[..usize::from(grid.width)] {
            *height = blend(west, east, (into_cell >> 8) as u8);
            let (moved, leaves_cell) = into_cell.overflowing_add(stride);
            into_cell = moved;
            if leaves_cell {
                cell += 1;
                west = east;
                east = self.edge(cell + 1, part);
            }
        }
    }
}
