//! Taking rivals' towns, and keeping one's own.

use super::chart::{BLOCKED, SPOKEN, WALLED};
use super::council::{Council, Man};
use super::foes::OUTSKIRTS;
use super::march::Walk;
use super::tactics::COMMONERS;
use super::{Knob, Means};
use crate::rules::{Command, Kind, Square, Terrain};

/// Besiegers are drawn from this far.
const CALL: i32 = 20;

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

    /// A tower is slow, so yeomen walk to the wall and build it there.
    #[inline(never)]
    pub fn storm_walls(&mut self) {
        for place in 0..if self.view().setup().urban() { self.places } else { 0 } {
            let Some(mut man) = self.man(place, true) else { continue };
            if !matches!(man.kind, Kind::Yeoman | Kind::Tower) {
                continue;
            }
            let inside = self.tile(man.at).terrain().is_settlement();
            let wall =
                self.weakest_wall(man.at).filter(|_| !inside && self.knob(Knob::Besiegers) > 0);
            if wall.is_some() != (man.kind == Kind::Tower) && self.order(Command::Siege(man.at)) {
                self.muster[man.kind as usize] -= 1;
                man.kind = if wall.is_some() { Kind::Tower } else { Kind::Yeoman };
                self.muster[man.kind as usize] += 1;
            }
            if let (Some(wall), Kind::Tower) = (wall, man.kind) {
                self.assault(man, wall);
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
        for lord in self.view().seated() {
            let town = self.seat(lord);
            let Some(middle) = self.prize_in(town, town) else { continue };
            let urgent = lord == self.me || self.progress(lord) > 85;
            for _ in 0..self.knob(Knob::Besiegers) * (1 + i32::from(urgent)) {
                let Some(man) = self.nearest(middle, CALL, Means::YEOMAN) else { break };
                let near = self.distance(man.at, town) < 8;
                let goal = if near { self.prize_in(town, man.at) } else { None };
                self.beset(man, goal.unwrap_or(middle));
            }
        }
    }

    /// Walks toward a building, and stops at the first wall.
    fn beset(&mut self, man: Man, goal: Square) {
        let mut walk = Walk::of(man);
        let urge = 2 * self.knob(Knob::Urge);
        self.roam_until(&mut walk, (0, 0), Some((goal, urge)), &|council, at| {
            council.distance(at, goal) < 4
                && !council.tile(at).terrain().is_settlement()
                && council.weakest_wall(at).is_some()
        });
        self.set_out(&walk);
    }

    /// Posts archers in the buildings that face a rival: only a tower can reach them there.
    #[inline(never)]
    pub fn guard_town(&mut self) {
        let town = self.seat(self.me);
        let Some(foe) = self.nearest_foe(town, OUTSKIRTS + 3) else { return };
        for _ in 0..if self.villages(self.me) > 1 { self.knob(Knob::Garrison) } else { 0 } {
            let Some(archer) = self.nearest(town, OUTSKIRTS + 1, Means::ARCHER) else { return };
            let (mut least, mut post) = (i32::MAX, town);
            for square in self.grid.within(town, 3) {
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
