//! A coarse map: the world in regions of about 5 by 5 squares, each with its worth and danger.

use super::chart::{Chart, Spot};
use super::foes::Foe;
use crate::ai::style::{Style, Weight};
use crate::rules::{Kind, Lord, MAX_HEIGHT, MAX_WIDTH, Square, View};

pub const WIDTH: u8 = 5;
/// Two regions are this high together, which divides every world's height.
const PAIR_HEIGHT: u8 = 11;
const MOST_REGIONS: usize = MAX_WIDTH / WIDTH as usize * (2 * MAX_HEIGHT / PAIR_HEIGHT as usize);
/// The squares of a region that are looked at, one in each column and each row, in two patterns.
const SAMPLES: [(u8, u8); 10] =
    [(0, 0), (1, 2), (2, 4), (3, 1), (4, 3), (0, 3), (1, 0), (2, 2), (3, 4), (4, 1)];
/// If all the lords together look at no more regions, there is time for both patterns.
const FEW_REGIONS: usize = 144;
/// A region that is all vacant, or all his own, has this much of it.
pub const WHOLE: u8 = 60;
/// The best region of each block of this many a side is kept for pieces that must go far.
const BLOCK: u8 = 4;
const MOST_BLOCKS: usize = MOST_REGIONS / (BLOCK * BLOCK) as usize;

#[derive(Clone, Copy)]
pub struct Region {
    /// What a commoner would gain there in four points of movement.
    pub work: u8,
    /// How much of it nobody holds, and how much he does.
    pub vacant: u8,
    pub own: u8,
    /// The threat from the rivals seen in it. It is at least 1 if any of it is another lord's.
    pub danger: u8,
}

/// A region's column and row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub column: u8,
    pub row: u8,
}

impl Place {
    #[inline(always)]
    pub fn of(square: Square) -> Place {
        Place { column: square.x / WIDTH, row: (2 * square.y + 1) / PAIR_HEIGHT }
    }

    #[inline(always)]
    pub fn centre(self) -> Square {
        Square::new(self.column * WIDTH + 2, self.row * PAIR_HEIGHT / 2 + 2)
    }
}

pub struct Regions {
    pub columns: u8,
    pub rows: u8,
    all: [Region; MOST_REGIONS],
    /// The best region of each block.
    landmarks: [Place; MOST_BLOCKS],
    blocks: usize,
}

impl Regions {
    pub const BLANK: Regions = Regions {
        columns: 0,
        rows: 0,
        all: [Region { work: 0, vacant: 0, own: 0, danger: 0 }; _],
        landmarks: [Place { column: 0, row: 0 }; _],
        blocks: 0,
    };

    pub fn survey(&mut self, view: &View, me: Lord, chart: &Chart, foes: &[Foe], style: &Style) {
        self.columns = view.grid().width / WIDTH;
        self.rows = 2 * view.grid().height / PAIR_HEIGHT;
        let regions = usize::from(self.columns) * usize::from(self.rows);
        let has_time = regions * usize::from(view.setup().lords) <= FEW_REGIONS;
        let is_thorough = has_time && style.weight(Weight::Foresight) > 0;
        self.sample(view, me, chart, SAMPLES.len() / if is_thorough { 1 } else { 2 });

        let homing = style.weight(Weight::Homing);
        if homing > 0 {
            self.favour_the_front(homing);
        }
        for foe in foes {
            self.beware(foe, style.weight(Weight::Wariness));
        }
        self.find_landmarks();
    }

    #[inline(always)]
    pub fn index(&self, place: Place) -> usize {
        usize::from(place.row) * usize::from(self.columns) + usize::from(place.column)
    }

    #[inline(always)]
    pub fn at(&self, place: Place) -> &Region {
        &self.all[self.index(place)]
    }

    #[inline(always)]
    pub fn row(&self, row: u8) -> &[Region] {
        &self.all[self.index(Place { column: 0, row })..]
    }

    pub fn at_mut(&mut self, place: Place) -> &mut Region {
        &mut self.all[self.index(place)]
    }

    pub fn landmarks(&self) -> &[Place] {
        &self.landmarks[..self.blocks]
    }

    /// The region so many columns and rows from another, round the world.
    #[inline(always)]
    pub fn beside(&self, place: Place, east: i8, south: i8) -> Place {
        Place {
            column: around(place.column, east, self.columns),
            row: around(place.row, south, self.rows),
        }
    }

    /// Whether a rival, or his land, is in a square's region or in one beside it.
    pub fn has_rivals_near(&self, square: Square) -> bool {
        let middle = Place::of(square);
        (-1..2)
            .any(|south| (-1..2).any(|east| self.at(self.beside(middle, east, south)).danger > 0))
    }

    fn sample(&mut self, view: &View, me: Lord, chart: &Chart, count: usize) {
        let share = WHOLE / count as u8;
        let offsets = SAMPLES.map(|(x, y)| chart.index(Spot { x, y }));
        let offsets = &offsets[..count];
        let mut first = 0;
        for row in 0..self.rows {
            let mut corner = chart.index(Spot { x: 0, y: row * PAIR_HEIGHT / 2 });
            let end = first + usize::from(self.columns);
            for region in &mut self.all[first..end] {
                let (mut rates, mut own, mut vacant) = (0u16, 0, 0);
                for offset in offsets {
                    let tile = view.tile_at(corner + offset);
                    if tile.is_held_by(me) {
                        own += share;
                        continue;
                    }
                    rates += u16::from(chart.rates[tile.code()]);
                    if tile.is_vacant() {
                        vacant += share;
                    }
                }
                let work = (4 * rates / count as u16) as u8;
                *region = Region { work, vacant, own, danger: u8::from(own + vacant < WHOLE) };
                corner += usize::from(WIDTH);
            }
            first = end;
        }
    }

    /// Makes less of the regions that have none of his land in or beside them.
    fn favour_the_front(&mut self, homing: u8) {
        let columns = usize::from(self.columns);
        let count = columns * usize::from(self.rows);
        let mut above = count - columns;
        for first in (0..count).step_by(columns) {
            let below = if first + columns == count { 0 } else { first + columns };
            let mut west = columns - 1;
            for column in 0..columns {
                let east = if column + 1 == columns { 0 } else { column + 1 };
                let is_his = |index: usize| self.all[index].own > WHOLE / 2;
                let region = &self.all[first + column];
                let is_far = region.work > 0
                    && region.own < WHOLE / 3
                    && !(is_his(above + column) || is_his(below + column))
                    && !(is_his(first + west) || is_his(first + east));
                if is_far {
                    let region = &mut self.all[first + column];
                    region.work -= part(region.work, homing);
                    region.vacant -= part(region.vacant, homing);
                }
                west = column;
            }
            above = first;
        }
    }

    fn beware(&mut self, foe: &Foe, wariness: u8) {
        let place = Place::of(foe.at);
        let region = self.at_mut(place);
        region.danger = region.danger.saturating_add(foe.kind.odds(Kind::Baron) / 4);
        if foe.kind.is_noble() {
            // He will be there first.
            region.vacant -= region.vacant / 4;
        } else if foe.kind == Kind::Archer {
            region.work -= part(region.work, wariness.saturating_mul(2));
        } else if foe.kind == Kind::Wizard {
            // Within his spell, little work gets done.
            for south in -1..2 {
                for east in -1..2 {
                    let region = self.at_mut(self.beside(place, east, south));
                    region.work -= part(region.work, wariness.saturating_mul(8));
                    region.vacant -= part(region.vacant, wariness.saturating_mul(8));
                }
            }
        }
    }

    fn find_landmarks(&mut self) {
        let across = usize::from(self.columns.div_ceil(BLOCK));
        self.blocks = across * usize::from(self.rows.div_ceil(BLOCK));
        let mut most = [0; MOST_BLOCKS];
        for row in 0..self.rows {
            let first = across * usize::from(row / BLOCK);
            let start = self.index(Place { column: 0, row });
            for column in 0..usize::from(self.columns) {
                let region = &self.all[start + column];
                let block = first + column / usize::from(BLOCK);
                let worth = region.work.saturating_add(region.vacant / 2);
                if worth > most[block] {
                    most[block] = worth;
                    self.landmarks[block] = Place { column: column as u8, row };
                }
            }
        }
    }
}

/// So many 256ths of a number.
#[inline(always)]
pub fn part(number: u8, share: u8) -> u8 {
    ((u16::from(number) * u16::from(share)) >> 8) as u8
}

#[inline(always)]
fn around(from: u8, by: i8, length: u8) -> u8 {
    let to = from.wrapping_add_signed(by);
    if to < length {
        to
    } else if by < 0 {
        to.wrapping_add(length)
    } else {
        to - length
    }
}
