//! What a piece has been told, and the steps that it will take.

use super::grid::Square;
use crate::base::direction::Direction;

/// One turn's steps, three bits each from the lowest up, with their count in the top byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Path(u32);

const STEP_BITS: u8 = 3;
const COUNT_SHIFT: u8 = 24;
const STEPS: u32 = (1 << COUNT_SHIFT) - 1;

impl Path {
    /// No piece can go farther in a turn.
    pub const LONGEST: u8 = 8;
    pub const STAY: Path = Path(0);

    pub fn straight(direction: Direction, squares: u8) -> Path {
        (0..squares.min(Path::LONGEST)).fold(Path::STAY, |path, _| path.then(direction))
    }

    /// The path of some steps, each in eighths of a turn from north, as many as it has room for.
    pub(crate) fn of_eighths(ways: &[u8]) -> Path {
        let ways = &ways[..ways.len().min(Path::LONGEST.into())];
        let mut steps = 0;
        for &way in ways.iter().rev() {
            steps = steps << STEP_BITS | u32::from(way & 7);
        }
        Path(steps | (ways.len() as u32) << COUNT_SHIFT)
    }

    /// The path with one more step, if it has room.
    pub const fn then(self, direction: Direction) -> Path {
        if self.len() >= Path::LONGEST {
            return self;
        }
        let step = (direction as u32) << (STEP_BITS * self.len());
        Path((self.0 | step) + (1 << COUNT_SHIFT))
    }

    pub const fn len(self) -> u8 {
        (self.0 >> COUNT_SHIFT) as u8
    }

    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    pub(crate) const fn to_bytes(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    pub(crate) const fn from_bytes(bytes: [u8; 4]) -> Path {
        Path(u32::from_le_bytes(bytes))
    }

    pub(in crate::rules) const fn is_valid(self) -> bool {
        self.len() <= Path::LONGEST && (self.0 & STEPS) >> (STEP_BITS * self.len()) == 0
    }
}

impl Iterator for Path {
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        let left = self.len().checked_sub(1)?;
        let direction = Direction::from_eighths(self.0 as u8);
        self.0 = (self.0 & STEPS) >> STEP_BITS | u32::from(left) << COUNT_SHIFT;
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
