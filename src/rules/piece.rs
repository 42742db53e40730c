//! A piece, its orders and its path.

use super::{Direction, Lord, Lords, Square, tables};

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

/// One turn's steps, three bits each from the lowest up, with their count in the top byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Path(pub(super) u32);

impl Path {
    /// No piece can go farther in a turn.
    pub const LONGEST: u8 = 8;
    pub const STAY: Path = Path(0);

    pub fn straight(direction: Direction, squares: u8) -> Path {
        (0..squares.min(Path::LONGEST)).fold(Path::STAY, |path, _| path.then(direction))
    }

    /// The path with one more step, if it has room.
    #[inline(never)]
    pub const fn then(self, direction: Direction) -> Path {
        if self.len() >= Path::LONGEST {
            return self;
        }
        Path((self.0 | (direction as u32) << (3 * self.len())) + (1 << 24))
    }

    pub const fn len(self) -> u8 {
        (self.0 >> 24) as u8
    }

    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    pub(super) const fn is_sound(self) -> bool {
        self.len() <= Path::LONGEST && (self.0 & 0xFF_FFFF) >> (3 * self.len()) == 0
    }
}

impl Iterator for Path {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let left = self.len().checked_sub(1)?;
        let direction = Direction::from_eighths(self.0 as u8);
        self.0 = (self.0 & 0xFF_FFFF) >> 3 | u32::from(left) << 24;
        Some(direction)
    }
}

/// What a piece has been told. All but `Move` last from turn to turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Idle,
    /// Follows its path.
    Move,
    GoTo(Square),
    /// Claims land by itself.
    Claim,
    Guard,
    Ambush,
    Flank(Square),
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct State: u8 {
        const ALIVE = 1;
        /// Bought this turn.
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
    pub(super) state: State,
    /// Fixed when the turn begins, as is `sight`.
    pub(super) seen_by: Lords,
    pub(super) sight: u8,
    /// Rivals in its sight when it last took stock. One more wakes it.
    pub(super) rivals_near: u8,
    /// The next piece whose square has the same hash.
    pub(super) next: u8,
}

impl Piece {
    pub(super) const NONE: Piece = Piece {
        lord: Lord::First,
        kind: Kind::Duke,
        square: Square::new(0, 0),
        order: Order::Idle,
        path: Path::STAY,
        state: State::empty(),
        seen_by: Lords::NONE,
        sight: 0,
        rivals_near: 0,
        next: 0,
    };

    #[inline(always)]
    pub(super) const fn is(&self, state: State) -> bool {
        self.state.intersects(state)
    }

    #[inline(always)]
    pub(super) const fn is_on_map(&self) -> bool {
        self.is(State::ALIVE) && !self.is(State::AWAY)
    }

    pub const fn is_recruit(&self) -> bool {
        self.is(State::RECRUIT)
    }

    pub const fn is_in_ambush(&self) -> bool {
        self.is(State::HIDDEN)
    }

    pub const fn is_shaken(&self) -> bool {
        self.is(State::SHAKEN)
    }

    pub const fn is_away(&self) -> bool {
        self.is(State::AWAY)
    }

    /// Whether it waits for orders and could obey them.
    pub const fn is_idle(&self) -> bool {
        matches!(self.order, Order::Idle) && !self.is(State::SHAKEN)
    }

    /// How far it sees this turn. A recruit sees nothing yet.
    pub const fn sight(&self) -> u8 {
        self.sight
    }

    pub const fn seen(&self) -> Seen {
        Seen { lord: self.lord, kind: self.kind, square: self.square }
    }
}

/// What anyone who sees a piece knows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    pub lord: Lord,
    pub kind: Kind,
    pub square: Square,
}
