//! What it is worth to end a move on a square, which was entered by some way.

use super::walk::{Walk, steps_between};
use crate::ai::assess::chart::{SPOKEN, Spot, VACANT, WAYS};
use crate::ai::assess::situation::Situation;
use crate::ai::style::Weight;
use crate::rules::{Terrain, Tile, View};

/// What a noble gains from each square beside him that recruits could stand on.
const CAMP_GROUND: i16 = 2;
/// Friends who stop so far apart do not crowd each other, and each square less costs so much.
const ELBOW_ROOM: u8 = 3;
const CROWDING: i16 = 11;
/// No more friends than this are kept in mind.
const MOST_NEIGHBOURS: usize = 6;

/// The places near one walk at which friends will stop. Two who stop close together will want the
/// same land next turn.
pub struct Crowd {
    stops: [Spot; MOST_NEIGHBOURS],
    count: usize,
}

impl Crowd {
    pub fn near(situation: &Situation, walk: &Walk) -> Crowd {
        let mut crowd = Crowd { stops: [walk.at; _], count: 0 };
        let reach = walk.kind.movement() + ELBOW_ROOM - 1;
        for &stop in situation.roster.stops().iter().rev() {
            if situation.grid.distance_within(walk.from, stop, reach).is_some()
                && crowd.count < MOST_NEIGHBOURS
            {
                crowd.stops[crowd.count] = walk.spot_of(situation, stop);
                crowd.count += 1;
            }
        }
        crowd
    }

    /// What it costs to stop on a spot.
    pub fn cost(&self, spot: Spot) -> i16 {
        let mut nearness = 0;
        for &stop in &self.stops[..self.count] {
            nearness += ELBOW_ROOM.saturating_sub(steps_between(spot, stop));
        }
        CROWDING * i16::from(nearness)
    }
}

/// A commoner wants more land just ahead, for the next turn.
pub fn for_commoner(view: &View, situation: &Situation, spot: Spot, way: u8) -> i16 {
    let chart = &situation.chart;
    let here = chart.index(spot);
    let strides = chart.strides(spot);
    let mut pickings = 0u8;
    for turn in &[7, 0, 1] {
        let index = here.wrapping_add(strides[usize::from(way + turn) % 8]);
        if chart.marks(index) & SPOKEN == 0 {
            pickings += chart.rates[view.tile_at(index).code()];
        }
    }
    let mut pickings = u16::from(pickings);
    if view.homage() {
        // The squares just ahead may come over by themselves, so those beyond count for more.
        pickings = (5 * pickings + 6 * pickings_beyond(view, situation, spot, way)) / 8;
    }
    (pickings * u16::from(situation.weight(Weight::Drift)) / 64) as i16
}

/// The land three steps on, ahead and to each side.
fn pickings_beyond(view: &View, situation: &Situation, spot: Spot, way: u8) -> u16 {
    let chart = &situation.chart;
    let mut pickings = 0;
    for turn in &[6, 7, 0, 1, 2] {
        let way = way + turn;
        let index = chart.index(spot.step(way).step(way).step(way));
        if chart.marks(index) & SPOKEN == 0 {
            pickings += u16::from(chart.rates[view.tile_at(index).code()]);
        }
    }
    pickings
}

/// A noble claims around him, raises recruits there next turn, and may be set upon.
pub fn for_noble(view: &View, situation: &Situation, spot: Spot, way: u8, is_wary: bool) -> i16 {
    let chart = &situation.chart;
    let here = chart.index(spot);
    let mut worth = 0;
    let strides = chart.strides(spot);
    for &side in WAYS {
        let index = here.wrapping_add(strides[usize::from(side) % 8]);
        let tile = view.tile_at(index);
        let is_spoken = chart.marks(index) & SPOKEN != 0;
        let is_behind = side == way ^ 4;
        if tile.is_vacant() && !is_spoken && !is_behind {
            worth += i16::from(chart.worth(tile).clamp(0, VACANT));
        }
        let is_his = is_spoken || tile.is_vacant() || tile.is_held_by(situation.me);
        if is_his && is_camp_ground(tile) {
            worth += CAMP_GROUND;
        }
    }
    let tile = view.tile_at(here);
    if !tile.is_vacant() {
        worth += i16::from(chart.worth(tile).max(0));
    }
    if is_wary && (tile.terrain() == Terrain::Forest || tile.terrain().is_urban()) {
        worth += i16::from(situation.weight(Weight::Cover));
    }
    worth
}

/// Whether a tile looks fit for a recruit to stand on.
#[inline(always)]
pub fn is_camp_ground(tile: Tile) -> bool {
    tile.terrain().is_open() || tile.terrain() == Terrain::Forest
}
