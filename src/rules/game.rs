//! A game as the rest of the program holds it.

use super::effects::context::{Observer, Unobserved};
use super::query::view::{View, Viewer};
use super::scenario::{Stage, make_world};
use super::seneschal::orders::Planning;
use super::state::State;
use super::terms::{
    Command, Decree, Lord, Lords, Outcome, Path, Phase, Refusal, Seat, Setup, Variants,
};
use super::{archive, execute, turn};
use crate::base::archive::Archive;

/// About 15 KB. On DOS it is made in place and never copied.
#[cfg_attr(not(target_os = "none"), derive(Clone))]
pub struct Game(State);

/// Beginning a game.
impl Game {
    /// Room for a game: [`Game::begin`] or [`Game::load`] fills it.
    // Not inlined, so that the parts that are made aside leave the stack at once.
    #[inline(never)]
    pub const fn blank() -> Game {
        Game(State::blank())
    }

    /// Starts a game on a new world. The same set-up gives the same world.
    pub fn begin(&mut self, setup: &Setup) {
        self.begin_with(setup, Variants::NONE, &mut |_| {});
    }

    /// The same with optional rules. `progress` is told, often, the percentage that is made.
    pub fn begin_with(&mut self, setup: &Setup, variants: Variants, progress: &mut dyn FnMut(u8)) {
        make_world(&mut self.0, setup, progress);
        self.0.variants = variants;
    }

    /// Starts a game on bare, clear land with no piece. Set the scene, then [`Stage::open`] it.
    pub fn stage(&mut self, setup: &Setup) -> Stage<'_> {
        Stage::bare(&mut self.0, setup)
    }

    /// Changes a game that is under way.
    pub fn restage(&mut self) -> Stage<'_> {
        Stage::of(&mut self.0)
    }
}

/// Playing it.
impl Game {
    pub fn view(&self, viewer: Viewer) -> View<'_> {
        View::new(&self.0, viewer)
    }

    pub fn court(&mut self) -> Option<Court<'_>> {
        Some(Court { lord: self.0.acting?, game: self })
    }

    /// Gives a command for the acting lord. A refusal changes nothing.
    pub fn command(&mut self, command: Command) -> Result<Outcome, Refusal> {
        self.decree(command.into())
    }

    /// The same for any decree.
    pub fn decree(&mut self, decree: Decree) -> Result<Outcome, Refusal> {
        execute::decree(&mut self.0, decree, Planning::Search(&mut Unobserved))
    }

    /// Gives a decree again to the game as it was then, and spares any search: `path` is the one
    /// that it left to the piece on its square.
    pub(crate) fn repeat(&mut self, decree: Decree, path: Path) -> Result<Outcome, Refusal> {
        execute::decree(&mut self.0, decree, Planning::Recall(path))
    }

    /// Ends the acting lord's part, or carries out a phase in which nobody acts.
    pub fn advance_observed(&mut self, observer: &mut dyn Observer) {
        turn::advance(&mut self.0, observer);
    }

    /// By mail, a human answers offers during his next orders, and not in the Chamberlain's phase.
    pub(crate) fn set_by_mail(&mut self, is_by_mail: bool) {
        self.0.is_by_mail = is_by_mail;
    }

    /// Changes who plays a lord. The computer does not carry on a human's standing trade.
    pub fn reseat(&mut self, lord: Lord, seat: Seat) {
        if !seat.human {
            self.0.estates[lord].standing_trade.fill(0);
        }
        self.0.setup.seats[lord] = seat;
    }
}

/// Where it stands.
impl Game {
    pub fn setup(&self) -> &Setup {
        &self.0.setup
    }

    pub fn turn(&self) -> u16 {
        self.0.turn
    }

    pub fn phase(&self) -> Phase {
        self.0.phase
    }

    /// The lord who may give commands now.
    pub fn acting(&self) -> Option<Lord> {
        self.0.acting
    }

    pub fn winner(&self) -> Option<Lord> {
        self.0.winner
    }

    /// Every lord of this game, in or out.
    pub fn seated(&self) -> Lords {
        self.0.seated()
    }

    pub fn living(&self) -> Lords {
        self.0.living
    }

    /// The lords that humans play, in or out.
    pub fn humans(&self) -> Lords {
        self.0.humans()
    }
}

/// Keeping it.
impl Game {
    /// Writes the game out. It changes nothing, though the shared walk needs it mutable.
    pub fn save(&mut self, archive: &mut dyn Archive) {
        archive::save(&mut self.0, archive);
    }

    /// Reads a game in place of this one. If `archive` is told to reject it, it must not be played.
    pub fn load(&mut self, archive: &mut dyn Archive) {
        archive::load(&mut self.0, archive);
    }

    pub fn hash(&mut self) -> u32 {
        archive::hash(&mut self.0)
    }

    /// Checks all that must hold between phases, running totals against a recount too.
    #[cfg(not(target_os = "none"))]
    pub fn audit(&self) -> Result<(), archive::audit::Flaw> {
        archive::audit::audit(&self.0)
    }
}

/// The acting lord's hold on a game: he can look and command, and no more.
pub struct Court<'a> {
    game: &'a mut Game,
    lord: Lord,
}

impl Court<'_> {
    pub fn lord(&self) -> Lord {
        self.lord
    }

    pub fn view(&self) -> View<'_> {
        self.game.view(Viewer::Lord(self.lord))
    }

    pub fn command(&mut self, command: Command) -> Result<Outcome, Refusal> {
        self.game.command(command)
    }

    pub fn decree(&mut self, decree: Decree) -> Result<Outcome, Refusal> {
        self.game.decree(decree)
    }
}
