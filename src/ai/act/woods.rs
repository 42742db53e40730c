//! Burning and planting woods.

use super::turn::Turn;
use crate::ai::assess::books::{Price, price};
use crate::ai::assess::chart::{Spot, WAYS};
use crate::ai::assess::woods;
use crate::ai::plan::budget::Budget;
use crate::ai::plan::effort::WEIGHING_A_WOOD;
use crate::ai::plan::sieges;
use crate::ai::style::{Abilities, Weight};
use crate::rules::tables::{FIRE_COST, PLANT_COST};
use crate::rules::{Command, Direction, Terrain};

/// The most woods that he weighs for burning in a turn.
const GLANCES: u8 = 8;
/// A wood is planted if its fire would have so many chances at the villages beside it.
const WORTH_A_WOOD: i8 = 5;

/// Lights the woods that are mostly rivals'.
pub fn set_fires(turn: &mut Turn) {
    let least = turn.situation.weight(Weight::Arson);
    let cost = price(&turn.view(), FIRE_COST);
    if least == u8::MAX || !turn.situation.may(Abilities::FIRE) {
        return;
    }
    // A lord who is short of time weighs one wood, every third turn.
    let is_due = turn.view().turn().is_multiple_of(3);
    let mut glances = if turn.effort.can_spare(WEIGHING_A_WOOD) { GLANCES } else { is_due.into() };
    for nth in 0..turn.men() {
        if glances == 0 || turn.situation.books.ducats < cost {
            return;
        }
        let at = turn.man(nth).at;
        let (view, chart) = (turn.view(), &turn.situation.chart);
        let is_kindling = |&&way: &&u8| {
            let tile = view.tile_at(chart.index(Spot::of(at).step(way)));
            tile.terrain() == Terrain::Forest && !tile.is_vacant() && chart.worth(tile) > 0
        };
        let Some(&way) = WAYS.iter().find(is_kindling) else { continue };
        let wood = turn.situation.grid.step(at, Direction::from_eighths(way));
        glances -= 1;
        let harm = woods::harm(&view, chart, turn.situation.me, wood);
        turn.commander.count_work(WEIGHING_A_WOOD);
        turn.effort.charge(WEIGHING_A_WOOD);
        if harm >= least.into() {
            turn.buy(Command::Fire(wood));
        }
    }
}

/// Plants a thicket round a duke whom a rival noble is hunting. It slows the hunter, and hides him.
pub fn plant_cover(turn: &mut Turn, budget: &Budget) {
    let reach = turn.situation.weight(Weight::Screen);
    if reach == 0 || turn.situation.roster.steps_to_duke() > 1 {
        return;
    }
    let thicket = Price { cost: price(&turn.view(), PLANT_COST), upkeep: 0 };
    for nth in 0..turn.men() {
        let (man, situation) = (turn.man(nth), &*turn.situation);
        let hunter =
            || situation.foes.nearest(situation.grid, man.at, reach, |kind| kind.is_noble());
        if man.is_titled() && hunter().is_some() && budget.affords(&situation.books, thicket) {
            turn.buy(Command::Plant(man.at));
        }
    }
}

/// Has a noble at a rival's town plant a wood against it, and light that.
pub fn burn_town(turn: &mut Turn) {
    if turn.situation.weight(Weight::Arson) == u8::MAX || !turn.situation.may(Abilities::FIRE) {
        return;
    }
    for nth in 0..turn.men() {
        let noble = turn.man(nth);
        if !noble.can_recruit() || !sieges::is_near_a_prize(turn.situation, noble.at) {
            continue;
        }
        let view = turn.view();
        let around = turn.situation.grid.around(noble.at);
        let exposed = around.map(|square| woods::exposed(&view, &turn.situation.chart, square));
        let cost = price(&view, PLANT_COST) + 2 * price(&view, FIRE_COST);
        let is_worth_it = exposed.iter().sum::<i8>() >= WORTH_A_WOOD;
        if is_worth_it && turn.situation.books.ducats >= cost {
            turn.buy(Command::Plant(noble.at));
            for (square, exposed) in around.into_iter().zip(exposed) {
                if exposed > 0 {
                    turn.buy(Command::Fire(square));
                }
            }
        }
    }
}
