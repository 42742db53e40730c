//! Alliances and trade: with whom, for how long, and for how much.

use super::Knob;
use super::council::Council;
use crate::rules::{Command, Lord};

/// A lord with so many slights against him is no friend.
const OFFENDED: u8 = 20;
/// What a mean gift adds, so that the third is the last; a turn forgives 1.
const MEANNESS: u8 = 9;
/// What an offer adds, so that one who says no is not asked every turn.
const ASKING: u8 = 7;

impl Council<'_, '_> {
    /// Whether a lord leads, and is near enough to victory to be stopped.
    #[inline(never)]
    fn is_menace(&self, lord: Lord) -> bool {
        lord == self.leader && self.progress[lord] >= self.knob(Knob::Alarm)
    }

    /// What a lord would be worth as an ally; nothing, if he will not do.
    #[inline(never)]
    fn regard(&self, lord: Lord) -> i32 {
        let (view, dossier) = (self.view(), &self.memory.dossiers[lord]);
        let full = i32::from(view.allies(self.me).len()) >= self.knob(Knob::Allies);
        if full || dossier.slights >= OFFENDED || self.is_menace(lord) {
            return 0;
        }
        // A far ally shuts no road, and a weak one steals no victory.
        let far =
            self.distance(self.seat(self.me), self.seat(lord)) * 100 / i32::from(self.grid.width);
        (300 + far
            - self.progress[lord]
            - i32::from(dossier.grudge) / 2
            - 4 * i32::from(dossier.slights))
        .max(1)
    }

    #[inline(never)]
    fn slight(&mut self, lord: Lord, by: u8) {
        let slights = &mut self.memory.dossiers[lord].slights;
        *slights = (*slights + by).min(100);
    }

    #[inline(never)]
    pub fn make_offer(&mut self) {
        for lord in self.view().living() {
            let (gift, allied) =
                (self.view().gift_from(lord), self.view().allies(self.me).has(lord));
            let dossier = &mut self.memory.dossiers[lord];
            let sent = core::mem::take(&mut dossier.sent);
            dossier.slights = dossier.slights.saturating_sub(1);
            if allied && gift < sent / 2 {
                self.slight(lord, MEANNESS);
            } else if allied && sent > 0 {
                dossier.slights /= 2;
            }
            // Kept until the trade, to tell an old ally from a new one.
            self.memory.dossiers[lord].sent = u8::from(allied);
        }
        for ally in self.view().allies(self.me) {
            let mean = self.memory.dossiers[ally].slights >= OFFENDED;
            if (mean || self.is_menace(ally)) && self.order(Command::Break(ally)) {
                return self.slight(ally, OFFENDED / 2);
            }
        }
        let (mut most, mut best) = (0, None);
        for lord in self.view().rivals(self.me) {
            let regard = self.regard(lord);
            if regard > 0 && self.view().check(Command::Offer(lord)).is_ok() {
                let regard = regard + self.dice.below(16) as i32;
                if regard > most {
                    (most, best) = (regard, Some(lord));
                }
            }
        }
        if let Some(lord) = best.filter(|&lord| self.order(Command::Offer(lord))) {
            self.slight(lord, ASKING);
        }
    }

    #[inline(never)]
    pub fn answer_offers(&mut self) {
        for lord in self.view().suppliants() {
            self.order(Command::AcceptYield(lord));
        }
        let mut suitors = self.view().suitors();
        while let Some(lord) =
            suitors.max_by_key(|&lord| self.regard(lord) * 16 + self.dice.below(16) as i32)
        {
            suitors = suitors.without(lord);
            if self.regard(lord) > 0 {
                self.order(Command::Accept(lord));
            }
        }
    }

    /// Trades in kind: a new ally is trusted, and an old one gets a little more than he last gave.
    #[inline(never)]
    pub fn trade(&mut self) {
        let allies = self.view().allies(self.me);
        let mut waiting = i32::from(allies.len());
        for ally in allies {
            let mut gift = self.knob(Knob::Largesse).min(self.ducats() / waiting);
            if self.memory.dossiers[ally].sent > 0 {
                gift = gift.min(i32::from(self.view().gift_from(ally)) * 5 / 4 + 8);
            }
            waiting -= 1;
            let sent = gift > 0 && self.order(Command::Send(ally, gift as u16));
            self.memory.dossiers[ally].sent = if sent { gift.min(100) as u8 } else { 0 };
        }
    }
}
