//! The one way in which a lord's commands reach the game.

use crate::ai::style::Abilities;
use crate::rules::{Command, Court, Lord, Outcome, Refusal, View};

/// The steps of work between two calls of `poll`: about a fifth of a second on an 8088.
const STEPS_TO_A_POLL: i16 = 32;
/// The steps that a command takes, with the thought that goes before it.
const COMMAND_STEPS: i16 = 5;

pub struct Commander<'a, 'b> {
    court: &'a mut Court<'b>,
    abilities: Abilities,
    /// Is told each command that was carried out.
    scribe: &'a mut dyn FnMut(Command),
    /// Is called now and then, so that a key can be heard while he thinks.
    poll: &'a mut dyn FnMut(),
    steps: i16,
}

impl<'a, 'b> Commander<'a, 'b> {
    pub fn new(
        court: &'a mut Court<'b>,
        abilities: Abilities,
        scribe: &'a mut dyn FnMut(Command),
        poll: &'a mut dyn FnMut(),
    ) -> Self {
        Commander { court, abilities, scribe, poll, steps: 0 }
    }

    pub fn lord(&self) -> Lord {
        self.court.lord()
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        self.court.view()
    }

    /// Gives a command, and says whether it was carried out.
    pub fn give(&mut self, command: Command) -> bool {
        matches!(self.try_to(command), Ok(true))
    }

    /// The same, for one who must know why the rules refused it.
    pub fn try_to(&mut self, command: Command) -> Result<bool, Refusal> {
        if !self.abilities.contains(Abilities::of(command)) {
            return Ok(false);
        }
        self.count_work(COMMAND_STEPS);
        let is_done = matches!(self.court.command(command)?, Outcome::Done(_));
        if is_done {
            (self.scribe)(command);
        }
        Ok(is_done)
    }

    pub fn count_work(&mut self, steps: i16) {
        self.steps += steps;
        if self.steps >= STEPS_TO_A_POLL {
            self.steps = 0;
            (self.poll)();
        }
    }
}
