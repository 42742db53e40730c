//! Setting a scene by hand, for scenarios and for tests.

use super::world::seat_lords;
use crate::rules::effects::context::Unobserved;
use crate::rules::effects::look::{look, publish_standings};
use crate::rules::effects::{pacts, story};
use crate::rules::seneschal::pieces::place_figure;
use crate::rules::state::{Accounts, Clause, Plot, State};
use crate::rules::terms::{Grid, Kind, Lord, Role, Setup, Square, Terrain, Variants};
use crate::rules::turn::begin_turn;

/// Free rein over a game, outside the rules.
pub struct Stage<'a>(&'a mut State);

impl<'a> Stage<'a> {
    /// A new game on bare, clear land with no piece.
    pub(in crate::rules) fn bare(state: &'a mut State, setup: &Setup) -> Stage<'a> {
        state.next_seed = seat_lords(state, setup).roll();
        state.map.rewrite(Grid::of_size(setup.size), &mut |bytes| bytes.fill(0));
        Stage(state)
    }

    pub(in crate::rules) fn of(state: &'a mut State) -> Stage<'a> {
        Stage(state)
    }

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
        self.0.next_seed = seed;
    }

    pub fn variants(&mut self, variants: Variants) {
        self.0.variants = variants;
    }

    pub fn fire(&mut self, square: Square) {
        self.0.ignite(square);
    }

    pub fn ally(&mut self, one: Lord, other: Lord) {
        pacts::ally(self.0, one, other);
    }

    pub fn figure(&mut self, lord: Lord, role: Role, square: Square) {
        place_figure(self.0, lord, role, square);
    }

    /// How many special figures a lord has yet to place.
    pub(crate) fn figures_left(&mut self, lord: Lord, count: u8) {
        self.0.estates[lord].figures = count;
    }

    pub(crate) fn plot(&mut self) -> &mut Plot {
        &mut self.0.plot
    }

    /// Carries out one of a plot's acts now.
    pub(crate) fn perform(&mut self, act: &Clause) {
        story::perform(self.0, act);
    }

    /// Begins the first turn, or lets the lords see a game under way as it now stands.
    pub fn open(self) {
        self.0.chart_patches();
        publish_standings(self.0);
        if self.0.turn == 0 {
            begin_turn(self.0, &mut Unobserved);
        } else {
            look(self.0);
        }
    }
}
