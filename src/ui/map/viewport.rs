//! The part of the world that is on the screen: 40x22 squares, which scroll round the world.

use crate::machine::COLUMNS;
use crate::rules::{Grid, Square};

pub const WIDTH: u8 = 40;
pub const HEIGHT: u8 = 22;
/// The map scrolls to keep so many squares beyond the cursor.
const MARGIN: i32 = 3;

/// Which part of the world is on the screen.
#[derive(Clone, Copy, Default)]
pub struct Viewport {
    pub(super) origin: Square,
    pub cursor: Square,
    /// Whether owned land bears its lord's initial.
    pub letters: bool,
    /// Rows at the top and at the bottom that a panel hides.
    pub hidden: (u8, u8),
}

/// How far east or south one line is of another.
fn beyond(line: u8, origin: u8, length: u8) -> u8 {
    if line >= origin { line - origin } else { line + length - origin }
}

impl Viewport {
    /// Puts a square in the middle of the screen.
    pub fn centre(&mut self, grid: Grid, square: Square) {
        let middle = (i32::from(HEIGHT + self.hidden.0) - i32::from(self.hidden.1)) / 2;
        self.origin = grid.shift(square, -i32::from(WIDTH / 2), -middle);
    }

    /// Moves the cursor, and scrolls no more than it must.
    pub fn point(&mut self, grid: Grid, square: Square) {
        self.cursor = square;
        let middle = grid.shift(self.origin, i32::from(WIDTH / 2), i32::from(HEIGHT / 2));
        let (dx, dy) = grid.offset(middle, square);
        let excess = |offset: i32, half: u8, before: u8, after: u8| {
            let half = i32::from(half) - MARGIN;
            offset - offset.max(i32::from(before) - half).min(half - 1 - i32::from(after))
        };
        let (top, bottom) = self.hidden;
        self.origin = grid.shift(
            self.origin,
            excess(dx, WIDTH / 2, 0, 0),
            excess(dy, HEIGHT / 2, top, bottom),
        );
    }

    /// Moves the cursor, and centres on it if it was off the screen.
    pub fn jump(&mut self, grid: Grid, square: Square) {
        if self.cell(grid, square).is_none() {
            self.centre(grid, square);
        }
        self.point(grid, square);
    }

    /// The first of a square's two cells, if it is on the screen.
    pub fn cell(&self, grid: Grid, square: Square) -> Option<usize> {
        let column = beyond(square.x, self.origin.x, grid.width);
        let row = beyond(square.y, self.origin.y, grid.height);
        (column < WIDTH && row < HEIGHT)
            .then(|| usize::from(row) * COLUMNS + usize::from(column) * 2)
    }

    /// The square under a click.
    pub fn square_at(&self, grid: Grid, column: u8, row: u8) -> Option<Square> {
        (column < 2 * WIDTH && (self.hidden.0..HEIGHT - self.hidden.1).contains(&row))
            .then(|| grid.shift(self.origin, i32::from(column / 2), i32::from(row)))
    }

    /// Sets a bit in `rows` for each square on the screen within a radius of another.
    pub(super) fn light(
        &self,
        rows: &mut [u64; HEIGHT as usize],
        grid: Grid,
        centre: Square,
        radius: u8,
    ) {
        let corner = grid.shift(centre, -i32::from(radius), -i32::from(radius));
        let column = beyond(corner.x, self.origin.x, grid.width);
        let run = (2u64 << (2 * radius)) - 1;
        let wrapped = run.checked_shr(u32::from(grid.width - column)).unwrap_or(0);
        let bits = run.checked_shl(u32::from(column)).unwrap_or(0) | wrapped;
        let mut row = beyond(corner.y, self.origin.y, grid.height);
        for _ in 0..=2 * radius {
            if let Some(row) = rows.get_mut(usize::from(row)) {
                *row |= bits;
            }
            row = if row + 1 == grid.height { 0 } else { row + 1 };
        }
    }
}
