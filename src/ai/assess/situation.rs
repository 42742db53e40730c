//! All that a lord has before him while he gives orders.

use super::books::{Books, percent};
use super::chart::{Chart, DEAREST, Spot, VACANT};
use super::foes::{Foe, Foes};
use super::race::{self, Menace, Race};
use super::regions::Regions;
use super::roster::{Man, Roster};
use super::towns::{self, TOWN_RADIUS, Towns};
use crate::ai::memory::Memory;
use crate::ai::style::{Abilities, Style, Weight};
use crate::rules::{Grid, Kind, Lord, MAX_LORDS, Square, Terrain, View};

/// A rival this near the middle of a town threatens it.
pub const OUTSKIRTS: u8 = 5;
/// A rival who could win within so many turns must be stopped now.
pub const LAST_TURNS: u8 = 3;

pub struct Situation {
    pub me: Lord,
    pub grid: Grid,
    pub style: Style,
    /// How many living lords are not his allies.
    pub rivals: u8,
    /// The other lord who could win soonest, if any is near.
    pub menace: Option<Menace>,
    /// The nearest rival to his town who could raise a tower against it.
    pub threat: Option<Foe>,
    /// Whether he has a town worth keeping, and rivals have been about it.
    pub is_exposed: bool,
    pub race: Race,
    pub books: Books,
    pub roster: Roster,
    pub towns: Towns,
    pub foes: Foes,
    pub regions: Regions,
    pub chart: Chart,
}

impl Situation {
    /// It is large, so it is made blank where it will stay, and then filled in.
    #[inline(always)]
    pub fn blank(me: Lord, grid: Grid, style: &Style) -> Situation {
        Situation {
            me,
            grid,
            style: *style,
            rivals: 0,
            menace: None,
            threat: None,
            is_exposed: false,
            race: Race::BLANK,
            books: Books::BLANK,
            roster: Roster::BLANK,
            towns: Towns::BLANK,
            foes: Foes::BLANK,
            regions: Regions::BLANK,
            chart: Chart::BLANK,
        }
    }

    pub fn assess(&mut self, view: &View, memory: &mut Memory) {
        let me = self.me;
        self.style.face(view.living().len() - 1);
        race::note_growth(view, memory);
        self.rivals = view.rivals(me).len();
        self.race = Race::of(view, me, memory);
        self.books.ask_prices(view);
        self.books.reckon(view, me);
        self.menace = self.race.menace(view, me, &self.books, self.weight(Weight::Sprint));
        self.roster.call(view);
        let land = self.price_land(view, memory);
        self.chart.draw(view, me, &land, self.weight(Weight::Toil));
        self.foes.watch(view, me, &mut self.chart, memory);
        if view.setup().urban() {
            for lord in view.living() {
                towns::note_chateau(view, lord, memory);
            }
            self.towns.visit(view, &self.chart, me, memory);
        }
        if let Some(home) = self.towns.home {
            let can_besiege = |kind| !matches!(kind, Kind::Archer | Kind::Wizard);
            self.threat = self.foes.nearest(self.grid, home.centre, OUTSKIRTS, can_besiege);
        }
        self.price_foes(view);
        self.regions.survey(view, me, &self.chart, self.foes.all(), &self.style);
        if let Some(home) = self.towns.home.filter(|home| home.mine >= self.weight(Weight::Warden))
        {
            self.is_exposed = self.regions.has_rivals_near(home.centre);
        }
    }

    #[inline(always)]
    pub fn weight(&self, weight: Weight) -> u8 {
        self.style.weight(weight)
    }

    pub fn may(&self, abilities: Abilities) -> bool {
        self.style.means.contains(abilities)
    }

    #[inline(always)]
    pub fn distance(&self, from: Square, to: Square) -> u8 {
        self.grid.distance(from, to)
    }

    /// Whether a lord will win within a few turns, unless he is stopped.
    pub fn is_about_to_win(&self, lord: Lord) -> bool {
        self.menace.is_some_and(|menace| menace.lord == lord && menace.turns <= LAST_TURNS)
    }

    /// Whether a noble's capture would put off a victory that is being prepared.
    pub fn is_indispensable(&self, man: Man) -> bool {
        man.is_titled() && self.roster.steps_to_duke() <= 1
    }

    /// What a square of each rival's is worth: his loss matters less, the more others there are.
    fn price_land(&self, view: &View, memory: &Memory) -> [i8; MAX_LORDS] {
        let others = (view.living().len() - 1).max(1);
        let mut land = [0; MAX_LORDS];
        for lord in view.rivals(self.me) {
            let mut worth = i16::from(VACANT) + i16::from(self.weight(Weight::Plunder) / others);
            worth += i16::from(memory.dossiers[lord].grudge / 32);
            if self.is_about_to_win(lord) {
                worth += i16::from(self.weight(Weight::Envy));
            }
            land[lord] = worth.min(DEAREST.into()) as i8;
        }
        land
    }

    /// Adds to each rival piece's price what it threatens.
    fn price_foes(&mut self, view: &View) {
        /// What is added for a piece near a town of his, for a noble there, who can raise towers
        /// and plant a wood to burn, and for one that can try the wall.
        const PROWLER: i16 = 10;
        const CAPTAIN: i16 = 90;
        const BESIEGER: i16 = 80;
        for nth in 0..self.foes.all().len() {
            let mut foe = self.foes.all()[nth];
            let tile = view.tile(foe.at);
            if self.chart.worth(tile) < 0 {
                // Nobody can get at it.
                continue;
            }
            foe.is_sheltered = tile.terrain() == Terrain::Forest;
            let price = self.books.price(foe.kind);
            let worth = price.cost + price.upkeep;
            let mut prize = worth;
            if foe.kind.is_noble() {
                prize = percent(worth, self.weight(Weight::Regicide));
                if self.is_about_to_win(foe.lord) {
                    prize += percent(worth, self.weight(Weight::Spite));
                }
            }
            for town in self.towns.all().iter().filter(|town| town.mine > 0) {
                let distance = self.distance(foe.at, town.centre);
                if distance > OUTSKIRTS {
                    continue;
                }
                prize += if foe.kind.is_noble() { CAPTAIN } else { PROWLER };
                let is_close = distance <= TOWN_RADIUS + 1;
                let may_build =
                    foe.kind == Kind::Yeoman && is_close && self.is_at_wall(view, foe.at);
                if foe.kind == Kind::Tower || may_build {
                    // A tower takes a turn to build, and most of its assaults fail.
                    prize += BESIEGER;
                    foe.stays = foe.stays.max(70);
                }
            }
            foe.prize = prize.min(255) as u8;
            self.foes.all_mut()[nth] = foe;
        }
    }

    /// Whether a square touches one of his buildings.
    pub fn is_at_wall(&self, view: &View, square: Square) -> bool {
        (0..8).any(|way| {
            let tile = view.tile_at(self.chart.index(Spot::of(square).step(way)));
            tile.terrain().is_urban() && tile.is_held_by(self.me)
        })
    }
}
