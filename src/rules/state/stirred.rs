//! The parts of the map in which something has changed, so that homage need look nowhere else.

use crate::rules::terms::{Grid, MAX_HEIGHT, MAX_WIDTH, Square};

/// A row is marked in stretches of so many squares.
pub const STRETCH: u8 = 8;

const _: () = assert!(MAX_WIDTH <= STRETCH as usize * u16::BITS as usize);

/// A bit for each stretch of each row, from the west.
#[derive(Clone, PartialEq)]
pub struct Stirred([u16; MAX_HEIGHT]);

impl Stirred {
    pub(super) const NOWHERE: Stirred = Stirred([0; _]);

    pub(super) fn mark_all(&mut self) {
        self.0.fill(u16::MAX);
    }

    /// Marks a square, and the two beside it in its row.
    pub(super) fn mark(&mut self, grid: Grid, square: Square) {
        // Without homage nothing clears the marks, and this is all that is done.
        if self.0[usize::from(square.y)] == u16::MAX {
            return;
        }
        let west = grid.moved(square, -1, 0).x;
        let east = grid.moved(square, 1, 0).x;
        self.0[usize::from(square.y)] |= 1 << (west / STRETCH) | 1 << (east / STRETCH);
    }

    /// The stretches of a row that hold a marked square or touch one.
    pub fn near(&self, grid: Grid, y: u8) -> u16 {
        let row = |dy| self.0[usize::from(grid.moved(Square::new(0, y), 0, dy).y)];
        row(-1) | row(0) | row(1)
    }
}
