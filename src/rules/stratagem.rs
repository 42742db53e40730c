//! Ambush, flanking and morale, which come with the special figures.

use super::army::Id;
use super::event::Herald;
use super::marshall::Field;
use super::movement::Access;
use super::piece::State;
use super::tables::*;
use super::{Event, Game, Lord, Lords, MAX_LORDS, Order, Path, Square, Terrain, What};

impl Game {
    /// The nearest rival piece that is within the ban's reach of a square.
    #[inline(never)]
    fn rival_near(&self, lord: Lord, square: Square) -> Option<Id> {
        let (mut nearest, mut found) = (BAN_RADIUS + 1, None);
        for id in self.ids() {
            let piece = &self.army[id];
            if piece.is_on_map() && self.rivals(lord).has(piece.lord) {
                let distance = self.map.grid.distance(piece.square, square);
                if distance < nearest {
                    (nearest, found) = (distance, Some(id));
                }
            }
        }
        found
    }

    fn is_banned(&self, lord: Lord, square: Square) -> bool {
        self.rival_near(lord, square).is_some()
            || self.nearest_informer(self.rivals(lord), square) <= BAN_RADIUS
    }

    /// Lays the ambushes and sends off the flankers, before anything moves.
    pub(super) fn lay_stratagems(&mut self, herald: &mut Herald, roll: &[Id]) {
        for &id in roll {
            let piece = self.army[id];
            self.army[id].state.remove(State::HIDDEN);
            let (failure, square) = match piece.order {
                Order::Ambush => (What::AmbushFailed, piece.square),
                Order::Flank(goal) => (What::FlankFailed, goal),
                _ => continue,
            };
            let ambush = failure == What::AmbushFailed;
            let bare = ambush && self.map.tile(square).terrain() != Terrain::Forest;
            let laid = ambush && piece.is_in_ambush();
            if bare || !laid && self.is_banned(piece.lord, square) {
                self.army[id].order = Order::Idle;
                self.tell(herald, Event::by(failure, &piece));
            } else if ambush {
                self.army[id].state.insert(State::HIDDEN);
            } else {
                self.army[id].state.insert(State::JUST_LEFT);
            }
        }
        // Only now, so that no flanker's going lifts the ban on another order.
        for &id in roll {
            if self.army[id].is(State::JUST_LEFT) {
                self.lift(id);
                self.army[id].state.insert(State::AWAY);
            }
        }
    }

    pub(super) fn spring_ambush(&mut self, field: &mut Field, id: Id, victim: Id) {
        self.army[id].state.remove(State::HIDDEN);
        self.army[id].order = Order::Idle;
        let (piece, other) = (self.army[id], self.army[victim]);
        self.tell(field.herald, Event::against(What::AmbushSprung, &piece, &other));
        if !self.test_morale(field.herald, victim, piece.square) {
            self.halt(field, victim);
        }
        let open = self.access(&piece, piece.square, self.map.tile(other.square)) == Access::Open;
        if open && self.attack(field, id, victim) {
            self.enter(field, id, other.square);
        }
    }

    /// Says whether a piece stands firm when a rival appears on a square.
    #[inline(never)]
    fn test_morale(&mut self, herald: &mut Herald, id: Id, square: Square) -> bool {
        let piece = self.army[id];
        let informer = self.nearest_informer(Lords::NONE.with(piece.lord), square);
        let nerve = if piece.kind.is_noble() { NOBLE_MORALE } else { COMMON_MORALE };
        let penalty = if self.estates[piece.lord].betrayed { TRAITOR_PENALTY } else { 0 };
        let what = if informer <= self.map.grid.distance(piece.square, square) {
            What::Forewarned
        } else if herald.dice.ten() + penalty <= nerve {
            What::Steady
        } else {
            self.army[id].state.insert(State::SHAKEN);
            self.army[id].path = Path::STAY;
            What::Shaken
        };
        self.tell(herald, Event::by(what, &piece));
        what != What::Shaken
    }

    /// Tests for each flanker. `passes` lets so many of each lord's in without a test.
    pub(super) fn bring_flankers(&mut self, herald: &mut Herald, mut passes: [u8; MAX_LORDS]) {
        for id in self.ids() {
            let piece = self.army[id];
            let (true, Order::Flank(goal)) = (piece.is_away(), piece.order) else { continue };
            self.army[id].state.remove(State::JUST_LEFT);
            let is_free = |&square: &Square| {
                let tile = self.map.tile(square);
                !self.map.is_occupied(square)
                    && !self.is_walled(piece.lord, tile)
                    && !self.is_allys(piece.lord, tile)
            };
            // If its way is shut for good, it turns back to where it set out.
            let grid = self.map.grid;
            let landing = [(goal, 0), (goal, 1), (piece.square, 0), (piece.square, 10)]
                .iter()
                .find_map(|&(centre, radius)| grid.within(centre, radius).find(is_free));
            let Some(square) = landing else { continue };
            if passes[piece.lord] > 0 {
                passes[piece.lord] -= 1;
            } else if piece.is(State::JUST_LEFT) || herald.dice.ten() > FLANKER_ARRIVES {
                continue;
            }
            self.army[id].state.remove(State::AWAY);
            self.army[id].order = Order::Idle;
            self.put(id, square);
            self.tell(herald, Event::by(What::FlankerArrived, &self.army[id]));
            self.claim(herald, id);
            if let Some(rival) = self.rival_near(piece.lord, square) {
                self.test_morale(herald, rival, square);
            }
        }
    }
}
