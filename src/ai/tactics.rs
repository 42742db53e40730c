//! Picking fights by the odds. All move at once, so the odds include finding the rival at home.

use super::chart::CONTESTED;
use super::council::{Council, Man};
use super::foes::Foe;
use super::march::Walk;
use super::{Knob, Means};
use crate::rules::tables::{SPELL_FADES, SPELL_HOLDS, SPELL_RANGE};
use crate::rules::{Kind, Piece};

pub const COMMONERS: Means = Means::YEOMAN.union(Means::ARCHER);
/// A prize worth recruiting a knight for.
const GREAT_PRIZE: u8 = 150;

impl Council<'_, '_> {
    #[inline(never)]
    pub fn fight(&mut self) {
        if self.foes.all().is_empty() || !self.may(Means::ATTACK) {
            return;
        }
        self.count_on_spells();
        // Neighbours go first: even a failed attack pins its target for those who come later.
        for neighbours in [true, false] {
            let targets = if neighbours { self.foes.all().len() } else { self.shortlist() };
            for place in 0..if targets > 0 { self.places } else { 0 } {
                if let Some(man) = self.man(place, true)
                    && man.kind != Kind::Wizard
                    && (!neighbours || self.is_marked(man.at, CONTESTED))
                {
                    self.attack(man, if neighbours { 1 } else { man.kind.movement() - 1 }, targets);
                }
            }
        }
    }

    /// A fight also profits every rival who is not in it, so it must promise more among many.
    fn restraint(&self) -> i32 {
        self.knob(Knob::Restraint) + 2 * (self.rivals - 1)
    }

    /// Brings to the front the rivals who might repay a longer walk, and counts them.
    fn shortlist(&mut self) -> usize {
        let mut count = 0;
        for nth in 0..self.foes.all().len() {
            let foe = *self.foes.at(nth);
            if i32::from(foe.stays) * i32::from(foe.prize) > 100 * self.restraint() {
                *self.foes.at(nth) = core::mem::replace(self.foes.at(count), foe);
                count += 1;
            }
        }
        count
    }

    /// Rivals near one's own wizard are likelier to be held where they stand.
    fn count_on_spells(&mut self) {
        for place in 0..if self.count(Kind::Wizard) > 0 { self.places } else { 0 } {
            let Some(wizard) = self.man(place, false).filter(|man| man.kind == Kind::Wizard) else {
                continue;
            };
            for nth in 0..self.foes.all().len() {
                let at = self.foes.at(nth).at;
                let distance = (self.distance(wizard.at, at) - 1).max(3);
                if distance < SPELL_RANGE.into() {
                    let holds = i32::from(SPELL_HOLDS) - i32::from(SPELL_FADES) * distance;
                    self.pin(nth, holds * (10 - distance) / 10);
                }
            }
        }
    }

    #[inline(never)]
    fn pin(&mut self, nth: usize, chance: i32) {
        let stays = &mut self.foes.at(nth).stays;
        *stays += ((100 - i32::from(*stays)) * chance / 100) as u8;
    }

    /// Sends a piece at the rival within reach who promises most, if any promises enough.
    #[inline(never)]
    fn attack(&mut self, man: Man, reach: u8, targets: usize) {
        // Gains are in ten-thousandths of a ducat. A titled noble is not risked for little.
        let (stake, least_odds) =
            if matches!(man.kind, Kind::Duke | Kind::Baron) { (3, 50) } else { (1, 0) };
        let (mut most, mut best) = (self.restraint() * 10_000 * stake, None);
        for (nth, foe) in self.foes.all().iter().take(targets).enumerate() {
            let distance = self.grid.distance(man.at, foe.at);
            if distance > reach {
                continue;
            }
            let stays = i32::from(foe.stays);
            let found = if distance == 1 { 50 + stays / 2 } else { stays };
            let odds = i32::from(man.kind.odds(foe.kind));
            // A neighbour is hardly out of the way.
            let gain = found * odds * i32::from(foe.prize) * if distance == 1 { 3 } else { 1 };
            if gain > most && odds >= least_odds && self.worth(man.kind, foe.at) >= 0 {
                (most, best) = (gain, Some((nth, found, odds)));
            }
        }
        let Some((nth, found, odds)) = best else { return };
        let (mut walk, target) = (Walk::of(man), self.foes.at(nth).at);
        if self.close_on(&mut walk, target) {
            let prize = &mut self.foes.at(nth).prize;
            *prize -= (i32::from(*prize) * found * odds / 10_000) as u8;
            if walk.path.len() == 1 {
                self.pin(nth, found * (100 - odds) / (100 - found * odds / 100));
            }
            self.go_on(man, &mut walk);
        }
    }

    /// A recruit can attack at once, so a noble two squares from a rich prize raises some beside it.
    #[inline(never)]
    pub fn recruit_strikers(&mut self) {
        for place in 0..if self.may(Means::ATTACK) { self.places } else { 0 } {
            let Some(noble) = self.man(place, true).filter(|man| man.kind.is_noble()) else {
                continue;
            };
            for nth in 0..self.foes.all().len() {
                let foe = *self.foes.at(nth);
                if i32::from(foe.prize) >= self.knob(Knob::Bounty)
                    && self.grid.distance(foe.at, noble.at) <= 2
                {
                    self.strike(noble, foe);
                }
            }
        }
    }

    #[inline(never)]
    fn strike(&mut self, noble: Man, foe: Foe) {
        let mut wanted = self.knob(Knob::Strikers) + i32::from(foe.prize > GREAT_PRIZE);
        if self.worth(Kind::Yeoman, foe.at) < 0
            || self.view().piece(noble.place).is_some_and(Piece::is_recruit)
        {
            return;
        }
        for square in self.grid.around(foe.at) {
            if wanted > 0
                && self.distance(square, noble.at) == 1
                && self.is_camp_ground(square)
                && self.ducats() >= self.price(Kind::Yeoman.cost())
            {
                self.make_room();
                let knight = foe.prize > GREAT_PRIZE && self.enlist(Kind::Knight, square);
                wanted -= i32::from(knight || self.enlist(Kind::Yeoman, square));
            }
        }
    }

    /// Puts a commoner between a titled noble and a rival noble who could reach him.
    #[inline(never)]
    pub fn screen_nobles(&mut self) {
        for place in 0..if self.knob(Knob::Screen) > 0 { self.places } else { 0 } {
            if let Some(noble) = self.man(place, false)
                && matches!(noble.kind, Kind::Duke | Kind::Baron)
                && let Some(foe) = self.nearest_foe(noble.at, 4)
                && foe.kind.odds(noble.kind) > 50
                && self.distance(noble.at, foe.at) > 1
                && let Some(toward) = self.grid.toward(noble.at, foe.at)
                && let between = self.shift(noble.at, toward.dx(), toward.dy())
                && let Some(man) = self.nearest(between, self.knob(Knob::Screen), COMMONERS)
            {
                self.post(man, between);
            }
        }
    }
}
