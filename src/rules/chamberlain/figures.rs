//! The rolls by which the Guide and the Peasant Informer stay or go.

use crate::rules::effects::context::Context;
use crate::rules::state::{Figure, Figures, State};
use crate::rules::tables::{
    GUIDE_STAYS, INFORMER_SIGHT, INFORMER_STAYS, PATCH_RADIUS, THREATENED_GUIDE_STAYS,
};
use crate::rules::terms::{Fact, Lord, MAX_LORDS, Role};

/// An informer's lowest and highest rolls.
const FAITHFUL: u8 = 1;
const TRAITOR: u8 = 10;

/// Whether a rival piece is in a guide's patch or beside it.
fn is_threatened(state: &State, guide: &Figure) -> bool {
    let grid = state.grid();
    state.ids().map(|id| &state.army[id]).any(|piece| {
        piece.is_on_map()
            && state.rivals(guide.lord).has(piece.lord)
            && grid.distance(piece.square, guide.square) <= PATCH_RADIUS + 1
            && grid.within(piece.square, 1).any(|square| guide.covers(grid, square))
    })
}

pub fn roll_for_guides(context: &mut Context) {
    let mut gone = [false; Figures::ROOM];
    for (place, gone) in gone.iter_mut().enumerate().take(context.state.figures.len()) {
        let guide = &context.state.figures.as_slice()[place];
        if guide.role != Role::Guide || context.state.turn == 1 {
            continue;
        }
        let threatened = is_threatened(context.state, guide);
        let stays = if threatened { THREATENED_GUIDE_STAYS } else { GUIDE_STAYS };
        if context.dice.ten() > stays {
            *gone = true;
            context.tell(Fact::GuideFled { lord: guide.lord, square: guide.square });
        }
    }
    context.state.retain_figures(&|place, _| !gone[place]);
}

/// Returns, for each lord, how many flankers traitors let in for him.
pub fn roll_for_informers(context: &mut Context) -> [u8; MAX_LORDS] {
    let mut rolls = [0; Figures::ROOM];
    rolls.fill_with(|| context.dice.ten());
    let mut gone = [false; Figures::ROOM];
    let mut passes = [0; MAX_LORDS];
    for (place, gone) in gone.iter_mut().enumerate().take(context.state.figures.len()) {
        let fate = informers_fate(context.state, place, &rolls);
        let faithful = matches!(fate, Some(Fact::InformerFaithful { .. }));
        context.state.figures.set_faithful(place, faithful);
        let Some(fate) = fate else { continue };
        *gone = !faithful;
        if let Fact::InformerTraitor { lord, .. } = fate {
            context.state.estates[lord].betrayed = true;
            for rival in context.state.rivals(lord) {
                passes[rival] += 1;
            }
        }
        context.tell(fate);
    }
    context.state.retain_figures(&|place, _| !gone[place]);
    passes
}

/// What the rolls mean for the figure in a place, if he is an informer and they mean anything.
fn informers_fate(state: &State, place: usize, rolls: &[u8; Figures::ROOM]) -> Option<Fact> {
    let informer = &state.figures.as_slice()[place];
    let Figure { lord, square, .. } = *informer;
    if informer.role != Role::Informer {
        return None;
    }
    if let Some(by) = outdone_by(state, informer, rolls[place], rolls) {
        return Some(Fact::InformerOutdone { lord, square, by });
    }
    if informer.cancelled || informer.faithful || !has_news(state, informer) {
        return None;
    }
    match rolls[place] {
        FAITHFUL => Some(Fact::InformerFaithful { lord, square }),
        TRAITOR => Some(Fact::InformerTraitor { lord, square }),
        ..=INFORMER_STAYS => None,
        _ => Some(Fact::InformerWrong { lord, square }),
    }
}

/// Whether an informer sees a rival's piece. Until he does, nothing puts him to the test.
fn has_news(state: &State, informer: &Figure) -> bool {
    state.ids().map(|id| &state.army[id]).any(|piece| {
        piece.is_on_map()
            && !piece.is_in_ambush()
            && state.rivals(informer.lord).has(piece.lord)
            && state.grid().distance(piece.square, informer.square) <= INFORMER_SIGHT
    })
}

/// The lord of an informer who stands by this one and has rolled higher.
fn outdone_by(state: &State, informer: &Figure, roll: u8, rolls: &[u8]) -> Option<Lord> {
    let rivals = state.rivals(informer.lord);
    for (other, &his) in state.figures.as_slice().iter().zip(rolls) {
        if his > roll && informer.is_contested(other, state.grid(), rivals) {
            return Some(other.lord);
        }
    }
    None
}
