//! All that a lord can ask for: a [`Command`], or something that the first release did not have.

use super::command::Command;
use super::grid::Square;
use super::lord::Lord;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decree {
    Command(Command),
    /// [`Command::Village`] on a square of the lord's own choosing.
    VillageAt(Square),
    /// Given during orders, and carried out when his turn to offer comes in the Chamberlain's
    /// phase. A later one replaces it, and `None` takes it back.
    Parley(Option<Parley>),
    /// What goes to an ally every turn, until it is changed or the alliance ends.
    /// It can be given in any part of the lord's.
    Trade(Lord, u16),
}

/// A lord's one move in diplomacy for a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parley {
    Offer(Lord),
    Break(Lord),
}

impl From<Command> for Decree {
    fn from(command: Command) -> Decree {
        Decree::Command(command)
    }
}

impl Decree {
    /// The command that is most like it, by which it can be put into words.
    pub fn command(self) -> Option<Command> {
        match self {
            Decree::Command(command) => Some(command),
            Decree::VillageAt(_) => Some(Command::Village),
            Decree::Parley(parley) => parley.map(Parley::command),
            Decree::Trade(ally, ducats) => Some(Command::Send(ally, ducats)),
        }
    }

    /// The square that it names first.
    pub fn square(self) -> Option<Square> {
        match self {
            Decree::Command(command) => command.square(),
            Decree::VillageAt(square) => Some(square),
            Decree::Parley(_) | Decree::Trade(..) => None,
        }
    }
}

impl Parley {
    pub fn command(self) -> Command {
        match self {
            Parley::Offer(other) => Command::Offer(other),
            Parley::Break(ally) => Command::Break(ally),
        }
    }
}
