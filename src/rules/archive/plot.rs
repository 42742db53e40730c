//! A scenario's plot in an archive. Any other game has only the byte that says that it is none.

use super::fields::Way;
use crate::base::archive::Archive;
use crate::rules::state::{
    Act, Area, Clause, Link, Measure, Origin, Plot, State, Status, Task, Verb,
};
use crate::rules::terms::{Grid, Lord};

/// Saves hold a value's place in one of these, so each can only grow at its end.
const STATUSES: [Status; 3] = [Status::Waiting, Status::Fresh, Status::Past];
const MEASURES: [Measure; 11] = {
    use Measure::*;
    [Turn, Lessons, Prices, Lead, Ducats, Allies, Land, Pieces, Marchers, Claimers, Ambushers]
};
const ACTS: [Act; 9] = {
    use Act::*;
    [Add, Grant, Ducats, Pay, Prices, Fire, Ally, Break, Favour]
};
const TASKS: [Task; 5] = [Task::Rule, Task::Wait, Task::Take, Task::Guard, Task::Hunt];

/// The numbers that saves hold for the origins. A chapter has its own.
const ORDINARY: u8 = 0;
const FILE: u8 = 253;
const TUTORIAL: u8 = 254;
const DAY: u8 = 255;

pub fn walk(state: &mut State, archive: &mut dyn Archive, way: Way) {
    let grid = state.grid();
    let plot = &mut state.plot;
    walk_origin(&mut plot.origin, archive);
    if plot.origin == Origin::Ordinary {
        return;
    }
    archive.byte(&mut plot.par, 0, u8::MAX);
    archive.flag(&mut plot.keeps_race);
    archive.byte(&mut plot.lessons, 0, Plot::ROOM as u8);
    archive.word(&mut plot.words);
    if plot.words > Plot::MOST_WORDS {
        archive.reject();
    }
    for at in 0..archive.choice(plot.clauses().len() as u8, Plot::ROOM + 1) {
        let mut clause = *plot.clauses().get(at).unwrap_or(&Clause::BLANK);
        walk_clause(&mut clause, archive, state.setup.lords, grid);
        if way == Way::Loading {
            plot.push(&clause);
        }
    }
}

fn walk_origin(origin: &mut Origin, archive: &mut dyn Archive) {
    let mut code = match *origin {
        Origin::Ordinary => ORDINARY,
        Origin::Chapter(number) => number,
        Origin::File => FILE,
        Origin::Tutorial => TUTORIAL,
        Origin::Day => DAY,
    };
    archive.byte(&mut code, 0, u8::MAX);
    *origin = match code {
        ORDINARY => Origin::Ordinary,
        FILE => Origin::File,
        TUTORIAL => Origin::Tutorial,
        DAY => Origin::Day,
        number => Origin::Chapter(number),
    };
}

fn walk_clause(clause: &mut Clause, archive: &mut dyn Archive, lords: u8, grid: Grid) {
    clause.link = Link::ALL[archive.choice(clause.link as u8, Link::ALL.len())];
    clause.status = STATUSES[archive.choice(clause.status as u8, STATUSES.len())];
    walk_verb(&mut clause.verb, archive);
    clause.lord = Lord::ALL[archive.choice(clause.lord as u8, lords.into())];
    archive.byte(&mut clause.set, 0, u8::MAX);
    archive.word(&mut clause.amount);
    let needs_area = matches!(
        clause.verb,
        Verb::Do(Act::Add | Act::Grant | Act::Fire) | Verb::Aim(Task::Take | Task::Guard)
    );
    let mut has_area = clause.area != Area::EVERYWHERE;
    archive.flag(&mut has_area);
    if has_area || needs_area {
        archive.square(&mut clause.area.first, grid);
        archive.square(&mut clause.area.last, grid);
    }
}

fn walk_verb(verb: &mut Verb, archive: &mut dyn Archive) {
    let (class, place) = match *verb {
        Verb::AtLeast(measure) => (0, measure as u8),
        Verb::Under(measure) => (1, measure as u8),
        Verb::Do(act) => (2, act as u8),
        Verb::Aim(task) => (3, task as u8),
    };
    *verb = match archive.choice(class, 4) {
        0 => Verb::AtLeast(MEASURES[archive.choice(place, MEASURES.len())]),
        1 => Verb::Under(MEASURES[archive.choice(place, MEASURES.len())]),
        2 => Verb::Do(ACTS[archive.choice(place, ACTS.len())]),
        _ => Verb::Aim(TASKS[archive.choice(place, TASKS.len())]),
    };
}
