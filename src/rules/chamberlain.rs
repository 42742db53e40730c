//! The turn's end: production, upkeep, the ducat's worth and victory.

use super::event::Herald;
use super::tables::*;
use super::{Event, Game, Phase, What};

impl Game {
    /// Returns the phase that follows.
    pub(super) fn chamberlain(&mut self, herald: &mut Herald) -> Phase {
        self.close_parleys(herald);
        if self.setup.figures {
            self.roll_for_guides(herald);
            let traitors = self.roll_for_informers(herald);
            self.bring_flankers(herald, traitors);
        }
        for lord in self.living {
            let budget = self.budget(lord);
            let accounts = &mut self.estates[lord].accounts;
            (accounts.produced, accounts.upkeep) = (budget.income(), budget.upkeep());
            if accounts.balance() < 0 {
                let debt = accounts.balance().unsigned_abs().min(0xFFFF) as u16;
                self.tell(herald, Event::of(What::InDebt, lord, None).worth(debt));
            }
        }
        self.publish_standings();
        if self.crown() {
            return Phase::Over;
        }
        self.value_ducat(herald);
        Phase::Status
    }

    /// The middle lord's money sets the index, so that no one hoard can.
    fn value_ducat(&mut self, herald: &mut Herald) {
        let (mut rich, mut poor) = (0, 0);
        for lord in self.living {
            // What he spent this turn is still in the realm, so a build-up counts.
            let money = self.ducats(lord) + self.estates[lord].accounts.bought;
            let index = i32::from(self.price_index);
            rich += u8::from(money > TOO_MUCH_MONEY * index / 100);
            poor += u8::from(money < TOO_LITTLE_MONEY * index / 100);
        }
        let (what, index) = if rich * 2 > self.living.len() {
            (What::Devalued, self.price_index.saturating_add(PRICE_RISE).min(PRICE_RANGE.1))
        } else if poor * 2 > self.living.len() {
            (What::Revalued, (self.price_index - PRICE_FALL).max(PRICE_RANGE.0))
        } else {
            return;
        };
        if core::mem::replace(&mut self.price_index, index) != index {
            self.tell(herald, Event::new(what).worth(u16::from(index)));
        }
    }

    /// Finds the winner, and says whether the game is over.
    fn crown(&mut self) -> bool {
        let alone = self.setup.lords > 1 && self.living.len() == 1;
        let mut best = (0, -1);
        for lord in self.living {
            let standing = self.estates[lord].standing;
            let qualifies = standing.duke
                && (standing.chateau || !self.setup.urban())
                && standing.squares >= self.winning_fief(self.turn)
                && standing.ducats >= 0;
            if (alone || qualifies) && (standing.squares, standing.points) > best {
                (best, self.winner) = ((standing.squares, standing.points), Some(lord));
            }
        }
        self.winner.is_some() || self.living.is_empty()
    }
}
