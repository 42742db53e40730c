//! A coarse map: the world in regions of about 5 by 5 squares, each with its worth and danger.

use super::chart::{Chart, Spot};
use super::foes::Foe;
use crate::ai::style::{Style, Weight};
use crate::rules::{Kind, Lord, MAX_HEIGHT, MAX_WIDTH, Square, View};

const WIDTH: u8 = 5;
/// Two regions are this high together, which divides every world's height.
const PAIR_HEIGHT: u8 = 11;
const MOST_REGIONS: usize = MAX_WIDTH / WIDTH as usize * (2 * MAX_HEIGHT / PAIR_HEIGHT as usize);
/// The squares of a region that are looked at, one in each column and each row, in two patterns.
const SAMPLES: [(u8, u8); 10] =
    [(0, 0), (1, 2), (2, 4), (3, 1), (4, 3), (0, 3), (1, 0), (2, 2), (3, 4), (4, 1)];
/// A world of so few regions leaves time for both patterns.
const FEW_REGIONS: usize = 72;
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
    /// The threat from the rivals seen in it.
    pub danger: u8,
    /// Whether any of it is another lord's.
    pub is_disputed: bool,
}

/// A region's column and row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub column: u8,
    pub row: u8,
}

impl Place {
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
        all: [Region { work: 0, vacant: 0, own: 0, danger: 0, is_disputed: false }; _],
        landmarks: [Place { column: 0, row: 0 }; _],
        blocks: 0,
    };

    pub fn survey(&mut self, view: &View, me: Lord, chart: &Chart, foes: &[Foe], style: &Style) {
        self.columns = view.grid().width / WIDTH;
        self.rows = 2 * view.grid().height / PAIR_HEIGHT;
        self.sample(view, me, chart);

        self.favour_the_front(style.weight(Weight::Homing));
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
        (-1..2).any(|south| {
            (-1..2).any(|east| {
                let region = self.at(self.beside(middle, east, south));
                region.danger > 0 || region.is_disputed
            })
        })
    }

    fn sample(&mut self, view: &View, me: Lord, chart: &Chart) {
        let is_small = usize::from(self.columns) * usize::from(self.rows) <= FEW_REGIONS;
        let count = if is_small { SAMPLES.len() } else { SAMPLES.len() / 2 };
        let share = WHOLE / count as u8;
        let offsets = SAMPLES.map(|(x, y)| chart.index(Spot { x, y }));
        let mut regions = self.all.iter_mut();
        for row in 0..self.rows {
            let mut corner = chart.index(Spot { x: 0, y: row * PAIR_HEIGHT / 2 });
            for region in regions.by_ref().take(self.columns.into()) {
                let mut rates = 0u16;
                for offset in &offsets[..count] {
                    let tile = view.tile_at(corner + offset);
                    if tile.is_held_by(me) {
                        region.own += share;
                        continue;
                    }
                    rates += u16::from(chart.rates[tile.code()]);
                    if tile.is_vacant() {
                        region.vacant += share;
                    }
                }
                region.is_disputed = region.own + region.vacant < WHOLE;
                region.work = (4 * rates / count as u16) as u8;
                corner += usize::from(WIDTH);
            }
        }
    }

    /// Makes less of the regions that have none of his land in or beside them.
    fn favour_the_front(&mut self, homing: u8) {
        for row in 0..self.rows {
            for column in 0..self.columns {
                let place = Place { column, row };
                let region = self.at(place);
                if region.work == 0 || region.own >= WHOLE / 3 {
                    continue;
                }
                let is_his =
                    |(east, south)| self.at(self.beside(place, east, south)).own > WHOLE / 2;
                if ![(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().any(is_his) {
                    let region = self.at_mut(place);
                    region.work -= part(region.work, homing);
                    region.vacant -= part(region.vacant, homing);
                }
            }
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
            for south in -1..=1 {
                for east in -1..=1 {
                    let region = self.at_mut(self.beside(place, east, south));
                    region.work -= part(region.work, wariness.saturating_mul(8));
                    region.vacant -= part(region.vacant, wariness.saturating_mul(8));
                }
            }
        }
    }

    fn find_landmarks(&mut self) {
        for top in (0..self.rows).step_by(BLOCK.into()) {
            for left in (0..self.columns).step_by(BLOCK.into()) {
                let mut most = 0;
                for row in top..self.rows.min(top + BLOCK) {
                    for column in left..self.columns.min(left + BLOCK) {
                        let region = self.at(Place { column, row });
                        let worth = region.work.saturating_add(region.vacant / 2);
                        if worth > most {
                            most = worth;
                            self.landmarks[self.blocks] = Place { column, row };
                        }
                    }
                }
                self.blocks += usize::from(most > 0);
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
