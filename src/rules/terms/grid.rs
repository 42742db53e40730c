//! Squares on a world that wraps both ways.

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
    pub const fn index(self, square: Square) -> usize {
        square.y as usize * self.width as usize + square.x as usize
    }

    pub const fn square(self, index: usize) -> Square {
        let width = self.width as usize;
        Square::new((index % width) as u8, (index / width) as u8)
    }

    /// The square at an offset of at most one width and one height.
    pub fn shift(self, from: Square, dx: i32, dy: i32) -> Square {
        self.moved(from, dx as i16, dy as i16)
    }

    /// [`Grid::shift`] in the numbers that are quick on an 8088.
    pub(crate) fn moved(self, from: Square, dx: i16, dy: i16) -> Square {
        Square::new(wrap(from.x, dx, self.width), wrap(from.y, dy, self.height))
    }

    pub fn step(self, from: Square, direction: Direction) -> Square {
        let x = nudge(from.x, direction.east(), self.width);
        Square::new(x, nudge(from.y, direction.south(), self.height))
    }

    /// The eight squares around one, in the order of [`Direction::ALL`].
    pub fn around(self, centre: Square) -> [Square; 8] {
        let Square { x, y } = centre;
        let (west, east) = (before(x, self.width), after(x, self.width));
        let (north, south) = (before(y, self.height), after(y, self.height));
        [
            Square::new(x, north),
            Square::new(east, north),
            Square::new(east, y),
            Square::new(east, south),
            Square::new(x, south),
            Square::new(west, south),
            Square::new(west, y),
            Square::new(west, north),
        ]
    }

    /// The shortest offset from one square to another.
    pub fn offset(self, from: Square, to: Square) -> (i32, i32) {
        let (dx, dy) = self.delta(from, to);
        (i32::from(dx), i32::from(dy))
    }

    /// [`Grid::offset`] in the numbers that are quick on an 8088.
    pub(crate) fn delta(self, from: Square, to: Square) -> (i16, i16) {
        (shortest(from.x, to.x, self.width), shortest(from.y, to.y, self.height))
    }

    /// The steps between two squares; a diagonal counts as one.
    pub fn distance(self, from: Square, to: Square) -> u8 {
        gap(from.x, to.x, self.width).max(gap(from.y, to.y, self.height))
    }

    /// The same, if it is no more than `reach`.
    // Inlined, as it sifts whole armies, and most pieces are dropped by their column alone.
    #[inline(always)]
    pub(crate) fn distance_within(self, from: Square, to: Square, reach: u8) -> Option<u8> {
        let across = from.x.abs_diff(to.x);
        if across > reach && self.width - across > reach {
            return None;
        }
        Some(self.distance(from, to)).filter(|&distance| distance <= reach)
    }

    /// The first step of the shortest way, unless the squares are the same.
    pub fn toward(self, from: Square, to: Square) -> Option<Direction> {
        let (dx, dy) = self.offset(from, to);
        Direction::along(dx, dy)
    }

    /// Every square within `radius` of `centre`, row by row. The radius is at most 10.
    pub fn within(self, centre: Square, radius: u8) -> Within {
        let reach = i16::from(radius);
        let first = self.moved(centre, -reach, -reach);
        let side = 2 * radius + 1;
        Within { grid: self, west: first.x, next: first, side, columns: side, rows: side }
    }
}

fn before(at: u8, length: u8) -> u8 {
    if at == 0 { length - 1 } else { at - 1 }
}

fn after(at: u8, length: u8) -> u8 {
    if at >= length - 1 { 0 } else { at + 1 }
}

/// The line before, the same one or the next, across the seam too.
#[inline(always)]
fn nudge(from: u8, by: i8, length: u8) -> u8 {
    match from.wrapping_add_signed(by) {
        u8::MAX => length - 1,
        to if to >= length => 0,
        to => to,
    }
}

fn wrap(from: u8, by: i16, length: u8) -> u8 {
    let to = i16::from(from).wrapping_add(by);
    let length = i16::from(length);
    if to < 0 {
        (to + length) as u8
    } else if to >= length {
        (to - length) as u8
    } else {
        to as u8
    }
}

#[inline(always)]
fn gap(from: u8, to: u8, length: u8) -> u8 {
    let direct = from.abs_diff(to);
    direct.min(length.wrapping_sub(direct))
}

#[inline(always)]
fn shortest(from: u8, to: u8, length: u8) -> i16 {
    let direct = i16::from(to) - i16::from(from);
    let length = i16::from(length);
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
            self.next = Square::new(self.west, after(square.y, self.grid.height));
        } else {
            self.next.x = after(square.x, self.grid.width);
        }
        Some(square)
    }
}
