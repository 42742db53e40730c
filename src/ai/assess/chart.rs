//! What each square is worth this turn, and the marks that a lord makes on his map as he plans.

use crate::rules::{Grid, Kind, Lord, MAX_LORDS, MAX_SQUARES, Square, Tile, View};

/// A friend will claim it.
pub const SPOKEN: u8 = 1;
/// A friend or an ally will stand there.
pub const BLOCKED: u8 = 2;
/// Next to a rival,
pub const CONTESTED: u8 = 4;
/// or to a rival's archer.
pub const UNDER_FIRE: u8 = 8;

/// The worth of a vacant square, which sets the scale for all others.
pub const VACANT: i8 = 16;
/// No square of country is worth more.
pub const DEAREST: i8 = 60;
pub const BUILDING: i8 = 120;
/// In place of a worth: a rival's walls, and an ally's land.
pub const WALLED: i8 = -127;
pub const CLOSED: i8 = -128;
const BURNING: i8 = -60;

/// How far past the map's edge a [`Spot`] may lie.
const MARGIN: u8 = 12;
const ROWS: usize = 128;
/// Each byte has the marks of two squares, this far apart.
const MARK_BYTES: usize = 4096;
const _: () = assert!(2 * MARK_BYTES >= MAX_SQUARES);

/// The steps east and south of each direction, clockwise from north.
const EAST: [i8; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
const SOUTH: [i8; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];

/// A square that may lie a little off the map's edge, so that a step needs no test for wrapping.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub x: u8,
    pub y: u8,
}

impl Spot {
    #[inline(always)]
    pub fn of(square: Square) -> Spot {
        Spot { x: square.x, y: square.y }
    }

    /// The next spot, `way` eighths of a turn from north.
    #[inline(always)]
    pub fn step(self, way: u8) -> Spot {
        let way = usize::from(way & 7);
        Spot { x: self.x.wrapping_add_signed(EAST[way]), y: self.y.wrapping_add_signed(SOUTH[way]) }
    }
}

pub struct Chart {
    /// For each `x` and `y` of a spot, its part of the square's index.
    columns: [u8; 256],
    rows: [u16; ROWS],
    /// By a tile's code: its worth to commoners, and to those who take only vacant land.
    worths: [[i8; Tile::CODES]; 2],
    /// By a tile's code: what a commoner gains there for each point of movement.
    pub rates: [u8; Tile::CODES],
    marks: [u8; MARK_BYTES],
}

impl Chart {
    pub const BLANK: Chart =
        Chart { columns: [0; _], rows: [0; _], worths: [[0; _]; 2], rates: [0; _], marks: [0; _] };

    /// Fits the chart to the world, given what a square of each lord's would be worth.
    pub fn draw(&mut self, view: &View, me: Lord, land: &[i8; MAX_LORDS]) {
        self.wrap(view.grid());
        let allies = view.allies(me);
        for code in 0..Tile::CODES {
            let tile = Tile::from_code(code as u8);
            let is_urban = tile.terrain().is_urban();
            let (mut common, mut noble) = match tile.owner() {
                None if is_urban => (BUILDING, BUILDING),
                None => (VACANT, VACANT),
                Some(lord) if lord == me => (0, 0),
                Some(lord) if allies.has(lord) => (CLOSED, CLOSED),
                Some(_) if is_urban => (WALLED, WALLED),
                Some(lord) => (land[lord], 0),
            };
            if tile.is_burning() {
                common = common.min(BURNING);
                noble = noble.min(BURNING);
            } else if common > 0 {
                self.rates[code] = common.min(DEAREST) as u8 / tile.terrain().entry();
            }
            self.worths[0][code] = common;
            self.worths[1][code] = noble;
        }
    }

    fn wrap(&mut self, grid: Grid) {
        let mut column = grid.width - MARGIN;
        for nth in 0..grid.width + 2 * MARGIN {
            self.columns[usize::from(nth.wrapping_sub(MARGIN))] = column;
            column = if column + 1 == grid.width { 0 } else { column + 1 };
        }
        let width = u16::from(grid.width);
        let area = grid.area() as u16;
        let mut row = area - u16::from(MARGIN) * width;
        for nth in 0..grid.height + 2 * MARGIN {
            self.rows[usize::from(nth.wrapping_sub(MARGIN)) % ROWS] = row;
            row = if row + width == area { 0 } else { row + width };
        }
    }

    /// The [`Grid::index`] of the square that a spot stands for.
    #[inline(always)]
    pub fn index(&self, spot: Spot) -> usize {
        let row = usize::from(self.rows[usize::from(spot.y) % ROWS]);
        row + usize::from(self.columns[usize::from(spot.x)])
    }

    /// What entering each kind of tile would gain a kind of piece.
    #[inline(always)]
    pub fn worths(&self, kind: Kind) -> &[i8; Tile::CODES] {
        &self.worths[usize::from(!kind.is_commoner())]
    }

    /// What a tile would be worth to a commoner.
    #[inline(always)]
    pub fn worth(&self, tile: Tile) -> i8 {
        self.worths[0][tile.code()]
    }

    #[inline(always)]
    pub fn marks(&self, index: usize) -> u8 {
        let pair = self.marks[index % MARK_BYTES];
        if index < MARK_BYTES { pair & 15 } else { pair >> 4 }
    }

    pub fn is_marked(&self, square: Square, marks: u8) -> bool {
        self.marks(self.index(Spot::of(square))) & marks != 0
    }

    pub fn mark(&mut self, spot: Spot, marks: u8) {
        let index = self.index(spot);
        self.marks[index % MARK_BYTES] |= if index < MARK_BYTES { marks } else { marks << 4 };
    }

    pub fn mark_around(&mut self, square: Square, marks: u8) {
        for way in 0..8 {
            self.mark(Spot::of(square).step(way), marks);
        }
    }
}
