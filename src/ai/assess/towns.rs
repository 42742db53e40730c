//! The towns of the world: whose they are, and which is a lord's own.

use super::chart::{Chart, Spot, WALLED};
use crate::ai::memory::Memory;
use crate::rules::{Lord, MAX_LORDS, Square, Terrain, View};

/// A town's buildings lie this near its middle.
pub const TOWN_RADIUS: u8 = 2;

#[derive(Clone, Copy)]
pub struct Town {
    pub centre: Square,
    /// The buildings that he holds there, and that rivals do. A village counts 1, and others 2.
    pub mine: u8,
    pub theirs: u8,
    pub ramparts: u8,
}

pub struct Towns {
    all: [Town; 2 * MAX_LORDS],
    length: usize,
    /// The one in which he holds most.
    pub home: Option<Town>,
}

/// Remembers where a lord's chateau stands.
pub fn note_chateau(view: &View, lord: Lord, memory: &mut Memory) {
    let Some(chateau) = view.chateau(lord) else { return };
    let towns = &mut memory.dossiers[lord].towns;
    if view.grid().distance(towns[0], chateau) > TOWN_RADIUS {
        towns[1] = towns[0];
    }
    towns[0] = chateau;
}

impl Towns {
    pub const BLANK: Towns = Towns {
        all: [Town { centre: Square::new(0, 0), mine: 0, theirs: 0, ramparts: 0 }; _],
        length: 0,
        home: None,
    };

    /// Looks at every place where a chateau has stood.
    pub fn visit(&mut self, view: &View, chart: &Chart, me: Lord, memory: &Memory) {
        let mut last: Option<Square> = None;
        for age in 0..2 {
            for lord in view.seated() {
                let centre = memory.dossiers[lord].towns[age];
                // Most lords have had no chateau, or only one.
                if last.is_some_and(|last| last == centre) {
                    continue;
                }
                last = Some(centre);
                let is_known = |town: &Town| view.grid().distance(town.centre, centre) <= 1;
                if self.all().iter().any(is_known) {
                    continue;
                }
                let town = look_over(view, chart, me, centre);
                self.all[self.length] = town;
                self.length += 1;
                if town.mine > self.home.map_or(0, |home| home.mine) {
                    self.home = Some(town);
                }
            }
        }
    }

    pub fn all(&self) -> &[Town] {
        &self.all[..self.length]
    }

    pub fn at(&self, centre: Square) -> Option<&Town> {
        self.all().iter().find(|town| town.centre == centre)
    }
}

fn look_over(view: &View, chart: &Chart, me: Lord, centre: Square) -> Town {
    let mut town = Town { centre, mine: 0, theirs: 0, ramparts: 0 };
    let side: &[u8; 2 * TOWN_RADIUS as usize + 1] = &[0, 1, 2, 3, 4];
    for row in side {
        for column in side {
            let x = (centre.x + column).wrapping_sub(TOWN_RADIUS);
            let y = (centre.y + row).wrapping_sub(TOWN_RADIUS);
            let tile = view.tile_at(chart.index(Spot { x, y }));
            if !tile.terrain().is_urban() {
                continue;
            }
            let worth = if tile.terrain() == Terrain::Village { 1 } else { 2 };
            if tile.terrain() == Terrain::Rampart {
                town.ramparts += 1;
            } else if tile.is_held_by(me) {
                town.mine += worth;
            } else if tile.is_vacant() || chart.worth(tile) == WALLED {
                town.theirs += worth;
            }
        }
    }
    town
}
