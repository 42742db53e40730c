//! What a lord has besides land and pieces: money, ties and a place in the standings.

use super::tables::*;
use super::{Game, Kind, Lord, Lords, MAX_LORDS, Square, Terrain};

/// No sum of ducats passes this, so none overflows.
pub(super) const MAX_DUCATS: i32 = 9_999_999;

/// One turn's dealings. Only `opening` can be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accounts {
    pub opening: i32,
    pub produced: i32,
    pub received: i32,
    pub bought: i32,
    pub tolls: i32,
    pub sent: i32,
    pub upkeep: i32,
}

impl Accounts {
    pub(super) const fn opening(opening: i32) -> Accounts {
        Accounts { opening, produced: 0, received: 0, bought: 0, tolls: 0, sent: 0, upkeep: 0 }
    }

    /// The treasury after these dealings.
    #[inline(never)]
    pub const fn balance(&self) -> i32 {
        let spent = self.bought + self.tolls + self.sent + self.upkeep;
        self.opening + self.produced + self.received - spent
    }
}

/// What the Chamberlain would reckon if nothing changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub land: i32,
    pub settlements: i32,
    /// The extra production of a level or a difficulty.
    pub bonus: i32,
    pub pieces: i32,
    pub buildings: i32,
}

impl Budget {
    pub const fn income(&self) -> i32 {
        self.land + self.settlements + self.bonus
    }

    pub const fn upkeep(&self) -> i32 {
        self.pieces + self.buildings
    }

    pub const fn net(&self) -> i32 {
        self.income() - self.upkeep()
    }
}

/// A lord's line in the status report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub ducats: i32,
    pub points: i32,
    pub squares: u16,
    pub duke: bool,
    pub chateau: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Estate {
    pub start: Square,
    pub accounts: Accounts,
    pub last_accounts: Accounts,
    /// As last reported. Rivals see this, so that it betrays no order.
    pub standing: Standing,
    pub allies: Lords,
    /// Which of the game's alliances each was, so that the newest can lapse.
    pub pacts: [u16; MAX_LORDS],
    /// The lords who have offered him an alliance.
    pub suitors: Lords,
    /// The lords who have offered to yield to him.
    pub suppliants: Lords,
    pub sending: [u16; MAX_LORDS],
    /// What each ally sent him last turn, up to the cap.
    pub gifts: [u8; MAX_LORDS],
    /// The attacks on him by each lord in the last Marshall's phase.
    pub blows: [u8; MAX_LORDS],
    pub has_elevated: bool,
    /// Whether he has offered or broken an alliance this turn.
    pub has_parleyed: bool,
    /// Turns until he may offer to yield again.
    pub yield_pause: u8,
    /// Special figures not yet placed.
    pub figures: u8,
    pub betrayed: bool,
    /// Breaks ties in the order of placing informers.
    pub lot: u8,
}

impl Estate {
    pub const NONE: Estate = Estate {
        start: Square::new(0, 0),
        accounts: Accounts::opening(0),
        last_accounts: Accounts::opening(0),
        standing: Standing { ducats: 0, points: 0, squares: 0, duke: false, chateau: false },
        allies: Lords::NONE,
        pacts: [0; MAX_LORDS],
        suitors: Lords::NONE,
        suppliants: Lords::NONE,
        sending: [0; MAX_LORDS],
        gifts: [0; MAX_LORDS],
        blows: [0; MAX_LORDS],
        has_elevated: false,
        has_parleyed: false,
        yield_pause: 0,
        figures: 0,
        betrayed: false,
        lot: 0,
    };
}

impl Game {
    pub(super) fn ducats(&self, lord: Lord) -> i32 {
        self.estates[lord].accounts.balance()
    }

    /// A cost or an upkeep in today's ducats.
    #[inline(never)]
    pub(super) fn price(&self, base: u8) -> i32 {
        (i32::from(base) * i32::from(self.price_index) + 50) / 100
    }

    /// Extra production in percent.
    pub(super) fn bonus(&self, lord: Lord) -> u8 {
        let seat = &self.setup.seats[lord];
        if seat.human {
            LEVEL_BONUS[seat.level as usize]
        } else {
            DIFFICULTY_BONUS * self.setup.difficulty
        }
    }

    #[inline(never)]
    pub(super) fn budget(&self, lord: Lord) -> Budget {
        let held = |terrain: Terrain| i32::from(self.map.held(lord, terrain));
        let fields = held(Terrain::Clear)
            + held(Terrain::Forest)
            + held(Terrain::Stumps)
            + held(Terrain::Mountain) / MOUNTAINS_TO_A_FIELD;
        let heartland = fields.min(HEARTLAND);
        let rate = i32::from(YIELD[usize::from(self.setup.size - 1)]);
        let land = heartland + (fields - heartland) * rate / 100;
        let settlements = held(Terrain::Village) * i32::from(VILLAGE_YIELD)
            + held(Terrain::Town) * i32::from(TOWN_YIELD);
        let mut pieces = 0;
        for (&count, &upkeep) in self.army.muster(lord).iter().zip(&UPKEEP) {
            pieces += i32::from(count) * self.price(upkeep);
        }
        let buildings = held(Terrain::Chateau) * self.price(CHATEAU_UPKEEP)
            + held(Terrain::Rampart) * self.price(RAMPART_UPKEEP);
        let bonus = ((land + settlements) * i32::from(self.bonus(lord)) + 50) / 100;
        Budget { land, settlements, bonus, pieces, buildings }
    }

    #[inline(never)]
    pub(super) fn reckon(&self, lord: Lord) -> Standing {
        let held = |terrain: Terrain| i32::from(self.map.held(lord, terrain));
        let muster = self.army.muster(lord);
        let mut worth = (held(Terrain::Village) + 2 * held(Terrain::Town))
            * i32::from(VILLAGE_COST)
            + held(Terrain::Chateau) * i32::from(CHATEAU_COST)
            + held(Terrain::Rampart) * i32::from(RAMPART_COST);
        for (&count, &cost) in muster.iter().zip(&COST) {
            worth += i32::from(count) * i32::from(cost);
        }
        let (ducats, squares) = (self.ducats(lord), self.map.fief(lord));
        Standing {
            ducats,
            points: (i32::from(squares) + worth / 2 + ducats / DUCATS_TO_A_POINT).max(0),
            squares,
            duke: muster[Kind::Duke as usize] > 0,
            chateau: self.map.chateaux[lord].is_some(),
        }
    }

    #[inline(never)]
    pub(super) fn publish_standings(&mut self) {
        for lord in self.seated() {
            self.estates[lord].standing = self.reckon(lord);
        }
    }

    /// The squares that count as a fief of 100% on a turn.
    #[inline(never)]
    pub(super) fn winning_fief(&self, turn: u16) -> u16 {
        let percent = (VICTORY_SHARE * 10 / u32::from(self.setup.lords)).min(VICTORY_CEILING * 10);
        let first = self.map.grid.area() as u32 * percent / 1000;
        let turns = u32::from(turn.saturating_sub(VICTORY_SHRINKS_FROM - 1));
        let share = 1000u32.saturating_sub(turns * VICTORY_SHRINKS_BY).max(VICTORY_FLOOR);
        (first * share / 1000) as u16
    }
}
