//! A wizard's own will, and his spell of holding.

use super::army::{Id, ids};
use super::marshall::Field;
use super::tables::{SPELL_FADES, SPELL_HOLDS, SPELL_RANGE, WIZARD_OBEYS};
use super::{Direction, Event, Game, Kind, Path, What};

impl Game {
    /// A wizard's whole move and then his spell.
    pub(super) fn conjure(&mut self, field: &mut Field, id: Id) {
        if self.may_move(field, id) && !field.herald.dice.chance(WIZARD_OBEYS) {
            let direction = Direction::from_eighths(field.herald.dice.below(8) as u8);
            let squares = field.herald.dice.below(u32::from(Kind::Wizard.movement())) as u8 + 1;
            self.army[id].path = Path::straight(direction, squares);
            self.tell(field.herald, Event::by(What::Wilful, &self.army[id]));
        }
        while self.step(field, id) {
            self.tell(field.herald, Event::new(What::Round));
        }
        self.halt(field, id);
        if self.army[id].is_on_map() {
            self.cast(field, id);
        }
    }

    fn cast(&mut self, field: &mut Field, id: Id) {
        let wizard = self.army[id];
        let spell = Event::by(What::Spell, &wizard);
        let mut idle = true;
        for rival in self.rivals(wizard.lord).and(self.living) {
            let mut held = 0;
            for other in ids(rival) {
                // An ambush has no move to lose, and the announcement must not count it.
                if !self.army[other].is_on_map() || self.army[other].is_in_ambush() {
                    continue;
                }
                let distance = self.map.grid.distance(wizard.square, self.army[other].square);
                let dice = &mut field.herald.dice;
                if distance > SPELL_RANGE
                    || !dice.chance(SPELL_HOLDS.saturating_sub(SPELL_FADES * distance))
                {
                    continue;
                }
                if dice.ten() > distance {
                    self.halt(field, other);
                    held += 256;
                } else {
                    field.slow(other);
                    held += 1;
                }
            }
            if held > 0 {
                idle = false;
                self.tell(field.herald, Event { other: Some(rival), ..spell.worth(held) });
            }
        }
        if idle {
            self.tell(field.herald, spell);
        }
    }
}
