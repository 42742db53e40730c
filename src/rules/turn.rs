//! The order of the phases, and of the lords within each.

use super::chamberlain::{parley, standing};
use super::effects::context::{Context, Observer};
use super::effects::look::{look, publish_standings};
use super::effects::story;
use super::query::check::max_allies;
use super::query::goals;
use super::seneschal::orders;
use super::state::{Accounts, MAX_DUCATS, State};
use super::terms::{Dice, Lord, Lords, Phase};
use super::{chamberlain, marshall};

/// From this difficulty up, humans give their orders before the computer lords.
const HUMANS_FIRST: u8 = 3;

/// Ends the acting lord's part, or carries out a phase in which nobody acts.
pub fn advance(state: &mut State, observer: &mut dyn Observer) {
    if let Some(lord) = state.acting {
        if state.phase == Phase::Seneschal {
            orders::clear_ways(state, lord, observer);
            state.estates[lord].figures = 0;
            if state.answering_phase(lord) == Phase::Seneschal {
                let context = &mut Context { dice: Dice::new(0), state, observer };
                for other in context.state.living {
                    parley::refuse(context, lord, other);
                }
            }
        }
        state.done = state.done.with(lord);
        return call_next(state, observer);
    }
    let mut context = Context { dice: Dice::new(state.next_seed), state, observer };
    let next = match context.state.phase {
        Phase::Marshall => {
            context.state.plot.lessons = goals::lesson(context.state).0;
            marshall::run(&mut context);
            Phase::Offers
        }
        Phase::Production => chamberlain::run(&mut context),
        Phase::Status => return begin_turn(state, observer),
        Phase::Informers | Phase::Seneschal | Phase::Over => return,
        Phase::Offers | Phase::Answers | Phase::Trade => return,
    };
    state.next_seed = context.dice.roll();
    publish_standings(state);
    open(state, next, observer);
}

pub fn begin_turn(state: &mut State, observer: &mut dyn Observer) {
    state.turn = state.turn.saturating_add(1);
    state.log.from_last_turn = state.log.as_slice().len() as u8;
    for estate in &mut state.estates {
        estate.last_accounts = estate.accounts;
        let balance = estate.accounts.balance().clamp(-MAX_DUCATS, MAX_DUCATS);
        estate.accounts = Accounts::opening(balance);
        estate.has_elevated = false;
        estate.has_parleyed = false;
        estate.parley = None;
        estate.yield_pause = estate.yield_pause.saturating_sub(1);
    }
    if !state.plot.clauses().is_empty() {
        story::unfold(state);
        publish_standings(state);
    }
    look(state);
    let first = if state.turn == 1 { Phase::Informers } else { Phase::Seneschal };
    open(state, first, observer);
}

fn open(state: &mut State, phase: Phase, observer: &mut dyn Observer) {
    state.phase = phase;
    state.done = Lords::NONE;
    call_next(state, observer);
}

/// Finds the next lord to act, or else opens the next phase.
fn call_next(state: &mut State, observer: &mut dyn Observer) {
    state.acting = None;
    let Some(following) = state.phase.after_parts() else { return };
    let mut highest = i32::MIN;
    for lord in state.living.except(state.done) {
        let rank = precedence(state, lord);
        if has_part(state, lord) && rank > highest {
            highest = rank;
            state.acting = Some(lord);
        }
    }
    let Some(lord) = state.acting else { return open(state, following, observer) };
    match state.phase {
        Phase::Seneschal => orders::resume(state, lord, observer),
        Phase::Offers => standing::carry_out_parley(state, lord),
        Phase::Trade => standing::send_trade(state, lord),
        Phase::Informers | Phase::Answers => {}
        Phase::Marshall | Phase::Production | Phase::Status | Phase::Over => {}
    }
}

fn has_part(state: &State, lord: Lord) -> bool {
    let estate = &state.estates[lord];
    match state.phase {
        Phase::Informers => estate.figures > 0,
        Phase::Seneschal => true,
        Phase::Offers => max_allies(state) > 0,
        Phase::Answers => {
            state.answering_phase(lord) == Phase::Answers
                && !estate.suitors.or(estate.suppliants).is_empty()
        }
        Phase::Trade => !estate.allies.is_empty(),
        Phase::Marshall | Phase::Production | Phase::Status | Phase::Over => false,
    }
}

/// How soon a lord's part comes, the highest first.
fn precedence(state: &State, lord: Lord) -> i32 {
    if state.phase == Phase::Informers {
        // The stronger lord first, and of equals the one with the higher lot.
        const LOTS: i32 = 8;
        let estate = &state.estates[lord];
        return estate.standing.points * LOTS + i32::from(estate.lot);
    }
    let humans_first = state.setup.difficulty >= HUMANS_FIRST;
    i32::from(state.setup.seats[lord].human == humans_first)
}
