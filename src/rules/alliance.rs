//! Offers, answers, trade, and a lord's leaving the game.

use super::army::ids;
use super::check::need;
use super::event::Herald;
use super::tables::{ALLIANCE_PURSE, TRADE_CAP, TRADE_RETURN};
use super::{Command, Event, Game, Lord, Lords, Refusal, What};

impl Game {
    pub(super) fn max_allies(&self) -> u8 {
        if self.setup.alliances() { self.living.len().saturating_sub(2) } else { 0 }
    }

    pub(super) fn check_parley(&self, lord: Lord, command: Command) -> Result<(), Refusal> {
        let estate = &self.estates[lord];
        let other = match command {
            Command::AcceptYield(other) => {
                return need(estate.suppliants.has(other), Refusal::NoOffer);
            }
            Command::Accept(other) => {
                need(estate.suitors.has(other), Refusal::NoOffer).map(|()| other)?
            }
            Command::Offer(other) | Command::Break(other) => {
                need(!estate.has_parleyed, Refusal::ParleyedAlready).map(|()| other)?
            }
            _ => return Err(Refusal::WrongPhase),
        };
        need(self.living.without(lord).has(other), Refusal::NoSuchLord)?;
        if let Command::Break(_) = command {
            return need(estate.allies.has(other), Refusal::NotAllied);
        }
        need(!estate.allies.has(other), Refusal::AlliedAlready)?;
        for party in [lord, other] {
            need(self.ducats(party) > ALLIANCE_PURSE, Refusal::TooPoorToAlly(party))?;
            let room = self.estates[party].allies.len() < self.max_allies();
            need(room, Refusal::TooManyAllies(party))?;
        }
        Ok(())
    }

    pub(super) fn parley(&mut self, lord: Lord, command: Command) {
        let event = match command {
            Command::Offer(other) => {
                self.estates[lord].has_parleyed = true;
                self.estates[other].suitors = self.estates[other].suitors.with(lord);
                Event::of(What::Offered, lord, Some(other))
            }
            Command::Break(other) => {
                self.estates[lord].has_parleyed = true;
                self.bind(lord, other, false);
                Event::of(What::Broke, lord, Some(other))
            }
            Command::Accept(other) => {
                self.bind(lord, other, true);
                Event::of(What::Allied, lord, Some(other))
            }
            Command::AcceptYield(other) => {
                self.depose(other);
                Event::of(What::Yielded, other, Some(lord))
            }
            _ => return,
        };
        self.record(event);
        self.lapse_alliances();
    }

    #[inline(never)]
    pub(super) fn bind(&mut self, one: Lord, other: Lord, allied: bool) {
        self.pacts = self.pacts.saturating_add(u16::from(allied));
        for (lord, friend) in [(one, other), (other, one)] {
            let estate = &mut self.estates[lord];
            let others = estate.allies.without(friend);
            estate.allies = if allied { others.with(friend) } else { others };
            estate.suitors = estate.suitors.without(friend);
            estate.pacts[friend] = if allied { self.pacts } else { 0 };
        }
        // Only rivals' figures cancel.
        self.match_figures();
    }

    /// Ends the newest alliances of lords who have more than the living allow.
    pub(super) fn lapse_alliances(&mut self) {
        loop {
            let mut newest: Option<(u16, Lord, Lord)> = None;
            for lord in self.living {
                let estate = &self.estates[lord];
                for ally in estate.allies {
                    let newer = newest.is_none_or(|(pact, ..)| estate.pacts[ally] > pact);
                    if newer && estate.allies.len() > self.max_allies() {
                        newest = Some((estate.pacts[ally], lord, ally));
                    }
                }
            }
            let Some((_, lord, ally)) = newest else { return };
            self.bind(lord, ally, false);
            self.record(Event::of(What::Lapsed, lord, Some(ally)));
        }
    }

    /// Puts a lord out: his pieces go, and his land and buildings fall vacant.
    #[inline(never)]
    pub(super) fn depose(&mut self, lord: Lord) {
        self.living = self.living.without(lord);
        ids(lord).for_each(|id| self.discharge(id));
        let mut index = 0;
        while let Some(square) = self.map.next_held(&mut index, lord, None) {
            self.map.set(square, self.map.tile(square).with_owner(None));
        }
        for other in self.seated() {
            self.bind(lord, other, false);
            self.estates[other].suppliants = self.estates[other].suppliants.without(lord);
        }
        let estate = &mut self.estates[lord];
        estate.suppliants = Lords::NONE;
        estate.accounts = super::Accounts::opening(0);
        self.withdraw_figures(lord);
    }

    /// Refuses the offers that were not accepted, and delivers the trade.
    pub(super) fn close_parleys(&mut self, herald: &mut Herald) {
        for lord in self.living {
            self.estates[lord].gifts.fill(0);
            for other in self.living {
                if self.estates[lord].suitors.has(other) {
                    self.tell(herald, Event::of(What::Refused, lord, Some(other)));
                }
                if self.estates[lord].suppliants.has(other) {
                    self.tell(herald, Event::of(What::NoQuarter, lord, Some(other)));
                }
                let sent = core::mem::take(&mut self.estates[other].sending[lord]).min(TRADE_CAP);
                if sent > 0 {
                    let sent = u32::from(sent);
                    let least = (sent * TRADE_RETURN.0).div_ceil(100);
                    let worth = least + herald.dice.below(sent * TRADE_RETURN.1 / 100 - least + 1);
                    self.estates[lord].gifts[other] = sent as u8;
                    self.estates[lord].accounts.received += worth as i32;
                    self.tell(
                        herald,
                        Event::of(What::Traded, other, Some(lord)).worth(worth as u16),
                    );
                }
            }
            (self.estates[lord].suitors, self.estates[lord].suppliants) =
                (Lords::NONE, Lords::NONE);
        }
    }
}
