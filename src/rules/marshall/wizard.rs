//! A wizard's own will, and his spell of holding.

use super::march::March;
use super::step::step;
use crate::rules::effects::context::Context;
use crate::rules::state::{Id, ids};
use crate::rules::tables::{
    SPELL_FADES, SPELL_HOLDS, SPELL_RANGE, SPELL_STOP_MARGIN, WIZARD_OBEYS,
};
use crate::rules::terms::{Direction, Fact, Kind, Path, Seen, Square};

/// What a spell does to one piece.
enum Hold {
    Nothing,
    Slowed,
    Stopped,
}

/// A wizard's whole move and then his spell.
pub fn conjure(context: &mut Context, march: &mut March, id: Id) {
    if march.of(id).left > 0 && !context.dice.chance(WIZARD_OBEYS) {
        let direction = Direction::from_eighths(context.dice.under(8) as u8);
        let squares = context.dice.under(Kind::Wizard.movement().into()) as u8 + 1;
        context.state.army.set_path(id, Path::straight(direction, squares));
        context.tell(Fact::Wilful { piece: context.state.army[id].seen() });
    }
    while step(context, march, id) {
        context.tell(Fact::Round);
    }
    march.halt(context, id);
    if context.state.army[id].is_on_map() {
        cast(context, march, context.state.army[id].seen());
    }
}

fn cast(context: &mut Context, march: &mut March, wizard: Seen) {
    let caster = wizard.lord;
    let square = Some(wizard.square);
    let mut held_any = false;
    for rival in context.state.rivals(caster).and(context.state.living) {
        let mut slowed = 0;
        let mut stopped = 0;
        for id in ids(rival) {
            if march.of(id).spellbound {
                continue;
            }
            match roll_hold(context, wizard.square, id) {
                Hold::Nothing => continue,
                Hold::Slowed => {
                    march.of(id).left /= 2;
                    slowed += 1;
                }
                Hold::Stopped => {
                    march.halt(context, id);
                    stopped += 1;
                }
            }
            march.of(id).spellbound = true;
        }
        if slowed + stopped > 0 {
            held_any = true;
            context.tell(Fact::Spell { caster, square, victim: Some(rival), slowed, stopped });
        }
        context.observer.pulse();
    }
    if !held_any {
        context.tell(Fact::Spell { caster, square, victim: None, slowed: 0, stopped: 0 });
    }
}

fn roll_hold(context: &mut Context, wizard: Square, id: Id) -> Hold {
    let piece = &context.state.army[id];
    // An ambush has no move to lose, and the announcement must not count it.
    if !piece.is_on_map() || piece.is_in_ambush() {
        return Hold::Nothing;
    }
    let distance = context.state.grid().distance(wizard, piece.square);
    if distance > SPELL_RANGE
        || !context.dice.chance(SPELL_HOLDS.saturating_sub(SPELL_FADES * distance))
    {
        Hold::Nothing
    } else if context.dice.ten() > distance + SPELL_STOP_MARGIN {
        Hold::Stopped
    } else {
        Hold::Slowed
    }
}
