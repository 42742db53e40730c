//! Choosing the plan: what the army is for, and for how long.

use crate::ai::assess::books::{percent, price};
use crate::ai::assess::race::Means;
use crate::ai::assess::situation::{LAST_TURNS, Situation};
use crate::ai::assess::towns::Town;
use crate::ai::memory::{Aim, Plan};
use crate::ai::style::{Abilities, Weight};
use crate::rules::tables::{CHATEAU_COST, SUPPORTERS};
use crate::rules::{Kind, View};

/// A town is watched for so many turns after a threat was last seen.
const VIGIL: u8 = 2;
/// The turns allowed for a siege, once the walls are reached.
const SIEGE: u8 = 6;
/// The turns of expanding that follow a siege that failed.
const RESPITE: u8 = 4;
/// A rival's town is worth a march if it has so many villages.
const WORTH_RAIDING: u8 = 3;

/// What he lacks for victory besides land, and whether it is time to get it.
#[derive(Clone, Copy)]
pub struct Ambition {
    /// The knights that the next step toward a duke takes, if it is time for that step.
    pub supporters: u8,
    pub wants_duke: bool,
    pub wants_chateau: bool,
    /// Whether it is time to keep ducats for those.
    pub is_in_reach: bool,
    /// In how many turns he could win, if that is soon.
    pub turns: Option<u8>,
}

fn lacks_chateau(view: &View, situation: &Situation) -> bool {
    view.setup().urban() && view.chateau(situation.me).is_none()
}

/// What the knights and the chateau that he lacks would cost.
pub fn cost_of_victory(view: &View, situation: &Situation) -> i16 {
    let mut cost = 0;
    if situation.roster.steps_to_duke() > 1 {
        let knights = situation.roster.count(Kind::Knight);
        let lacking = (SUPPORTERS * SUPPORTERS).saturating_sub(knights);
        cost += i16::from(lacking) * situation.books.price(Kind::Knight).cost;
    }
    if lacks_chateau(view, situation) {
        cost += price(view, CHATEAU_COST);
    }
    cost
}

pub fn ambition(view: &View, situation: &Situation) -> Ambition {
    let Situation { me, roster, books, race, .. } = situation;
    let steps = roster.steps_to_duke();
    let barons = roster.count(Kind::Baron);
    // Their upkeep until then comes to as much again.
    let cost = 2 * cost_of_victory(view, situation);
    let means = Means {
        ducats: books.ducats - cost,
        net: books.net,
        room: roster.room(),
        books,
        efficiency: situation.weight(Weight::Sprint),
    };
    let is_near = |turns: u8| {
        let goal = race.goal_in(turns);
        let wanted = percent(goal, situation.weight(Weight::Ambition));
        // Only what recruits might add calls for a margin.
        let unaided = race.fief_in(*me, turns).max(race.runners[*me].fief);
        unaided >= goal.min(wanted) || race.prospect(*me, &means, turns) >= wanted
    };
    let is_in_reach = is_near(steps + 1) || is_near(steps.max(1));
    // The last step costs nothing.
    let wants_duke = steps == 1 || steps > 0 && is_in_reach;
    Ambition {
        supporters: if wants_duke && steps > 1 { SUPPORTERS * (barons + 1) } else { 0 },
        wants_duke,
        wants_chateau: lacks_chateau(view, situation) && steps <= 1 && is_near(1),
        is_in_reach,
        turns: race.turns_to_win(*me, &means, steps),
    }
}

/// Goes on with the old plan, unless it is done or something more pressing has come up.
pub fn review(situation: &Situation, ambition: &Ambition, old: Plan) -> Plan {
    let going_on = Plan { turns: old.turns.saturating_sub(1), ..old };
    let rivals_turns = situation.menace.map(|menace| menace.turns).filter(|&at| at <= LAST_TURNS);
    if let Some(turns) = ambition.turns.or(rivals_turns.map(|turns| turns + 1)) {
        return Plan { aim: Aim::Push, turns, ..old };
    }
    let towns = &situation.towns;
    if let Some(town) = towns.all().iter().find(|town| town.mine > 0 && town.theirs > 0) {
        return Plan { aim: Aim::Relieve, town: town.centre, turns: SIEGE };
    }
    if let (Some(home), Some(_)) = (towns.home, situation.threat) {
        return Plan { aim: Aim::Hold, town: home.centre, turns: VIGIL };
    }
    let is_besieging = matches!(old.aim, Aim::Raid | Aim::Relieve);
    let is_unfinished = towns.at(old.town).is_some_and(|town| town.theirs > 0);
    if is_besieging && is_unfinished && going_on.turns == 0 {
        return Plan { aim: Aim::Expand, turns: RESPITE, ..old };
    }
    if going_on.turns > 0 && old.aim != Aim::Push && (is_unfinished || !is_besieging) {
        return going_on;
    }
    raid(situation).unwrap_or(Plan { aim: Aim::Expand, turns: 1, ..old })
}

/// The town that promises most for the march to it, if any is worth one.
fn raid(situation: &Situation) -> Option<Plan> {
    let has_time = situation.race.turns_left() > SIEGE / 2;
    if !situation.may(Abilities::TOWER) || situation.weight(Weight::Besiegers) == 0 || !has_time {
        return None;
    }
    let mut best: Option<(i16, &Town, u8)> = None;
    for town in situation.towns.all().iter().filter(|town| town.theirs >= WORTH_RAIDING) {
        let marchers = Abilities::YEOMAN | Abilities::KNIGHT;
        let call = situation.weight(Weight::Call);
        let Some(nth) = situation.roster.nearest(situation.grid, town.centre, call, marchers)
        else {
            continue;
        };
        let distance = situation.distance(situation.roster.man(nth).at, town.centre);
        let promise = 3 * i16::from(town.theirs) - i16::from(distance) - i16::from(town.ramparts);
        if promise > best.map_or(0, |(most, ..)| most) {
            best = Some((promise, town, distance));
        }
    }
    let (_, town, distance) = best?;
    Some(Plan { aim: Aim::Raid, town: town.centre, turns: SIEGE + distance / 3 })
}
