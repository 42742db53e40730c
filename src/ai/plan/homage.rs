//! What homage would make of a step: the squares beside it that would come over, and whether its
//! own would go back.

use super::walk::steps_between;
use crate::ai::assess::chart::{Chart, DEAREST, SPOKEN, Spot, VACANT, WAYS};
use crate::rules::tables::HOMAGE_NEIGHBOURS;
use crate::rules::{Lord, View};

/// How much of its worth is counted, in 16ths: for a square that would come over, as rivals move
/// too, and for one that would then be a neighbour short of it.
const WON: i16 = 11;
const NEARLY_WON: i16 = 5;
/// The same for a square of his that would no longer go over to a rival.
const SAVED: i16 = 6;
/// The same against a square that would go back, and against one that would have come over anyway
/// or is a neighbour short of that.
const LOST: i16 = 10;
const ANYWAY: i16 = 13;
const NEARLY_ANYWAY: i16 = 4;
/// About the most that is ever added to a step.
pub const MOST_ADDED: i16 = 28;
/// So many of a path's earlier steps can lie beside the same square as its newest.
pub const RECALLED: usize = 2;

/// The counts are kept by the low bits of `x` and `y`, as one piece's paths hardly span more.
const SIDE: usize = 16;
/// A count has his own squares in its low half, and in its high half the others that are held.
const THEIRS: u8 = 16;
/// In the low half, this marks a square that is his already.
const HIS: u8 = 15;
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

    /// Whose a spot's neighbours will be when his other pieces have moved, if he has it or wants it.
    fn count_afresh(&self, spot: Spot) -> u8 {
        let here = self.chart.index(spot);
        let tile = self.view.tile_at(here);
        let is_his = tile.is_held_by(self.me) || self.chart.marks(here) & SPOKEN != 0;
        if !is_his && !matches!(self.chart.worth(tile), 1..=DEAREST) {
            return 0;
        }
        let mut count = 0;
        for stride in self.chart.strides(spot) {
            let index = here.wrapping_add(*stride);
            let tile = self.view.tile_at(index);
            if tile.is_held_by(self.me) || self.chart.marks(index) & SPOKEN != 0 {
                count += 1;
            } else if !tile.is_vacant() {
                count += THEIRS;
            }
        }
        if is_his { count | HIS } else { count }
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
        } else if his + 1 == HOMAGE_NEIGHBOURS {
            NEARLY_ANYWAY
        } else {
            0
        };
        let mut added = -discount * i16::from(worth);
        for &way in WAYS {
            let beside = spot.step(way);
            let count = self.count(beside);
            if count % THEIRS == HIS {
                if count / THEIRS == HOMAGE_NEIGHBOURS && worth > VACANT {
                    added += SAVED * i16::from(worth);
                }
            } else if !count.is_multiple_of(THEIRS) {
                let share =
                    match HOMAGE_NEIGHBOURS.checked_sub(count % THEIRS + touching(beside, taken)) {
                        Some(1) => WON,
                        Some(2) => NEARLY_WON,
                        _ => continue,
                    };
                let tile = self.view.tile_at(self.chart.index(beside));
                added += share * i16::from(self.chart.worth(tile));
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
