//! Raising the army: how many of each kind, where, and who is elevated.

use super::chart::CONTESTED;
use super::council::Council;
use super::foes::OUTSKIRTS;
use super::memory::NOWHERE;
use super::orders::OPEN_COUNTRY;
use super::tactics::COMMONERS;
use super::{Knob, Means};
use crate::rules::tables::{MAX_PIECES, SUPPORTERS};
use crate::rules::{Command, Kind, Square, Terrain};

pub const NOBLES: Means =
    Means::of_kind(Kind::Duke).union(Means::of_kind(Kind::Baron)).union(Means::KNIGHT);

/// The nobles at whose side recruits can be raised, and how much work lies around each.
pub struct Camps {
    count: usize,
    all: [(Square, i32); 8],
}

impl Council<'_, '_> {
    /// Raises a piece on a square, and says whether he could.
    #[inline(never)]
    pub fn enlist(&mut self, kind: Kind, square: Square) -> bool {
        let done = self.order(Command::Add(square, kind));
        if done {
            self.muster[kind as usize] += 1;
            self.net -= self.price(kind.upkeep());
            self.places = self.places.max(self.army() as usize);
        }
        done
    }

    /// Whether a recruit could stand on a square.
    #[inline(never)]
    pub fn is_camp_ground(&self, square: Square) -> bool {
        let (view, worths) = (self.view(), self.chart.worth(Kind::Yeoman));
        let tile = view.tile(square);
        (tile.terrain().is_open() || tile.terrain() == Terrain::Forest)
            && worths[tile.code()] >= 0
            && view.seen_at(square).is_none()
    }

    #[inline(never)]
    fn camps(&self) -> Camps {
        let mut camps = Camps { count: 0, all: [(NOWHERE, 0); 8] };
        for place in 0..self.places {
            if let Some(piece) = self.view().piece(place)
                && piece.kind.is_noble()
                && !piece.is_recruit()
                && !piece.is_away()
                && let Some(camp) = camps.all.get_mut(camps.count)
            {
                let fight = i32::from(self.nearest_foe(piece.square, 2).is_some());
                *camp = (piece.square, self.prospect(Kind::Yeoman, piece.square).0 + 100 * fight);
                camps.count += 1;
            }
        }
        camps
    }

    /// Raises a piece at the camp with most work, next to a rival if it can be.
    #[inline(never)]
    fn raise(&mut self, kind: Kind, camps: &mut Camps) -> bool {
        while let Some(camp) = camps.all.iter_mut().take(camps.count).max_by_key(|camp| camp.1)
            && camp.1 > i32::MIN
        {
            let (mut most, mut best) = (i32::MIN, None);
            for square in self.grid.around(camp.0) {
                if self.is_camp_ground(square) {
                    let (dx, dy) = self.offset(camp.0, square);
                    let beyond = self.worth(Kind::Yeoman, self.shift(square, 2 * dx, 2 * dy));
                    let fight =
                        i32::from(self.is_marked(square, CONTESTED) && kind != Kind::Wizard);
                    let worth = beyond + 40 * fight + self.dice.below(8) as i32;
                    if worth > most {
                        (most, best) = (worth, Some(square));
                    }
                }
            }
            if best.is_some_and(|square| self.enlist(kind, square)) {
                camp.1 -= 40;
                return true;
            }
            camp.1 = i32::MIN;
        }
        false
    }

    /// In a full army, dismisses the commoner nearest the far side of the world.
    #[inline(never)]
    pub fn make_room(&mut self) {
        let far = self.shift(
            self.seat(self.me),
            (self.grid.width / 2).into(),
            (self.grid.height / 2).into(),
        );
        if self.army() >= self.limit()
            && let Some(man) = self.nearest(far, 99, COMMONERS)
        {
            self.discharge(man);
        }
    }

    /// Raises pieces of a kind until he has enough. False if he cannot yet pay for them.
    #[inline(never)]
    pub fn raise_to(&mut self, kind: Kind, wanted: i32, at_any_cost: bool) -> bool {
        if self.count(kind) >= wanted || !self.may(Means::of_kind(kind)) {
            return true;
        }
        let mut camps = None;
        while self.count(kind) < wanted {
            let has_cash = self.ducats() >= self.price(kind.cost());
            if !(at_any_cost && has_cash || self.affords(kind.cost(), kind.upkeep())) {
                return false;
            }
            self.make_room();
            if !self.raise(kind, camps.get_or_insert_with(|| self.camps())) {
                break;
            }
        }
        true
    }

    /// Raises yeomen and archers up to a number, as far as he can afford .
    #[inline(never)]
    pub fn levy(&mut self, wanted: i32) {
        let mut camps = None;
        while self.commoners() < wanted && self.army() < self.limit() {
            let share = self.knob(if self.is_rich() { Knob::Bowmen } else { Knob::Archers });
            let threatened = self.count(Kind::Archer) < self.knob(Knob::Garrison)
                && self.villages(self.me) > 4
                && self.nearest_foe(self.seat(self.me), OUTSKIRTS + 3).is_some();
            let bows =
                threatened || (self.count(Kind::Archer) + 1) * 100 <= self.commoners() * share;
            let archer = self.may(Means::ARCHER) && (bows || !self.may(Means::YEOMAN));
            let kind = if archer { Kind::Archer } else { Kind::Yeoman };
            // Without a few commoners there is no way out of poverty.
            let pays = self.commoners() < 3 && self.ducats() >= self.price(kind.cost())
                || self.affords(kind.cost(), kind.upkeep());
            if !pays || !self.raise(kind, camps.get_or_insert_with(|| self.camps())) {
                return;
            }
        }
    }

    /// Dismisses commoners who have a long walk ahead, as a recruit can start where the work is.
    #[inline(never)]
    pub fn redeploy(&mut self) {
        let mut spare =
            if self.is_rich() && self.nobles() > 0 { (self.purse() / 60).min(4) } else { 0 };
        for place in 0..self.places {
            let errand = self.memory.errands[place % MAX_PIECES];
            if spare > 0
                && errand != NOWHERE
                && let Some(man) = self.man(place, true)
                && man.kind.is_commoner()
                && self.distance(man.at, errand) >= self.knob(Knob::Redeploy)
            {
                spare -= i32::from(self.discharge(man));
            }
        }
    }

    /// The knights that the next step toward a duke takes.
    #[inline(never)]
    pub fn supporters_wanted(&self) -> i32 {
        let (barons, each) = (self.count(Kind::Baron), i32::from(SUPPORTERS));
        let waits = self.count(Kind::Duke) > 0 || barons >= each || !self.is_ambitious();
        if waits { 0 } else { each * (barons + 1) }
    }

    #[inline(never)]
    pub fn knights_wanted(&self) -> i32 {
        let rangers = (self.room / OPEN_COUNTRY - 1).clamp(0, self.knob(Knob::Rangers));
        let mut hunters = self.knob(Knob::Hunters).min(self.income / 160);
        if self.is_rich() {
            hunters += self.knob(Knob::Retinue);
        }

        self.supporters_wanted()
            .max(rangers)
            .max(hunters)
            .max(self.knob(Knob::Vanguard).min(self.income / 30 + self.purse() / 60))
    }

    /// False if he wants more and cannot yet pay.
    pub fn raise_supporters(&mut self) -> bool {
        let wanted = self.supporters_wanted();
        let lacking = wanted - self.count(Kind::Knight);
        if lacking <= 0 || !self.may(Means::KNIGHT) {
            return true;
        }
        // All at once, as recruits count: bought one by one, they are captured one by one.
        let pays = self.ducats() >= lacking * self.price(Kind::Knight.cost());
        if pays {
            self.raise_to(Kind::Knight, wanted, true);
            self.elevate();
        }
        pays
    }

    /// Wizards pay only where rivals are thick. False if he wants more and cannot yet pay.
    pub fn hire_wizards(&mut self) -> bool {
        let wanted =
            (self.army() * self.knob(Knob::Wizards) / 32).min(self.foes.all().len() as i32 / 3);
        !self.view().setup().wizards() || self.raise_to(Kind::Wizard, wanted, false)
    }

    /// The first piece of some kinds that is no recruit.
    fn veteran(&self, kinds: Means) -> Option<Square> {
        let mut pieces = self.view().pieces();
        pieces
            .find(|piece| kinds.intersects(Means::of_kind(piece.kind)) && !piece.is_recruit())
            .map(|piece| piece.square)
    }

    /// Takes the next step toward a duke.
    #[inline(never)]
    pub fn elevate(&mut self) {
        let kinds = match self.muster {
            [0, 0, 0, ..] => COMMONERS,
            [0, barons, ..] if barons >= SUPPORTERS => Means::of_kind(Kind::Baron),
            [0, barons, knights, ..] if knights >= SUPPORTERS * (barons + 1) => Means::KNIGHT,
            _ => return,
        };
        if (kinds == COMMONERS || self.room <= 2 * OPEN_COUNTRY || self.is_ambitious())
            && let Some(candidate) = self.veteran(kinds)
            && self.order(Command::Elevate(candidate))
        {
            self.muster = self.view().muster(self.me);
            self.reckon();
        }
    }
}
