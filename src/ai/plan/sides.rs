//! What the squares on either side of a step add to its worth, or take from it.
//!
//! A path along a lord's own land leaves no scraps behind. Under homage a path also gains a narrow
//! gap between itself and his land, and one through the midst of a rival's is soon lost again.

use crate::ai::assess::chart::{Chart, SPOKEN, Strides};
use crate::ai::assess::situation::Situation;
use crate::ai::style::Weight;
use crate::rules::{Lord, Tile, View};

/// What a gap beside a step adds, of vacant land and of a rival's. Its ends often stay open.
const GAP: i16 = 6;
const RIVALS_GAP: i16 = 8;
/// What a step through vacant land loses for each side that is his already, and so has no gap.
const HUGGING: i16 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holding {
    Mine,
    Vacant,
    Theirs,
}

pub struct Sides<'a> {
    view: View<'a>,
    chart: &'a Chart,
    me: Lord,
    /// What a square gains for each of his own beside it.
    cohesion: u8,
    pub has_homage: bool,
}

impl<'a> Sides<'a> {
    pub fn of(view: &View<'a>, situation: &'a Situation) -> Sides<'a> {
        Sides {
            view: *view,
            chart: &situation.chart,
            me: situation.me,
            cohesion: situation.weight(Weight::Homing) / 16,
            has_homage: view.homage(),
        }
    }

    /// About the most that they add.
    pub fn most(&self) -> i16 {
        if self.has_homage { GAP + RIVALS_GAP } else { 2 * i16::from(self.cohesion) }
    }

    /// Whose a square will be when the pieces have moved, as far as he knows.
    #[inline(always)]
    fn holding(&self, index: usize) -> Holding {
        let tile = self.view.tile_at(index);
        if tile.is_held_by(self.me) || self.chart.marks(index) & SPOKEN != 0 {
            Holding::Mine
        } else if tile.is_vacant() {
            Holding::Vacant
        } else {
            Holding::Theirs
        }
    }

    /// For a step from a square onto a tile of some worth. At the map's edge it may be a row out.
    pub fn worth(&self, from: usize, strides: &Strides, way: usize, tile: Tile, worth: i8) -> i16 {
        let seeks_gaps = self.has_homage && way.is_multiple_of(2);
        let mut added = 0;
        let mut is_hemmed_in = self.has_homage && !tile.terrain().is_urban();
        for (side, out) in [(way + 1, way + 2), (way + 7, way + 6)] {
            let beside = from.wrapping_add(strides[side % 8]);
            let holding = self.holding(beside);
            is_hemmed_in &= holding == Holding::Theirs;
            if holding == Holding::Mine {
                added += i16::from(self.cohesion);
                if self.has_homage && tile.is_vacant() {
                    added -= HUGGING;
                }
            } else if seeks_gaps
                && self.holding(beside.wrapping_add(strides[out % 8])) == Holding::Mine
            {
                added += if holding == Holding::Vacant { GAP } else { RIVALS_GAP };
            }
        }
        if is_hemmed_in { added - i16::from(worth / 2) } else { added }
    }

    /// The vacant squares beside a step that homage should bring him.
    pub fn gaps(&self, from: usize, strides: &Strides, way: usize) -> [Option<usize>; 2] {
        [(way + 1, way + 2), (way + 7, way + 6)].map(|(side, out)| {
            let beside = from.wrapping_add(strides[side % 8]);
            let is_gap = way.is_multiple_of(2)
                && self.holding(beside) == Holding::Vacant
                && self.holding(beside.wrapping_add(strides[out % 8])) == Holding::Mine;
            is_gap.then_some(beside)
        })
    }
}
