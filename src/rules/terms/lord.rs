//! The six seats at the table, and sets of them.

use core::ops::{Index, IndexMut};

pub const MAX_LORDS: usize = 6;

/// An enum, so that indexing by it needs no bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lord {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
}

impl Lord {
    pub const ALL: [Lord; MAX_LORDS] =
        [Lord::First, Lord::Second, Lord::Third, Lord::Fourth, Lord::Fifth, Lord::Sixth];

    pub const fn at(index: u8) -> Option<Lord> {
        match index {
            0 => Some(Lord::First),
            1 => Some(Lord::Second),
            2 => Some(Lord::Third),
            3 => Some(Lord::Fourth),
            4 => Some(Lord::Fifth),
            5 => Some(Lord::Sixth),
            _ => None,
        }
    }
}

impl<T> Index<Lord> for [T; MAX_LORDS] {
    type Output = T;

    fn index(&self, lord: Lord) -> &T {
        &self[lord as usize]
    }
}

impl<T> IndexMut<Lord> for [T; MAX_LORDS] {
    fn index_mut(&mut self, lord: Lord) -> &mut T {
        &mut self[lord as usize]
    }
}

/// A set of lords. It iterates in the order of their seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lords(pub(in crate::rules) u8);

impl Lords {
    pub const NONE: Lords = Lords(0);
    pub(in crate::rules) const ALL: Lords = Lords((1 << MAX_LORDS) - 1);

    /// The first `count` seats.
    pub const fn first(count: u8) -> Lords {
        Lords((1 << (count & 7)) - 1).and(Lords::ALL)
    }

    pub const fn has(self, lord: Lord) -> bool {
        self.0 >> lord as u8 & 1 != 0
    }

    pub const fn with(self, lord: Lord) -> Lords {
        Lords(self.0 | 1 << lord as u8)
    }

    pub const fn without(self, lord: Lord) -> Lords {
        Lords(self.0 & !(1 << lord as u8))
    }

    pub const fn and(self, others: Lords) -> Lords {
        Lords(self.0 & others.0)
    }

    pub(in crate::rules) const fn or(self, others: Lords) -> Lords {
        Lords(self.0 | others.0)
    }

    pub const fn except(self, others: Lords) -> Lords {
        Lords(self.0 & !others.0)
    }

    /// Those for whom `test` holds.
    pub fn those(self, test: impl Fn(Lord) -> bool) -> Lords {
        self.filter(|&lord| test(lord)).fold(Lords::NONE, Lords::with)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }
}

impl Iterator for Lords {
    type Item = Lord;

    fn next(&mut self) -> Option<Lord> {
        if self.is_empty() {
            return None;
        }
        let mut seat = 0;
        let mut bit = 1;
        while self.0 & bit == 0 {
            seat += 1;
            bit <<= 1;
        }
        self.0 ^= bit;
        Lord::at(seat)
    }
}
