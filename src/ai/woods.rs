//! Burning rivals' woods, and felling and planting one's own.

use super::council::Council;
use super::levy::NOBLES;
use super::{Knob, Means};
use crate::rules::tables::{FIRE_COST, PLANT_COST, TREES_COST};
use crate::rules::{Command, Kind, Square, Terrain};

/// How many pieces look for a wood to burn in a turn, and how many woods are weighed.
const TORCHES: usize = 12;
const GLANCES: u8 = 2;

impl Council<'_, '_> {
    #[inline(never)]
    pub fn set_fires(&mut self) {
        if self.knob(Knob::Arson) > 49
            || !self.may(Means::FIRE)
            || self.purse() < self.price(FIRE_COST)
        {
            return;
        }
        let places = self.places;
        let (mut glances, first) = (GLANCES, self.dice.below(self.places as u32) as usize);
        for place in (first..first + self.places.min(TORCHES)).map(|place| place % places) {
            let Some(man) = self.man(place, false) else { continue };
            if self.terrains_around(man.at) & 1 << Terrain::Forest as u8 == 0 {
                continue;
            }
            let (view, worths) = (self.view(), self.chart.worth(Kind::Yeoman));
            let is_kindling = |&square: &Square| {
                let tile = view.tile(square);
                tile.terrain() == Terrain::Forest && !tile.is_vacant() && worths[tile.code()] > 0
            };
            let Some(wood) = self.grid.around(man.at).into_iter().find(is_kindling) else {
                continue;
            };
            if self.harm(wood) * (1 + i32::from(self.is_rich())) >= self.knob(Knob::Arson) {
                self.order(Command::Fire(wood));
            }
            glances -= 1;
            if glances == 0 {
                return;
            }
        }
    }

    /// The squares that a fire might take from rivals, less those from himself and his allies.
    #[inline(never)]
    fn harm(&self, wood: Square) -> i32 {
        let (view, rivals) = (self.view(), self.view().rivals(self.me));
        let mut harm = 0;
        for square in self.grid.within(wood, 3) {
            let tile = view.tile(square);
            let loss = match tile.terrain() {
                _ if tile.is_burning() => return 0,
                Terrain::Forest => 1,
                Terrain::Village | Terrain::Town => 3,
                _ => continue,
            };
            harm += tile.owner().map_or(0, |owner| if rivals.has(owner) { loss } else { -loss });
        }
        harm
    }

    /// With ducats to spare, clears the trees that could carry fire into the town, and that leave
    /// gaps in its wall.
    #[inline(never)]
    pub fn tend_woods(&mut self) {
        let town = self.seat(self.me);
        if self.villages(self.me) >= 8 {
            for square in self.grid.within(town, 3) {
                let tile = self.view().tile(square);
                if tile.terrain() == Terrain::Forest && self.affords(3 * TREES_COST, 0) {
                    self.order(Command::Trees(square));
                }
            }
        }
    }

    /// With ducats to spare, plants a thicket to slow a rival noble who hunts a titled one.
    #[inline(never)]
    pub fn plant_cover(&mut self) {
        let town = self.seat(self.me);
        if self.knob(Knob::Cover) > 0
            && self.affords(4 * PLANT_COST, 0)
            && let Some(noble) = self.nearest(town, 99, NOBLES - Means::KNIGHT)
            && self.distance(noble.at, town) > 4
            && self.nearest_foe(noble.at, 4).is_some_and(|foe| foe.kind.is_noble())
        {
            self.order(Command::Plant(noble.at));
        }
    }
}
