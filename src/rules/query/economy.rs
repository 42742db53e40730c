//! What things cost and produce, and how the lords stand.

use crate::rules::state::{Act, Standing, State, Verb};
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

fn realm(state: &State) -> Realm {
    REALMS[usize::from(state.setup.size - 1)]
}

/// What so many squares of fertile land produce, for a lord with so many villages and towns.
pub fn land_yield(state: &State, fields: u16, settlements: u16) -> i32 {
    let realm = realm(state);
    let heartland = fields.min(realm.heartland.into());
    let area = state.grid().area() as u16;
    let shares = realm.share_yield * u16::from(state.setup.lords);
    let bare = shares.max(area / MOST_SQUARES_TO_A_DUCAT);
    // Divided in two steps, so that the product fits 16 bits.
    let markets = bare / 10 * (MARKET * settlements.min(MAX_SETTLEMENTS)) / 10;
    let beyond = u32::from(fields - heartland) * u32::from(bare + markets) / u32::from(area);
    i32::from(heartland) + beyond as i32
}

/// A lord's budget without its upkeep. Anyone can work it out from the map.
fn production(state: &State, lord: Lord) -> Budget {
    let held = |terrain| state.map.held(lord, terrain);
    let fields = held(Terrain::Clear)
        + held(Terrain::Forest)
        + held(Terrain::Stumps)
        + held(Terrain::Mountain) / MOUNTAINS_TO_A_FIELD as u16;
    let villages = held(Terrain::Village);
    let towns = held(Terrain::Town);
    let land = land_yield(state, fields, villages + towns);
    let settlements =
        i32::from(villages) * i32::from(VILLAGE_YIELD) + i32::from(towns) * i32::from(TOWN_YIELD);
    let bonus = ((land + settlements) * i32::from(bonus(state, lord)) + 50) / 100;
    Budget { land, settlements, bonus, pieces: 0, buildings: 0 }
}

pub fn budget(state: &State, lord: Lord) -> Budget {
    let held = |terrain| i32::from(state.map.held(lord, terrain));
    let mut pieces = 0;
    for &kind in &Kind::ALL {
        pieces += i32::from(state.army.count(lord, kind)) * price(state, kind.upkeep());
    }
    let buildings = held(Terrain::Chateau) * price(state, CHATEAU_UPKEEP)
        + held(Terrain::Rampart) * price(state, RAMPART_UPKEEP);
    Budget { pieces, buildings, ..production(state, lord) }
}

/// A lord's line in the status report, as it would be written now.
pub fn standing(state: &State, lord: Lord) -> Standing {
    let held = |terrain| i32::from(state.map.held(lord, terrain));
    let mut worth = (held(Terrain::Village) + 2 * held(Terrain::Town)) * i32::from(VILLAGE_COST)
        + held(Terrain::Chateau) * i32::from(CHATEAU_COST)
        + held(Terrain::Rampart) * i32::from(RAMPART_COST);
    for &kind in &Kind::ALL {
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
    let realm = realm(state);
    let share = if state.variants.homage() { realm.homage_share } else { realm.victory_share };
    let even_share = u32::from(share * 10 / u16::from(state.setup.lords));
    let thousandths = even_share.min(VICTORY_CEILING * 10);
    let at_first = state.grid().area() as u32 * thousandths / 1000;
    let turns = u32::from(turn.saturating_sub(VICTORY_SHRINKS_FROM - 1));
    let left =
        1000u32.saturating_sub(turns * u32::from(realm.victory_shrinks_by)).max(VICTORY_FLOOR);
    (at_first * left / 1000) as u16
}

/// The price index that the realm's production calls for.
pub fn price_outlook(state: &State) -> u8 {
    let mut total = 0;
    for lord in state.living {
        total += production(state, lord).income();
    }
    let at_par = i32::from(realm(state).par_production) * i32::from(state.living.len().max(1));
    (total * 100 / at_par).clamp(PAR_PRICES.into(), PRICE_RANGE.1.into()) as u8
}

/// The price index that this turn would end with. It moves only when the outlook is a whole rise
/// away, so that it does not waver.
pub fn next_price_index(state: &State) -> u8 {
    let index = state.price_index;
    // A scenario that sets prices has the mint to itself.
    if state.plot.clauses().iter().any(|clause| clause.verb == Verb::Do(Act::Prices)) {
        return index;
    }
    let outlook = price_outlook(state);
    if outlook.saturating_sub(index) >= PRICE_RISE {
        index + PRICE_RISE
    } else if index.saturating_sub(outlook) >= PRICE_RISE {
        index - PRICE_FALL
    } else {
        index
    }
}
