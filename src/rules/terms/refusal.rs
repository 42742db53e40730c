//! Why a command may be refused.

use super::kind::Kind;
use super::lord::Lord;
use super::setup::Rule;

/// Why a command was refused. It depends on nothing that the lord cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotInPlay(Rule),
    WrongPhase,
    OffMap,
    InDebt,
    /// The price.
    TooDear(u16),
    NotOwnPiece,
    Shaken,
    Recruit,
    NotForSale,
    ArmyFull,
    Occupied,
    NoNobleNear,
    NoPieceNear,
    BadGroundToAdd,
    NotOpenGround,
    NotForest,
    NothingToBurn,
    Burning,
    NothingToPlant,
    AllysLand,
    RivalsLand,
    NotOwnFief,
    HasChateau,
    NoChateau,
    ChateauTooNear,
    NoRoomForVillage,
    TooManySettlements,
    NoSettlementNear,
    CannotRise,
    ElevatedAlready,
    /// The supporters needed, and their kind.
    Unsupported(u8, Kind),
    NotYeomanOrTower,
    LastPiece,
    NothingToRaze,
    NothingToClaim,
    NoWay,
    WizardsDoNotAttack,
    TooFar,
    Walled,
    NoFiguresLeft,
    NearRivalStart,
    GuideNeedsCountry,
    NobodyToYieldTo,
    YieldedLately,
    NoSuchLord,
    ParleyedAlready,
    AlliedAlready,
    NotAllied,
    NoOffer,
    TooPoorToAlly(Lord),
    TooManyAllies(Lord),
}

/// Refuses unless a condition holds.
pub fn need(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

bitflags::bitflags! {
    /// What stands in the way, for telling a player the true cause.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Obstacles: u8 {
        const PIECES = 1;
        const FOREST = 2;
        const MOUNTAINS = 4;
        const BUILDINGS = 8;
        const FIRE = 16;
        /// Land that is another lord's.
        const BORDER = 32;
    }
}
