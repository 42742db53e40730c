//! Attacks, sieges and arrows.

use super::army::Id;
use super::marshall::Field;
use super::piece::State;
use super::tables::{ARROW_CAPTURES, ARROW_CAPTURES_NOBLE, ARROW_STOPS, BREACH};
use super::{Event, Game, Kind, Lord, Order, Square, What};

impl Game {
    #[inline(never)]
    fn note_blow(&mut self, by: Lord, on: Lord) {
        let blows = &mut self.estates[on].blows[by];
        *blows = blows.saturating_add(1);
    }

    /// One roll on the battle table. If it is won, the defender's square is free.
    #[inline(never)]
    pub(super) fn attack(&mut self, field: &mut Field, id: Id, defender: Id) -> bool {
        let (piece, other) = (self.army[id], self.army[defender]);
        self.note_blow(piece.lord, other.lord);
        for fighter in [id, defender] {
            let fighter = &mut self.army[fighter];
            fighter.state.remove(State::HIDDEN);
            // After a fight a piece wants fresh orders, rather than trying again each turn.
            if matches!(fighter.order, Order::GoTo(_) | Order::Ambush) {
                fighter.order = Order::Move;
            }
        }
        if !field.herald.dice.chance(piece.kind.odds(other.kind)) {
            self.halt(field, id);
            self.halt(field, defender);
            self.tell(field.herald, Event::against(What::Repelled, &piece, &other));
            return false;
        }
        self.tell(field.herald, Event::against(What::Captured, &piece, &other));
        self.discharge(defender);
        if piece.kind.is_commoner() && other.kind.is_noble() {
            self.army[id].kind = Kind::Knight;
            self.tell(field.herald, Event::by(What::Knighted, &piece).at(other.square));
        }
        true
    }

    /// A tower's assault. If it is won, the square is free.
    pub(super) fn besiege(&mut self, field: &mut Field, id: Id, square: Square) -> bool {
        let (tower, tile) = (self.army[id], self.map.tile(square));
        let event =
            |what: What| Event { other: tile.owner(), ..Event::by(what, &tower).at(square) };
        if let Some(owner) = tile.owner() {
            self.note_blow(tower.lord, owner);
        }
        if !field.herald.dice.chance(BREACH[tile.terrain() as usize]) {
            self.halt(field, id);
            self.tell(field.herald, event(What::WallHeld).worth(tile.terrain() as u16));
            return false;
        }
        let Some(defender) = self.id_at(square) else {
            self.army[id].kind = Kind::Yeoman;
            return true;
        };
        let won = self.attack(field, id, defender);
        if !won {
            self.tell(field.herald, event(What::TowerLost));
            self.discharge(id);
        }
        won
    }

    pub(super) fn shoot(&mut self, field: &mut Field, archer: Id, id: Id) {
        let (archer, piece) = (self.army[archer], self.army[id]);
        let captures = if piece.kind.is_noble() { ARROW_CAPTURES_NOBLE } else { ARROW_CAPTURES };
        let roll = field.herald.dice.below(100) as u8;
        if roll < captures {
            self.note_blow(archer.lord, piece.lord);
            self.tell(field.herald, Event::against(What::Shot, &archer, &piece));
            self.discharge(id);
        } else if roll < captures + ARROW_STOPS {
            self.halt(field, id);
            self.tell(field.herald, Event::against(What::Pinned, &archer, &piece));
        }
    }
}
