//! Reading a plot's tests and acts.

use super::mistake::Slip;
use super::scanner::{Scanner, place_in};
use crate::rules::tables::{MAX_PIECES, PRICE_RANGE};
use crate::rules::{Act, Clause, Grid, Kind, Measure, Setup, Task, Terrain, Verb};

/// In the order of [`Kind::ALL`].
pub const KINDS: &str = "duke baron knight yeoman archer tower wizard";
/// In the order of [`Terrain::ALL`].
const TERRAINS: &str = "clearing forest mountain stump village town chateau rampart";

/// The other things that can be counted.
struct Thing {
    words: &'static str,
    measure: Measure,
    set: u8,
}

const ALL: u8 = u8::MAX;
const NOBLES: u8 = 1 << Kind::Duke as u8 | 1 << Kind::Baron as u8 | 1 << Kind::Knight as u8;
const SETTLEMENTS: u8 = 1 << Terrain::Village as u8 | 1 << Terrain::Town as u8;

const THINGS: [Thing; 9] = [
    Thing { words: "square", measure: Measure::Land, set: ALL },
    Thing { words: "settlement", measure: Measure::Land, set: SETTLEMENTS },
    Thing { words: "piece", measure: Measure::Pieces, set: ALL },
    Thing { words: "noble", measure: Measure::Pieces, set: NOBLES },
    Thing { words: "marching", measure: Measure::Marchers, set: ALL },
    Thing { words: "claiming", measure: Measure::Claimers, set: ALL },
    Thing { words: "ambush ambushes", measure: Measure::Ambushers, set: ALL },
    Thing { words: "ducat", measure: Measure::Ducats, set: ALL },
    Thing { words: "ally allies", measure: Measure::Allies, set: ALL },
];

/// A kind of piece as a clause's set, if one is named next.
fn kind(scanner: &mut Scanner) -> Option<u8> {
    let place = if scanner.eat("yeomen") { Kind::Yeoman as usize } else { scanner.take(KINDS)? };
    Some(1 << place)
}

/// Reads one test. Its link is left for the caller.
pub fn test(scanner: &mut Scanner, setup: &Setup, clause: &mut Clause) -> Result<(), Slip> {
    const OF_THE_REALM: [Measure; 3] = [Measure::Turn, Measure::Prices, Measure::Lessons];
    let mut is_under = scanner.eat("not");
    let measure = if let Some(place) = scanner.take("turn price lesson") {
        clause.amount = scanner.number(1, u16::MAX)?;
        OF_THE_REALM[place]
    } else {
        clause.lord = scanner.lord(setup).map_err(|_| Slip::Test)?;
        of_a_lord(scanner, setup, clause, &mut is_under)?
    };
    clause.verb = if is_under { Verb::Under(measure) } else { Verb::AtLeast(measure) };
    Ok(())
}

fn of_a_lord(
    scanner: &mut Scanner,
    setup: &Setup,
    clause: &mut Clause,
    is_under: &mut bool,
) -> Result<Measure, Slip> {
    let grid = Grid::of_size(setup.size);
    if let Some(place) = scanner.take("hold lose") {
        let area = scanner.area(grid)?;
        let across = u16::from(area.last.x - area.first.x + 1);
        clause.amount = across * u16::from(area.last.y - area.first.y + 1);
        clause.area = area;
        *is_under ^= place == 1;
        return Ok(Measure::Land);
    }
    if scanner.eat("lead") {
        return Ok(Measure::Lead);
    }
    if scanner.eat("join") {
        clause.set = 1 << scanner.lord(setup)? as u8;
        return Ok(Measure::Allies);
    }
    if !scanner.eat("has have") {
        scanner.hint.words = "has holds loses leads joins";
        return Err(Slip::Choice);
    }
    if scanner.eat("no") {
        *is_under ^= true;
    } else if !scanner.eat("a an") {
        *is_under ^= scanner.eat("under");
        clause.amount = scanner.number(1, u16::MAX)?;
    }
    let measure = thing(scanner, clause)?;
    if !matches!(measure, Measure::Ducats | Measure::Allies) && scanner.eat("in at") {
        clause.area = scanner.area(grid)?;
    }
    Ok(measure)
}

fn thing(scanner: &mut Scanner, clause: &mut Clause) -> Result<Measure, Slip> {
    if let Some(set) = kind(scanner) {
        clause.set = set;
        return Ok(Measure::Pieces);
    }
    let word = scanner.word();
    if let Some(place) = place_in(TERRAINS, word) {
        clause.set = 1 << place;
        return Ok(Measure::Land);
    }
    let thing = THINGS.iter().find(|thing| place_in(thing.words, word).is_some());
    let thing = thing.ok_or(Slip::Thing)?;
    let is_doing = matches!(thing.measure, Measure::Marchers | Measure::Claimers);
    clause.set = if is_doing { kind(scanner).unwrap_or(ALL) } else { thing.set };
    Ok(thing.measure)
}

/// Reads what follows the word that names an act. It leaves the squares of `Act::Add`, and gives
/// that an amount of 0 if it has no number.
pub fn act(
    scanner: &mut Scanner,
    setup: &Setup,
    act: Act,
    clause: &mut Clause,
) -> Result<(), Slip> {
    clause.verb = Verb::Do(act);
    if !matches!(act, Act::Prices | Act::Fire) {
        clause.lord = scanner.lord(setup)?;
    }
    match act {
        Act::Add => {
            clause.amount =
                if scanner.has_number() { scanner.number(1, MAX_PIECES as u16)? } else { 0 };
            scanner.hint.words = KINDS;
            clause.set = kind(scanner).ok_or(Slip::Choice)?;
        }
        Act::Grant | Act::Fire => clause.area = scanner.area(Grid::of_size(setup.size))?,
        Act::Ducats | Act::Pay => clause.amount = scanner.number(0, u16::MAX)?,
        Act::Prices => clause.amount = scanner.number(PRICE_RANGE.0, PRICE_RANGE.1.into())?,
        Act::Ally | Act::Break | Act::Favour => clause.set = scanner.lords(setup)?,
    }
    Ok(())
}

/// Reads what follows "aim".
pub fn aim(scanner: &mut Scanner, setup: &Setup, clause: &mut Clause) -> Result<(), Slip> {
    const TASKS: [Task; 5] = [Task::Take, Task::Guard, Task::Hunt, Task::Wait, Task::Rule];
    clause.lord = scanner.lord(setup)?;
    let task = TASKS[scanner.choice("take guard hunt wait rule")?];
    clause.verb = Verb::Aim(task);
    match task {
        Task::Take | Task::Guard => clause.area = scanner.area(Grid::of_size(setup.size))?,
        Task::Hunt => clause.set = scanner.lords(setup)?,
        Task::Wait | Task::Rule => {}
    }
    Ok(())
}
