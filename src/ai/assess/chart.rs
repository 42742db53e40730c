//! What each square is worth this turn, and the marks that a lord makes on his map as he plans.

use crate::rules::{Grid, Kind, Lord, MAX_LORDS, MAX_SQUARES, Square, Terrain, Tile, View};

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
/// The most that a point of movement can be worth.
const MOST_TOIL: u8 = 20;

/// How far past the map's edge a [`Spot`] may lie.
const MARGIN: u8 = 12;
const ROWS: usize = 128;
/// Each byte has the marks of two squares, this far apart.
const MARK_BYTES: usize = 4096;
const _: () = assert!(2 * MARK_BYTES >= MAX_SQUARES);
/// The codes of the tiles that are not burning come first.
const UNBURNT: usize = Tile::CODES / 2;

/// The steps east and south of each direction, clockwise from north.
const EAST: [i8; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
const SOUTH: [i8; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];

/// The eight ways, for loops. A slice is walked faster than a range of bytes.
pub const WAYS: &[u8; 8] = &[0, 1, 2, 3, 4, 5, 6, 7];

/// What a step in each direction adds to a square's [`Grid::index`], wrapping round.
pub type Strides = [usize; 8];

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
    /// By a tile's code: what it is worth to take.
    worths: [i8; Tile::CODES],
    /// The same less the movement that it takes: for commoners, and for those who take only
    /// vacant land.
    gains: [[i8; Tile::CODES]; 2],
    /// By a tile's code: what a commoner gains there for each point of movement.
    pub rates: [u8; Tile::CODES],
    /// What a point of movement is worth.
    pub toil: i8,
    /// The strides of a square, by the [`edge`] of its row and of its column.
    strides: [[Strides; 3]; 3],
    /// The last column and row.
    last: Spot,
    /// The index at which that row begins.
    last_row: u16,
    marks: [u8; MARK_BYTES],
}

impl Chart {
    pub const BLANK: Chart = Chart {
        columns: [0; _],
        rows: [0; _],
        worths: [0; _],
        gains: [[0; _]; 2],
        rates: [0; _],
        toil: 0,
        strides: [[[0; _]; _]; _],
        last: Spot { x: 0, y: 0 },
        last_row: 0,
        marks: [0; _],
    };

    /// Fits the chart to the world, given what a square of each lord's would be worth.
    pub fn draw(&mut self, view: &View, me: Lord, land: &[i8; MAX_LORDS], toil: u8) {
        self.wrap(view.grid());
        self.toil = toil.min(MOST_TOIL) as i8;
        self.worths[UNBURNT..].fill(BURNING);
        for table in &mut self.gains {
            table[UNBURNT..].fill(BURNING);
        }
        let allies = view.allies(me);
        for first in (0..UNBURNT).step_by(Terrain::ALL.len()) {
            let owner = Tile::from_code(first as u8).owner();
            let (country, building) = match owner {
                None => (VACANT, BUILDING),
                Some(lord) if lord == me => (0, 0),
                Some(lord) if allies.has(lord) => (CLOSED, CLOSED),
                Some(lord) => (land[lord], WALLED),
            };
            for &terrain in &Terrain::ALL {
                let worth = if terrain.is_urban() { building } else { country };
                self.price(first + terrain as usize, terrain, worth, owner.is_none());
            }
        }
    }

    #[inline(always)]
    fn price(&mut self, code: usize, terrain: Terrain, mut worth: i8, is_vacant: bool) {
        let code = code % Tile::CODES;
        let mut toil = 0;
        if worth >= 0 {
            if terrain == Terrain::Mountain {
                // It counts toward victory, but yields little.
                worth /= 2;
            }
            toil = self.toil * terrain.entry() as i8;
            self.rates[code] = worth.min(DEAREST) as u8 / terrain.entry();
        }
        self.worths[code] = worth;
        self.gains[0][code] = worth - toil;
        self.gains[1][code] = if is_vacant { worth } else { worth.min(0) } - toil;
    }

    fn wrap(&mut self, grid: Grid) {
        let mut column = grid.width - MARGIN;
        for nth in 0..usize::from(grid.width + 2 * MARGIN) {
            self.columns[nth.wrapping_sub(MARGIN.into()) % 256] = column;
            column = if column + 1 == grid.width { 0 } else { column + 1 };
        }
        let width = u16::from(grid.width);
        let area = grid.area() as u16;
        let mut row = area - u16::from(MARGIN) * width;
        for nth in 0..usize::from(grid.height + 2 * MARGIN) {
            self.rows[nth.wrapping_sub(MARGIN.into()) % ROWS] = row;
            row = if row + width == area { 0 } else { row + width };
        }
        self.last = Spot { x: grid.width - 1, y: grid.height - 1 };
        self.last_row = area - width;
        let (width, area) = (usize::from(width), usize::from(area));
        // The steps back and on, from a line that is inland, the first, and the last.
        let steps = |one: usize, all: usize| {
            let (back, on) = (one.wrapping_neg(), one);
            [(back, on), (all - one, on), (back, one.wrapping_sub(all))]
        };
        for (row, &(north, south)) in self.strides.iter_mut().zip(&steps(width, area)) {
            for (strides, &(west, east)) in row.iter_mut().zip(&steps(1, width)) {
                *strides = [
                    north,
                    north.wrapping_add(east),
                    east,
                    south.wrapping_add(east),
                    south,
                    south.wrapping_add(west),
                    west,
                    north.wrapping_add(west),
                ];
            }
        }
    }

    /// The [`Grid::index`] of the square that a spot stands for.
    #[inline(always)]
    pub fn index(&self, spot: Spot) -> usize {
        let row = usize::from(self.rows[usize::from(spot.y) % ROWS]);
        row + usize::from(self.columns[usize::from(spot.x)])
    }

    /// The square that a spot stands for.
    pub fn square(&self, spot: Spot) -> Square {
        let (y, height) = (spot.y.cast_signed(), self.last.y.cast_signed() + 1);
        let y = if y < 0 {
            y + height
        } else if y >= height {
            y - height
        } else {
            y
        };
        Square::new(self.columns[usize::from(spot.x)], y.cast_unsigned())
    }

    /// The strides from a spot.
    #[inline(always)]
    pub fn strides(&self, spot: Spot) -> &Strides {
        let column = self.columns[usize::from(spot.x)];
        let row = self.rows[usize::from(spot.y) % ROWS];
        &self.strides[edge(row, self.last_row)][edge(column.into(), self.last.x.into())]
    }

    /// What entering each kind of tile would gain a kind of piece, less the movement.
    #[inline(always)]
    pub fn gains(&self, kind: Kind) -> &[i8; Tile::CODES] {
        &self.gains[usize::from(!kind.is_commoner())]
    }

    /// What a tile would be worth to a commoner.
    #[inline(always)]
    pub fn worth(&self, tile: Tile) -> i8 {
        self.worths[tile.code()]
    }

    #[inline(always)]
    pub fn marks(&self, index: usize) -> u8 {
        let pair = self.marks[index % MARK_BYTES];
        if index < MARK_BYTES { pair & 15 } else { pair >> 4 }
    }

    pub fn is_marked(&self, square: Square, marks: u8) -> bool {
        self.marks(self.index(Spot::of(square))) & marks != 0
    }

    #[inline(always)]
    pub fn mark_at(&mut self, index: usize, marks: u8) {
        self.marks[index % MARK_BYTES] |= if index < MARK_BYTES { marks } else { marks << 4 };
    }

    pub fn mark(&mut self, spot: Spot, marks: u8) {
        self.mark_at(self.index(spot), marks);
    }

    pub fn mark_around(&mut self, square: Square, marks: u8) {
        let here = self.index(Spot::of(square));
        let strides = *self.strides(Spot::of(square));
        for stride in &strides {
            self.mark_at(here.wrapping_add(*stride), marks);
        }
    }
}

/// 0 for a line that is inland, 1 for the first, and 2 for the last.
#[inline(always)]
fn edge(line: u16, last: u16) -> usize {
    match line {
        0 => 1,
        _ if line == last => 2,
        _ => 0,
    }
}
