//! The computer lords. They are handed a [`Court`], so they know only what a master would.

mod chart;
mod council;
mod diplomacy;
mod figures;
mod foes;
mod levy;
mod march;
mod memory;
mod names;
mod orders;
mod siege;
mod steward;
mod style;
mod tactics;
#[cfg(test)]
mod tests;
mod woods;

pub use names::name_lords;
#[doc(hidden)]
pub use style::{Knob, Means, Style, Temperament};

use crate::rules::{Archive, Command, Court, Dice, Lord, MAX_SQUARES, Phase, Setup, Skill};
use council::Council;
use memory::Memory;

/// One computer lord: his nature, his dice and what he remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mind {
    skill: Skill,
    temperament: Temperament,
    /// Seeds the dice of his next part. They are his own, and tell nothing of the game's.
    luck: u32,
    memory: Memory,
}

impl Mind {
    #[inline(never)]
    pub fn new(setup: &Setup, lord: Lord) -> Mind {
        let mut dice = Dice::new(!setup.seed ^ (lord as u32 + 1) << 28);
        let drawn = Temperament::ALL[dice.below(Temperament::ALL.len() as u32) as usize];
        Mind {
            skill: setup.skill,
            temperament: names::temperament_of(&setup.seats[lord].name).unwrap_or(drawn),
            luck: dice.roll(),
            memory: Memory::BLANK,
        }
    }

    /// A word such as "builder".
    pub fn temperament(&self) -> &'static str {
        Temperament::NAMES[self.temperament as usize]
    }

    /// Does the acting lord's whole part of the phase.
    #[inline(never)]
    pub fn act(&mut self, court: &mut Court) {
        self.act_as(court, &self.style(self.skill), &mut |_| {});
    }

    /// How this lord would play at a skill.
    #[doc(hidden)]
    pub fn style(&self, skill: Skill) -> Style {
        Style::of(skill).tempered(self.temperament)
    }

    /// Acts in any style, and tells `scribe` each command that was carried out.
    #[doc(hidden)]
    #[inline(never)]
    pub fn act_as(&mut self, court: &mut Court, style: &Style, scribe: &mut dyn FnMut(Command)) {
        // Clearing the marks takes time, so only the phase that makes any has them.
        let marks: &mut [u8] = if court.view().phase() == Phase::Seneschal {
            &mut [0; MAX_SQUARES / 2]
        } else {
            &mut []
        };
        let mut council =
            Council::new(court, style, self.memory, Dice::new(self.luck), scribe, marks);
        council.size_up();
        match council.view().phase() {
            Phase::Informers => council.place_informers(),
            Phase::Seneschal => council.give_orders(),
            Phase::Offers => council.make_offer(),
            Phase::Answers => council.answer_offers(),
            Phase::Trade => council.trade(),
            _ => {}
        }
        (self.luck, self.memory) = (council.dice.roll(), council.memory);
    }

    /// Saves or loads the mind. Whatever is read leaves one that can play.
    #[inline(never)]
    pub fn archive(&mut self, archive: &mut dyn Archive, setup: &Setup) {
        self.skill = Skill::ALL[archive.choice(self.skill as u8, Skill::ALL.len())];
        self.temperament =
            Temperament::ALL[archive.choice(self.temperament as u8, Temperament::ALL.len())];
        archive.long(&mut self.luck);
        self.memory.archive(archive, setup);
    }
}
