//! The whole state of a game.

use super::army::Army;
use super::estate::Estate;
use super::event::Log;
use super::figures::Figures;
use super::map::Map;
use super::{Grid, Lord, Lords, MAX_LORDS, MAX_SQUARES, Phase, Piece, Seat, Setup};

/// About 14 KB. On DOS it is made in place and never copied.
#[cfg_attr(not(target_os = "none"), derive(Clone))]
pub struct Game {
    pub(super) setup: Setup,
    /// Seeds the dice of the next phase that rolls any.
    pub(super) luck: u32,
    pub(super) turn: u16,
    pub(super) phase: Phase,
    /// The lord whose part of the phase it is.
    pub(super) acting: Option<Lord>,
    /// The lords who have had their part.
    pub(super) done: Lords,
    pub(super) living: Lords,
    pub(super) winner: Option<Lord>,
    /// In percent.
    pub(super) price_index: u8,
    /// How many alliances have been made.
    pub(super) pacts: u16,
    pub(super) estates: [Estate; MAX_LORDS],
    pub(super) figures: Figures,
    pub(super) log: Log,
    pub(super) army: Army,
    pub(super) map: Map,
}

impl Game {
    /// Room for a game: [`Game::begin`] or [`Game::load`] fills it.
    #[inline(always)]
    pub const fn blank() -> Game {
        Game {
            setup: Setup::DEFAULT,
            luck: 0,
            turn: 0,
            phase: Phase::Over,
            acting: None,
            done: Lords::NONE,
            living: Lords::NONE,
            winner: None,
            price_index: 100,
            pacts: 0,
            estates: [Estate::NONE; MAX_LORDS],
            figures: Figures::new(),
            log: Log::new(),
            army: Army { pieces: [Piece::NONE; 256], heads: [0; 256] },
            map: Map {
                grid: Grid::of_size(1),
                totals: [0; 64],
                fires: 0,
                chateaux: [None; MAX_LORDS],
                bytes: [0; MAX_SQUARES],
            },
        }
    }

    /// Forgets everything but the set-up, a field at a time so that no second game is on the stack.
    pub(super) fn wipe(&mut self) {
        (self.turn, self.pacts, self.price_index) = (0, 0, 100);
        (self.winner, self.acting, self.done) = (None, None, Lords::NONE);
        self.estates.fill(Estate::NONE);
        self.figures.clear();
        self.log.clear();
        self.army.pieces.fill(Piece::NONE);
        self.army.heads.fill(0);
        self.map.bytes.fill(0);
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn turn(&self) -> u16 {
        self.turn
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The lord who may give commands now.
    pub fn acting(&self) -> Option<Lord> {
        self.acting
    }

    pub fn winner(&self) -> Option<Lord> {
        self.winner
    }

    /// Every lord of this game, in or out.
    pub fn seated(&self) -> Lords {
        Lords::first(self.setup.lords)
    }

    pub fn living(&self) -> Lords {
        self.living
    }

    /// The lords that humans play, in or out.
    #[inline(never)]
    pub fn humans(&self) -> Lords {
        self.seated().those(|lord| self.setup.seats[lord].human)
    }

    /// Changes who plays a lord.
    pub fn reseat(&mut self, lord: Lord, seat: Seat) {
        self.setup.seats[lord] = seat;
    }

    /// The lords whom one may fight: all but himself and his allies.
    #[inline]
    pub(super) fn rivals(&self, lord: Lord) -> Lords {
        Lords(0x3F).without(lord).except(self.estates[lord].allies)
    }
}
