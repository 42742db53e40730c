//! What each square is worth this turn, and the marks that a lord makes on his map as he plans.

use super::Knob;
use super::council::Council;
use crate::rules::{Direction, Grid, Kind, Square, Tile};

/// A friend will claim it.
pub const SPOKEN: u8 = 1;
/// A friend or an ally will stand there.
pub const BLOCKED: u8 = 2;
/// Next to a rival,
pub const CONTESTED: u8 = 4;
/// or to a rival's archer.
pub const UNDER_FIRE: u8 = 8;

pub const VACANT: i8 = 16;
pub const BUILDING: i8 = 120;
/// In place of a worth: a rival's walls, and an ally's land.
pub const WALLED: i8 = -127;
pub const CLOSED: i8 = -128;
const BURNING: i8 = -40;

/// A square, made ready for finding its neighbours quickly.
#[derive(Clone, Copy)]
pub struct Spot {
    square: Square,
    pub index: usize,
    /// Not on the edge of the map.
    is_inland: bool,
}

pub struct Chart<'a> {
    /// By a tile's code: for commoners, and for those who take only vacant land.
    worth: [[i8; Tile::CODES]; 2],
    /// What a step in each direction adds to an index. Across the seam it is a row out, which will do for a glance.
    pub strides: [isize; 8],
    /// Whether any guide changes the going.
    pub guided: bool,
    /// Four bits a square.
    marks: &'a mut [u8],
}

impl Chart<'_> {
    #[inline(always)]
    pub const fn blank(grid: Grid, marks: &mut [u8]) -> Chart<'_> {
        let width = grid.width as isize;
        let strides = [-width, 1 - width, 1, width + 1, width, width - 1, -1, -1 - width];
        Chart { worth: [[0; _]; 2], strides, guided: false, marks }
    }

    #[inline(always)]
    pub fn worth(&self, kind: Kind) -> &[i8; Tile::CODES] {
        &self.worth[usize::from(!kind.is_commoner())]
    }

    #[inline(always)]
    fn mark(&mut self, index: usize, marks: u8) {
        if let Some(pair) = self.marks.get_mut(index / 2) {
            *pair |= marks << (index % 2 * 4);
        }
    }

    #[inline(always)]
    pub fn marks(&self, index: usize) -> u8 {
        self.marks.get(index / 2).map_or(0, |pair| pair >> (index % 2 * 4))
    }
}

impl Council<'_, '_> {
    /// The index of the square beside one, `way` eighths of a turn from north.
    #[inline(always)]
    pub fn beside(&self, spot: Spot, way: usize) -> usize {
        if spot.is_inland {
            spot.index.wrapping_add_signed(self.chart.strides[way & 7])
        } else {
            self.across_seam(spot.square, way)
        }
    }

    #[inline(never)]
    fn across_seam(&self, square: Square, way: usize) -> usize {
        self.grid.index(self.grid.step(square, Direction::from_eighths(way as u8)))
    }

    #[inline(always)]
    pub fn spot(&self, square: Square) -> Spot {
        let is_inland = square.x.wrapping_sub(1) < self.grid.width - 2
            && square.y.wrapping_sub(1) < self.grid.height - 2;
        Spot { square, index: self.grid.index(square), is_inland }
    }

    #[inline(never)]
    pub fn mark(&mut self, square: Square, marks: u8) {
        self.chart.mark(self.grid.index(square), marks);
    }

    #[inline(never)]
    pub fn mark_around(&mut self, square: Square, marks: u8) {
        let spot = self.spot(square);
        for way in 0..8 {
            self.chart.mark(self.beside(spot, way), marks);
        }
    }

    /// The terrains around a square, a bit for each.
    #[inline(never)]
    pub fn terrains_around(&self, square: Square) -> u8 {
        let (view, spot) = (self.view(), self.spot(square));
        (0..8)
            .fold(0, |found, way| found | 1 << view.tile_at(self.beside(spot, way)).terrain() as u8)
    }

    #[inline(never)]
    pub fn is_marked(&self, square: Square, marks: u8) -> bool {
        self.chart.marks(self.grid.index(square)) & marks != 0
    }

    /// What entering a square would gain a kind of piece, unless a friend is before it.
    #[inline(never)]
    pub fn worth(&self, kind: Kind, square: Square) -> i32 {
        let index = self.grid.index(square);
        let worth = i32::from(self.chart.worth(kind)[self.view().tile_at(index).code()]);
        if self.chart.marks(index) & SPOKEN != 0 { worth.min(0) } else { worth }
    }

    /// Sets the worth of each lord's land.
    #[inline(never)]
    pub fn price_land(&mut self) {
        let (leader, living) = (self.leader, self.view().living());

        let others = i32::from(living.len() - 1).max(1);

        self.set_worth(0, [VACANT, VACANT], BUILDING);
        for lord in living {
            let mut worth = i32::from(VACANT) + self.knob(Knob::Plunder) / others;
            worth += i32::from(self.memory.dossiers[lord].grudge) / 25;
            if lord == leader {
                worth += self.knob(Knob::Envy) * (self.progress[lord] - 50).clamp(0, 50) / 40;
            }
            let (land, buildings) = match lord {
                _ if lord == self.me => ([0, 0], 0),
                _ if self.view().allies(self.me).has(lord) => ([CLOSED, CLOSED], CLOSED),
                _ => ([worth.min(100) as i8, 0], WALLED),
            };
            self.set_worth(lord as usize + 1, land, buildings);
        }
    }

    /// A tile's code is its terrain, plus 8 for each seat up to its owner's, plus 64 if it burns.
    #[inline(never)]
    fn set_worth(&mut self, owner: usize, land: [i8; 2], buildings: i8) {
        for (table, land) in self.chart.worth.iter_mut().zip(land) {
            let fours = table.as_chunks_mut::<4>().0;
            let at = owner % 8 * 2;
            (fours[at], fours[at + 1]) = ([land; 4], [buildings; 4]);
            fours[at + 16] = [land.min(BURNING); 4];
            fours[at + 17] = [buildings.min(BURNING); 4];
        }
    }
}
