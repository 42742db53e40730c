//! Taking rivals' towns, and keeping one's own.

use super::chart::{BLOCKED, SPOKEN, WALLED};
use super::council::{Council, Man};
use super::foes::OUTSKIRTS;
use super::march::Walk;
use super::memory::NOWHERE;
use super::tactics::COMMONERS;
use super::{Knob, Means};
use crate::rules::{Command, Kind, MAX_LORDS, Square, Terrain};

impl Council<'_, '_> {
    /// The best of a rival's walls next to a square, that nobody is yet sent against.
    #[inline(never)]
    fn weakest_wall(&self, at: Square) -> Option<Square> {
        let (mut most, mut best) = (0, None);
        let (view, worths) = (self.view(), self.chart.worth(Kind::Yeoman));
        for square in self.grid.around(at) {
            let tile = view.tile(square);
            if worths[tile.code()] == WALLED && !self.is_marked(square, BLOCKED) {
                let worth = match tile.terrain() {
                    Terrain::Rampart if self.purse() < self.knob(Knob::Siegefund) => 0,
                    Terrain::Rampart => 2,
                    Terrain::Chateau => 4,
                    _ => 6,
                } - i32::from(view.seen_at(square).is_some());
                if worth > most {
                    (most, best) = (worth, Some(square));
                }
            }
        }
        best
    }

    #[inline(never)]
    fn is_by_a_town(&self, at: Square) -> bool {
        self.terrains_around(at) >> Terrain::Village as u8 != 0
    }

    /// A village of his own, next to a square, from which a rival's building can be entered.
    #[inline(never)]
    fn gate(&self, at: Square) -> Option<Square> {
        self.grid.around(at).into_iter().find(|&square| {
            let tile = self.view().tile(square);
            tile.terrain().is_settlement()
                && tile.is_held_by(self.me)
                && !self.is_marked(square, BLOCKED)
                && self
                    .weakest_wall(square)
                    .is_some_and(|wall| self.tile(wall).terrain() != Terrain::Rampart)
        })
    }

    /// A tower is slow, so yeomen walk to the wall and build it there.
    #[inline(never)]
    pub fn storm_walls(&mut self) {
        for place in 0..if self.view().setup().urban() { self.places } else { 0 } {
            let Some(mut man) = self.man(place, true) else { continue };
            if man.kind != Kind::Tower && !self.is_by_a_town(man.at) {
                continue;
            }
            let inside = self.tile(man.at).terrain().is_settlement();
            let gate = if inside || man.kind == Kind::Wizard { None } else { self.gate(man.at) };
            let builds = matches!(man.kind, Kind::Yeoman | Kind::Tower)
                && (self.knob(Knob::Besiegers) > 0
                    || self.distance(man.at, self.seat(self.me)) <= OUTSKIRTS);
            let wall =
                if builds && !inside && gate.is_none() { self.weakest_wall(man.at) } else { None };
            if wall.is_some() != (man.kind == Kind::Tower) && self.order(Command::Siege(man.at)) {
                self.muster[man.kind as usize] -= 1;
                man.kind = if wall.is_some() { Kind::Tower } else { Kind::Yeoman };
                self.muster[man.kind as usize] += 1;
            }
            if let (Some(wall), Kind::Tower) = (wall, man.kind) {
                self.assault(man, wall);
            } else if let Some(gate) =
                gate.filter(|_| !matches!(man.kind, Kind::Duke | Kind::Baron))
            {
                let mut walk = Walk::of(man);
                self.close_on(&mut walk, gate);
                self.go_on(man, &mut walk);
            }
        }
    }

    fn assault(&mut self, tower: Man, wall: Square) {
        let mut walk = Walk::of(tower);
        self.close_on(&mut walk, wall);
        (walk.kind, walk.left) = (Kind::Yeoman, 1);
        self.roam(&mut walk, (0, 0), None);
        self.set_out(&walk);
        // The escort follows through the breach, or else stands by the tower.
        if let Some(escort) = self.nearest(tower.at, 3, Means::KNIGHT.union(COMMONERS))
            && self.knob(Knob::Besiegers) > 1
            && self.weakest_wall(escort.at).is_none()
            && let mut walk = Walk::of(escort)
            && self.close_on(&mut walk, wall)
        {
            self.roam(&mut walk, (0, 0), None);
            self.set_out(&walk);
        }
        self.mark(wall, SPOKEN);
    }

    /// The nearest of the rivals' buildings in a town, as seen from a square.
    #[inline(never)]
    fn prize_in(&self, town: Square, from: Square) -> Option<Square> {
        let (mut least, mut best) = (i32::MAX, None);
        for square in self.grid.within(town, 2) {
            let tile = self.view().tile(square);
            if self.chart.worth(Kind::Yeoman)[tile.code()] == WALLED
                && tile.terrain() != Terrain::Rampart
                && self.distance(from, square) < least
            {
                (least, best) = (self.distance(from, square), Some(square));
            }
        }
        best
    }

    /// Sends the nearest yeomen, claiming as they go, at any town that rivals hold part of.
    #[inline(never)]
    pub fn send_besiegers(&mut self) {
        if !self.view().setup().urban() || !self.may(Means::TOWER) {
            return;
        }
        let dossiers = self.memory.dossiers;
        self.besiege(dossiers[self.me].seat, self.knob(Knob::Relief));
        for nth in 0..MAX_LORDS {
            let lord = self.round_table(nth);
            if self.view().allies(self.me).has(lord) {
                continue;
            }
            let besiegers = self.knob(Knob::Besiegers).min((self.commoners() / 5 - 1).max(1));
            if lord != self.me {
                self.besiege(
                    dossiers[lord].seat,
                    besiegers * (1 + i32::from(self.progress[lord] > 90 && self.is_rich())),
                );
            }
            self.besiege(dossiers[lord].old_seat, besiegers);
        }
    }

    #[inline(never)]
    fn besiege(&mut self, town: Square, besiegers: i32) {
        let mut prize = None;
        for _ in 0..if town == NOWHERE { 0 } else { besiegers } {
            let Some(man) = self.nearest(town, self.knob(Knob::Call), Means::YEOMAN) else {
                return;
            };
            prize = prize.or_else(|| self.prize_in(town, man.at));
            let Some(goal) = prize else { return };
            self.beset(man, goal);
        }
    }

    /// Walks toward a building, and stops at the first wall.
    fn beset(&mut self, man: Man, goal: Square) {
        let mut walk = Walk::of(man);
        let urge = 2 * self.knob(Knob::Urge);
        self.roam_until(&mut walk, (0, 0), Some((goal, urge)), &|council, at| {
            council.distance(at, goal) < 4
                && !council.tile(at).terrain().is_settlement()
                && council.is_by_a_town(at)
                && council.weakest_wall(at).is_some()
                && council.gate(at).is_none()
        });
        self.set_out(&walk);
    }

    /// Keeps some commoners within reach of the town.
    #[inline(never)]
    pub fn patrol(&mut self) {
        let town = self.seat(self.me);
        for _ in 0..if self.villages(self.me) > 1 { self.knob(Knob::Guards) } else { 0 } {
            let Some(man) = self.nearest(town, 12, COMMONERS) else { return };
            let mut walk = Walk::of(man);
            let urge = 4 * (self.distance(man.at, town) - 1).min(6);
            self.roam(&mut walk, (0, 0), Some((town, urge)));
            self.set_out(&walk);
        }
    }

    /// Posts archers in the buildings that face a rival: only a tower can reach them there.
    #[inline(never)]
    pub fn guard_town(&mut self) {
        let town = self.seat(self.me);
        if self.count(Kind::Archer) == 0 || self.villages(self.me) < 2 {
            return;
        }
        let Some(foe) = self.nearest_foe(town, OUTSKIRTS + 3) else { return };
        for _ in 0..self.knob(Knob::Garrison) {
            let Some(archer) = self.nearest(town, OUTSKIRTS + 1, Means::ARCHER) else { return };
            let (mut least, mut post) = (i32::MAX, town);
            for square in self.grid.within(town, 2) {
                let tile = self.view().tile(square);
                if tile.terrain().is_urban() && tile.is_held_by(self.me) {
                    let distance =
                        2 * self.distance(square, foe.at) + self.distance(square, archer.at);
                    if distance < least && !self.is_marked(square, BLOCKED) {
                        (least, post) = (distance, square);
                    }
                }
            }
            self.post(archer, post);
        }
    }
}
