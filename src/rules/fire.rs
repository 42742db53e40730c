//! Fire, which travels through forest until it burns out.

use super::event::Herald;
use super::tables::{FANNED_FIRE_SPREADS, FIRE_IGNITES_TOWN, FIRE_SPREADS};
use super::{Event, Game, MAX_LORDS, MAX_SQUARES, Square, Terrain, What};

impl Game {
    /// Sets a square alight. Its owner keeps it only while a piece of his stands there.
    #[inline(never)]
    pub(super) fn ignite(&mut self, square: Square) {
        let tile = self.map.tile(square);
        let keeper = self.id_at(square).map(|id| self.army[id].lord);
        let owner = tile.owner().filter(|_| keeper == tile.owner());
        self.map.set(square, tile.with_fire(true).with_owner(owner));
    }

    /// Moves every fire on, and leaves stumps where it was.
    pub(super) fn burn(&mut self, herald: &mut Herald, fanned: &[Square]) {
        if self.map.fires == 0 {
            return;
        }
        // A bit a square, so that what catches now waits for the next turn.
        let mut fresh = [0u8; MAX_SQUARES / 8];
        let mut losses = [(0, Square::default()); MAX_LORDS];
        let mut index = 0;
        while let Some(square) = self.map.next_burning(&mut index) {
            if fresh[(index - 1) / 8] >> ((index - 1) % 8) & 1 != 0 {
                continue;
            }
            let spreads = if fanned.contains(&square) { FANNED_FIRE_SPREADS } else { FIRE_SPREADS };
            for at in self.map.grid.around(square) {
                let tile = self.map.tile(at);
                let chance = match tile.terrain() {
                    _ if tile.is_burning() => continue,
                    Terrain::Forest => spreads,
                    Terrain::Village | Terrain::Town => FIRE_IGNITES_TOWN,
                    _ => continue,
                };
                if !herald.dice.chance(chance) {
                    continue;
                }
                self.ignite(at);
                let bit = self.map.grid.index(at);
                fresh[bit / 8] |= 1 << (bit % 8);
                let Some(owner) = tile.owner() else { continue };
                if tile.terrain().is_settlement() {
                    let event = Event::of(What::Ablaze, owner, None).at(at);
                    self.tell(herald, event.worth(tile.terrain() as u16));
                } else if self.map.tile(at).is_vacant() {
                    losses[owner] = (losses[owner].0 + 1, at);
                }
            }
            self.map
                .set(square, self.map.tile(square).with_fire(false).with_terrain(Terrain::Stumps));
        }
        self.chart_patches();
        for lord in self.living {
            if let (squares @ 1.., at) = losses[lord] {
                self.tell(herald, Event::of(What::Scorched, lord, None).at(at).worth(squares));
            }
        }
    }
}
