//! What humans and computer lords can ask for, and why they may be refused.

use super::{Game, Kind, Lord, Path, Role, Seen, Square, View, Viewer};

/// A command names its piece by the square that it stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Square, Path),
    GoTo(Square, Square),
    Claim(Square),
    Guard(Square),
    Ambush(Square),
    Flank(Square, Square),
    /// Takes a piece's orders away.
    Cancel(Square),

    Add(Square, Kind),
    Chateau(Square),
    Elevate(Square),
    Fire(Square),
    Plant(Square),
    Ramparts(Square),
    Siege(Square),
    Trees(Square),
    Village,
    Dismiss(Square),
    /// Gives up a rampart or the chateau.
    Raze(Square),
    Place(Role, Square),
    /// Offers to yield to the strongest other lord.
    Yield,

    /// In `Phase::Offers`.
    Offer(Lord),
    Break(Lord),
    /// In `Phase::Answers`. An offer that is not accepted is refused.
    Accept(Lord),
    AcceptYield(Lord),
    /// In `Phase::Trade`: all that goes to this ally this turn.
    Send(Lord, u16),
}

/// A part of the rules that a game can be without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Urban,
    Alliances,
    Wizards,
    Figures,
}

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

/// What a command that passes its check would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    pub cost: i32,
    /// Where: the site of a village, or the noble who plants.
    pub square: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done(Deed),
    /// An unseen piece holds the square. Nothing was bought, and now the lord sees it.
    Revealed(Seen),
}

/// The acting lord's hold on a game: he can look and command, and no more.
pub struct Court<'a> {
    game: &'a mut Game,
    lord: Lord,
}

impl Game {
    pub fn court(&mut self) -> Option<Court<'_>> {
        Some(Court { lord: self.acting?, game: self })
    }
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
}
