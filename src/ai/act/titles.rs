//! Raising a duke, and a first noble for a lord who has lost them all.

use super::fight::make_room;
use super::turn::Turn;
use crate::ai::assess::regions::Place;
use crate::ai::plan::aim::Ambition;
use crate::ai::plan::goals::Taste;
use crate::ai::plan::sites::Camps;
use crate::ai::style::Abilities;
use crate::rules::{Command, Kind};

pub fn seek_titles(turn: &mut Turn, ambition: &Ambition) {
    if turn.situation.roster.nobles() == 0 {
        elevate(turn, Abilities::COMMONERS);
    } else if ambition.wants_duke {
        raise_supporters(turn, ambition.supporters);
        let is_last_step = turn.situation.roster.steps_to_duke() == 1;
        elevate(turn, if is_last_step { Abilities::TITLED } else { Abilities::KNIGHT });
    }
}

/// Raises them all at once, as recruits count: bought one by one, they are captured one by one.
fn raise_supporters(turn: &mut Turn, wanted: u8) {
    let knights = turn.situation.roster.count(Kind::Knight);
    let mut lacking = wanted.saturating_sub(knights);
    let cost = turn.situation.books.price(Kind::Knight).cost;
    if turn.situation.books.ducats < i16::from(lacking) * cost {
        // The candidate cannot be a recruit, so at least he is bought now.
        lacking = u8::from(knights == 0 && turn.situation.books.ducats >= cost);
    }
    if lacking == 0 || !turn.situation.may(Abilities::KNIGHT) {
        return;
    }
    let mut camps = Camps::find(turn.situation, Taste::Range);
    while lacking > 0
        && let Some(camp) = camps.best()
    {
        if let Some(site) = camp.site(&turn.view(), turn.situation, false) {
            make_room(turn);
            lacking -= u8::from(turn.recruit(Kind::Knight, site).is_some());
        }
    }
}

/// Elevates the piece of some kinds that is in least danger.
fn elevate(turn: &mut Turn, kinds: Abilities) {
    let men = turn.situation.roster.men().iter().enumerate();
    let candidates = men.filter(|(_, man)| kinds.has_kind(man.kind) && !man.is_recruit());
    let safest =
        candidates.min_by_key(|(_, man)| turn.situation.regions.at(Place::of(man.at)).danger);
    if let Some((nth, _)) = safest {
        turn.transform(nth, Command::Elevate);
    }
}
