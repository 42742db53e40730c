//! The Marshall's phase from start to end.

use super::march::March;
use super::step::step;
use super::{fire, stratagem, wizard};
use crate::rules::effects::claim::claim_around;
use crate::rules::effects::context::Context;
use crate::rules::effects::pacts::{depose, lapse_alliances};
use crate::rules::state::{Flags, Id, NOBODY, State};
use crate::rules::tables::MAX_PIECES;
use crate::rules::terms::{Fact, Kind, Lords, MAX_LORDS, Order, Path};

/// Room for the id of every piece.
type Roster = [Id; MAX_LORDS * MAX_PIECES];

// Not inlined, so that the lists of pieces are on the stack only in this phase.
#[inline(never)]
pub fn run(context: &mut Context) {
    context.state.log.clear();
    for estate in &mut context.state.estates {
        estate.blows.fill(0);
    }
    let mut march = March::new();
    let mut roster: Roster = [NOBODY; _];
    let roster = muster(context.state, &mut march, &mut roster);
    context.dice.shuffle(roster);
    let roster = &*roster;
    if context.state.setup.figures {
        stratagem::lay(context, roster);
    }
    context.tell(Fact::Round);
    for &id in roster {
        let piece = &context.state.army[id];
        if piece.kind == Kind::Wizard && piece.is_on_map() {
            wizard::conjure(context, &mut march, id);
        }
    }
    move_all(context, &mut march, roster);
    for &id in roster {
        come_to_rest(context.state, id);
    }
    fire::burn(context, march.fanned());
    for &id in roster {
        // What a lord saw before the pieces moved must not guide his paths now.
        context.state.army.show_only(id, Lords::NONE);
        stratagem::check_cover(context, id);
    }
    for lord in context.state.living {
        if context.state.army.size(lord) == 0 {
            depose(context.state, lord);
            context.tell(Fact::Fallen { lord });
        }
    }
    lapse_alliances(context.state);
    context.tell(Fact::Round);
}

/// Gives each piece on the map its movement, and lists them.
fn muster<'a>(state: &mut State, march: &mut March, roster: &'a mut Roster) -> &'a mut [Id] {
    let mut count = 0;
    for id in state.ids() {
        let piece = &state.army[id];
        if !piece.is_on_map() {
            continue;
        }
        if piece.is_shaken() {
            march.of(id).started = true;
            state.army.set_path(id, Path::STAY);
        } else {
            march.of(id).left = piece.kind.movement();
        }
        state.army.unmark(id, Flags::RECRUIT | Flags::SHAKEN);
        roster[count] = id;
        count += 1;
    }
    &mut roster[..count]
}

/// Rounds of one step each, until nothing moves.
fn move_all(context: &mut Context, march: &mut March, roster: &[Id]) {
    let mut movers: Roster = [NOBODY; _];
    let mut movers = &mut movers[..roster.len()];
    movers.copy_from_slice(roster);
    loop {
        let mut kept = 0;
        for place in 0..movers.len() {
            if !context.state.army[movers[place]].path.is_empty() {
                movers[kept] = movers[place];
                kept += 1;
            }
        }
        movers = &mut movers[..kept];
        context.dice.shuffle(movers);
        let mut stirred = false;
        for &id in movers.iter() {
            stirred |= step(context, march, id);
            context.observer.pulse();
        }
        if !stirred {
            return;
        }
        context.tell(Fact::Round);
    }
}

/// Ends an order that is carried out, and lets a noble claim the land about him.
fn come_to_rest(state: &mut State, id: Id) {
    state.army.set_path(id, Path::STAY);
    let piece = state.army[id];
    if piece.order == Order::Move || piece.order == Order::GoTo(piece.square) {
        state.army.set_order(id, Order::Idle);
    }
    if piece.is_on_map() && piece.kind.is_noble() && !piece.is_in_ambush() {
        claim_around(state, id);
    }
}
