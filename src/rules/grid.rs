//! Squares and directions on a world that wraps both ways.

use crate::base::direction::Direction;

/// The width and height of the largest world.
pub const MAX_WIDTH: usize = 120;
pub const MAX_HEIGHT: usize = 66;
pub const MAX_SQUARES: usize = MAX_WIDTH * MAX_HEIGHT;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Square {
    pub x: u8,
    pub y: u8,
}

impl Square {
    pub const fn new(x: u8, y: u8) -> Square {
        Square { x, y }
    }
}

/// The shape of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: u8,
    pub height: u8,
}

impl Grid {
    /// The grid of a world size, 1 to 5.
    pub const fn of_size(size: u8) -> Grid {
        Grid { width: 20 * (size + 1), height: 11 * (size + 1) }
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn contains(self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    /// A square's place when the rows are laid end to end.
    #[inline(always)]
    pub const fn index(self, square: Square) -> usize {
        square.y as usize * self.width as usize + square.x as usize
    }

    pub const fn square(self, index: usize) -> Square {
        let width = self.width as usize;
        Square::new((index % width) as u8, (index / width) as u8)
    }

    /// The square at an offset of at most one width and one height.
    #[inline]
    pub fn shift(self, from: Square, dx: i32, dy: i32) -> Square {
        Square::new(wrap(from.x, dx, self.width), wrap(from.y, dy, self.height))
    }

    #[inline]
    pub fn step(self, from: Square, direction: Direction) -> Square {
        self.shift(from, direction.dx(), direction.dy())
    }

    /// The eight squares around one, in the order of [`Direction::ALL`].
    #[inline(never)]
    pub fn around(self, centre: Square) -> [Square; 8] {
        let Square { x, y } = centre;
        let Square { x: west, y: north } = self.shift(centre, -1, -1);
        let Square { x: east, y: south } = self.shift(centre, 1, 1);
        let at = Square::new;
        [
            at(x, north),
            at(east, north),
            at(east, y),
            at(east, south),
            at(x, south),
            at(west, south),
            at(west, y),
            at(west, north),
        ]
    }

    /// The shortest offset from one square to another.
    #[inline]
    pub fn offset(self, from: Square, to: Square) -> (i32, i32) {
        (shortest(from.x, to.x, self.width), shortest(from.y, to.y, self.height))
    }

    /// The steps between two squares; a diagonal counts as one.
    #[inline]
    pub fn distance(self, from: Square, to: Square) -> u8 {
        gap(from.x, to.x, self.width).max(gap(from.y, to.y, self.height))
    }

    /// The first step of the shortest way, unless the squares are the same.
    pub fn toward(self, from: Square, to: Square) -> Option<Direction> {
        let (dx, dy) = self.offset(from, to);
        Direction::along(dx, dy)
    }

    /// Every square within `radius` of `centre`, row by row. The radius is at most 10.
    pub fn within(self, centre: Square, radius: u8) -> Within {
        let reach = i32::from(radius);
        let first = self.shift(centre, -reach, -reach);
        let side = 2 * radius + 1;
        Within { grid: self, west: first.x, next: first, side, columns: side, rows: side }
    }
}

#[inline(always)]
fn wrap(from: u8, by: i32, length: u8) -> u8 {
    let (to, length) = (i32::from(from).wrapping_add(by), i32::from(length));
    (if to < 0 {
        to + length
    } else if to >= length {
        to - length
    } else {
        to
    }) as u8
}

#[inline(always)]
fn gap(from: u8, to: u8, length: u8) -> u8 {
    let direct = from.abs_diff(to);
    direct.min(length.wrapping_sub(direct))
}

#[inline(always)]
fn shortest(from: u8, to: u8, length: u8) -> i32 {
    let (direct, length) = (i32::from(to) - i32::from(from), i32::from(length));
    if direct * 2 > length {
        direct - length
    } else if direct * 2 < -length {
        direct + length
    } else {
        direct
    }
}

/// See [`Grid::within`].
pub struct Within {
    grid: Grid,
    west: u8,
    next: Square,
    side: u8,
    columns: u8,
    rows: u8,
}

impl Iterator for Within {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        if self.rows == 0 {
            return None;
        }
        let square = self.next;
        self.columns -= 1;
        if self.columns == 0 {
            self.columns = self.side;
            self.rows -= 1;
            self.next = Square::new(self.west, wrap(square.y, 1, self.grid.height));
        } else {
            self.next.x = wrap(square.x, 1, self.grid.width);
        }
        Some(square)
    }
}
