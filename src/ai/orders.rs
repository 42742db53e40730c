//! Where a piece goes when it has no fight or siege on its hands.

use super::chart::{CLOSED, SPOKEN};
use super::council::{Council, Man};
use super::levy::NOBLES;
use super::march::{BEARINGS, Pull, Walk};
use super::memory::NOWHERE;
use super::{Knob, Means};
use crate::rules::{Command, Kind, Square};

/// Land nearby that is worth less than this in all is not worth staying for.
const LEAN_PICKINGS: i32 = 64;
/// With more vacant squares a lord than this, nobles are best used claiming them.
pub const OPEN_COUNTRY: i32 = 30;

impl Council<'_, '_> {
    #[inline(never)]
    pub fn march_the_rest(&mut self) {
        for place in 0..self.places {
            let Some(man) = self.man(place, true) else { continue };
            let mut walk = Walk::of(man);
            if !man.kind.is_commoner()
                || i32::from(self.dice.roll() as u8) * 100 >= self.knob(Knob::Sloth) * 256
            {
                self.go_on(man, &mut walk);
            } else {
                self.set_out(&walk);
            }
        }
    }

    /// Finishes a walk in the piece's usual way, and gives the order.
    #[inline(never)]
    pub fn go_on(&mut self, man: Man, walk: &mut Walk) {
        let fresh = walk.path.is_empty();
        if fresh && self.lay_ambush(man) {
            return;
        }
        if walk.left <= 0 {
            return self.set_out(walk);
        }
        let (mut lean, mut goal) = ((0, 0), None);
        if man.kind.is_noble()
            && (man.kind != Kind::Knight || self.nobles() == 1 || self.supporters_wanted() > 0)
        {
            lean = self.dread(man);
        }
        if self.is_abroad(walk.at) {
            let home = self.pull(walk.at, self.seat(self.me), self.knob(Knob::Homing));
            lean = (lean.0 + home.0, lean.1 + home.1);
        }
        if !man.kind.is_commoner() {
            goal = self.station(man);
        }
        if goal.is_none() {
            // A noble with nothing to claim goes where his recruits will find work.
            let taste = if self.room > OPEN_COUNTRY { man.kind } else { Kind::Yeoman };
            let (pickings, pull) = self.prospect(taste, walk.at);
            let drift = self.knob(Knob::Drift);
            lean = (lean.0 + pull.0 * drift / 16, lean.1 + pull.1 * drift / 16);
            if pickings < LEAN_PICKINGS {
                goal = self.errand(man, taste);
            } else {
                self.memory.errands[man.place] = NOWHERE;
            }
            if fresh && goal.is_some_and(|goal| self.flank(man, goal)) {
                return;
            }
        }
        self.roam(walk, lean, goal.map(|goal| (goal, self.knob(Knob::Urge))));
        if walk.path.is_empty() && man.kind.is_commoner() && self.is_penned(man.at) {
            self.discharge(man);
        } else {
            self.set_out(walk);
        }
    }

    /// For a lord who keeps to his share of the world: whether a rival started nearer a square.
    #[inline(never)]
    fn is_abroad(&self, at: Square) -> bool {
        let way = |lord| {
            let (dx, dy) = self.offset(self.view().start(lord), at);
            dx * dx + dy * dy
        };
        self.knob(Knob::Homing) > 0
            && self.view().rivals(self.me).any(|lord| way(lord) < way(self.me))
    }

    /// Whether allies' land lies all round a square.
    fn is_penned(&self, at: Square) -> bool {
        let closed = i32::from(CLOSED);
        self.grid.around(at).iter().all(|&square| self.worth(Kind::Yeoman, square) == closed)
    }

    /// Samples the land around a square: its worth in all, and which way most of it lies.
    #[inline(never)]
    pub fn prospect(&self, kind: Kind, at: Square) -> (i32, Pull) {
        let (view, worths) = (self.view(), self.chart.worth(kind));
        let (mut total, mut pull) = (0, (0, 0));
        let (middle, area) = (self.grid.index(at) as isize, self.grid.area() as isize);
        for (stride, bearing) in self.chart.strides.iter().zip(&BEARINGS) {
            let mut ray = 0;
            for reach in [2, 5] {
                let index = middle + stride * reach;
                let index = (index
                    + if index < 0 {
                        area
                    } else if index >= area {
                        -area
                    } else {
                        0
                    }) as usize;
                let tile = view.tile_at(index);
                if worths[tile.code()] > 0 && self.chart.marks(index) & SPOKEN == 0 {
                    ray += i32::from(worths[tile.code()] >> (tile.terrain().entry() / 2));
                }
            }
            total += ray;
            pull = (pull.0 + ray * i32::from(bearing.0), pull.1 + ray * i32::from(bearing.1));
        }
        (total, pull)
    }

    /// Far land for a piece to make for: the same as before, while that is still worth having.
    #[inline(never)]
    fn errand(&mut self, man: Man, taste: Kind) -> Option<Square> {
        let old = self.memory.errands[man.place];
        // Now and then it thinks again, in case the way is shut.
        let keeps = old != NOWHERE && self.worth(taste, old) > 0 && !self.dice.chance(20);
        let errand = if keeps { Some(old) } else { self.scout(taste, man.at) };
        self.memory.errands[man.place] = errand.unwrap_or(NOWHERE);
        errand
    }

    /// Samples ever wider rings until one has land worth taking.
    #[inline(never)]
    pub fn scout(&mut self, taste: Kind, from: Square) -> Option<Square> {
        let (mut most, mut best) = (0, None);
        let (wide, high) = (i32::from(self.grid.width), i32::from(self.grid.height));
        let mut reach = 4;
        while reach < wide * 2 / 3 && most < 28 {
            let swerve = self.dice.below(reach as u32) as i32 - reach / 2;
            for (east, south) in BEARINGS {
                let (east, south) = (i32::from(east), i32::from(south));
                let (dx, dy) = (east * reach + south * swerve, south * reach - east * swerve);
                let square = self.shift(from, dx / 4 % wide, dy / 4 % high);
                let mut worth = self.worth(taste, square);
                if worth > 0 && !self.is_abroad(square) {
                    worth += self.worth(taste, self.shift(square, 1, 2)).max(0) - reach / 4;
                    if worth > most {
                        (most, best) = (worth, Some(square));
                    }
                }
            }
            reach += reach / 2;
        }
        best
    }

    /// The way out of danger for a noble.
    #[inline(never)]
    fn dread(&self, man: Man) -> Pull {
        let mut away = (0, 0);
        for foe in self.foes.all() {
            let near = 8 - i32::from(self.grid.distance(foe.at, man.at));
            if near > 0 {
                let strength = i32::from(foe.kind.odds(man.kind)) * near * self.knob(Knob::Caution);
                let push = self.pull(foe.at, man.at, strength / 256);
                away = (away.0 + push.0, away.1 + push.1);
            }
        }
        (away.0.clamp(-400, 400), away.1.clamp(-400, 400))
    }

    /// Where a piece other than a commoner is wanted, if anywhere.
    #[inline(never)]
    fn station(&mut self, man: Man) -> Option<Square> {
        if self.warden == Some(man.place) {
            // Outside the walls, where there is ground to recruit on, and on the side of any danger.
            let town = self.seat(self.me);
            let side = self.nearest_foe(town, 9).map_or(man.at, |foe| foe.at);
            let (east, south) = self.pull(town, side, 3);
            return Some(self.shift(town, if side == town { 3 } else { east / 16 }, south / 16));
        }
        let rushes = self.knob(Knob::Vanguard) > 0;
        let hunts = man.kind == Kind::Knight
            && (rushes || self.room <= OPEN_COUNTRY)
            && self.nobles() > 1
            && self.supporters_wanted() == 0;
        if man.kind == Kind::Wizard {
            return self.throng(man.at);
        } else if !hunts || !self.may(Means::ATTACK) {
            return None;
        }
        let mut quarry = self.nearest_foe(man.at, 12).map(|foe| foe.at);
        if rushes {
            quarry =
                self.rival_start(0).filter(|&start| self.distance(man.at, start) > 4).or(quarry);
        }
        let mut reach = 12 + self.knob(Knob::Vanguard) * 4;
        for lord in self.view().rivals(self.me) {
            let dossier = &self.memory.dossiers[lord];
            if dossier.scent > 0 && self.distance(man.at, dossier.trail) < reach {
                (reach, quarry) = (self.distance(man.at, dossier.trail), Some(dossier.trail));
            }
        }
        quarry
    }

    /// The middle of the rivals near a square, or else the nearest of them.
    fn throng(&self, at: Square) -> Option<Square> {
        let centre = self.nearest_foe(at, 30)?.at;
        let (mut east, mut south, mut count) = (0, 0, 0);
        for foe in self.foes.all() {
            if self.distance(centre, foe.at) <= 9 {
                let (dx, dy) = self.offset(centre, foe.at);
                (east, south, count) = (east + dx, south + dy, count + 1);
            }
        }
        Some(self.shift(centre, east / count, south / count))
    }

    /// Keeps a noble near the town, to see raiders coming and to recruit against them.
    #[inline(never)]
    pub fn choose_warden(&mut self) {
        if self.villages(self.me) >= self.knob(Knob::Warden) {
            self.warden = self.nearest(self.seat(self.me), 99, NOBLES).map(|man| man.place);
        }
    }

    /// Gives up a piece, and says whether he could.
    #[inline(never)]
    pub fn discharge(&mut self, man: Man) -> bool {
        let done = self.order(Command::Dismiss(man.at));
        if done {
            self.muster[man.kind as usize] -= 1;
            self.memory.errands[man.place] = NOWHERE;
            self.net += self.price(man.kind.upkeep());
        }
        done
    }
}
