//! The treasury: what to save for, what to build, and what to give up.

use super::council::Council;
use super::levy::NOBLES;
use super::march::BEARINGS;
use super::orders::OPEN_COUNTRY;
use super::{Knob, Means};
use crate::rules::tables::*;
use crate::rules::{Command, Kind, Refusal, Terrain};

/// With fewer squares a lord, a world is crowded.
const ELBOW_ROOM: usize = 470;

const SQUARES_TO_A_PIECE: usize = 10;

impl Council<'_, '_> {
    /// Works out what he can expect each turn: from trade and new land too, and at coming prices.
    #[inline(never)]
    pub fn reckon(&mut self) {
        let view = self.view();
        let Some(budget) = view.budget() else { return };
        let last = view.accounts().1;
        let mut rich = 0;
        for lord in view.living() {
            rich += u8::from(view.standing(lord).ducats > TOO_MUCH_MONEY * self.price(100) / 100);
        }
        let devalues = rich * 2 > view.living().len() && view.price_index() < PRICE_RANGE.1;
        let rise =
            if devalues { budget.upkeep() * i32::from(PRICE_RISE) / self.price(100) } else { 0 };
        let trade = if view.allies(self.me).is_empty() {
            0
        } else {
            (last.received - last.sent).clamp(0, 999)
        };
        let growth = if self.room > OPEN_COUNTRY && budget.land < HEARTLAND { 25 } else { 0 };
        (self.income, self.net) = (budget.income() + trade, budget.net() + trade + growth - rise);
    }

    /// The ducats that he can spend, keeping back what his allies expect.
    #[inline(never)]
    pub fn purse(&self) -> i32 {
        let view = self.view();
        let gifts = i32::from(view.allies(self.me).len()) * self.knob(Knob::Largesse);
        let ducats = self.ducats();
        ducats
            - if view.max_allies() > 0 {
                gifts.min(self.income / 2) + ALLIANCE_PURSE + 1
            } else {
                0
            }
    }

    /// Whether he can pay for something and bear its upkeep for some turns.
    #[inline(never)]
    pub fn affords(&self, cost: u8, upkeep: u8) -> bool {
        let rest = self.purse() - self.price(cost);
        rest >= 0 && rest + self.knob(Knob::Horizon) * (self.net - self.price(upkeep)) >= 0
    }

    /// The largest army that he wants. On a crowded world more would find little to claim, and slow the turn.
    #[inline(never)]
    pub fn limit(&self) -> i32 {
        (self.grid.area() / usize::from(self.view().living().len()) / SQUARES_TO_A_PIECE)
            .min(MAX_PIECES) as i32
    }

    /// Whether places in the army are scarcer than ducats.
    #[inline(never)]
    pub fn is_rich(&self) -> bool {
        let purse = self.purse();
        self.net > 0
            && self.income > self.knob(Knob::Plenty)
            && (purse > 600 || purse > 100 && self.army() > self.limit() * 3 / 4)
    }

    /// Whether victory is near enough to get ready for.
    #[inline(never)]
    pub fn is_ambitious(&self) -> bool {
        self.progress[self.me] >= self.knob(Knob::Ambition)
    }

    /// Dismisses pieces, and then gives up buildings, while debt is in sight.
    #[inline(never)]
    pub fn retrench(&mut self) {
        let home = self.seat(self.me);
        while self.count(Kind::Knight)
            > self.knights_wanted() + i32::from(self.progress[self.me] > 75) * 3
            && self.ducats() < 2 * self.income
            && let Some(knight) = self.nearest(home, 99, Means::KNIGHT)
            && self.discharge(knight)
        {}
        for kinds in [Means::WIZARD, Means::KNIGHT, Means::ARCHER, Means::YEOMAN, NOBLES] {
            let needed = |council: &Self| match kinds {
                Means::KNIGHT => {
                    council.nobles() == 1
                        || council.is_ambitious() && council.count(Kind::Duke) == 0
                }
                NOBLES => council.nobles() == 1 || council.is_ambitious(),
                _ => kinds != Means::WIZARD && council.commoners() <= 3,
            };
            while self.is_sinking()
                && !needed(self)
                && let Some(man) = self.nearest(home, 99, kinds)
                && self.discharge(man)
            {}
        }
        if self.is_sinking()
            && self.ducats() < 0
            && self.villages(self.me) < 3
            && !self.is_ambitious()
        {
            for square in self.grid.within(home, 3) {
                self.order(Command::Raze(square));
            }
            self.reckon();
        }
    }

    #[inline(never)]
    fn is_sinking(&self) -> bool {
        self.ducats() + 2 * self.net < 0
    }

    /// Buys what matters most first. What he cannot yet pay for, he saves toward.
    #[inline(never)]
    pub fn spend(&mut self) {
        let overdue = self.progress[self.me] > 110 && self.supporters_wanted() > 0;
        self.levy(if overdue { 2 } else { self.knob(Knob::Pioneers) });
        let mut saving = !self.raise_supporters();
        if self.view().setup().urban() && !saving {
            saving = !self.build_chateau() || !self.build_villages();
        }
        // These look over the whole town, so they take turns.
        if self.view().turn().is_multiple_of(2) {
            self.build_walls();
        } else if !saving {
            self.tend_woods();
        }
        if !saving {
            self.plant_cover();
            self.raise_to(Kind::Knight, self.knights_wanted(), false);
            saving = !self.hire_wizards();
        }
        // In a crowd, land changes hands too fast to keep, so ducats are kept for the last turns.
        let bides = self.rivals > 1
            && self.is_crowded()
            && self.income < self.knob(Knob::Plenty)
            && self.progress[self.leader] < self.knob(Knob::Sprint);
        let mut wanted = self.limit() * self.knob(Knob::Levy) / 100;
        if bides {
            wanted = wanted.min(
                self.income * self.knob(Knob::Biding) / 100 / self.price(Kind::Yeoman.upkeep()),
            );
        }
        if saving && overdue {
            return;
        } else if saving {
            let spare = self.net - self.income * self.knob(Knob::Thrift) / 100;
            wanted = wanted.min(self.commoners() + spare / self.price(Kind::Yeoman.upkeep()));
        }
        self.levy(wanted);
    }

    fn is_crowded(&self) -> bool {
        self.grid.area() < ELBOW_ROOM * usize::from(self.view().living().len())
    }

    /// False if he wants one and cannot yet pay.
    fn build_chateau(&mut self) -> bool {
        let founds = self.may(Means::VILLAGE)
            && self.villages(self.me) < self.knob(Knob::Villages)
            && self.income
                >= self.knob(Knob::Founding)
                    + 2 * self.knob(Knob::Crowding) * i32::from(self.is_crowded());
        let wanted = self.may(Means::CHATEAU) && (founds || self.is_ambitious());
        if !wanted || self.view().chateau(self.me).is_some() {
            return true;
        } else if self.ducats() < self.price(CHATEAU_COST) {
            return false;
        }
        let (mut most, mut best) = (i32::MIN, None);
        for place in 0..self.places {
            let Some(noble) = self.man(place, false).filter(|man| man.kind.is_noble()) else {
                continue;
            };
            let danger =
                self.nearest_foe(noble.at, 8).map_or(9, |foe| self.distance(foe.at, noble.at));
            let worth = 3 * danger
                - self.distance(noble.at, self.seat(self.me))
                - self.prospect(Kind::Yeoman, noble.at).0 / 16;
            if worth > most
                && let Some(site) = self
                    .grid
                    .within(noble.at, 1)
                    .find(|&site| self.view().check(Command::Chateau(site)).is_ok())
            {
                (most, best) = (worth, Some(site));
            }
        }
        if best.is_some_and(|site| self.order(Command::Chateau(site))) {
            self.note_seat(self.me);
            self.net -= self.price(CHATEAU_UPKEEP);
        }
        best.is_some()
    }

    /// False if he wants more and cannot yet pay.
    fn build_villages(&mut self) -> bool {
        let view = self.view();
        let full = view.held(self.me, Terrain::Village) + view.held(self.me, Terrain::Town)
            >= MAX_SETTLEMENTS
            && view.held(self.me, Terrain::Village) < VILLAGES_TO_A_TOWN;
        if full || view.chateau(self.me).is_none() || !self.may(Means::VILLAGE) {
            return true;
        }
        while self.villages(self.me) < self.knob(Knob::Villages) {
            if self.purse() < self.price(VILLAGE_COST) {
                return false;
            } else if !(self.order(Command::Village)
                || self.open_wall() && self.order(Command::Village))
            {
                break;
            }
            self.net += i32::from(VILLAGE_YIELD);
        }
        true
    }

    /// Pulls down a rampart near the chateau, to make room for a village.
    fn open_wall(&mut self) -> bool {
        let town = self.seat(self.me);
        self.refusal == Some(Refusal::NoRoomForVillage)
            && BEARINGS.iter().any(|&(east, south)| {
                let square = self.shift(town, i32::from(east / 2), i32::from(south / 2));
                self.tile(square).terrain() == Terrain::Rampart && self.order(Command::Raze(square))
            })
    }

    /// Rings the town with ramparts, leaving it the squares next to the chateau to grow into.
    fn build_walls(&mut self) {
        if self.villages(self.me) < self.knob(Knob::Walls)
            || !self.may(Means::RAMPART)
            || self.net < 0
        {
            return;
        }
        let town = self.seat(self.me);
        for square in self.grid.within(town, 3) {
            let tile = self.view().tile(square);
            if tile.terrain().is_open()
                && self.distance(square, town) > 1
                && (tile.is_held_by(self.me) || tile.is_vacant())
                && self.order(Command::Ramparts(square))
            {
                self.net -= self.price(RAMPART_UPKEEP);
            }
        }
    }

    /// Offers to yield when he is far behind with no way back.
    #[inline(never)]
    pub fn yield_if_beaten(&mut self) {
        let view = self.view();
        let (mine, best) = (i32::from(view.fief(self.me)), i32::from(view.fief(self.leader)));
        let crippled = self.army() <= 2 || self.nobles() == 0 && self.ducats() < 0;
        let beaten = mine * 12 < best && self.army() < 8 || mine * 5 < best && crippled;
        if beaten && view.turn() > 5 && self.ducats() < 100 {
            self.order(Command::Yield);
        }
    }
}
