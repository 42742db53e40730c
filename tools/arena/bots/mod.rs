//! Opponents written apart from the computer lords. They share no code with `ai`, know the game
//! only through a lord's `View`, and ask it for every price.

mod board;
mod character;
mod chase;
mod defence;
mod diplomacy;
mod errands;
mod hand;
mod influence;
mod newcomer;
mod outlook;
mod planner;
mod purse;
mod siege;
mod stratagems;
#[cfg(test)]
mod tests;
mod walk;

pub use character::{Character, Leaning, NAMES, RIVALS};
pub use hand::Hand;
pub use newcomer::put_commoners_on_claim;

use fire_and_sword::rules::Phase;
use planner::Planner;

/// One bot in one game.
pub struct Bot {
    character: Character,
    planner: Planner,
}

impl Bot {
    pub fn new(character: Character) -> Bot {
        Bot { character, planner: Planner::default() }
    }

    /// Does the acting lord's whole part of the phase.
    pub fn act(&mut self, hand: &mut Hand) {
        match hand.view().phase() {
            Phase::Seneschal if self.character.is_newcomer => newcomer::give_orders(hand),
            Phase::Seneschal => self.planner.give_orders(hand, &self.character),
            Phase::Informers => stratagems::post_informers(hand, &self.character),
            Phase::Offers => diplomacy::propose(hand, &self.character),
            Phase::Answers => diplomacy::answer(hand, &self.character),
            Phase::Trade => diplomacy::trade(hand, &self.character),
            _ => {}
        }
    }
}
