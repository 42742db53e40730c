//! Scripted players for the chapters. Each has only a `Court`, and so sees what a player sees.

mod hand;
mod plans;

use fire_and_sword::ai::Mind;
use fire_and_sword::rules::{Court, Decree, Dice, Phase, Setup, Skill};
use hand::Hand;

#[derive(Clone, Copy, PartialEq)]
pub enum Approach {
    /// He does what the briefing advises.
    Heedful,
    /// He makes the same effort in the obvious other way.
    Heedless,
}

pub struct Player {
    chapter: usize,
    approach: Approach,
    dice: Dice,
    mind: Option<Mind>,
}

impl Player {
    pub fn new(chapter: usize, approach: Approach, seed: u32) -> Player {
        Player { chapter, approach, dice: Dice::new(seed), mind: None }
    }

    /// Does his part of the phase, and returns the decrees that were carried out.
    pub fn act(&mut self, court: Court) -> Vec<Decree> {
        let heeds = self.approach == Approach::Heedful;
        let setup = Setup { seed: self.dice.roll(), ..*court.view().setup() };
        let mind = self.mind.get_or_insert_with(|| Mind::new(&setup, court.lord()));
        let mut hand = Hand::new(court, &mut self.dice);
        if hand.view().phase() == Phase::Seneschal {
            plans::PLANS[self.chapter - 1](&mut hand, heeds);
        }
        // The last chapter is a whole game, which a hard lord plays; or without heed, a fair one.
        if self.chapter == plans::PLANS.len() {
            hand.leave_to(mind, if heeds { Skill::Hard } else { Skill::Fair });
        }
        hand.given
    }
}
