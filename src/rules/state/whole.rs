//! The whole state of a game, and the changes that must keep two of its parts in step.

use super::army::{Army, Id, NOBODY, ids};
use super::estate::Estate;
use super::figures::{Figure, Figures};
use super::log::Log;
use super::map::Map;
use super::piece::{Flags, Piece};
use super::plot::Plot;
use crate::rules::tables::MAX_PIECES;
use crate::rules::terms::{
    Audience, Direction, Fact, Grid, Kind, Lord, Lords, MAX_LORDS, Phase, Record, Setup, Square,
    Variants,
};
use core::ops::Range;

/// The price index at which prices are those of the tables.
const PAR: u8 = 100;

/// About 15 KB. On DOS it is made in place and never copied.
#[cfg_attr(not(target_os = "none"), derive(Clone))]
pub struct State {
    pub setup: Setup,
    pub variants: Variants,
    /// Whether the humans pass the game round, and so are asked nothing but during their orders.
    pub is_by_mail: bool,
    /// Seeds the dice of the next phase that rolls any.
    pub next_seed: u32,
    pub turn: u16,
    pub phase: Phase,
    /// The lord whose part of the phase it is.
    pub acting: Option<Lord>,
    /// The lords who have had their part.
    pub done: Lords,
    pub living: Lords,
    pub winner: Option<Lord>,
    /// In percent.
    pub price_index: u8,
    /// How many alliances have been made.
    pub pacts: u16,
    pub estates: [Estate; MAX_LORDS],
    pub figures: Figures,
    pub log: Log,
    pub plot: Plot,
    pub army: Army,
    pub map: Map,
}

impl State {
    // Inlined, so that the state is made in place and no second one is on the stack.
    #[inline(always)]
    pub const fn blank() -> State {
        State {
            setup: Setup::DEFAULT,
            variants: Variants::NONE,
            is_by_mail: false,
            next_seed: 0,
            turn: 0,
            phase: Phase::Over,
            acting: None,
            done: Lords::NONE,
            living: Lords::NONE,
            winner: None,
            price_index: PAR,
            pacts: 0,
            estates: [Estate::NONE; MAX_LORDS],
            figures: Figures::blank(),
            log: Log::blank(),
            plot: Plot::blank(),
            army: Army::blank(),
            map: Map::blank(),
        }
    }

    /// Forgets the last game, a field at a time so that no second state is on the stack.
    /// The set-up and the map are left for the caller to write.
    pub fn wipe(&mut self) {
        self.variants = Variants::NONE;
        self.is_by_mail = false;
        self.turn = 0;
        self.acting = None;
        self.done = Lords::NONE;
        self.winner = None;
        self.price_index = PAR;
        self.pacts = 0;
        self.estates.fill(Estate::NONE);
        self.figures.clear();
        self.log.clear();
        self.plot.clear();
        self.army.clear();
    }

    pub fn grid(&self) -> Grid {
        self.map.grid()
    }

    /// Every lord of this game, in or out.
    pub fn seated(&self) -> Lords {
        Lords::first(self.setup.lords)
    }

    /// The lords that humans play, in or out.
    pub fn humans(&self) -> Lords {
        self.seated().those(|lord| self.setup.seats[lord].human)
    }

    /// The lords whom one may fight: all but himself and his allies.
    pub fn rivals(&self, lord: Lord) -> Lords {
        self.estates[lord].rivals(lord)
    }

    pub fn ducats(&self, lord: Lord) -> i32 {
        self.estates[lord].accounts.balance()
    }

    /// The phase in which a lord answers offers. By mail, they stand until his next orders.
    pub fn answering_phase(&self, lord: Lord) -> Phase {
        let is_late = self.is_by_mail && self.setup.seats[lord].human;
        if is_late { Phase::Seneschal } else { Phase::Answers }
    }

    /// Keeps a fact for the humans' reports.
    pub fn record(&mut self, fact: &Fact) {
        let is_human = |lord: Option<Lord>| lord.is_some_and(|lord| self.setup.seats[lord].human);
        let record = Record::of(fact);
        let reported = is_human(record.lord)
            || is_human(record.other)
            || fact.audience() == Audience::Realm && !self.humans().is_empty();
        if reported && self.log.has_room_for(fact, self.phase) {
            self.log.push(fact);
        }
    }
}

/// Some of the pieces around a square, clockwise from the north.
pub struct Neighbours {
    ids: [Id; 8],
    count: usize,
}

impl Neighbours {
    pub fn ids(&self) -> &[Id] {
        &self.ids[..self.count]
    }
}

/// The pieces on the map.
impl State {
    /// The ids that this game's pieces can have.
    pub fn ids(&self) -> Range<Id> {
        1..1 + self.setup.lords * MAX_PIECES as u8
    }

    pub fn id_at(&self, square: Square) -> Option<Id> {
        self.map.is_occupied(square).then(|| self.army.occupant(square))
    }

    pub fn piece_at(&self, square: Square) -> Option<&Piece> {
        self.id_at(square).map(|id| &self.army[id])
    }

    /// The pieces of other lords than one on the eight squares around a square.
    pub fn neighbours(&self, lord: Lord, centre: Square) -> Neighbours {
        self.others_among(lord, centre, self.map.occupied_around(centre))
    }

    /// The same for one of his who steps there in some direction. It spares looking that one up.
    #[inline(always)]
    pub fn neighbours_ahead(&self, lord: Lord, centre: Square, step: Direction) -> Neighbours {
        let behind = 1 << (step as u8 ^ 4);
        self.others_among(lord, centre, self.map.occupied_around(centre) & !behind)
    }

    fn others_among(&self, lord: Lord, centre: Square, mut occupied: u8) -> Neighbours {
        let mut found = Neighbours { ids: [NOBODY; 8], count: 0 };
        let mut way = 0;
        while occupied != 0 {
            if occupied & 1 != 0 {
                let id = self.army.occupant(self.grid().step(centre, Direction::from_eighths(way)));
                if self.army[id].lord != lord {
                    found.ids[found.count] = id;
                    found.count += 1;
                }
            }
            occupied >>= 1;
            way += 1;
        }
        found
    }

    /// Sets a piece on a free square.
    pub fn put(&mut self, id: Id, square: Square) {
        self.army.link(id, square);
        self.map.occupy(square);
    }

    /// Takes a piece off its square, which is lost if it burns.
    pub fn lift(&mut self, id: Id) {
        let square = self.army[id].square;
        self.army.unlink(id);
        if self.map.vacate(square).is_burning() {
            self.map.set_owner(square, None);
        }
    }

    /// Adds a piece on a free square, unless the lord has all that he may.
    pub fn enlist(&mut self, lord: Lord, kind: Kind, square: Square) -> Option<Id> {
        let id = ids(lord).find(|&id| !self.army[id].is(Flags::ALIVE))?;
        let seen_by = Lords::NONE.with(lord);
        self.army.add(id, &Piece { lord, kind, flags: Flags::ALIVE, seen_by, ..Piece::NONE });
        self.put(id, square);
        Some(id)
    }

    /// Brings a saved piece back to its empty place. Says whether its square was free.
    pub fn reinstate(&mut self, id: Id, piece: &Piece) -> bool {
        if piece.is_on_map() && self.map.is_occupied(piece.square) {
            return false;
        }
        self.army.add(id, piece);
        if piece.is_on_map() {
            self.put(id, piece.square);
        }
        true
    }

    /// Takes a piece out of the game, if there is one in that place.
    pub fn discharge(&mut self, id: Id) {
        if self.army[id].is_on_map() {
            self.lift(id);
        }
        if self.army[id].is(Flags::ALIVE) {
            self.army.remove(id);
        }
    }

    /// Sets a square alight. Its owner keeps it only while a piece of his stands there.
    pub fn ignite(&mut self, square: Square) {
        let tile = self.map.tile(square);
        let keeper = self.piece_at(square).map(|piece| piece.lord);
        let owner = if keeper == tile.owner() { keeper } else { None };
        self.map.set(square, tile.with_fire(true).with_owner(owner));
    }

    /// Whether the running totals, and the marks of who stands where, agree with a recount.
    #[cfg(not(target_os = "none"))]
    pub fn is_counted(&self) -> bool {
        let mut map = self.map.clone();
        map.recount();
        for id in self.ids().filter(|&id| self.army[id].is_on_map()) {
            map.occupy(self.army[id].square);
        }
        map == self.map && self.seated().all(|lord| self.army.is_counted(lord))
    }
}

/// The special figures, whose patches follow the land and whose effects follow the alliances.
impl State {
    pub fn add_figure(&mut self, figure: Figure) {
        self.figures.push(&self.map, figure);
        self.match_figures();
    }

    /// Keeps the figures for which `stays` holds, given their places in the list.
    pub fn retain_figures(&mut self, stays: &dyn Fn(usize, &Figure) -> bool) {
        self.figures.retain(stays);
        self.match_figures();
    }

    /// Works out the patches and who cancels whom, after the land has changed.
    pub fn chart_patches(&mut self) {
        self.figures.chart(&self.map, None);
        self.match_figures();
    }

    /// The same, when only the squares on or next to one have changed.
    pub fn chart_patches_near(&mut self, changed: Square) {
        if self.figures.chart(&self.map, Some(changed)) {
            self.match_figures();
        }
    }

    pub fn match_figures(&mut self) {
        self.figures.cancel(self.map.grid(), &self.estates);
    }
}
