//! Storming rivals' towns, and sending the pieces that the plan assigns to a town.

use super::march::{self, DUTY};
use super::turn::Turn;
use crate::ai::assess::chart::Spot;
use crate::ai::assess::towns::TOWN_RADIUS;
use crate::ai::memory::{Aim, Plan};
use crate::ai::plan::walk::{Walk, Wish, steps_between, way_toward};
use crate::ai::plan::{figures, sieges};
use crate::ai::style::{Abilities, Weight};
use crate::rules::{Command, Direction, Kind, Square};

/// Sets a piece at a rival's wall to work on it, and says whether it has its orders.
///
/// A tower is slow, so a yeoman walks to the wall and builds it there.
pub fn storm(turn: &mut Turn, nth: usize) -> bool {
    let man = turn.man(nth);
    if !man.is_idle() {
        return false;
    }
    let mut wall = None;
    if man.kind != Kind::Wizard && sieges::is_near_a_prize(turn.situation, man.at) {
        if walk_in(turn, nth) {
            return true;
        }
        wall = sieges::weakest_wall(&turn.view(), turn.situation, Spot::of(man.at));
    }
    let Some((way, _)) = wall else {
        if man.kind == Kind::Tower {
            turn.transform(nth, Command::Siege);
        }
        return false;
    };
    let besieges = turn.situation.weight(Weight::Besiegers) > 0
        || turn.situation.towns.home.is_some_and(|home| home.theirs > 0);
    if man.kind == Kind::Yeoman && besieges && turn.transform(nth, Command::Siege) {
        // It takes this turn to build.
        turn.set_out(nth, &Walk::of(man));
        return true;
    }
    if man.kind != Kind::Tower {
        return false;
    }
    // If the wall falls, the crew go on as a yeoman.
    let mut walk = Walk::of(turn.man(nth));
    walk.step(way, 1);
    walk.kind = Kind::Yeoman;
    turn.roam(nth, &mut walk, &Wish::toward(man.at, 0));
    escort(turn, turn.situation.grid.step(man.at, Direction::from_eighths(way)));
    true
}

/// Sends a piece through a breach behind the tower, to take the rest of the town at once.
fn escort(turn: &mut Turn, breach: Square) {
    const AT_HAND: u8 = 4;
    let situation = &*turn.situation;
    let followers = Abilities::KNIGHT | Abilities::COMMONERS;
    let Some(nth) = situation.roster.nearest(situation.grid, breach, AT_HAND, followers) else {
        return;
    };
    let mut walk = Walk::of(turn.man(nth));
    let goal = walk.spot_of(situation, breach);
    let view = turn.view();
    // One that is at the wall already would come to it before it has fallen.
    let is_behind = steps_between(walk.at, goal) > 1;
    while steps_between(walk.at, goal) > 1 && walk.close_on(&view, situation, goal) {}
    let is_close = steps_between(walk.at, goal) == 1 && walk.left > 1;
    let is_way_in = view.tile(breach).terrain().is_settlement();
    if let Some(way) = way_toward(walk.at, goal).filter(|_| is_behind && is_close && is_way_in) {
        walk.step(way, 1);
        turn.roam(nth, &mut walk, &Wish::toward(breach, 0));
    }
}

/// Sends a piece through a village of his into the rival's buildings beside it, if it can.
fn walk_in(turn: &mut Turn, nth: usize) -> bool {
    let man = turn.man(nth);
    let situation = &*turn.situation;
    let mut shared = situation.towns.all().iter().filter(|town| town.mine > 0 && town.theirs > 0);
    let is_near = |centre| situation.distance(centre, man.at) <= TOWN_RADIUS + 2;
    let Some(town) = shared.find(|town| is_near(town.centre)) else { return false };
    let Some(gate) = sieges::gate(&turn.view(), situation, town.centre, man.at) else {
        return false;
    };
    let mut walk = Walk::of(man);
    if man.kind == Kind::Tower {
        walk.kind = Kind::Yeoman;
        walk.left = Kind::Yeoman.movement();
    }
    if !walk.reach(&turn.view(), situation, gate) || walk.left == 0 {
        return false;
    }
    if man.kind == Kind::Tower {
        turn.transform(nth, Command::Siege);
    }
    turn.roam(nth, &mut walk, &Wish::toward(gate, 0));
    true
}

/// Assigns pieces to the town that the plan is about, and a noble and guards to his own.
pub fn send_party(turn: &mut Turn, plan: &Plan) {
    let call = turn.situation.weight(Weight::Call);
    match plan.aim {
        Aim::Raid => besiege(turn, plan.town, turn.situation.weight(Weight::Besiegers)),
        Aim::Relieve => besiege(turn, plan.town, turn.situation.weight(Weight::Relief)),
        Aim::Hold => {
            let post = turn.situation.threat.map_or(plan.town, |foe| foe.at);
            for _ in 1..turn.situation.weight(Weight::Relief) {
                march::summon(turn, Abilities::COMMONERS, post, call / 3);
            }
        }
        Aim::Expand | Aim::Push => {}
    }
    let Some(home) = turn.situation.towns.home.filter(|_| turn.situation.is_exposed) else {
        return;
    };
    // A noble sees raiders coming, and can raise pieces against them.
    let can_be_spared = turn.situation.roster.nobles() > 1 || plan.aim == Aim::Hold;
    if can_be_spared && !march::summon(turn, Abilities::TITLED, home.centre, u8::MAX) {
        march::summon(turn, Abilities::KNIGHT, home.centre, u8::MAX);
    }
    for _ in 0..turn.situation.weight(Weight::Guards) {
        march::summon(turn, Abilities::COMMONERS, home.centre, call);
    }
}

/// Sends the nearest yeomen at a town, claiming as they go, and a knight to raise more there.
pub fn besiege(turn: &mut Turn, town: Square, wanted: u8) {
    let grid = turn.situation.grid;
    let call = turn.situation.weight(Weight::Call);
    let mut sent = turn.situation.roster.count(Kind::Tower);
    while sent < wanted.min(1 + turn.situation.roster.commoners() / 3)
        && let Some(nth) = turn.situation.roster.nearest(grid, town, call, Abilities::YEOMAN)
        && let Some(prize) = sieges::prize(&turn.view(), turn.situation, town, turn.man(nth).at)
    {
        let mut walk = Walk::of(turn.man(nth));
        if grid.distance(walk.from, prize) <= walk.left + 1 {
            sieges::approach(&turn.view(), turn.situation, &mut walk, prize);
            turn.set_out(nth, &walk);
        } else if !flank_to(turn, nth, prize) {
            turn.roam(nth, &mut walk, &Wish::toward(prize, DUTY));
        }
        sent += 1;
    }
    if wanted > 1 {
        march::summon(turn, Abilities::KNIGHT, town, call);
    }
}

/// Sends a besieger round the flank to the foot of a wall, if the walk would be long.
fn flank_to(turn: &mut Turn, nth: usize, wall: Square) -> bool {
    let man = turn.man(nth);
    let foot = figures::along(turn.situation.grid, wall, man.at, 1);
    turn.view().setup().figures && march::flank(turn, nth, foot)
}
