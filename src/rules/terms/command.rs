//! What humans and computer lords can ask for.

use super::grid::Square;
use super::kind::{Kind, Role, Seen};
use super::lord::Lord;
use super::order::Path;
use super::phase::Phase;
use super::setup::Rule;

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

impl Command {
    /// The square that it names first.
    pub fn square(self) -> Option<Square> {
        use Command::*;
        match self {
            Move(at, _) | GoTo(at, _) | Claim(at) | Guard(at) | Cancel(at) => Some(at),
            Ambush(at) | Flank(at, _) | Place(_, at) => Some(at),
            Add(at, _) | Elevate(at) | Siege(at) | Dismiss(at) => Some(at),
            Chateau(at) | Ramparts(at) | Raze(at) | Fire(at) | Plant(at) | Trees(at) => Some(at),
            Village | Yield | Offer(_) | Break(_) | Accept(_) | AcceptYield(_) | Send(..) => None,
        }
    }

    /// The phase in which it can be given.
    pub(in crate::rules) fn phase(self) -> Phase {
        use Command::*;
        match self {
            Place(Role::Informer, _) => Phase::Informers,
            Offer(_) | Break(_) => Phase::Offers,
            Accept(_) | AcceptYield(_) => Phase::Answers,
            Send(..) => Phase::Trade,
            Move(..) | GoTo(..) | Claim(_) | Guard(_) | Ambush(_) | Flank(..) | Cancel(_) => {
                Phase::Seneschal
            }
            Add(..) | Elevate(_) | Siege(_) | Dismiss(_) | Place(Role::Guide, _) | Yield => {
                Phase::Seneschal
            }
            Chateau(_) | Village | Ramparts(_) | Raze(_) | Fire(_) | Plant(_) | Trees(_) => {
                Phase::Seneschal
            }
        }
    }

    /// The part of the rules that it needs, if a game can be without that part.
    pub(in crate::rules) fn rule(self) -> Option<Rule> {
        use Command::*;
        match self {
            Add(_, Kind::Tower) | Chateau(_) | Ramparts(_) | Siege(_) | Village => {
                Some(Rule::Urban)
            }
            Add(_, Kind::Wizard) => Some(Rule::Wizards),
            Offer(_) | Break(_) | Accept(_) | Send(..) => Some(Rule::Alliances),
            Ambush(_) | Flank(..) | Place(..) => Some(Rule::Figures),
            Move(..) | GoTo(..) | Claim(_) | Guard(_) | Cancel(_) => None,
            Add(..) | Elevate(_) | Dismiss(_) | Yield | AcceptYield(_) => None,
            Raze(_) | Fire(_) | Plant(_) | Trees(_) => None,
        }
    }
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
