//! Steering a piece a step at a time, for a lord who has no time or no head for a search.

use super::walk::{Walk, Wish};
use crate::ai::assess::chart::{BLOCKED, CONTESTED, DEAREST, SPOKEN, Strides, WALLED};
use crate::ai::assess::situation::Situation;
use crate::ai::style::Weight;
use crate::rules::{Path, View};

/// The turns that a path may take, in eighths, with the likeliest first.
/// Only its first step, or one in a town, may take more than the gentle ones.
pub const TURNS: [u8; 8] = [0, 1, 7, 2, 6, 3, 5, 4];
pub const GENTLE_TURNS: usize = 5;
/// With a step this good among the three in front, a glance goes no farther round.
const GOOD_ENOUGH: i16 = 11;
const QUARTER_TURN: u8 = 2;
/// The cost of treading on a friend's path.
pub const CROSSING: i16 = 5;
/// The cost of stepping beside a rival: at first, and once he has had time to move on.
pub const HINDRANCE: i16 = 18;
pub const LATE_HINDRANCE: i16 = 5;

/// Whether a walk is outside walls and allies' borders, where no more than a glance is needed.
pub fn will_do(view: &View, situation: &Situation, walk: &Walk) -> bool {
    let tile = view.tile_at(situation.chart.index(walk.at));
    !tile.terrain().is_urban() && situation.chart.worth(tile) > WALLED
}

/// Spends what is left of a walk on the best next square each time. Returns the steps of work.
pub fn roam(view: &View, situation: &Situation, walk: &mut Walk, wish: &Wish) -> u8 {
    let chart = &situation.chart;
    let gains = chart.gains(walk.kind);
    let (toward, leanings) = wish.leanings(walk.at, walk.spot_of(situation, wish.goal));
    let heeds_homage = heeds_homage(view, situation, walk);
    let mut heading = walk.ways().last().copied().unwrap_or(toward);
    while walk.left > 0 && walk.ways().len() < Path::LONGEST.into() {
        let depth = walk.ways().len();
        let here = chart.index(walk.at);
        let strides = chart.strides(walk.at);
        let (mut most, mut best, mut best_cost) = (i16::MIN, 0, 0);
        for &turn in &TURNS[..if depth == 0 { TURNS.len() } else { GENTLE_TURNS }] {
            if turn == QUARTER_TURN && most >= GOOD_ENOUGH {
                break;
            }
            let way = usize::from(heading.wrapping_add(turn)) % 8;
            let index = here.wrapping_add(strides[way]);
            let tile = view.tile_at(index);
            let gain = gains[tile.code()];
            let mut score = i16::from(gain) + i16::from(leanings[way]);
            if score <= most || gain <= WALLED {
                continue;
            }
            let (cost, marks) = (tile.terrain().entry(), chart.marks(index));
            if marks & BLOCKED != 0 || cost > walk.left && depth > 0 {
                continue;
            }
            let worth = (gain + chart.toil * cost as i8).max(0);
            if marks & SPOKEN != 0 {
                score -= i16::from(worth) + CROSSING;
            } else if heeds_homage {
                score -= fading(view, situation, here, strides, way, worth);
            }
            if marks & CONTESTED != 0 {
                score -= if depth < 2 { HINDRANCE } else { LATE_HINDRANCE };
            }
            if score > most {
                (most, best, best_cost) = (score, way as u8, cost);
            }
        }
        if most == i16::MIN {
            break;
        }
        walk.step(best, best_cost);
        heading = best;
    }
    walk.ways().len() as u8 / 2
}

pub fn heeds_homage(view: &View, situation: &Situation, walk: &Walk) -> bool {
    view.homage() && walk.kind.is_commoner() && situation.weight(Weight::Foresight) > 0
}

/// What a step from a square loses if it lies between two of a rival's, and so will soon go back.
pub fn fading(
    view: &View,
    situation: &Situation,
    from: usize,
    strides: &Strides,
    way: usize,
    worth: i8,
) -> i16 {
    for side in &[way + 1, way + 7] {
        let index = from.wrapping_add(strides[side % 8]);
        let beside = view.tile_at(index);
        let is_his = beside.is_held_by(situation.me) || situation.chart.marks(index) & SPOKEN != 0;
        if is_his || beside.is_vacant() || worth > DEAREST {
            return 0;
        }
    }
    i16::from(worth / 2)
}
