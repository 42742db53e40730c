//! Where recruits are raised, and where the chateau is built.

use super::goals::{self, Taste};
use super::resting::{self, is_camp_ground};
use super::walk::{Walk, steps_between};
use crate::ai::assess::chart::{CONTESTED, Spot, WAYS};
use crate::ai::assess::regions::Place;
use crate::ai::assess::roster::Man;
use crate::ai::assess::situation::Situation;
use crate::rules::{Command, Direction, Square, View};

const MOST_CAMPS: usize = 6;

/// A noble beside whom recruits can be raised.
#[derive(Clone, Copy)]
pub struct Camp {
    pub noble: Man,
    /// The best work near him, and how good it is.
    pub toward: Square,
    pub promise: u8,
    /// The ways from him that have been used or refused, a bit for each.
    tried: u8,
}

pub struct Camps([Option<Camp>; MOST_CAMPS]);

impl Camps {
    /// The nobles with most to do around them.
    pub fn find(situation: &Situation, taste: Taste) -> Camps {
        /// What a rival close enough for a recruit to attack at once adds.
        const PREY: u8 = 24;
        let mut camps = Camps([None; _]);
        for &noble in situation.roster.men().iter().filter(|man| man.can_recruit()) {
            let goal = goals::choose(situation, noble.at, taste, noble.at, false);
            let mut camp = Camp::of(noble, goal.place.centre());
            camp.promise = goal.promise.max(1);
            if situation.foes.nearest(situation.grid, noble.at, 2, |_| true).is_some() {
                camp.promise = camp.promise.saturating_add(PREY);
            }
            let promise = |camp: &Option<Camp>| camp.map_or(0, |camp| camp.promise);
            if let Some(worst) = camps.0.iter_mut().min_by_key(|camp| promise(camp))
                && promise(worst) < camp.promise
            {
                *worst = Some(camp);
            }
        }
        camps
    }

    /// The best that still has ground to offer.
    pub fn best(&mut self) -> Option<&mut Camp> {
        let open = self.0.iter_mut().flatten().filter(|camp| camp.tried != u8::MAX);
        open.max_by_key(|camp| camp.promise)
    }
}

impl Camp {
    pub fn of(noble: Man, toward: Square) -> Camp {
        Camp { noble, toward, promise: 0, tried: 0 }
    }

    /// The next square to try a recruit on. With `must_close`, only nearness to the work counts.
    pub fn site(&mut self, view: &View, situation: &Situation, must_close: bool) -> Option<Square> {
        let chart = &situation.chart;
        let goal = Walk::of(self.noble).spot_of(situation, self.toward);
        let mut best: Option<(i16, u8)> = None;
        for &way in WAYS {
            if self.tried >> way & 1 != 0 {
                continue;
            }
            let spot = Spot::of(self.noble.at).step(way);
            let index = chart.index(spot);
            let tile = view.tile_at(index);
            if !is_camp_ground(tile) || !tile.is_vacant() && !tile.is_held_by(situation.me) {
                continue;
            }
            let mut worth = -8 * i16::from(steps_between(spot, goal));
            if !must_close {
                worth += 2 * resting::for_commoner(view, situation, spot, way);
                // A recruit is unseen, and so may strike first.
                worth += 48 * i16::from(chart.marks(index) & CONTESTED != 0);
            }
            if best.is_none_or(|(most, _)| worth > most) {
                best = Some((worth, way));
            }
        }
        let Some((_, way)) = best else {
            self.tried = u8::MAX;
            return None;
        };
        self.tried |= 1 << way;
        Some(situation.grid.step(self.noble.at, Direction::from_eighths(way)))
    }
}

/// A square for the chateau, beside the noble who is deepest in his own land.
pub fn chateau_site(view: &View, situation: &Situation) -> Option<Square> {
    let grid = situation.grid;
    let mut best: Option<(i16, Square)> = None;
    for noble in situation.roster.men().iter().filter(|man| man.can_recruit()) {
        let region = situation.regions.at(Place::of(noble.at));
        let safety = i16::from(region.own) - 2 * i16::from(region.danger);
        for site in grid.within(noble.at, 1) {
            let open =
                grid.around(site).into_iter().filter(|&at| view.tile(at).terrain().is_open());
            let worth = safety + 8 * open.count() as i16;
            if best.is_none_or(|(most, _)| worth > most)
                && view.check(Command::Chateau(site)).is_ok()
            {
                best = Some((worth, site));
            }
        }
    }
    best.map(|(_, site)| site)
}
