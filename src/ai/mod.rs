//! The computer lords. They are handed a [`Court`], so they know only what a master would.
//!
//! `assess` reads the game, `plan` decides from that, and `act` gives the commands.

mod act;
mod assess;
mod memory;
mod names;
mod plan;
mod style;
#[cfg(test)]
mod tests;

pub use names::name_lords;
#[doc(hidden)]
pub use style::{Abilities as Means, Style, Temperament, Weight as Knob};

use crate::rules::{Archive, Command, Court, Dice, Lord, Phase, Reason, Setup, Skill};
use act::commander::Commander;
use act::{parley, quest, seneschal};
use memory::Memory;

/// One computer lord: his nature, his dice and what he remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mind {
    skill: Skill,
    temperament: Temperament,
    /// Seeds the dice of his next part. They are his own, and tell nothing of the game's.
    seed: u32,
    memory: Memory,
}

impl Mind {
    pub fn new(setup: &Setup, lord: Lord) -> Mind {
        let mut dice = Dice::new(!setup.seed ^ (lord as u32 + 1) << 28);
        let drawn = Temperament::ALL[dice.below(Temperament::ALL.len() as u32) as usize];
        Mind {
            skill: setup.skill,
            temperament: names::temperament_of(&setup.seats[lord].name).unwrap_or(drawn),
            seed: dice.roll(),
            memory: Memory::BLANK,
        }
    }

    /// A lord whose nature a scenario gives.
    pub(crate) fn with_nature(
        setup: &Setup,
        lord: Lord,
        skill: Skill,
        temperament: Temperament,
    ) -> Mind {
        Mind { skill, temperament, ..Mind::new(setup, lord) }
    }

    pub(crate) fn nature(&self) -> (Skill, Temperament) {
        (self.skill, self.temperament)
    }

    /// A word such as "builder".
    pub fn temperament(&self) -> &'static str {
        Temperament::NAMES[self.temperament as usize]
    }

    /// Why he last made an offer to a lord, refused him or broke with him.
    /// For his own seat, it is why he last offered to yield.
    pub fn reason(&self, toward: Lord) -> Option<Reason> {
        self.memory.dossiers[toward].told
    }

    /// Does the acting lord's whole part of the phase.
    pub fn act(&mut self, court: &mut Court) {
        self.act_polled(court, &mut || {});
    }

    /// The same, calling `poll` about every 50,000 instructions so that a key can be heard.
    pub fn act_polled(&mut self, court: &mut Court, poll: &mut dyn FnMut()) {
        let style = self.style(self.skill);
        self.play(&mut Commander::new(court, style.means, &mut |_| {}, poll), &style);
    }

    /// How this lord would play at a skill.
    #[doc(hidden)]
    pub fn style(&self, skill: Skill) -> Style {
        Style::of(skill).tempered(self.temperament)
    }

    /// Acts in any style, and tells `scribe` each command that was carried out.
    #[doc(hidden)]
    pub fn act_as(&mut self, court: &mut Court, style: &Style, scribe: &mut dyn FnMut(Command)) {
        self.play(&mut Commander::new(court, style.means, scribe, &mut || {}), style);
    }

    fn play(&mut self, commander: &mut Commander, style: &Style) {
        quest::favour(commander);
        let quest = assess::quest::quest(&commander.view(), commander.lord());
        if let Some(quest) = quest.filter(|quest| quest.is_sworn) {
            return quest::serve(commander, &quest);
        }
        let memory = &mut self.memory;
        let dice = &mut Dice::new(self.seed);
        match commander.view().phase() {
            Phase::Informers => seneschal::place_informer(commander, style),
            Phase::Seneschal => seneschal::give_orders(commander, style, memory, dice),
            Phase::Offers => parley::make_offer(commander, style, memory, dice),
            Phase::Answers => parley::answer(commander, style, memory, dice),
            Phase::Trade => parley::trade(commander, style, memory),
            Phase::Marshall | Phase::Production | Phase::Status | Phase::Over => {}
        }
        self.seed = dice.roll();
    }

    /// Saves or loads the mind. Whatever is read leaves one that can play.
    pub fn archive(&mut self, archive: &mut dyn Archive, setup: &Setup) {
        self.skill = Skill::ALL[archive.choice(self.skill as u8, Skill::ALL.len())];
        self.temperament =
            Temperament::ALL[archive.choice(self.temperament as u8, Temperament::ALL.len())];
        archive.long(&mut self.seed);
        self.memory.archive(archive, setup);
    }
}
