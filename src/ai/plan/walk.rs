//! One piece's path for the turn, and what it wishes of it.

use crate::ai::assess::chart::{BLOCKED, CONTESTED, Spot};
use crate::ai::assess::roster::Man;
use crate::ai::assess::situation::Situation;
use crate::rules::{Kind, Path, Square, View};

/// How far a step leads toward something that lies so many eighths of a turn aside, in 16ths.
pub const TOWARD: [i8; 8] = [16, 12, 0, -12, -16, -12, 0, 12];

/// With the most that it leans, this still fits a byte.
const MOST_URGE: u8 = 36;

/// A path in the making.
#[derive(Clone, Copy)]
pub struct Walk {
    pub kind: Kind,
    pub from: Square,
    pub at: Spot,
    /// The movement that it has left.
    pub left: u8,
    ways: [u8; Path::LONGEST as usize],
    length: usize,
}

impl Walk {
    pub fn of(man: Man) -> Walk {
        let left = man.kind.movement();
        Walk { kind: man.kind, from: man.at, at: Spot::of(man.at), left, ways: [0; _], length: 0 }
    }

    /// Its steps, each in eighths of a turn from north.
    #[inline(always)]
    pub fn ways(&self) -> &[u8] {
        &self.ways[..self.length]
    }

    pub fn path(&self) -> Path {
        Path::of_eighths(self.ways())
    }

    #[inline(always)]
    pub fn step(&mut self, way: u8, cost: u8) {
        if let Some(next) = self.ways.get_mut(self.length) {
            *next = way;
            self.length += 1;
            self.at = self.at.step(way);
        }
        self.left = self.left.saturating_sub(cost);
    }

    /// The spot that stands for a square, on the same side of the map's edge as this walk.
    pub fn spot_of(&self, situation: &Situation, square: Square) -> Spot {
        let (east, south) = situation.grid.delta(self.from, square);
        Spot {
            x: self.from.x.wrapping_add_signed(east as i8),
            y: self.from.y.wrapping_add_signed(south as i8),
        }
    }

    /// Takes the easiest step that does not lead away from a goal, if there is one.
    pub fn close_on(&mut self, view: &View, situation: &Situation, goal: Spot) -> bool {
        let Some(toward) = way_toward(self.at, goal) else { return false };
        let chart = &situation.chart;
        let is_adjacent = steps_between(self.at, goal) == 1;
        let turns: &[u8] = if is_adjacent { &[0] } else { &[0, 1, 7, 2, 6] };
        let mut best: Option<(i16, u8, u8)> = None;
        for turn in turns {
            let way = (toward + turn) & 7;
            let next = self.at.step(way);
            let index = chart.index(next);
            let tile = view.tile_at(index);
            let marks = chart.marks(index);
            let worth = chart.worth(tile);
            let cost = tile.terrain().entry() + u8::from(marks & CONTESTED != 0);
            let is_shut = worth < 0 || marks & BLOCKED != 0 && !is_adjacent;
            let is_back = self.ways().last().is_some_and(|&last| last == way ^ 4);
            if is_shut || is_back || cost > self.left && self.length > 0 {
                continue;
            }
            let delay = 3 * steps_between(next, goal) + 2 * cost;
            let taken = if self.kind.is_commoner() { worth / 2 } else { 0 };
            let score = i16::from(taken) - 16 * i16::from(delay);
            if best.is_none_or(|(most, ..)| score > most) {
                best = Some((score, way, cost));
            }
        }
        if let Some((_, way, cost)) = best {
            self.step(way, cost);
        }
        best.is_some()
    }

    /// Walks onto a square, and says whether the piece can get there this turn.
    pub fn reach(&mut self, view: &View, situation: &Situation, square: Square) -> bool {
        let goal = self.spot_of(situation, square);
        while steps_between(self.at, goal) <= self.left && self.close_on(view, situation, goal) {}
        self.at == goal
    }
}

/// What a piece would like of its walk, besides land.
pub struct Wish {
    /// Where it is drawn, and what each step that way is worth.
    pub goal: Square,
    pub urge: u8,
    /// What a step in each direction is worth.
    pub lean: [i8; 8],
    /// Whether it should end out of harm's way.
    pub is_wary: bool,
}

impl Wish {
    pub fn toward(goal: Square, urge: u8) -> Wish {
        Wish { goal, urge, lean: [0; 8], is_wary: false }
    }

    /// The way from a spot to the goal, and what a step in each direction is worth from there.
    pub fn leanings(&self, from: Spot, goal: Spot) -> (u8, [i8; 8]) {
        let mut leanings = self.lean;
        let Some(toward) = way_toward(from, goal) else { return (0, leanings) };
        let straight = self.urge.min(MOST_URGE) as i8;
        let aslant = straight - straight / 4;
        for &(way, draw) in &[(toward + 7, aslant), (toward, straight), (toward + 1, aslant)] {
            leanings[usize::from(way) % 8] += draw;
            leanings[usize::from(way + 4) % 8] -= draw;
        }
        (toward, leanings)
    }
}

#[inline(always)]
fn offset(from: Spot, to: Spot) -> (i8, i8) {
    (to.x.wrapping_sub(from.x).cast_signed(), to.y.wrapping_sub(from.y).cast_signed())
}

pub fn steps_between(from: Spot, to: Spot) -> u8 {
    let (east, south) = offset(from, to);
    east.unsigned_abs().max(south.unsigned_abs())
}

/// The nearest of the eight ways to the line between two spots, unless they are the same.
pub fn way_toward(from: Spot, to: Spot) -> Option<u8> {
    let (east, south) = offset(from, to);
    let (across, down) = (east.unsigned_abs(), south.unsigned_abs());
    let way = if across == 0 && down == 0 {
        return None;
    } else if across / 2 >= down {
        2
    } else if down / 2 >= across {
        if south < 0 { 0 } else { 4 }
    } else if south < 0 {
        1
    } else {
        3
    };
    // The western ways mirror the eastern.
    Some(if east < 0 { (8 - way) & 7 } else { way })
}
