//! The kinds of piece and of special figure.

use super::grid::Square;
use super::lord::Lord;
use crate::rules::tables;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Duke,
    Baron,
    Knight,
    Yeoman,
    Archer,
    Tower,
    Wizard,
}

impl Kind {
    pub const ALL: [Kind; 7] = {
        use Kind::*;
        [Duke, Baron, Knight, Yeoman, Archer, Tower, Wizard]
    };

    pub const fn is_noble(self) -> bool {
        matches!(self, Kind::Duke | Kind::Baron | Kind::Knight)
    }

    /// Yeomen and archers, who take any land that they enter and can be knighted.
    pub const fn is_commoner(self) -> bool {
        matches!(self, Kind::Yeoman | Kind::Archer)
    }

    /// The cost before the ducat's worth is counted.
    pub const fn cost(self) -> u8 {
        tables::COST[self as usize]
    }

    pub const fn upkeep(self) -> u8 {
        tables::UPKEEP[self as usize]
    }

    pub const fn movement(self) -> u8 {
        tables::MOVEMENT[self as usize]
    }

    pub const fn sight(self) -> u8 {
        tables::SIGHT[self as usize]
    }

    /// The chance in percent of capturing a defender.
    pub const fn odds(self, defender: Kind) -> u8 {
        tables::BATTLE[self as usize][defender as usize]
    }
}

/// What anyone who sees a piece knows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    pub lord: Lord,
    pub kind: Kind,
    pub square: Square,
}

/// The two special figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Guide,
    Informer,
}

impl Role {
    pub(in crate::rules) const ALL: [Role; 2] = [Role::Guide, Role::Informer];
}
