//! Building the town and its walls.

use super::turn::Turn;
use crate::ai::assess::towns::{self, TOWN_RADIUS};
use crate::ai::plan::aim::Ambition;
use crate::ai::plan::budget;
use crate::ai::plan::sites;
use crate::ai::style::{Abilities, Weight};
use crate::rules::tables::MAX_SETTLEMENTS;
use crate::rules::{Command, Refusal, Terrain};

/// Builds what would pay, and returns the price of the next thing if he must save for it.
pub fn build_town(turn: &mut Turn, ambition: &Ambition, cash: i16) -> i16 {
    if ambition.wants_chateau {
        build_chateau(turn);
    }
    while let Some(cost) = budget::next_building(&turn.view(), turn.situation) {
        if turn.situation.books.ducats - cash < cost {
            return cost;
        }
        let has_chateau = turn.view().chateau(turn.situation.me).is_some();
        let is_built = if has_chateau { build_village(turn) } else { build_chateau(turn) };
        if !is_built {
            break;
        }
    }
    0
}

fn build_chateau(turn: &mut Turn) -> bool {
    let site = sites::chateau_site(&turn.view(), turn.situation);
    let is_built = site.is_some_and(|site| turn.buy(Command::Chateau(site)));
    towns::note_chateau(&turn.commander.view(), turn.situation.me, turn.memory);
    is_built
}

/// If there is no room for it, he fells a tree or pulls down a rampart beside the chateau.
fn build_village(turn: &mut Turn) -> bool {
    let mut outcome = turn.commander.try_to(Command::Village);
    if outcome == Err(Refusal::NoRoomForVillage)
        && let Some(chateau) = turn.view().chateau(turn.situation.me)
    {
        let grid = turn.situation.grid;
        let makes_room = |square| match turn.view().tile(square).terrain() {
            Terrain::Forest => turn.commander.give(Command::Trees(square)),
            Terrain::Rampart => turn.commander.give(Command::Raze(square)),
            _ => false,
        };
        if grid.around(chateau).into_iter().any(makes_room) {
            outcome = turn.commander.try_to(Command::Village);
        }
    }
    turn.reckon();
    outcome == Ok(true)
}

/// Rings the town with ramparts once rivals are about it, or at once if he is one to keep guards.
pub fn build_walls(turn: &mut Turn) {
    let (view, situation) = (turn.view(), &*turn.situation);
    let Some(home) = situation.towns.home else { return };
    let is_watchful = situation.is_exposed || situation.weight(Weight::Guards) > 0;
    // A round of the walls takes time, so without a threat it is made every other turn.
    let is_due = situation.threat.is_some() || is_watchful && view.turn().is_multiple_of(2);
    let is_worth_it = home.mine >= situation.weight(Weight::Walls);
    if !is_due || !is_worth_it || !situation.may(Abilities::RAMPART) {
        return;
    }
    let me = situation.me;
    let is_growing = budget::settlements(&view, me) < MAX_SETTLEMENTS;
    for square in situation.grid.within(home.centre, TOWN_RADIUS + 1) {
        let tile = turn.view().tile(square);
        let is_country = tile.terrain().is_open() || tile.terrain() == Terrain::Forest;
        if !is_country || !turn.situation.is_at_wall(&turn.view(), square) {
            continue;
        }
        // A wood at the wall would carry a fire into the town.
        let is_clear = tile.terrain().is_open() || turn.buy(Command::Trees(square));
        let is_for_a_village = is_growing && turn.situation.distance(square, home.centre) == 1;
        if is_clear && !is_for_a_village && (tile.is_vacant() || tile.is_held_by(me)) {
            turn.buy(Command::Ramparts(square));
        }
    }
}

/// Gives up a chateau that he has no use for, and walls that he cannot pay for.
pub fn raze(turn: &mut Turn) {
    let Some(chateau) = turn.view().chateau(turn.situation.me) else { return };
    let settlements = budget::settlements(&turn.view(), turn.situation.me);
    let is_bankrupt = turn.situation.books.ducats < 0 && turn.situation.books.net < 0;
    if is_bankrupt {
        for square in turn.situation.grid.within(chateau, TOWN_RADIUS + 1) {
            if turn.view().tile(square).terrain() == Terrain::Rampart {
                turn.buy(Command::Raze(square));
            }
        }
    }
    let is_idle = is_bankrupt || budget::next_building(&turn.view(), turn.situation).is_none();
    if settlements == 0 && is_idle {
        turn.buy(Command::Raze(chateau));
    }
}
