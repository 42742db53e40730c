//! What things cost and produce, and how the lords stand.

use crate::rules::state::{Standing, State};
use crate::rules::tables::*;
use crate::rules::terms::{Kind, Lord, Terrain};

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

/// A cost or an upkeep in today's ducats.
pub fn price(state: &State, base: u8) -> i32 {
    // Two bytes multiplied fit 16 bits, with room to round.
    i32::from((u16::from(base) * u16::from(state.price_index) + 50) / 100)
}

/// Extra production in percent.
pub fn bonus(state: &State, lord: Lord) -> u8 {
    let seat = &state.setup.seats[lord];
    if seat.human {
        LEVEL_BONUS[seat.level as usize]
    } else {
        DIFFICULTY_BONUS * state.setup.difficulty
    }
}

/// What a lord's open country, forest and mountains produce.
fn land_yield(state: &State, lord: Lord) -> i32 {
    let held = |terrain| i32::from(state.map.held(lord, terrain));
    let fields = held(Terrain::Clear)
        + held(Terrain::Forest)
        + held(Terrain::Stumps)
        + held(Terrain::Mountain) / MOUNTAINS_TO_A_FIELD;
    let heartland = fields.min(HEARTLAND);
    let rate = i32::from(YIELD[usize::from(state.setup.size - 1)]);
    heartland + (fields - heartland) * rate / 100
}

pub fn budget(state: &State, lord: Lord) -> Budget {
    let held = |terrain| i32::from(state.map.held(lord, terrain));
    let land = land_yield(state, lord);
    let settlements = held(Terrain::Village) * i32::from(VILLAGE_YIELD)
        + held(Terrain::Town) * i32::from(TOWN_YIELD);
    let mut pieces = 0;
    for kind in Kind::ALL {
        pieces += i32::from(state.army.count(lord, kind)) * price(state, kind.upkeep());
    }
    let buildings = held(Terrain::Chateau) * price(state, CHATEAU_UPKEEP)
        + held(Terrain::Rampart) * price(state, RAMPART_UPKEEP);
    let bonus = ((land + settlements) * i32::from(bonus(state, lord)) + 50) / 100;
    Budget { land, settlements, bonus, pieces, buildings }
}

/// A lord's line in the status report, as it would be written now.
pub fn standing(state: &State, lord: Lord) -> Standing {
    let held = |terrain| i32::from(state.map.held(lord, terrain));
    let mut worth = (held(Terrain::Village) + 2 * held(Terrain::Town)) * i32::from(VILLAGE_COST)
        + held(Terrain::Chateau) * i32::from(CHATEAU_COST)
        + held(Terrain::Rampart) * i32::from(RAMPART_COST);
    for kind in Kind::ALL {
        worth += i32::from(state.army.count(lord, kind)) * i32::from(kind.cost());
    }
    let ducats = state.ducats(lord);
    let squares = state.map.fief(lord);
    Standing {
        ducats,
        points: (i32::from(squares) + worth / 2 + ducats / DUCATS_TO_A_POINT).max(0),
        squares,
        duke: state.army.count(lord, Kind::Duke) > 0,
        chateau: state.map.chateau(lord).is_some(),
    }
}

/// The squares that count as a fief of 100% on a turn.
pub fn winning_fief(state: &State, turn: u16) -> u16 {
    let even_share = VICTORY_SHARE * 10 / u32::from(state.setup.lords);
    let thousandths = even_share.min(VICTORY_CEILING * 10);
    let at_first = state.grid().area() as u32 * thousandths / 1000;
    let turns = u32::from(turn.saturating_sub(VICTORY_SHRINKS_FROM - 1));
    let left = 1000u32.saturating_sub(turns * VICTORY_SHRINKS_BY).max(VICTORY_FLOOR);
    (at_first * left / 1000) as u16
}

/// The price index that this turn would end with. It takes more than half of the lords to move
/// it, so that no one hoard can.
pub fn next_price_index(state: &State) -> u8 {
    let index = i32::from(state.price_index);
    let mut rich = 0;
    let mut poor = 0;
    for lord in state.living {
        // What he spent this turn is still in the realm, so a build-up counts.
        let money = state.ducats(lord) + state.estates[lord].accounts.bought;
        rich += u8::from(money > TOO_MUCH_MONEY * index / 100);
        poor += u8::from(money < TOO_LITTLE_MONEY * index / 100);
    }
    if rich * 2 > state.living.len() {
        state.price_index.saturating_add(PRICE_RISE).min(PRICE_RANGE.1)
    } else if poor * 2 > state.living.len() {
        (state.price_index - PRICE_FALL).max(PRICE_RANGE.0)
    } else {
        state.price_index
    }
}
