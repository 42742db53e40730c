//! The Marshall's phase from start to end.

use super::march::March;
use super::step::{report_blocked, step};
use super::{chase, fire, stratagem, wizard};
use crate::rules::effects::claim::claim_around;
use crate::rules::effects::context::Context;
use crate::rules::effects::pacts::{depose, lapse_alliances};
use crate::rules::query::movement::quarry;
use crate::rules::state::{Flags, Id, NOBODY, State};
use crate::rules::tables::MAX_PIECES;
use crate::rules::terms::{Fact, Kind, Lords, MAX_LORDS, Obstacles, Order, Path};

/// Room for the id of every piece.
type Roster = [Id; MAX_LORDS * MAX_PIECES];

/// A pulse for every piece would take a tenth of the phase.
const PIECES_TO_A_PULSE: usize = 8;

// Not inlined, so that the lists of pieces are on the stack only in this phase.
#[inline(never)]
pub fn run(context: &mut Context) {
    if context.state.is_by_mail {
        context.state.log.keep_only_answers();
    } else {
        context.state.log.clear();
    }
    context.state.map.open_ledger(context.state.humans());
    for estate in &mut context.state.estates {
        estate.blows.fill(0);
    }
    let mut march = March::new();
    let mut roster: Roster = [NOBODY; _];
    let roster = muster(context.state, &mut march, &mut roster);
    context.dice.riffle(roster);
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
    for batch in roster.chunks(PIECES_TO_A_PULSE) {
        for &id in batch {
            come_to_rest(context, &mut march, id);
        }
        context.observer.pulse();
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
        if let Some(quarry) = quarry(state, piece) {
            march.of(id).quarry = quarry;
            march.of(id).last_seen = state.army[quarry].square;
        }
        if piece.is_shaken() || piece.is_being_built() {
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
            let id = movers[place];
            let progress = march.of(id);
            let chases = progress.quarry != NOBODY && progress.left > 0;
            if chases || !context.state.army[id].path.is_empty() {
                movers[kept] = id;
                kept += 1;
            }
        }
        movers = &mut movers[..kept];
        context.dice.riffle(movers);
        let mut stirred = false;
        for batch in movers.chunks(PIECES_TO_A_PULSE) {
            for &id in batch {
                if march.of(id).quarry != NOBODY {
                    chase::steer(context.state, march, id);
                }
                stirred |= step(context, march, id);
            }
            context.observer.pulse();
        }
        if !stirred {
            return;
        }
        context.tell(Fact::Round);
    }
}

/// Ends an order that is carried out or stuck, and lets a noble claim the land about him.
fn come_to_rest(context: &mut Context, march: &mut March, id: Id) {
    let piece = &context.state.army[id];
    if !piece.is_on_map() {
        return;
    }
    let progress = *march.of(id);
    // With movement and steps to spare, it was waiting for a friend who never moved.
    let waited = !piece.path.is_empty();
    let found_no_step = piece.order == Order::Claim && !progress.started;
    if progress.left > 0 && (waited || found_no_step) {
        report_blocked(context, march, id, Obstacles::PIECES);
    }
    chase::end(context, march, id);
    let state = &mut *context.state;
    state.army.set_path(id, Path::STAY);
    let piece = &state.army[id];
    let claims = piece.kind.is_noble() && !piece.is_in_ambush();
    if piece.order == Order::Move || piece.order == Order::GoTo(piece.square) {
        state.army.set_order(id, Order::Idle);
    }
    if claims {
        claim_around(state, id);
    }
}
