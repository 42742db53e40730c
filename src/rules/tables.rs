//! Every number of the rules. `[T]` marks one of ours, tuned by self-play; the rest are 1985's.

// Pieces, in the order of `Kind`: duke, baron, knight, yeoman, archer, siege tower, wizard.

/// Dukes and barons are not bought; their figure is their worth in points.
pub const COST: [u8; 7] = [100, 60, 30, 10, 16, 20, 50];
/// `[T]` for dukes and barons.
pub const UPKEEP: [u8; 7] = [25, 20, 15, 5, 8, 10, 25];
/// `[T]` At most `Path::LONGEST`.
pub const MOVEMENT: [u8; 7] = [6, 6, 8, 4, 6, 2, 6];
/// `[T]` for archers, towers and wizards.
pub const SIGHT: [u8; 7] = [6, 6, 6, 2, 3, 2, 6];
/// `[T]`
pub const MOUNTAIN_SIGHT: u8 = 3;
/// `[T]`
pub const MAX_PIECES: usize = 40;
/// Knights to a baron, and barons to a duke.
pub const SUPPORTERS: u8 = 2;

/// The chance of capture in percent, by attacker and defender.
pub const BATTLE: [[u8; 7]; 7] = [
    [90, 90, 70, 95, 95, 20, 40],
    [70, 80, 60, 90, 95, 20, 35],
    [55, 65, 80, 95, 95, 25, 40],
    [25, 30, 30, 90, 90, 50, 25],
    [15, 15, 40, 60, 60, 30, 15],
    [90, 90, 90, 50, 80, 50, 80],
    [80, 80, 90, 90, 90, 20, 50],
];
pub const ARROW_CAPTURES: u8 = 15;
/// `[T]`
pub const ARROW_CAPTURES_NOBLE: u8 = 8;
pub const ARROW_STOPS: u8 = 15;
/// `[T]` The most that zones of control add to a step.
pub const MAX_HINDRANCE: u8 = 2;

// Ground, in the order of `Terrain`: clear, forest, mountain, stumps, village, town, chateau, rampart.

/// `[T]`
pub const ENTRY: [u8; 8] = [1, 2, 3, 1, 1, 1, 1, 1];
/// `[T]` A tower's chance in percent against the militia.
pub const BREACH: [u8; 8] = [0, 0, 0, 0, 35, 30, 25, 40];

/// The price of a command that costs nothing.
pub(super) const FREE: u8 = 0;
pub const CHATEAU_COST: u8 = 90;
pub const CHATEAU_UPKEEP: u8 = 50;
/// `[T]`
pub const CHATEAU_SPACING: u8 = 8;
pub const VILLAGE_COST: u8 = 50;
pub const VILLAGE_YIELD: u8 = 10;
pub const TOWN_YIELD: u8 = 20;
pub const VILLAGES_TO_A_TOWN: u16 = 5;
/// `[T]`
pub const MAX_SETTLEMENTS: u16 = 6;
/// `[T]`
pub const RAMPART_COST: u8 = 4;
/// `[T]`
pub const RAMPART_UPKEEP: u8 = 1;
pub const FIRE_COST: u8 = 10;
pub const PLANT_COST: u8 = 40;
pub const TREES_COST: u8 = 10;

/// `[T]` With homage, a square goes over to the lord who holds so many of the eight around it.
pub const HOMAGE_NEIGHBOURS: u8 = 5;

/// `[T]` Fire's chances in percent, for each square beside it.
pub const FIRE_SPREADS: u8 = 65;
pub const FANNED_FIRE_SPREADS: u8 = 90;
pub const FIRE_IGNITES_TOWN: u8 = 28;
/// `[T]`
pub const FIRE_TOLL: u8 = 5;

/// `[T]`
pub const WIZARD_OBEYS: u8 = 50;
pub const SPELL_RANGE: u8 = 10;
/// `[T]` A spell takes hold with this chance, less `SPELL_FADES` for each square of distance.
pub const SPELL_HOLDS: u8 = 95;
pub const SPELL_FADES: u8 = 3;
/// `[T]` It stops the piece if a ten-sided die beats the distance by more than this, or else slows it.
pub const SPELL_STOP_MARGIN: u8 = 4;

/// `[T]` The first fief reaches this far from the baron.
pub const START_RADIUS: u8 = 2;
/// `[T]`
pub const START_DUCATS: i32 = 300;
/// `[T]` Forest and mountain in percent of the map, by `Mix`.
pub const MIXES: [(u8, u8); 4] = [(8, 4), (20, 8), (20, 28), (48, 7)];

/// `[T]` The numbers that differ with the size of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Realm {
    /// So many squares yield a whole ducat. They keep a beaten lord in the game, which a small
    /// world needs; on a large one, many of them would keep every lord level.
    pub heartland: u8,
    /// What further squares yield, in ducats for each even share of the world.
    pub share_yield: u16,
    /// Prices rise in step with the mean lord's production, once it passes this.
    pub par_production: u16,
    /// The winning fief starts at this percentage of an even share,
    pub victory_share: u16,
    /// or at this one with homage, under which a fief grows faster and keeps what it takes,
    pub homage_share: u16,
    /// and in time loses so many thousandths of that each turn.
    pub victory_shrinks_by: u8,
}

/// By world size.
#[rustfmt::skip]
pub const REALMS: [Realm; 5] = [
    Realm { heartland: 75, share_yield: 110, par_production: 200, victory_share: 230, homage_share: 340, victory_shrinks_by: 11 },
    Realm { heartland: 35, share_yield: 200, par_production: 220, victory_share: 200, homage_share: 275, victory_shrinks_by: 11 },
    Realm { heartland: 25, share_yield: 250, par_production: 225, victory_share: 175, homage_share: 245, victory_shrinks_by: 11 },
    Realm { heartland: 25, share_yield: 265, par_production: 225, victory_share: 175, homage_share: 230, victory_shrinks_by: 11 },
    Realm { heartland: 25, share_yield: 280, par_production: 225, victory_share: 175, homage_share: 225, victory_shrinks_by: 11 },
];
/// `[T]` The heartland of the smallest world.
pub const HEARTLAND: i32 = REALMS[0].heartland as i32;
/// `[T]` The percent that each village or town, up to `MAX_SETTLEMENTS`, adds to the yield of the
/// land beyond the heartland.
pub const MARKET: u16 = 15;
/// `[T]` Beyond the heartland it never takes more squares than this to yield a ducat, or a few
/// lords on a large world could not pay for the pieces that claim it.
pub const MOST_SQUARES_TO_A_DUCAT: u16 = 10;
/// `[T]` Mountains to yield as one other square.
pub const MOUNTAINS_TO_A_FIELD: i32 = 4;
/// Extra production in percent, by `Level`.
pub const LEVEL_BONUS: [u8; 3] = [20, 10, 0];
/// The computer's extra production in percent, for each step of difficulty.
pub const DIFFICULTY_BONUS: u8 = 8;

/// A lord needs more than this to ally.
pub const ALLIANCE_PURSE: i32 = 1;
/// What a lord can usefully send in a turn, to all his allies together.
pub const TRADE_CAP: u16 = 40;
/// What a ducat sent is worth to the ally, in hundredths.
pub const TRADE_RETURN: (u32, u32) = (150, 300);
/// `[T]` Turns before a refused offer to yield may be made again.
pub const YIELD_PAUSE: u8 = 5;

/// `[T]` The price index, in percent. Only a save of format 1 can be below `PAR_PRICES`.
pub const PRICE_RANGE: (u8, u8) = (75, 250);
pub const PAR_PRICES: u8 = 100;
/// `[T]` Its steps up and down.
pub const PRICE_RISE: u8 = 10;
pub const PRICE_FALL: u8 = 5;

/// `[T]` The winning fief is at most this percentage of the map.
pub const VICTORY_CEILING: u32 = 85;
/// From this turn on it shrinks,
pub const VICTORY_SHRINKS_FROM: u16 = 10;
/// down to so many thousandths.
pub const VICTORY_FLOOR: u32 = 333;
/// `[T]` Ducats to a point. A square is one point; a piece or a building counts half its cost.
pub const DUCATS_TO_A_POINT: i32 = 10;

// The special figures. Their die has ten sides, and its 0 is written 10 here.

pub const FIGURES: [u8; 5] = [1, 2, 3, 4, 4];
pub const PATCH_RADIUS: u8 = 5;
pub const GUIDE_STAYS: u8 = 5;
pub const THREATENED_GUIDE_STAYS: u8 = 2;
pub const INFORMER_STAYS: u8 = 5;
/// `[T]`
pub const INFORMER_SIGHT: u8 = 6;
pub const DEPLOYMENT_RADIUS: u8 = 6;
/// No ambush is laid, and no flanker sent, this near a rival.
pub const BAN_RADIUS: u8 = 4;
pub const TRAITOR_PENALTY: u8 = 2;
/// `[T]` What an ambush adds to the chance of capture, in percent, and the most that it can make it.
pub const SURPRISE: u8 = 40;
pub const BEST_ODDS: u8 = 95;
/// `[T]`
pub const FLANK_RANGE: u8 = 20;
/// `[T]`
pub const FLANKER_ARRIVES: u8 = 8;
/// `[T]`
pub const NOBLE_MORALE: u8 = 7;
pub const COMMON_MORALE: u8 = 5;

// No rule reads these. They remain for programs that name them.

#[doc(hidden)]
pub const YIELD: [u8; 5] = [22, 9, 5, 4, 3];
#[doc(hidden)]
pub const TOO_MUCH_MONEY: i32 = 450;
#[doc(hidden)]
pub const TOO_LITTLE_MONEY: i32 = 15;
#[doc(hidden)]
pub const VICTORY_SHARE: u32 = REALMS[0].victory_share as u32;
#[doc(hidden)]
pub const VICTORY_SHRINKS_BY: u32 = REALMS[0].victory_shrinks_by as u32;
