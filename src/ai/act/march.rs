//! Sending each piece to its region or its station.

use super::turn::Turn;
use crate::ai::assess::chart::{BLOCKED, CLOSED, Spot};
use crate::ai::assess::regions::Place;
use crate::ai::assess::roster::Man;
use crate::ai::plan::figures;
use crate::ai::plan::goals::{self, Goal, Taste};
use crate::ai::plan::walk::{Walk, Wish, steps_between, way_toward};
use crate::ai::style::{Abilities, Weight};
use crate::rules::tables::SPELL_RANGE;
use crate::rules::{Command, Kind, Square};

/// What each step toward a station is worth.
pub const DUTY: u8 = 20;
/// A region with less work than this is used up.
const BARREN: u8 = 16;

/// Gives a piece that has no other task its orders.
pub fn march(turn: &mut Turn, nth: usize) {
    let man = turn.man(nth);
    let mut walk = Walk::of(man);
    let sloth = turn.situation.weight(Weight::Sloth);
    if man.kind.is_commoner() && sloth > 0 && turn.dice.chance(sloth) {
        return turn.set_out(nth, &walk);
    }
    if man.kind == Kind::Wizard
        && let Some(station) = goals::throng(turn.situation, man.at)
    {
        let goal = walk.spot_of(turn.situation, station);
        // All ground is alike to him. He stops short, as the rivals will come on.
        while steps_between(walk.at, goal) > 1
            && walk.left > 0
            && let Some(way) = way_toward(walk.at, goal)
        {
            walk.step(way, 1);
        }
        for foe in turn.situation.foes.all_mut() {
            foe.is_bewitched |= turn.situation.grid.distance(foe.at, station) < SPELL_RANGE / 2;
        }
        return turn.set_out(nth, &walk);
    }
    let has_figures = turn.view().setup().figures;
    if has_figures
        && figures::should_lurk(&turn.view(), turn.situation, man)
        && turn.commander.give(Command::Ambush(man.at))
    {
        turn.situation.chart.mark(Spot::of(man.at), BLOCKED);
        return turn.situation.roster.occupy(nth);
    }
    go_on(turn, nth, &mut walk);
}

/// Finishes a walk in the piece's usual way, and gives the order.
pub fn go_on(turn: &mut Turn, nth: usize, walk: &mut Walk) {
    let man = turn.man(nth);
    if !walk.ways().is_empty() && man.kind.is_commoner() {
        // What is left after an attack is too short a walk to need a goal.
        return turn.roam(nth, walk, &Wish::toward(man.at, 0));
    }
    let mut quarry = None;
    if man.kind == Kind::Knight {
        quarry = goals::quarry(&turn.view(), turn.situation, turn.memory, man.at);
    }
    let mut wish = match quarry {
        Some(quarry) => Wish::toward(quarry, DUTY),
        None => {
            let goal = choose_goal(turn, man);
            if man.kind.is_commoner() && spare_the_walk(turn, nth, &goal) {
                return;
            }
            goals::assign(&mut turn.situation.regions, &goal, man.kind);
            goals::wish_for(turn.situation, &goal)
        }
    };
    if man.is_titled() || man.kind.is_noble() && turn.situation.roster.nobles() == 1 {
        goals::shun_rivals(turn.situation, man, &mut wish);
    }
    let whim = turn.situation.weight(Weight::Whim).min(60);
    if whim > 0 {
        let mut noise = turn.dice.roll();
        for lean in &mut wish.lean {
            *lean += (u16::from(noise as u8 & 15) * u16::from(whim) / 16) as i8;
            noise >>= 4;
        }
    }
    turn.roam(nth, walk, &wish);
    if steps_between(Spot::of(man.at), walk.at) <= 1 && is_penned(turn, man) {
        turn.dismiss(nth);
    }
}

/// Whether a piece that got nowhere is shut in by an ally's land. It would only draw its upkeep,
/// and a lord whose last noble stood there could raise no army.
fn is_penned(turn: &Turn, man: Man) -> bool {
    const MOST_SIDES: usize = 6;
    let view = turn.view();
    let is_closed = |&square: &Square| turn.situation.chart.worth(view.tile(square)) == CLOSED;
    let around = turn.situation.grid.around(man.at);
    let is_kept =
        man.kind == Kind::Duke || man.is_recruit() || view.tile(man.at).terrain().is_urban();
    !is_kept && !is_closed(&man.at) && around.into_iter().filter(is_closed).count() >= MOST_SIDES
}

fn choose_goal(turn: &mut Turn, man: Man) -> Goal {
    let taste = match man.kind {
        Kind::Yeoman | Kind::Archer | Kind::Wizard => Taste::Work,
        Kind::Duke => Taste::Refuge,
        Kind::Baron if turn.situation.roster.steps_to_duke() == 1 => Taste::Refuge,
        _ => Taste::Range,
    };
    let is_hurried = turn.effort.width(man.kind) == 1;
    let errand = turn.memory.errands.get_mut(usize::from(man.place));
    let old = errand.as_deref().copied().unwrap_or(man.at);
    let goal = goals::choose(turn.situation, man.at, taste, old, is_hurried);
    if let Some(errand) = errand {
        *errand = goal.place.centre();
    }
    goal
}

/// Sends a commoner round the flank, or lets it go, when its work is far away.
fn spare_the_walk(turn: &mut Turn, nth: usize, goal: &Goal) -> bool {
    let man = turn.man(nth);
    let situation = &*turn.situation;
    let here = situation.regions.at(Place::of(man.at));
    if here.work >= BARREN {
        return false;
    }
    if turn.view().setup().figures && flank(turn, nth, goal.place.centre()) {
        goals::assign(&mut turn.situation.regions, goal, man.kind);
        return true;
    }
    let situation = &*turn.situation;
    if man.is_recruit() || goal.distance < situation.weight(Weight::Redeploy) {
        return false;
    }
    let is_at_work = |noble: &Man| {
        let region = situation.regions.at(Place::of(noble.at));
        noble.can_recruit() && region.work >= 2 * BARREN
    };
    situation.roster.men().iter().any(is_at_work) && turn.dismiss(nth)
}

/// Sends a piece round the flank if its goal is a long walk away, and says whether it went.
pub fn flank(turn: &mut Turn, nth: usize, goal: Square) -> bool {
    let man = turn.man(nth);
    let landing = figures::landing(turn.situation, man, goal);
    let is_sent = landing.is_some_and(|at| turn.commander.give(Command::Flank(man.at, at)));
    if is_sent {
        turn.situation.roster.occupy(nth);
    }
    is_sent
}

/// Draws the nearest idle piece of some kinds toward a square, and says whether there was one.
pub fn summon(turn: &mut Turn, kinds: Abilities, to: Square, reach: u8) -> bool {
    /// A piece this near is left to claim what land it finds.
    const AT_HAND: u8 = 4;
    let Some(nth) = turn.situation.roster.nearest(turn.situation.grid, to, reach, kinds) else {
        return false;
    };
    let man = turn.man(nth);
    let is_at_hand = turn.situation.distance(man.at, to) <= AT_HAND;
    let mut wish = Wish::toward(to, if is_at_hand { DUTY / 4 } else { DUTY });
    wish.is_wary = man.is_titled() && turn.situation.threat.is_some();
    turn.roam(nth, &mut Walk::of(man), &wish);
    true
}
