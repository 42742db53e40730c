//! A claimer's steps, chosen one at a time.

use super::homage::Homage;
use super::lean::Sides;
use super::prospect::{MIDDLE, Place, Prospect, beside};
use super::rivals::Rivals;
use super::taste::{Lot, Taste, VACANT};
use super::travel::{Destination, destination};
use crate::rules::query::movement::{Zones, footing, hindrance, known_cost, step_toward};
use crate::rules::query::route::{Stop, route};
use crate::rules::state::{Piece, State};
use crate::rules::terms::{Direction, Path, Square};

/// The turns that a step may take, in eighths. It looks behind it only at the start, or when
/// there is nothing ahead.
const GENTLE: [i8; 5] = [0, 1, -1, 2, -2];
const SHARP: [i8; 3] = [3, -3, 4];

/// The eighths of the land ahead that count for a step. With homage, the shape of what is taken
/// matters more than where there is most.
const AHEAD: i16 = 6;
const AHEAD_WITH_HOMAGE: i16 = 4;
/// What a diagonal step gains without homage: it passes more new squares than a straight one.
const ASLANT: i16 = 8;

struct Walk<'a> {
    state: &'a State,
    piece: &'a Piece,
    prospect: &'a mut Prospect,
    homage: Option<&'a mut Homage>,
    rivals: Rivals,
    leanings: [i16; 8],
    path: Path,
    at: Square,
    place: Place,
    left: u8,
    heading: Direction,
}

enum Plan {
    Walk(Path),
    /// Something is in the way of all the land that is wanted.
    GoRound(Square),
}

/// The best step so far.
struct Choice {
    score: i16,
    direction: Option<Direction>,
}

/// A path that takes land that no friend is about to, and shuns danger.
/// It is empty if the piece is hemmed in for now, and `None` if there is no land that it can get to.
pub fn claiming_path(state: &State, piece: &Piece, stop: Stop) -> Option<Path> {
    match walk(state, piece, stop)? {
        Plan::Walk(path) => Some(path),
        Plan::GoRound(goal) => way_round(state, piece, goal, stop),
    }
}

// Not inlined, so that the window is off the stack during a search for a way round.
#[inline(never)]
fn walk(state: &State, piece: &Piece, stop: Stop) -> Option<Plan> {
    let taste = Taste::of(state, piece);
    let prospect = &mut Prospect::blank(piece);
    prospect.survey(state, &taste);
    let mut sides = Sides::sample(state, piece.square, &taste);
    heed_friends(state, piece, prospect, &mut sides);
    prospect.shut(MIDDLE, Lot::Held);
    let mut counts = Homage::BLANK;
    let mut homage = state.variants.homage().then_some(&mut counts);
    if let Some(homage) = &mut homage {
        homage.count(prospect);
    }
    // Other things being equal it sets out from home, so that claimers fan out.
    let home = state.estates[piece.lord].start;
    let mut walk = Walk {
        state,
        piece,
        prospect,
        homage,
        rivals: Rivals::default(),
        leanings: sides.leanings(),
        path: Path::STAY,
        at: piece.square,
        place: MIDDLE,
        left: piece.kind.movement(),
        heading: state.grid().toward(home, piece.square).unwrap_or(Direction::East),
    };
    walk.rivals.note(state, piece, walk.prospect);
    // After an attack on a neighbour it goes on claiming, but a chase takes its whole move.
    if let Some(prey) = walk.rivals.prey
        && walk.attack(prey)
        && walk.path.len() > 1
    {
        return Some(Plan::Walk(walk.path));
    }
    let mut goal = None;
    while walk.left > 0 {
        let mut direction = walk.best_step();
        if direction.is_none() && goal.is_none() {
            goal = match destination(state, &taste, walk.at, &|square| walk.wants(square), stop) {
                Some(Destination::InPlainReach(goal)) => Some(goal),
                _ if !walk.path.is_empty() => break,
                Some(Destination::Beyond(goal)) => return Some(Plan::GoRound(goal)),
                None => return None,
            };
        }
        direction = direction.or_else(|| walk.step_to(goal?));
        let Some(direction) = direction else { break };
        walk.take(direction);
        goal = goal.filter(|&goal| goal != walk.at);
    }
    Some(Plan::Walk(walk.path))
}

fn heed_friends(state: &State, piece: &Piece, prospect: &mut Prospect, sides: &mut Sides) {
    for friend in state.army.known(piece.lord, piece.lord) {
        let distance = state.grid().distance(friend.square, piece.square);
        if distance == 0 || distance > 2 * Path::LONGEST {
            continue;
        }
        if distance <= piece.kind.movement() + 1 + friend.path.len() {
            prospect.heed_friend(state, friend);
        }
        if friend.kind.is_commoner() {
            let (mut dx, mut dy) = state.grid().delta(piece.square, friend.square);
            // He will want the land around the end of his path.
            for direction in friend.path {
                dx += direction.dx() as i16;
                dy += direction.dy() as i16;
            }
            sides.crowd((dx, dy));
        }
    }
}

fn way_round(state: &State, piece: &Piece, goal: Square, stop: Stop) -> Option<Path> {
    let route = route(state, piece, goal, stop);
    route.arrives.then(|| route.path())
}

impl Walk<'_> {
    /// The movement that a step would take, if it can be made this turn.
    fn cost(&self, direction: Direction) -> Option<u8> {
        let (state, piece) = (self.state, self.piece);
        let to = state.grid().step(self.at, direction);
        let mut cost = match self.prospect.at(beside(self.place, direction as u8)).lot {
            Lot::Shut | Lot::Held => return None,
            Lot::Walled if !self.is_within_walls() => return None,
            // It may be an ally's land, which only one who is in it can cross.
            Lot::Road if !state.estates[piece.lord].allies.is_empty() => {
                return known_cost(state, piece, self.at, to).filter(|&cost| self.affords(cost));
            }
            Lot::Walled | Lot::Vacant | Lot::Rivals | Lot::Road | Lot::Home => {
                footing(state, piece, to, state.map.tile(to))
            }
        };
        if self.rivals.hindered {
            cost +=
                hindrance(state, piece.lord, state.neighbours(piece.lord, to).ids(), Zones::Known);
        }
        self.affords(cost).then_some(cost)
    }

    fn affords(&self, cost: u8) -> bool {
        cost <= self.left || self.path.is_empty()
    }

    /// Whether it is in a village or town, which is its lord's by the time that it is there.
    fn is_within_walls(&self) -> bool {
        let tile = self.state.map.tile(self.at);
        let is_his = tile.is_held_by(self.piece.lord) || !self.path.is_empty();
        tile.terrain().is_settlement() && is_his
    }

    fn fear(&self, square: Square) -> i16 {
        self.rivals.fear(self.state.grid(), square)
    }

    /// The best step that gains land, leads to some soon, or leads out of danger.
    fn best_step(&mut self) -> Option<Direction> {
        let mut best = Choice { score: i16::MIN, direction: None };
        self.weigh(&GENTLE, &mut best);
        if best.direction.is_none() || self.path.is_empty() || self.is_within_walls() {
            self.weigh(&SHARP, &mut best);
        }
        best.direction
    }

    fn weigh(&mut self, swerves: &[i8], best: &mut Choice) {
        let fear_here = self.fear(self.at);
        for &swerve in swerves {
            let direction = self.heading.turned(swerve);
            let place = beside(self.place, direction as u8);
            let cell = self.prospect.at(place);
            let mut relief = 0;
            if self.rivals.are_feared() {
                relief = fear_here - self.fear(self.state.grid().step(self.at, direction));
            }
            if cell.lot.is_shut() || relief < 0 {
                continue;
            }
            let ahead = self.outlook(place, direction);
            if cell.worth <= 0 && ahead <= 0 && relief == 0 {
                continue;
            }
            let mut worth = i16::from(cell.worth) + relief;
            if cell.lot.is_prize() {
                worth += self.prospect.joining(place);
            }
            let mut future = self.leanings[direction as usize];
            if let Some(homage) = &mut self.homage {
                if cell.lot.is_prize() {
                    worth += homage.worth(self.prospect, place);
                }
                if self.left > 1 {
                    worth += homage.sequel(self.prospect, place, direction as u8);
                }
                future += (AHEAD_WITH_HOMAGE * ahead) >> 3;
            } else {
                future += ((AHEAD * ahead) >> 3) + ASLANT * i16::from(direction as u8 % 2);
            }
            let score = 2 * worth + future;
            if score > best.score && self.cost(direction).is_some() {
                *best = Choice { score, direction: Some(direction) };
            }
        }
    }

    /// What a step promises after it. A noble's last takes all the unclaimed land around him.
    fn outlook(&self, place: Place, direction: Direction) -> i16 {
        if self.piece.kind.is_noble() && self.cost(direction).is_some_and(|cost| cost >= self.left)
        {
            let is_prize = |&way: &u8| self.prospect.at(beside(place, way)).lot.is_prize();
            return (0..8).filter(is_prize).count() as i16 * 2 * i16::from(VACANT);
        }
        self.ahead(place, direction as u8, true)
    }

    /// The worth of the best of the three squares in front, and half that of them all, as land on
    /// every side promises more than one good square does. If it looks `farther`, each square
    /// counts half of what is in front of it too.
    fn ahead(&self, place: Place, heading: u8, farther: bool) -> i16 {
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
                worth += self.ahead(next, way, false) >> 1;
            }
            best = best.max(worth);
        }
        best + (all >> 1)
    }

    /// Whether farther land is safe, and not about to be taken by this piece or a friend.
    fn wants(&self, square: Square) -> bool {
        let place = self.prospect.place_of(self.state, square);
        self.fear(square) == 0 && place.is_none_or(|at| self.prospect.at(at).lot.is_prize())
    }

    /// A step toward a goal that goes no deeper into danger. If a piece is in the way of the very
    /// first, it steps aside.
    fn step_to(&self, goal: Square) -> Option<Direction> {
        let grid = self.state.grid();
        let fear_here = self.fear(self.at);
        let is_safe = |to| self.fear(to) <= fear_here;
        let mut cost = |to| self.cost(grid.toward(self.at, to)?).filter(|_| is_safe(to));
        step_toward(grid, self.at, goal, &mut cost).or_else(|| {
            let straight = grid.toward(self.at, goal).filter(|_| self.path.is_empty())?;
            let mut aside = GENTLE.iter().map(|&swerve| straight.turned(swerve));
            aside.find(|&direction| cost(grid.step(self.at, direction)).is_some())
        })
    }

    /// Walks up to a rival and onto his square, and says whether its movement goes so far.
    fn attack(&mut self, prey: Square) -> bool {
        while self.left > 0 && self.state.grid().distance(self.at, prey) > 1 {
            let Some(direction) = self.step_to(prey) else { return false };
            self.take(direction);
        }
        let cost = known_cost(self.state, self.piece, self.at, prey);
        let (Some(cost), Some(direction)) = (cost, self.state.grid().toward(self.at, prey)) else {
            return false;
        };
        let arrives = self.affords(cost);
        if arrives {
            self.advance(direction, cost);
        }
        arrives
    }

    fn take(&mut self, direction: Direction) {
        self.advance(direction, self.cost(direction).unwrap_or(self.left));
    }

    fn advance(&mut self, direction: Direction, cost: u8) {
        self.left = self.left.saturating_sub(cost);
        self.path = self.path.then(direction);
        self.at = self.state.grid().step(self.at, direction);
        self.place = beside(self.place, direction as u8);
        self.heading = direction;
        if let Some(homage) = &mut self.homage
            && !self.prospect.at(self.place).lot.is_own()
        {
            homage.take(self.place);
        }
        self.prospect.shut(self.place, Lot::Held);
    }
}
