//! What it is worth to end a move on a square, which was entered by some way.

use crate::ai::assess::chart::{SPOKEN, Spot, VACANT, WAYS};
use crate::ai::assess::situation::Situation;
use crate::ai::style::Weight;
use crate::rules::{Terrain, Tile, View};

/// What a noble gains from each square beside him that recruits could stand on.
const CAMP_GROUND: i16 = 5;

/// A commoner wants more land just ahead, for the next turn.
pub fn for_commoner(view: &View, situation: &Situation, spot: Spot, way: u8) -> i16 {
    let chart = &situation.chart;
    let here = chart.index(spot);
    let mut room = [0; _];
    let strides = chart.strides(spot, &mut room);
    let mut pickings = 0u8;
    for turn in &[7, 0, 1] {
        let index = here.wrapping_add(strides[usize::from(way + turn) % 8]);
        if chart.marks(index) & SPOKEN == 0 {
            pickings += chart.rates[view.tile_at(index).code()];
        }
    }
    (u16::from(pickings) * u16::from(situation.weight(Weight::Drift)) / 64) as i16
}

/// A noble claims around him, raises recruits there next turn, and may be set upon.
pub fn for_noble(view: &View, situation: &Situation, spot: Spot, way: u8, is_wary: bool) -> i16 {
    let chart = &situation.chart;
    let here = chart.index(spot);
    let mut room = [0; _];
    let mut worth = 0;
    let strides = chart.strides(spot, &mut room);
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
