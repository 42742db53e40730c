//! A claimer's move for one turn: an attack, the land at hand, and the way to farther land.

use super::ground::{Ground, Tip};
use super::homage::Homage;
use super::lean::Sides;
use super::prospect::{MIDDLE, Prospect};
use super::rivals::Rivals;
use super::search::best_path;
use super::step::best_step;
use super::taste::{Lot, Taste};
use super::travel::{Destination, destination};
use crate::rules::query::movement::known_cost;
use crate::rules::query::route::{Stop, route};
use crate::rules::state::{Piece, State};
use crate::rules::terms::{Direction, Path, Square};

struct Walk<'a> {
    ground: Ground<'a>,
    homage: Option<&'a mut Homage>,
    tip: Tip,
}

enum Plan {
    Walk(Path),
    /// Something is in the way of all the land that is wanted.
    GoRound(Square),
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
    // A noble's claim is the block where he stops, whichever way he comes.
    let heeds_homage = state.variants.homage() && piece.kind.is_commoner();
    let mut homage = heeds_homage.then_some(&mut counts);
    if let Some(homage) = &mut homage {
        homage.count(prospect);
    }
    let mut rivals = Rivals::default();
    rivals.note(state, piece, prospect);
    // Other things being equal it sets out from home, so that claimers fan out.
    let home = state.estates[piece.lord].start;
    let tip = Tip {
        path: Path::STAY,
        at: piece.square,
        place: MIDDLE,
        left: piece.kind.movement(),
        heading: state.grid().toward(home, piece.square).unwrap_or(Direction::East),
    };
    let ground = Ground { state, piece, prospect, rivals, leanings: sides.leanings() };
    let mut walk = Walk { ground, homage, tip };
    // After an attack on a neighbour it goes on claiming, but a chase takes its whole move.
    if let Some(prey) = walk.ground.rivals.prey
        && walk.attack(prey)
        && walk.tip.path.len() > 1
    {
        return Some(Plan::Walk(walk.tip.path));
    }
    let mut goal = None;
    while walk.tip.left > 0 {
        walk.claim();
        if walk.tip.left == 0 {
            break;
        }
        let wants = |square| walk.ground.wants(square);
        goal = goal.filter(|&goal| wants(goal));
        if goal.is_none() {
            goal = match destination(state, &taste, walk.tip.at, &wants, stop) {
                Some(Destination::InPlainReach(goal)) => Some(goal),
                _ if !walk.tip.path.is_empty() => break,
                Some(Destination::Beyond(goal)) => return Some(Plan::GoRound(goal)),
                None => return None,
            };
        }
        let Some(direction) = goal.and_then(|goal| walk.ground.step_to(&walk.tip, goal)) else {
            break;
        };
        walk.take(direction);
    }
    Some(Plan::Walk(walk.tip.path))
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
    /// Goes on for as long as there is land at hand.
    fn claim(&mut self) {
        if let Some(homage) = &mut self.homage {
            let best = best_path(&mut self.ground, homage, self.tip);
            for direction in best.path.skip(self.tip.path.len().into()) {
                self.take(direction);
            }
            return;
        }
        while self.tip.left > 0
            && let Some(direction) = best_step(&self.ground, &self.tip)
        {
            self.take(direction);
        }
    }

    /// Walks up to a rival and onto his square, and says whether its movement goes so far.
    fn attack(&mut self, prey: Square) -> bool {
        let state = self.ground.state;
        while self.tip.left > 0 && state.grid().distance(self.tip.at, prey) > 1 {
            let Some(direction) = self.ground.step_to(&self.tip, prey) else { return false };
            self.take(direction);
        }
        let cost = known_cost(state, self.ground.piece, self.tip.at, prey);
        let (Some(cost), Some(direction)) = (cost, state.grid().toward(self.tip.at, prey)) else {
            return false;
        };
        let arrives = self.tip.affords(cost);
        if arrives {
            self.advance(direction, cost);
        }
        arrives
    }

    fn take(&mut self, direction: Direction) {
        self.advance(direction, self.ground.cost(&self.tip, direction).unwrap_or(self.tip.left));
    }

    fn advance(&mut self, direction: Direction, cost: u8) {
        self.tip = self.ground.after(&self.tip, direction, cost);
        let place = self.tip.place;
        if let Some(homage) = &mut self.homage {
            homage.change(place, self.ground.prospect.at(place).lot, Lot::Held);
        }
        self.ground.prospect.shut(place, Lot::Held);
    }
}
