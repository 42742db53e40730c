//! Picking fights by the odds. All move at once, so the odds include finding the rival at home.

use super::chart::CONTESTED;
use super::council::{Council, Man};
use super::march::Walk;
use super::{Knob, Means};
use crate::rules::Kind;
use crate::rules::tables::{SPELL_FADES, SPELL_HOLDS, SPELL_RANGE};

pub const COMMONERS: Means = Means::YEOMAN.union(Means::ARCHER);
/// A prize worth recruiting for.
const RICH_PRIZE: u8 = 34;

impl Council<'_, '_> {
    #[inline(never)]
    pub fn fight(&mut self) {
        if self.foes.all().is_empty() || !self.may(Means::ATTACK) {
            return;
        }
        self.count_on_spells();
        // Neighbours go first: even a failed attack pins its target for those who come later.
        for neighbours in [true, false] {
            for place in 0..self.places {
                if let Some(man) = self.man(place, true)
                    && man.kind != Kind::Wizard
                    && (!neighbours || self.is_marked(man.at, CONTESTED))
                {
                    self.attack(man, if neighbours { 1 } else { man.kind.movement() - 1 });
                }
            }
        }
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
    fn attack(&mut self, man: Man, reach: u8) {
        // In ten-thousandths of a ducat. A titled noble is not risked for little.
        let stake = if matches!(man.kind, Kind::Duke | Kind::Baron) { 3 } else { 1 };
        let (mut most, mut best) = (self.knob(Knob::Restraint) * 10_000 * stake, None);
        for (nth, foe) in self.foes.all().iter().enumerate() {
            let distance = self.grid.distance(man.at, foe.at);
            if distance > reach {
                continue;
            }
            let stays = i32::from(foe.stays);
            let found = if distance == 1 { 50 + stays / 2 } else { stays };
            let odds = i32::from(man.kind.odds(foe.kind));
            // A neighbour is hardly out of the way.
            let gain = found * odds * i32::from(foe.prize) * if distance == 1 { 3 } else { 1 };
            if gain > most && self.worth(man.kind, foe.at) >= 0 {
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
        for nth in 0..if self.may(Means::ATTACK) { self.foes.all().len() } else { 0 } {
            let foe = *self.foes.at(nth);
            if foe.prize < RICH_PRIZE && !self.is_rich() || self.worth(Kind::Yeoman, foe.at) < 0 {
                continue;
            }
            let Some(noble) = self.nearest(foe.at, 2, super::levy::NOBLES) else { continue };
            let mut wanted = self.knob(Knob::Strikers).min(i32::from(foe.prize / RICH_PRIZE) + 1);
            for square in self.grid.around(foe.at) {
                if wanted > 0
                    && self.distance(square, noble.at) == 1
                    && self.ducats() >= self.price(Kind::Yeoman.cost())
                {
                    self.make_room();
                    let rich =
                        foe.prize > 60 && self.ducats() > 2 * self.price(Kind::Knight.cost());
                    let knight = rich && foe.kind.is_noble() && self.enlist(Kind::Knight, square);
                    wanted -= i32::from(knight || self.enlist(Kind::Yeoman, square));
                }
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
