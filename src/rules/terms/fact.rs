//! What happens in a game, and who may learn of it.

use super::grid::Square;
use super::kind::{Kind, Seen};
use super::lord::Lord;
use super::refusal::Obstacles;
use super::terrain::Terrain;

/// A piece in an event that took place on another square than its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Party {
    pub lord: Lord,
    pub kind: Kind,
}

/// One event of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    Captured {
        attacker: Party,
        defender: Seen,
    },
    Repelled {
        attacker: Party,
        defender: Seen,
    },
    Shot {
        archer: Party,
        target: Seen,
    },
    /// An arrow stopped a piece.
    Pinned {
        archer: Party,
        target: Seen,
    },
    /// The piece is named as the commoner that it was.
    Knighted {
        piece: Seen,
    },
    /// The militia kept a tower out.
    WallHeld {
        tower: Party,
        owner: Lord,
        square: Square,
        terrain: Terrain,
    },
    TowerLost {
        tower: Party,
        owner: Lord,
        square: Square,
    },
    AmbushSprung {
        attacker: Party,
        defender: Seen,
    },
    /// A piece failed a morale test.
    Shaken {
        piece: Seen,
    },
    /// A piece passed a morale test.
    Steady {
        piece: Seen,
    },
    FlankerArrived {
        piece: Seen,
    },

    /// A piece walked through fire.
    Toll {
        piece: Seen,
        ducats: u16,
    },
    /// A wizard went his own way.
    Wilful {
        piece: Seen,
    },
    AmbushFailed {
        piece: Seen,
    },
    FlankFailed {
        piece: Seen,
    },
    /// An informer spared a piece its morale test.
    Forewarned {
        piece: Seen,
    },
    /// A piece broke off its standing order for a rival.
    Alerted {
        piece: Seen,
    },
    /// A piece's standing order has no way on, or nothing left to do.
    Finished {
        piece: Seen,
    },
    /// A piece could not go on, for another piece, a rival's walls or an ally's border.
    Blocked {
        piece: Seen,
        by: Obstacles,
    },
    /// A piece did not catch the rival that it was sent against. It `follows` if he is in sight.
    Missed {
        piece: Seen,
        quarry: Party,
        follows: bool,
    },
    /// So many squares came over to a lord by homage.
    HomageWon {
        lord: Lord,
        squares: u16,
    },
    /// So many squares went over from a lord to others by homage.
    HomageLost {
        lord: Lord,
        squares: u16,
    },
    /// An offer given during orders could not be made: one of the two was too `poor`, or else had
    /// no room for an ally. The other lord is not told.
    OfferFailed {
        by: Lord,
        to: Lord,
        poor: Option<Lord>,
    },
    /// A lord could pay only `ducats` of his standing trade with an ally, who is not told.
    TradeShort {
        from: Lord,
        to: Lord,
        ducats: u8,
    },
    Offered {
        by: Lord,
        to: Lord,
    },
    Refused {
        by: Lord,
        suitor: Lord,
    },
    /// `ducats` is what the goods were worth on arriving.
    Traded {
        from: Lord,
        to: Lord,
        ducats: u16,
    },
    InDebt {
        lord: Lord,
        ducats: u16,
    },
    /// A lord would not let another yield.
    NoQuarter {
        by: Lord,
        suppliant: Lord,
    },

    /// Every piece has had the chance of a step.
    Round,
    /// There is one for each lord whose pieces were held, or one with no `victim`.
    /// The wizard's square is left out for those who do not see it.
    Spell {
        caster: Lord,
        square: Option<Square>,
        victim: Option<Lord>,
        slowed: u8,
        stopped: u8,
    },
    /// A building changed hands. An abandoned one is `from` nobody.
    Stormed {
        by: Lord,
        from: Option<Lord>,
        square: Square,
        terrain: Terrain,
    },
    /// Fire took so many of a lord's squares, `square` among them.
    Scorched {
        lord: Lord,
        square: Square,
        squares: u16,
    },
    /// A village or a town caught fire.
    Ablaze {
        lord: Lord,
        square: Square,
        terrain: Terrain,
    },

    Allied {
        by: Lord,
        suitor: Lord,
    },
    Broke {
        by: Lord,
        with: Lord,
    },
    /// An alliance ended because few lords remain.
    Lapsed {
        lord: Lord,
        ally: Lord,
    },
    /// Prices rose to this index.
    Devalued {
        index: u8,
    },
    /// Prices fell to this index.
    Revalued {
        index: u8,
    },
    Yielded {
        lord: Lord,
        to: Lord,
    },
    Fallen {
        lord: Lord,
    },
    GuideFled {
        lord: Lord,
        square: Square,
    },
    InformerFaithful {
        lord: Lord,
        square: Square,
    },
    InformerWrong {
        lord: Lord,
        square: Square,
    },
    InformerTraitor {
        lord: Lord,
        square: Square,
    },
    /// An informer lost the roll against a rival's.
    InformerOutdone {
        lord: Lord,
        square: Square,
        by: Lord,
    },
}

/// Who may learn of a fact. The lords whom it names always do, and have it in their reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Nobody else.
    Parties,
    /// Anyone who sees the square as it happens.
    Onlookers,
    /// Everyone, as it happens.
    Watchers,
    /// Everyone, and it is in every report.
    Realm,
}

impl Fact {
    pub(crate) const fn audience(&self) -> Audience {
        use Fact::*;
        match self {
            Toll { .. } | Wilful { .. } | Alerted { .. } | Finished { .. } => Audience::Parties,
            AmbushFailed { .. } | FlankFailed { .. } | Forewarned { .. } => Audience::Parties,
            Offered { .. } | Refused { .. } | NoQuarter { .. } => Audience::Parties,
            Traded { .. } | InDebt { .. } => Audience::Parties,
            Blocked { .. } | Missed { .. } => Audience::Parties,
            HomageWon { .. } | HomageLost { .. } => Audience::Parties,
            OfferFailed { .. } | TradeShort { .. } => Audience::Parties,

            Captured { .. } | Repelled { .. } | Knighted { .. } => Audience::Onlookers,
            Shot { .. } | Pinned { .. } | WallHeld { .. } | TowerLost { .. } => Audience::Onlookers,
            AmbushSprung { .. } | FlankerArrived { .. } => Audience::Onlookers,
            Shaken { .. } | Steady { .. } => Audience::Onlookers,

            Round | Spell { .. } | Stormed { .. } => Audience::Watchers,
            Scorched { .. } | Ablaze { .. } => Audience::Watchers,

            Allied { .. } | Broke { .. } | Lapsed { .. } => Audience::Realm,
            Devalued { .. } | Revalued { .. } | Yielded { .. } | Fallen { .. } => Audience::Realm,
            GuideFled { .. } | InformerFaithful { .. } | InformerWrong { .. } => Audience::Realm,
            InformerTraitor { .. } | InformerOutdone { .. } => Audience::Realm,
        }
    }
}
