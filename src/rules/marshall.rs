//! The Marshall's phase: all orders run together, a square at a time.

use super::army::Id;
use super::event::Herald;
use super::movement::Access;
use super::piece::State;
use super::tables::FIRE_TOLL;
use super::{Event, Game, Kind, Lords, Order, Path, Square, What};

/// Only so many of the last steps through fire are remembered to fan it.
const FANNED: usize = 64;

/// What lasts only as long as the phase.
pub(super) struct Field<'a, 'b> {
    pub herald: &'a mut Herald<'b>,
    /// Each piece's movement left.
    left: [u8; 256],
    /// Whether it has taken its first step, which it can always afford.
    started: [bool; 256],
    fanned: [Square; FANNED],
    fanned_count: usize,
}

impl Field<'_, '_> {
    pub fn slow(&mut self, id: Id) {
        self.left[usize::from(id)] /= 2;
    }
}

impl Game {
    pub(super) fn marshall(&mut self, herald: &mut Herald) {
        self.log.clear();
        self.estates.iter_mut().for_each(|estate| estate.blows.fill(0));
        let fanned = [Square::default(); FANNED];
        let mut field =
            Field { herald, left: [0; 256], started: [false; 256], fanned, fanned_count: 0 };
        let (mut roll, mut count) = ([0; 256], 0u8);
        for id in self.ids() {
            let piece = &mut self.army[id];
            if piece.is_on_map() {
                if piece.is_shaken() {
                    (piece.path, field.started[usize::from(id)]) = (Path::STAY, true);
                } else {
                    field.left[usize::from(id)] = piece.kind.movement();
                }
                piece.state.remove(State::RECRUIT | State::SHAKEN);
                roll[usize::from(count)] = id;
                count += 1;
            }
        }
        let roll = &mut roll[..usize::from(count)];
        field.herald.dice.shuffle(roll);
        if self.setup.figures {
            self.lay_stratagems(field.herald, roll);
        }
        self.tell(field.herald, Event::new(What::Round));
        for &id in roll.iter() {
            if self.army[id].kind == Kind::Wizard && self.army[id].is_on_map() {
                self.conjure(&mut field, id);
            }
        }
        self.march(&mut field, roll);
        for &id in roll.iter() {
            let piece = &mut self.army[id];
            piece.path = Path::STAY;
            if piece.order == Order::Move || piece.order == Order::GoTo(piece.square) {
                piece.order = Order::Idle;
            }
            if piece.is_on_map() && piece.kind.is_noble() && !piece.is_in_ambush() {
                self.claim_around(id);
            }
        }
        self.burn(field.herald, &field.fanned[..field.fanned_count.min(FANNED)]);
        for &id in roll.iter() {
            let piece = &mut self.army[id];
            // What a lord saw before the pieces moved must not guide his paths now.
            piece.seen_by = Lords::NONE.with(piece.lord);
            let square = piece.square;
            if piece.is_in_ambush() && !self.gives_cover(square) {
                self.foil(field.herald, id, What::AmbushFailed);
            }
        }
        for lord in self.living {
            if self.army.size(lord) == 0 {
                self.depose(lord);
                self.tell(field.herald, Event::of(What::Fallen, lord, None));
            }
        }
        self.lapse_alliances();
        self.tell(field.herald, Event::new(What::Round));
    }

    /// Rounds of one step each, until nothing moves.
    fn march(&mut self, field: &mut Field, roll: &[Id]) {
        let mut movers = [0; 256];
        let mut movers = &mut movers[..roll.len()];
        movers.copy_from_slice(roll);
        loop {
            let mut kept = 0;
            for at in 0..movers.len() {
                if !self.army[movers[at]].path.is_empty() {
                    movers.swap(kept, at);
                    kept += 1;
                }
            }
            movers = &mut movers[..kept];
            field.herald.dice.shuffle(movers);
            let mut stirred = false;
            for &id in movers.iter() {
                stirred |= self.step(field, id);
            }
            if !stirred {
                return;
            }
            self.tell(field.herald, Event::new(What::Round));
        }
    }

    /// Ends a piece's move for this turn.
    #[inline(never)]
    pub(super) fn halt(&mut self, field: &mut Field, id: Id) {
        self.army[id].path = Path::STAY;
        field.left[usize::from(id)] = 0;
    }

    pub(super) fn may_move(&self, field: &Field, id: Id) -> bool {
        field.left[usize::from(id)] > 0
    }

    /// Tries a piece's next step, and says whether anything came of it.
    pub(super) fn step(&mut self, field: &mut Field, id: Id) -> bool {
        let piece = self.army[id];
        let mut rest = piece.path;
        let Some(direction) = rest.next() else { return false };
        let to = self.map.grid.step(piece.square, direction);
        let tile = self.map.tile(to);
        let defender = self.id_at(to);
        if defender.is_some_and(|other| !self.rivals(piece.lord).has(self.army[other].lord)) {
            return false;
        }
        let access = self.access(&piece, piece.square, tile);
        let neighbours = self.neighbours(to);
        let cost = self.footing(&piece, to, tile) + self.hindrance(piece.lord, &neighbours, false);
        let (left, started) = (field.left[usize::from(id)], field.started[usize::from(id)]);
        let shy = piece.kind == Kind::Wizard
            && defender.is_some_and(|other| self.army[other].seen_by.has(piece.lord));
        if access == Access::Barred || shy || started && cost > left {
            self.halt(field, id);
            return false;
        }
        (field.left[usize::from(id)], field.started[usize::from(id)]) =
            (left.saturating_sub(cost), true);
        self.army[id].path = rest;
        let through = match (access, defender) {
            (Access::Siege, _) => self.besiege(field, id, to),
            (_, Some(defender)) => self.attack(field, id, defender),
            _ => true,
        };
        if through {
            self.enter(field, id, to);
            self.run_gauntlet(field, id, &neighbours, true);
        }
        true
    }

    /// Moves a piece onto a free square next to it.
    #[inline(never)]
    pub(super) fn enter(&mut self, field: &mut Field, id: Id, to: Square) {
        self.lift(id);
        self.put(id, to);
        self.claim(field.herald, id);
        if self.map.tile(to).is_burning() {
            let toll = self.price(FIRE_TOLL);
            self.estates[self.army[id].lord].accounts.tolls += toll;
            field.fanned[field.fanned_count % FANNED] = to;
            field.fanned_count += 1;
            self.tell(field.herald, Event::by(What::Toll, &self.army[id]).worth(toll as u16));
        }
    }

    /// What rivals do to a piece that has stepped next to them. Only a `marching` one is ambushed.
    pub(super) fn run_gauntlet(
        &mut self,
        field: &mut Field,
        id: Id,
        neighbours: &[Id; 8],
        marching: bool,
    ) {
        let rivals = self.rivals(self.army[id].lord);
        for &other in neighbours {
            if other == 0 || !rivals.has(self.army[other].lord) || !self.army[id].is_on_map() {
                continue;
            }
            if marching && self.army[other].is_in_ambush() {
                self.spring_ambush(field, other, id);
            }
            let other_piece = &self.army[other];
            if other_piece.kind == Kind::Archer
                && !other_piece.is_in_ambush()
                && self.army[id].is_on_map()
            {
                self.shoot(field, other, id);
            }
        }
    }
}
