//! The Guide and the Informer, ambushes and flank marches.

use super::chart::BLOCKED;
use super::council::{Council, Man};
use super::{Knob, Means};
use crate::rules::tables::{BAN_RADIUS, FLANK_RANGE, PATCH_RADIUS};
use crate::rules::{Command, Kind, Role, Square, Terrain};

impl Council<'_, '_> {
    /// The start of the `nth` nearest rival, going round again if there are too few.
    #[inline(never)]
    pub fn rival_start(&self, nth: u8) -> Option<Square> {
        let (view, home) = (self.view(), self.view().start(self.me));
        let mut rivals = view.rivals(self.me);
        let mut nearest = None;
        for _ in 0..=nth.checked_rem(rivals.len())? {
            // Of equals, the one to the east or south, so that no seat is everyone's first choice.
            let lord = rivals.min_by_key(|&lord| {
                let (dx, dy) = self.offset(home, view.start(lord));
                (dx * dx + dy * dy) * 256 - dx - 2 * dy
            })?;
            (rivals, nearest) = (rivals.without(lord), Some(view.start(lord)));
        }
        nearest
    }

    /// With figures to spare, one informer bars flankers from the road to the nearest rival.
    #[inline(never)]
    pub fn place_informers(&mut self) {
        let home = self.view().start(self.me);
        let spare = self.view().figures_left() > 2 || !self.may(Means::GUIDE);
        if let Some(rival) = self.rival_start(0).filter(|_| spare) {
            let (east, south) = self.pull(home, rival, BAN_RADIUS.into());
            let _ = self
                .order(Command::Place(Role::Informer, self.shift(home, east / 16, south / 16)))
                || self.order(Command::Place(Role::Informer, home));
        }
    }

    /// Guides go where they mire a rival's first steps, free one's own, or open rough ground.
    #[inline(never)]
    pub fn place_guides(&mut self) {
        let home = self.view().start(self.me);
        for nth in 0..if self.may(Means::GUIDE) { self.view().figures_left() } else { 0 } {
            let clever = self.knob(Knob::Wariness) > 0;
            let site = match self.rival_start(nth) {
                Some(start) if clever && nth < self.view().rivals(self.me).len() => start,
                _ if self.view().guidance(home) > 0 => home,
                _ => self.rough_ground(home),
            };
            self.order(Command::Place(Role::Guide, site));
        }
        self.chart.guided = self.view().figures().iter().any(|figure| figure.role == Role::Guide);
    }

    /// The thickest forest or mountains, of some near a square, that have no guide yet.
    fn rough_ground(&mut self, near: Square) -> Square {
        let (mut most, mut best) = (0, near);
        let reach = i32::from(PATCH_RADIUS) + 1;
        for _ in 0..12 {
            let [dx, dy] = [(); 2].map(|()| self.dice.below(2 * reach as u32 + 1) as i32 - reach);
            let site = self.shift(near, dx, dy);
            let terrain = self.tile(site).terrain();
            let alike =
                self.grid.around(site).into_iter().filter(|&at| self.tile(at).terrain() == terrain);
            let worth = alike.count() as u8;
            if terrain.entry() > 1 && worth > most && self.view().guidance(site) == 0 {
                (most, best) = (worth, site);
            }
        }
        best
    }

    /// A noble with no land to claim waits under the trees for rivals who are coming.
    #[inline(never)]
    pub fn lay_ambush(&mut self, man: Man) -> bool {
        if !self.view().setup().figures
            || !man.kind.is_noble()
            || self.room > super::orders::OPEN_COUNTRY
            || self.tile(man.at).terrain() != Terrain::Forest
        {
            return false;
        }
        let hidden = self.view().piece(man.place).is_some_and(|piece| piece.is_in_ambush());
        let near = self.nearest_foe(man.at, 9).map(|foe| self.distance(foe.at, man.at));
        let laid = near.is_some_and(|near| hidden || near > BAN_RADIUS.into())
            && self.order(Command::Ambush(man.at));
        if laid {
            self.mark(man.at, BLOCKED);
        }
        laid
    }

    /// A commoner leaves the map for land that would be a long walk.
    #[inline(never)]
    pub fn flank(&mut self, man: Man, goal: Square) -> bool {
        if !self.view().setup().figures
            || !matches!(man.kind, Kind::Yeoman | Kind::Archer)
            || self.distance(man.at, goal) < self.knob(Knob::Flanking)
        {
            return false;
        }
        let reach = self.distance(man.at, goal).min(FLANK_RANGE.into());
        let (east, south) = self.pull(man.at, goal, reach);
        let landing = self.shift(man.at, east / 16, south / 16);
        self.nearest_foe(landing, BAN_RADIUS.into()).is_none()
            && self.order(Command::Flank(man.at, landing))
    }
}
