//! The eight directions, which the arrow keys and the map share.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Direction; 8] = {
        use Direction::*;
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest]
    };

    /// The direction so many eighths of a turn clockwise from north.
    pub const fn from_eighths(eighths: u8) -> Direction {
        Direction::ALL[(eighths & 7) as usize]
    }

    pub const fn turned(self, eighths: i8) -> Direction {
        Direction::from_eighths((self as u8).wrapping_add_signed(eighths))
    }

    pub const fn dx(self) -> i32 {
        self.east() as i32
    }

    pub const fn dy(self) -> i32 {
        self.south() as i32
    }

    /// [`Direction::dx`] in a number that is quick on an 8088.
    #[inline(always)]
    pub(crate) const fn east(self) -> i8 {
        [0, 1, 1, 1, 0, -1, -1, -1][self as usize]
    }

    #[inline(always)]
    pub(crate) const fn south(self) -> i8 {
        [-1, -1, 0, 1, 1, 1, 0, -1][self as usize]
    }

    /// The direction with the signs of an offset, unless it is no offset at all.
    pub fn along(dx: i32, dy: i32) -> Option<Direction> {
        let eighths = [7, 0, 1, 6, 8, 2, 5, 4, 3][(dy.signum() * 3 + dx.signum() + 4) as usize];
        (eighths < 8).then(|| Direction::from_eighths(eighths))
    }
}
