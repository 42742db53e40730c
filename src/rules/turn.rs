//! The order of the phases, and of the lords within each.

use super::event::Herald;
use super::{Accounts, Dice, Game, Lord, Lords, Witness, estate::MAX_DUCATS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Before the first turn, with the special figures.
    Informers,
    Seneschal,
    Marshall,
    /// The Chamberlain's phase, from here to `Status`.
    Offers,
    Answers,
    Trade,
    Production,
    Status,
    Over,
}

impl Phase {
    pub const ALL: [Phase; 9] = {
        use Phase::*;
        [Informers, Seneschal, Marshall, Offers, Answers, Trade, Production, Status, Over]
    };

    /// Whether the lords act in it, one after another.
    pub(super) const fn has_parts(self) -> bool {
        !matches!(self, Phase::Marshall | Phase::Production | Phase::Status | Phase::Over)
    }
}

impl Game {
    /// Ends the acting lord's part, or carries out a phase in which nobody acts.
    pub fn advance(&mut self, witness: Option<&mut dyn Witness>) {
        if let Some(lord) = self.acting {
            if self.phase == Phase::Seneschal {
                self.clear_ways(lord);
                self.estates[lord].figures = 0;
            }
            self.done = self.done.with(lord);
            return self.call_next();
        }
        let mut herald = Herald { dice: Dice::new(self.luck), witness };
        let next = match self.phase {
            Phase::Marshall => {
                self.marshall(&mut herald);
                Phase::Offers
            }
            Phase::Production => self.chamberlain(&mut herald),
            Phase::Status => return self.begin_turn(),
            _ => return,
        };
        self.luck = herald.dice.roll();
        self.publish_standings();
        self.open(next);
    }

    pub(super) fn begin_turn(&mut self) {
        self.turn = self.turn.saturating_add(1);
        for estate in &mut self.estates {
            estate.last_accounts = estate.accounts;
            let balance = estate.accounts.balance().clamp(-MAX_DUCATS, MAX_DUCATS);
            estate.accounts = Accounts::opening(balance);
            (estate.has_elevated, estate.has_parleyed) = (false, false);
            estate.yield_pause = estate.yield_pause.saturating_sub(1);
        }
        self.look();
        self.open(if self.turn == 1 { Phase::Informers } else { Phase::Seneschal });
    }

    fn open(&mut self, phase: Phase) {
        (self.phase, self.done) = (phase, Lords::NONE);
        self.call_next();
    }

    fn call_next(&mut self) {
        self.acting = None;
        if !self.phase.has_parts() {
            return;
        }
        let mut best = i32::MIN;
        for lord in self.living.except(self.done) {
            if let Some(rank) = self.precedence(lord).filter(|&rank| rank > best) {
                (best, self.acting) = (rank, Some(lord));
            }
        }
        match self.acting {
            None => self.open(Phase::ALL[self.phase as usize + 1]),
            Some(lord) if self.phase == Phase::Seneschal => self.resume_duties(lord),
            Some(_) => {}
        }
    }

    /// How soon a lord's part comes, the highest first, if he has one.
    fn precedence(&self, lord: Lord) -> Option<i32> {
        let estate = &self.estates[lord];
        let humans_first = self.setup.difficulty >= 3;
        let rank = i32::from(self.setup.seats[lord].human == humans_first);
        let has_part = match self.phase {
            Phase::Informers => {
                let strength = estate.standing.points * 8 + i32::from(estate.lot & 7);
                return (estate.figures > 0).then_some(strength);
            }
            Phase::Offers => self.max_allies() > 0,
            Phase::Answers => !estate.suitors.is_empty() || !estate.suppliants.is_empty(),
            Phase::Trade => !estate.allies.is_empty(),
            _ => true,
        };
        has_part.then_some(rank)
    }
}
