//! The ground about a claimer, and what one step over it would take and gain.

use super::prospect::{Place, Prospect, beside};
use super::rivals::Rivals;
use super::taste::Lot;
use crate::rules::query::movement::{Zones, footing, hindrance, known_cost, step_toward};
use crate::rules::state::{Piece, State};
use crate::rules::terms::{Direction, Path, Square};

/// The turns that a step may take, in eighths. It looks behind it only at the start, in a town, or
/// when there is nothing ahead.
pub const GENTLE: [i8; 5] = [0, 1, -1, 2, -2];
pub const SHARP: [i8; 3] = [3, -3, 4];

/// A path so far, and where it ends.
#[derive(Clone, Copy)]
pub struct Tip {
    pub path: Path,
    pub at: Square,
    pub place: Place,
    /// The movement that is left.
    pub left: u8,
    pub heading: Direction,
}

impl Tip {
    /// However costly the first step is, a piece may take it.
    pub fn affords(&self, cost: u8) -> bool {
        cost <= self.left || self.path.is_empty()
    }
}

/// What a step is worth by itself.
pub struct Glance {
    pub worth: i16,
    /// Whether it takes land or leads out of danger.
    pub gains: bool,
}

pub struct Ground<'a> {
    pub state: &'a State,
    pub piece: &'a Piece,
    pub prospect: &'a mut Prospect,
    pub rivals: Rivals,
    /// What a step in each direction gains by leading toward the better sides.
    pub leanings: [i16; 8],
}

impl Ground<'_> {
    /// The movement that a step would take, if it can be made this turn.
    pub fn cost(&self, tip: &Tip, direction: Direction) -> Option<u8> {
        let (state, piece) = (self.state, self.piece);
        let to = state.grid().step(tip.at, direction);
        let mut cost = match self.prospect.at(beside(tip.place, direction as u8)).lot {
            Lot::Shut | Lot::Held => return None,
            Lot::Walled if !self.is_within_walls(tip) => return None,
            // It may be an ally's land, which only one who is in it can cross.
            Lot::Road if !state.estates[piece.lord].allies.is_empty() => {
                return known_cost(state, piece, tip.at, to).filter(|&cost| tip.affords(cost));
            }
            Lot::Walled | Lot::Vacant | Lot::Rivals | Lot::Road | Lot::Home => {
                footing(state, piece, to, state.map.tile(to))
            }
        };
        if self.rivals.hindered {
            cost +=
                hindrance(state, piece.lord, state.neighbours(piece.lord, to).ids(), Zones::Known);
        }
        tip.affords(cost).then_some(cost)
    }

    pub fn after(&self, tip: &Tip, direction: Direction, cost: u8) -> Tip {
        Tip {
            path: tip.path.then(direction),
            at: self.state.grid().step(tip.at, direction),
            place: beside(tip.place, direction as u8),
            left: tip.left.saturating_sub(cost),
            heading: direction,
        }
    }

    /// Whether it is in a village or town, which is its lord's by the time that it is there.
    fn is_within_walls(&self, tip: &Tip) -> bool {
        let tile = self.state.map.tile(tip.at);
        let is_his = tile.is_held_by(self.piece.lord) || !tip.path.is_empty();
        tile.terrain().is_settlement() && is_his
    }

    /// Whether it looks behind it even with land ahead.
    pub fn may_turn_back(&self, tip: &Tip) -> bool {
        tip.path.is_empty() || self.is_within_walls(tip)
    }

    fn fear(&self, square: Square) -> i16 {
        self.rivals.fear(self.state.grid(), square)
    }

    /// Weighs a step, unless its square is shut or deeper in danger.
    pub fn glance(&self, tip: &Tip, direction: Direction) -> Option<Glance> {
        let place = beside(tip.place, direction as u8);
        let cell = self.prospect.at(place);
        if cell.lot.is_shut() {
            return None;
        }
        let mut relief = 0;
        if self.rivals.are_feared() {
            relief = self.fear(tip.at) - self.fear(self.state.grid().step(tip.at, direction));
        }
        let mut worth = i16::from(cell.worth) + relief;
        if cell.lot.is_prize() {
            worth += self.prospect.joining(place);
        }
        (relief >= 0).then_some(Glance { worth, gains: cell.worth > 0 || relief > 0 })
    }

    /// What the two steps beyond a place promise.
    pub fn ahead(&self, place: Place, heading: Direction) -> i16 {
        self.in_front(place, heading as u8, true)
    }

    /// The worth of the best of the three squares in front, and half that of them all, as land on
    /// every side promises more than one good square does. If it looks `farther`, each square
    /// counts half of what is in front of it too.
    fn in_front(&self, place: Place, heading: u8, farther: bool) -> i16 {
        let mut best = 0;
        let mut all = 0;
        for way in heading + 7..heading + 10 {
            let next = beside(place, way);
            let cell = self.prospect.at(next);
            if matches!(cell.lot, Lot::Shut | Lot::Held | Lot::Walled) {
                continue;
            }
            let mut worth = i16::from(cell.worth);
            all += worth.max(0);
            if farther {
                worth += self.in_front(next, way, false) >> 1;
            }
            best = best.max(worth);
        }
        best + (all >> 1)
    }

    /// Whether farther land is safe, and not about to be taken by this piece or a friend.
    pub fn wants(&self, square: Square) -> bool {
        let place = self.prospect.place_of(self.state, square);
        self.fear(square) == 0 && place.is_none_or(|at| self.prospect.at(at).lot.is_prize())
    }

    /// A step toward a goal that goes no deeper into danger. If a piece is in the way of the very
    /// first, it steps aside.
    pub fn step_to(&self, tip: &Tip, goal: Square) -> Option<Direction> {
        let grid = self.state.grid();
        let fear_here = self.fear(tip.at);
        let is_safe = |to| self.fear(to) <= fear_here;
        let mut cost = |to| self.cost(tip, grid.toward(tip.at, to)?).filter(|_| is_safe(to));
        step_toward(grid, tip.at, goal, &mut cost).or_else(|| {
            let straight = grid.toward(tip.at, goal).filter(|_| tip.path.is_empty())?;
            let mut aside = GENTLE.iter().map(|&swerve| straight.turned(swerve));
            aside.find(|&direction| cost(grid.step(tip.at, direction)).is_some())
        })
    }
}
