//! What homage would make of a step: the squares beside it that would come over, and whether its
//! own would go back.

use super::walk::steps_between;
use crate::ai::assess::chart::{Chart, DEAREST, SPOKEN, Spot, WAYS};
use crate::rules::tables::HOMAGE_NEIGHBOURS;
use crate::rules::{Lord, View};

/// How much of its worth is counted, in 16ths: for a square that would come over, as rivals move
/// too; against one that would go back; and against one that would have come over anyway.
const WON: i16 = 8;
const LOST: i16 = 11;
const ANYWAY: i16 = 15;
/// The same against one that is a neighbour short of going back, or of coming over.
const NEARLY_LOST: i16 = 2;
const NEARLY_ANYWAY: i16 = 3;
/// About the most that is ever added to a step.
pub const MOST_ADDED: i16 = 28;
/// So many of a path's earlier steps can lie beside the same square as its newest.
pub const RECALLED: usize = 2;

/// The counts are kept by the low bits of `x` and `y`, as one piece's paths hardly span more.
const SIDE: usize = 16;
/// A count has his own squares in its low half, and in its high half the others that are held.
const THEIRS: u8 = 16;
const UNCOUNTED: u8 = u8::MAX;

pub struct Homage<'a> {
    view: View<'a>,
    chart: &'a Chart,
    me: Lord,
    counts: [[u8; SIDE]; SIDE],
}

impl<'a> Homage<'a> {
    #[inline(always)]
    pub fn new(view: View<'a>, chart: &'a Chart, me: Lord) -> Homage<'a> {
        Homage { view, chart, me, counts: [[UNCOUNTED; _]; _] }
    }

    #[inline(always)]
    fn count(&mut self, spot: Spot) -> u8 {
        let (x, y) = (usize::from(spot.x) % SIDE, usize::from(spot.y) % SIDE);
        if self.counts[y][x] == UNCOUNTED {
            self.counts[y][x] = self.count_afresh(spot);
        }
        self.counts[y][x]
    }

    /// Whose a spot's neighbours will be when his other pieces have moved, if it is worth having.
    fn count_afresh(&self, spot: Spot) -> u8 {
        let here = self.chart.index(spot);
        let is_wanted = matches!(self.chart.worth(self.view.tile_at(here)), 1..=DEAREST);
        if !is_wanted || self.chart.marks(here) & SPOKEN != 0 {
            return 0;
        }
        let mut count = 0;
        for stride in self.chart.strides(spot, &mut [0; _]) {
            let index = here.wrapping_add(*stride);
            let tile = self.view.tile_at(index);
            if tile.is_held_by(self.me) || self.chart.marks(index) & SPOKEN != 0 {
                count += 1;
            } else if !tile.is_vacant() {
                count += THEIRS;
            }
        }
        count
    }

    /// What homage adds to the worth of taking a spot, after the last few that the path took.
    pub fn worth(&mut self, spot: Spot, worth: i8, taken: &[Spot]) -> i16 {
        let count = self.count(spot);
        // The steps before and after it take two of its neighbours.
        let theirs = (count / THEIRS).saturating_sub(1 + u8::from(!taken.is_empty()));
        let his = count % THEIRS + touching(spot, taken);
        let discount = if theirs >= HOMAGE_NEIGHBOURS {
            LOST
        } else if his >= HOMAGE_NEIGHBOURS {
            ANYWAY
        } else if theirs + 1 == HOMAGE_NEIGHBOURS {
            NEARLY_LOST
        } else if his + 1 == HOMAGE_NEIGHBOURS {
            NEARLY_ANYWAY
        } else {
            0
        };
        let mut added = -discount * i16::from(worth);
        for &way in WAYS {
            let beside = spot.step(way);
            let his = self.count(beside) % THEIRS + 1;
            let is_near = his + RECALLED as u8 >= HOMAGE_NEIGHBOURS;
            if is_near && his + touching(beside, taken) == HOMAGE_NEIGHBOURS {
                let tile = self.view.tile_at(self.chart.index(beside));
                added += WON * i16::from(self.chart.worth(tile));
            }
        }
        added >> 4
    }
}

/// How many of the squares that a path took lie beside a spot. One that it took is past winning.
fn touching(spot: Spot, taken: &[Spot]) -> u8 {
    let mut count = 0;
    for &other in taken {
        match steps_between(spot, other) {
            0 => return HOMAGE_NEIGHBOURS,
            1 => count += 1,
            _ => {}
        }
    }
    count
}
