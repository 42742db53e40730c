//! The ground, and all that is public about a square.

use super::lord::Lord;
use crate::rules::tables;
use bits::{FIRE, OCCUPIED, OWNER, OWNER_SHIFT, TERRAIN};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Clear,
    Forest,
    Mountain,
    Stumps,
    Village,
    Town,
    Chateau,
    Rampart,
}

impl Terrain {
    pub const ALL: [Terrain; 8] = {
        use Terrain::*;
        [Clear, Forest, Mountain, Stumps, Village, Town, Chateau, Rampart]
    };

    /// Whether it has walls that only a siege tower can breach.
    pub const fn is_urban(self) -> bool {
        self as u8 >= Terrain::Village as u8
    }

    pub const fn is_open(self) -> bool {
        matches!(self, Terrain::Clear | Terrain::Stumps)
    }

    pub const fn is_settlement(self) -> bool {
        matches!(self, Terrain::Village | Terrain::Town)
    }

    /// The movement that entering takes.
    pub const fn entry(self) -> u8 {
        tables::ENTRY[self as usize]
    }
}

/// The bits of a tile's code.
pub mod bits {
    pub const TERRAIN: u8 = 0x07;
    /// 0 for nobody, else the lord's seat counted from 1.
    pub const OWNER: u8 = 0x38;
    pub const OWNER_SHIFT: u8 = 3;
    pub const FIRE: u8 = 0x40;
    /// A piece stands here. This bit alone is secret, and never leaves the map in a `Tile`.
    pub const OCCUPIED: u8 = 0x80;
}

const fn owner_bits(lord: Lord) -> u8 {
    (lord as u8 + 1) << OWNER_SHIFT
}

/// All that is public about a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    /// How many values [`Tile::code`] has.
    pub const CODES: usize = 128;

    pub const fn from_code(code: u8) -> Tile {
        Tile(code & !OCCUPIED)
    }

    /// Unclaimed land, for a legend.
    pub const fn sample(terrain: Terrain, burning: bool) -> Tile {
        Tile(0).with_terrain(terrain).with_fire(burning)
    }

    /// A number for looking a tile up in a table.
    pub const fn code(self) -> usize {
        (self.0 & !OCCUPIED) as usize
    }

    pub const fn terrain(self) -> Terrain {
        match self.0 & TERRAIN {
            0 => Terrain::Clear,
            1 => Terrain::Forest,
            2 => Terrain::Mountain,
            3 => Terrain::Stumps,
            4 => Terrain::Village,
            5 => Terrain::Town,
            6 => Terrain::Chateau,
            _ => Terrain::Rampart,
        }
    }

    pub const fn owner(self) -> Option<Lord> {
        Lord::at(((self.0 & OWNER) >> OWNER_SHIFT).wrapping_sub(1))
    }

    /// 0 for nobody, else the owner's seat counted from 1: a number for a table's row.
    pub(crate) const fn holder(self) -> usize {
        ((self.0 & OWNER) >> OWNER_SHIFT) as usize
    }

    pub const fn is_held_by(self, lord: Lord) -> bool {
        self.0 & OWNER == owner_bits(lord)
    }

    /// Whether it has the same owner as another, or like the other has none.
    pub(in crate::rules) const fn is_of_one_fief(self, other: Tile) -> bool {
        (self.0 ^ other.0) & OWNER == 0
    }

    pub const fn is_vacant(self) -> bool {
        self.0 & OWNER == 0
    }

    pub const fn is_burning(self) -> bool {
        self.0 & FIRE != 0
    }

    pub(in crate::rules) const fn with_terrain(self, terrain: Terrain) -> Tile {
        Tile(self.0 & !TERRAIN | terrain as u8)
    }

    pub(in crate::rules) const fn with_owner(self, owner: Option<Lord>) -> Tile {
        match owner {
            Some(lord) => Tile(self.0 & !OWNER | owner_bits(lord)),
            None => Tile(self.0 & !OWNER),
        }
    }

    pub(in crate::rules) const fn with_fire(self, burning: bool) -> Tile {
        Tile(self.0 & !FIRE | if burning { FIRE } else { 0 })
    }
}
