//! The part of the world that is on the screen: 40x22 squares, which scroll round the world.

use crate::rules::{Grid, Lord, Square, View};
use core::ops::Range;

pub const WIDTH: u8 = 40;
pub const HEIGHT: u8 = 22;
/// The map scrolls to keep so many squares beyond the cursor.
const MARGIN: u8 = 3;
/// The middle of a realm moves in steps of so many squares, so that the view is not restless.
const DRIFT: i32 = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Viewport {
    /// The square at the top left of the screen.
    pub(super) origin: Square,
    pub cursor: Square,
    /// The rows that a panel hides at the top, and at the bottom.
    pub hidden_above: u8,
    pub hidden_below: u8,
}

/// How far east or south one line is of another, in a world of `length` lines.
pub(super) fn beyond(line: u8, origin: u8, length: u8) -> u8 {
    if line >= origin { line - origin } else { line + length - origin }
}

/// How far a window must move for a line, `at` lines into it, to be among `wanted`.
fn excess(at: u8, wanted: Range<u8>, length: u8) -> i32 {
    if wanted.contains(&at) {
        return 0;
    }
    let forward = beyond(at, wanted.end - 1, length);
    let back = beyond(wanted.start, at, length);
    if forward <= back { forward.into() } else { -i32::from(back) }
}

impl Viewport {
    /// The rows of the screen that show the map.
    pub(super) fn rows(&self) -> Range<u8> {
        self.hidden_above..HEIGHT - self.hidden_below
    }

    /// Puts a square in the middle of the screen.
    pub fn centre(&mut self, grid: Grid, square: Square) {
        let middle = (self.rows().start + self.rows().end) / 2;
        self.origin = grid.shift(square, -i32::from(WIDTH / 2), -i32::from(middle));
    }

    /// Puts the middle of a lord's fief in the middle of the screen, and returns it.
    pub fn centre_on_realm(&mut self, view: &View, lord: Lord) -> Square {
        let middle = middle_of_realm(view, lord);
        self.centre(view.grid(), middle);
        middle
    }

    /// Moves the cursor, and scrolls no more than it must.
    pub fn point(&mut self, grid: Grid, square: Square) {
        self.cursor = square;
        let column = beyond(square.x, self.origin.x, grid.width);
        let row = beyond(square.y, self.origin.y, grid.height);
        let rows = self.rows();
        let dx = excess(column, MARGIN..WIDTH - MARGIN, grid.width);
        let dy = excess(row, rows.start + MARGIN..rows.end - MARGIN, grid.height);
        self.origin = grid.shift(self.origin, dx, dy);
    }

    /// Moves the cursor, and centres on it if it was off the screen.
    pub fn jump(&mut self, grid: Grid, square: Square) {
        if !self.shows(grid, square) {
            self.centre(grid, square);
        }
        self.point(grid, square);
    }

    pub fn shows(&self, grid: Grid, square: Square) -> bool {
        self.position(grid, square).is_some()
    }

    /// A square's column, counted in squares, and its row, if it is on the screen.
    pub(super) fn position(&self, grid: Grid, square: Square) -> Option<(u8, u8)> {
        let column = beyond(square.x, self.origin.x, grid.width);
        let row = beyond(square.y, self.origin.y, grid.height);
        (column < WIDTH && self.rows().contains(&row)).then_some((column, row))
    }

    /// The square under a click.
    pub fn square_at(&self, grid: Grid, column: u8, row: u8) -> Option<Square> {
        (column < 2 * WIDTH && self.rows().contains(&row))
            .then(|| grid.shift(self.origin, i32::from(column / 2), i32::from(row)))
    }
}

/// The mean of a sample of a lord's squares, measured from where he began.
fn middle_of_realm(view: &View, lord: Lord) -> Square {
    let (grid, start) = (view.grid(), view.start(lord));
    let stride = usize::from(view.setup().size) + 1;
    let (mut east, mut south, mut count) = (0, 0, 0);
    for y in (0..grid.height).step_by(stride) {
        for x in (0..grid.width).step_by(stride) {
            let square = Square::new(x, y);
            if view.tile(square).is_held_by(lord) {
                let (dx, dy) = grid.offset(start, square);
                east += dx;
                south += dy;
                count += 1;
            }
        }
    }
    let steps = count.max(1) * DRIFT;
    grid.shift(start, east / steps * DRIFT, south / steps * DRIFT)
}
