//! Alliances, trade and yielding: with whom, for how long, and why.

use crate::ai::assess::books::{Books, modest};
use crate::ai::assess::race::{Menace, Race};
use crate::ai::assess::situation::Situation;
use crate::ai::memory::{Dossier, MOST, Memory, Record};
use crate::ai::style::{Style, Weight};
use crate::rules::tables::TRADE_CAP;
use crate::rules::{Lord, Reason, View};

/// A lord with so many slights against him is no friend.
const OFFENDED: u8 = 20;
/// What a mean gift adds, so that the third is the last. A turn forgives 1.
const MEANNESS: u8 = 9;
/// What an offer adds, so that one who says no is not asked every turn.
pub const ASKING: u8 = 7;
/// What the end of an alliance adds, so that it is not made again at once.
pub const PARTING: u8 = 24;
/// A grudge that makes peace welcome, and one that puts it out of the question.
const WEARY: u8 = 16;
const EMBITTERED: u8 = 60;
/// How far past the standing at which he would refuse an alliance he keeps one, in percent.
const LOYALTY: i16 = 12;
/// He leaves nobody with fewer rivals, so that no lord is everyone's only target.
const FEWEST_RIVALS: u8 = 2;

/// The lords, as one of them sees them between the Marshall's phase and the turn's end.
pub struct Table<'a> {
    pub view: View<'a>,
    pub me: Lord,
    pub style: &'a Style,
    pub race: &'a Race,
    pub menace: Option<Menace>,
}

/// Notes how each ally has dealt with him since the last offers were made.
pub fn take_stock(view: &View, me: Lord, memory: &mut Memory) {
    for lord in view.living().without(me) {
        let dossier = &mut memory.dossiers[lord];
        let is_ally = view.allies(me).has(lord);
        dossier.slights = dossier.slights.saturating_sub(1);
        if is_ally && view.gift_from(lord) < dossier.sent / 2 / view.allies(lord).len().max(1) {
            slight(dossier, MEANNESS);
            if dossier.slights >= OFFENDED {
                dossier.record = Record::Miserly;
            }
        } else if is_ally && dossier.sent > 0 {
            dossier.slights /= 2;
            dossier.record = Record::Generous;
        }
        // An alliance that lapsed when a lord fell is nobody's fault.
        let could_stand = view.allies(me).len().max(view.allies(lord).len()) < view.max_allies();
        if dossier.was_ally && !is_ally && could_stand {
            dossier.record = Record::Faithless;
        }
        if !is_ally {
            dossier.sent = 0;
            dossier.was_ally = false;
        }
    }
}

/// On a crowded world a single alliance undoes any lead, and the game goes round in circles.
/// There he proposes none once the race is well begun, though he may still accept one.
pub fn is_too_late_to_ask(view: &View, race: &Race) -> bool {
    const CROWDED: usize = 300;
    const WELL_BEGUN: u8 = 45;
    let is_crowded = view.grid().area() < CROWDED * usize::from(view.setup().lords);
    is_crowded && race.runners[race.leader].progress >= WELL_BEGUN
}

pub fn slight(dossier: &mut Dossier, by: u8) {
    dossier.slights = (dossier.slights + by).min(MOST);
}

impl<'a> Table<'a> {
    pub fn new(view: View<'a>, me: Lord, style: &'a Style, race: &'a Race) -> Table<'a> {
        let mut books = Books::BLANK;
        books.ask_prices(&view);
        let menace = race.menace(&view, me, &books, style.weight(Weight::Sprint));
        Table { view, me, style, race, menace }
    }

    /// Whether a lord could soon win, counting what his treasury would buy.
    fn is_near_victory(&self, lord: Lord) -> bool {
        self.menace.is_some_and(|menace| menace.lord == lord)
    }

    /// A lord's fief, with about the squares that his treasury would buy.
    fn strength(&self, lord: Lord) -> i16 {
        let is_me = lord == self.me;
        let ducats = if is_me { self.view.ducats() } else { self.view.standing(lord).ducats };
        self.race.runners[lord].fief + modest(ducats).max(0) / 4
    }

    /// The greater strength of his and a lord's, in percent of the greatest of the others'.
    fn standing_with(&self, lord: Lord) -> i16 {
        let strength = |lord: Lord| self.strength(lord);
        let others = self.view.living().without(self.me).without(lord);
        let foremost = others.map(strength).max().unwrap_or(0).max(1);
        (i32::from(strength(self.me).max(strength(lord))) * 100 / i32::from(foremost)).min(255)
            as i16
    }

    /// Which of the two has grown too great for an alliance.
    fn greater(&self, lord: Lord) -> Reason {
        if self.strength(lord) > self.strength(self.me) {
            Reason::TooStrong
        } else {
            Reason::NoNeed
        }
    }

    /// Why he would end an alliance, if he would.
    pub fn quarrel(&self, ally: Lord, dossier: &Dossier) -> Option<Reason> {
        let rivals_land: i16 =
            self.view.rivals(self.me).map(|lord| self.race.runners[lord].fief).sum();
        let has_run_out = rivals_land + self.race.vacant < self.race.runners[ally].fief / 2;
        let has_served =
            self.standing_with(ally) >= i16::from(self.style.weight(Weight::Alarm)) + LOYALTY;
        if self.is_near_victory(ally) {
            Some(Reason::NearVictory)
        } else if dossier.slights >= OFFENDED {
            Some(Reason::Miserly)
        } else if has_run_out {
            Some(Reason::WantsLand)
        } else if has_served {
            Some(self.greater(ally))
        } else {
            None
        }
    }

    /// Why he would not make an alliance, if he would not.
    pub fn objection(&self, lord: Lord, dossier: &Dossier) -> Option<Reason> {
        let is_full = self.view.allies(self.me).len() >= self.style.weight(Weight::Allies);
        if dossier.record == Record::Faithless {
            Some(Reason::Betrayed)
        } else if dossier.record == Record::Miserly && dossier.slights > 0 {
            Some(Reason::Miserly)
        } else if self.is_near_victory(lord) {
            Some(Reason::NearVictory)
        } else if dossier.grudge >= EMBITTERED {
            Some(Reason::Bloodshed)
        } else if is_full {
            Some(Reason::FriendsEnough)
        } else if self.would_form_a_ring(lord) {
            Some(Reason::NoRing)
        } else if self.standing_with(lord) >= self.style.weight(Weight::Alarm).into() {
            Some(self.greater(lord))
        } else {
            None
        }
    }

    fn would_form_a_ring(&self, lord: Lord) -> bool {
        let others = self.view.living().without(self.me).without(lord);
        if others.len() == 1 {
            // Any alliance among three leaves one alone, which is fair only if he is far ahead.
            let fief = |lord: Lord| self.race.runners[lord].fief;
            let stronger = fief(self.me).max(fief(lord));
            return others.into_iter().all(|third| fief(third) < stronger + stronger / 4);
        }
        self.view.rivals(self.me).len().min(self.view.rivals(lord).len()) <= FEWEST_RIVALS
    }

    /// How much he would like a lord as an ally, and why, if he would ask him at all.
    pub fn regard(&self, lord: Lord, dossier: &Dossier) -> (i16, Reason) {
        let runners = &self.race.runners;
        let grid = self.view.grid();
        let distance = grid.distance(self.view.start(self.me), self.view.start(lord));
        // A far ally shuts no road, and a weak one steals no victory.
        let far = i16::from(distance) * 100 / i16::from(grid.width);
        let regard = far - i16::from(runners[lord].progress) - 4 * i16::from(dossier.slights);
        let stronger = runners[lord].fief.max(runners[self.me].fief);
        if dossier.record == Record::Generous {
            (regard + 20, Reason::OldFriend)
        } else if dossier.grudge >= WEARY {
            (regard, Reason::Peace)
        } else if runners[self.race.leader].fief > stronger + stronger / 8 {
            (regard, Reason::CommonFoe)
        } else {
            (regard, Reason::Trade)
        }
    }
}

/// Whether he has lately asked a lord, or parted with him.
pub fn is_too_soon_to_ask(dossier: &Dossier) -> bool {
    dossier.slights > ASKING / 2
}

/// What he sends to all his allies together.
pub fn trade_budget(view: &View, style: &Style) -> u16 {
    let wished = u16::from(style.weight(Weight::Largesse)).min(TRADE_CAP);
    view.ducats().clamp(0, wished.into()) as u16
}

/// He trades in kind. He begins with a small share of his income, matches an ally who gives more,
/// and gives one who gives less a little more than he got.
pub fn gift(view: &View, ally: Lord, dossier: &Dossier, most: u16) -> u16 {
    const GOODWILL: u16 = 8;
    const TITHE: i16 = 12;
    let income = view.budget().map_or(0, |budget| modest(budget.income()));
    let mut gift = GOODWILL.max((income / TITHE) as u16);
    if dossier.was_ally {
        let received = u16::from(view.gift_from(ally));
        gift = gift.min(received * 5 / 4 + GOODWILL).max(received);
    }
    gift.min(most)
}

/// Why he would yield, if he is far behind with no way back.
pub fn despair(view: &View, situation: &Situation) -> Option<Reason> {
    const GRACE: u16 = 5;
    let Situation { race, roster, books, .. } = situation;
    let mine = race.runners[situation.me].fief;
    let best = race.runners[race.leader].fief;
    let is_crippled = roster.size() <= 2 || roster.nobles() == 0 && books.ducats < 0;
    if view.turn() <= GRACE || books.ducats >= 100 {
        None
    } else if mine < best / 16 && roster.size() < 6 {
        Some(Reason::Landless)
    } else if mine < best / 6 && is_crippled {
        Some(Reason::Penniless)
    } else {
        None
    }
}
