//! A piece, with its orders and its condition.

use crate::rules::terms::{Kind, Lord, Lords, Order, Party, Path, Seen, Square};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Flags: u8 {
        const ALIVE = 1;
        /// Bought this turn, or made into a siege tower.
        const RECRUIT = 2;
        /// Lies in ambush.
        const HIDDEN = 4;
        /// Failed a morale test, and loses its next move.
        const SHAKEN = 8;
        /// Off the map, flanking.
        const AWAY = 16;
        /// Left the map this turn.
        const JUST_LEFT = 32;
    }
}

/// One of a lord's own pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub lord: Lord,
    pub kind: Kind,
    pub square: Square,
    pub order: Order,
    /// The steps that it will try in the coming Marshall's phase.
    pub path: Path,
    pub(in crate::rules) flags: Flags,
    /// Fixed when the turn begins, as is `sight`.
    pub(in crate::rules) seen_by: Lords,
    pub(in crate::rules) sight: u8,
    /// Rivals in its sight when it last took stock. One more wakes it.
    pub(in crate::rules) rivals_near: u8,
    /// The next piece whose square has the same hash.
    pub(super) next: u8,
}

impl Piece {
    pub(in crate::rules) const NONE: Piece = Piece {
        lord: Lord::First,
        kind: Kind::Duke,
        square: Square::new(0, 0),
        order: Order::Idle,
        path: Path::STAY,
        flags: Flags::empty(),
        seen_by: Lords::NONE,
        sight: 0,
        rivals_near: 0,
        next: 0,
    };

    /// Whether it has any of these flags.
    pub(in crate::rules) const fn is(&self, flags: Flags) -> bool {
        self.flags.intersects(flags)
    }

    pub(in crate::rules) const fn is_on_map(&self) -> bool {
        self.is(Flags::ALIVE) && !self.is(Flags::AWAY)
    }

    pub const fn is_recruit(&self) -> bool {
        self.is(Flags::RECRUIT)
    }

    pub const fn is_in_ambush(&self) -> bool {
        self.is(Flags::HIDDEN)
    }

    pub const fn is_shaken(&self) -> bool {
        self.is(Flags::SHAKEN)
    }

    /// A siege tower that was begun this turn, and cannot move until the next.
    pub const fn is_being_built(&self) -> bool {
        matches!(self.kind, Kind::Tower) && self.is_recruit()
    }

    pub const fn is_away(&self) -> bool {
        self.is(Flags::AWAY)
    }

    /// Whether it waits for orders and could obey them.
    pub const fn is_idle(&self) -> bool {
        matches!(self.order, Order::Idle) && !self.is_shaken() && !self.is_being_built()
    }

    /// How far it sees this turn. A recruit sees nothing yet.
    pub const fn sight(&self) -> u8 {
        self.sight
    }

    pub const fn seen(&self) -> Seen {
        Seen { lord: self.lord, kind: self.kind, square: self.square }
    }

    pub(in crate::rules) const fn party(&self) -> Party {
        Party { lord: self.lord, kind: self.kind }
    }

    /// The same piece in another lord's service.
    pub(in crate::rules) const fn serving(&self, lord: Lord) -> Piece {
        Piece { lord, ..*self }
    }
}
