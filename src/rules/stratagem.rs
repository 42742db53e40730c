//! Ambush, flanking and morale, which come with the special figures.

use super::army::Id;
use super::event::Herald;
use super::marshall::Field;
use super::movement::Access;
use super::piece::State;
use super::tables::*;
use super::{Event, Game, Kind, Lord, Lords, MAX_LORDS, Order, Path, Square, Terrain, What};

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

    pub(super) fn gives_cover(&self, square: Square) -> bool {
        let tile = self.map.tile(square);
        tile.terrain() == Terrain::Forest && !tile.is_burning()
    }

    /// Ends a piece's ambush or its order to flank, and tells its lord why.
    #[inline(never)]
    pub(super) fn foil(&mut self, herald: &mut Herald, id: Id, why: What) {
        self.army[id].state.remove(State::HIDDEN);
        self.army[id].order = Order::Idle;
        self.tell(herald, Event::by(why, &self.army[id]));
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
            let bare = ambush && !self.gives_cover(square);
            let laid = ambush && piece.is_in_ambush();
            if bare || !laid && self.is_banned(piece.lord, square) {
                self.foil(herald, id, failure);
            } else if ambush {
                self.army[id].state.insert(State::HIDDEN);
            } else if piece.kind == Kind::Wizard && !herald.dice.chance(WIZARD_OBEYS) {
                self.foil(herald, id, What::Wilful);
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
        self.test_morale(field.herald, victim, piece.square);
        let open = self.access(&piece, piece.square, self.map.tile(other.square)) == Access::Open;
        if open && self.attack(field, id, victim) {
            self.enter(field, id, other.square);
            self.run_gauntlet(field, id, &self.neighbours(other.square), false);
        }
    }

    /// Tests a piece's nerve when a rival appears on a square. If it fails, the piece stops.
    #[inline(never)]
    fn test_morale(&mut self, herald: &mut Herald, id: Id, square: Square) {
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
    }

    /// The square nearest to `centre` on which a lord's flanker may appear.
    #[inline(never)]
    fn landing(&self, lord: Lord, centre: Square, reach: u8) -> Option<Square> {
        for radius in 0..=reach {
            for square in self.map.grid.within(centre, radius) {
                let tile = self.map.tile(square);
                let shut = self.map.is_occupied(square)
                    || tile.is_burning()
                    || self.is_walled(lord, tile)
                    || self.is_allys(lord, tile)
                    || self.nearest_informer(self.rivals(lord), square) <= BAN_RADIUS;
                if !shut {
                    return Some(square);
                }
            }
        }
        None
    }

    /// Tests for each flanker. `passes` lets so many of each lord's in without a test.
    pub(super) fn bring_flankers(&mut self, herald: &mut Herald, mut passes: [u8; MAX_LORDS]) {
        for id in self.ids() {
            let piece = self.army[id];
            let (true, Order::Flank(goal)) = (piece.is_away(), piece.order) else { continue };
            self.army[id].state.remove(State::JUST_LEFT);
            // If its way is shut, it turns back to where it set out.
            let landing = self
                .landing(piece.lord, goal, 1)
                .or_else(|| self.landing(piece.lord, piece.square, 10));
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
