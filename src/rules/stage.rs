//! Setting a scene by hand, for the tutorial and for tests.

use super::{Accounts, Game, Kind, Lord, Role, Setup, Square, Terrain};

/// Free rein over a game, outside the rules.
pub struct Stage<'a>(&'a mut Game);

impl Game {
    /// Starts a game on bare, clear land with no piece. Set the scene, then [`Stage::open`] it.
    pub fn stage(&mut self, setup: &Setup) -> Stage<'_> {
        self.luck = self.prepare(setup).roll();
        self.map.recount();
        Stage(self)
    }

    /// Changes a game that is under way.
    pub fn restage(&mut self) -> Stage<'_> {
        Stage(self)
    }
}

impl Stage<'_> {
    pub fn land(&mut self, square: Square, terrain: Terrain, owner: Option<Lord>) {
        let tile = self.0.map.tile(square).with_terrain(terrain).with_owner(owner);
        self.0.map.set(square, tile);
    }

    /// Puts a piece on a square, in place of any that is there.
    pub fn piece(&mut self, lord: Lord, kind: Kind, square: Square) {
        self.vacate(square);
        self.0.enlist(lord, kind, square);
    }

    pub fn vacate(&mut self, square: Square) {
        if let Some(id) = self.0.id_at(square) {
            self.0.discharge(id);
        }
    }

    pub fn start(&mut self, lord: Lord, square: Square) {
        self.0.estates[lord].start = square;
    }

    pub fn ducats(&mut self, lord: Lord, ducats: i32) {
        self.0.estates[lord].accounts = Accounts::opening(ducats);
    }

    /// Seeds the dice of the next phase.
    pub fn luck(&mut self, seed: u32) {
        self.0.luck = seed;
    }

    pub fn fire(&mut self, square: Square) {
        self.0.ignite(square);
    }

    pub fn ally(&mut self, one: Lord, other: Lord) {
        self.0.bind(one, other, true);
    }

    pub fn figure(&mut self, lord: Lord, role: Role, square: Square) {
        self.0.place_figure(lord, role, square);
    }

    /// Begins the first turn, or lets the lords see a game under way as it now stands.
    pub fn open(self) {
        self.0.chart_patches();
        self.0.publish_standings();
        if self.0.turn == 0 { self.0.begin_turn() } else { self.0.look() }
    }
}
