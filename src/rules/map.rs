//! The land: a byte a square, and running totals of who holds what.

use super::{Grid, Lord, MAX_SQUARES, Square, tables};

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

const TERRAIN: u8 = 0x07;
/// 0 for nobody, else the lord's seat counted from 1.
const OWNER: u8 = 0x38;
const FIRE: u8 = 0x40;
/// A piece stands here. This bit alone is secret, and never leaves the map in a `Tile`.
const OCCUPIED: u8 = 0x80;

/// All that is public about a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    /// How many values [`Tile::code`] has.
    pub const CODES: usize = 128;

    #[inline(always)]
    pub const fn from_code(code: u8) -> Tile {
        Tile(code & !OCCUPIED)
    }

    /// Unclaimed land, for a legend.
    pub const fn sample(terrain: Terrain, burning: bool) -> Tile {
        Tile(0).with_terrain(terrain).with_fire(burning)
    }

    /// A number for looking a tile up in a table.
    #[inline(always)]
    pub const fn code(self) -> usize {
        (self.0 & !OCCUPIED) as usize
    }

    #[inline(always)]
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

    #[inline(always)]
    pub const fn owner(self) -> Option<Lord> {
        Lord::at(((self.0 & OWNER) >> 3).wrapping_sub(1))
    }

    #[inline(always)]
    pub const fn is_held_by(self, lord: Lord) -> bool {
        self.0 & OWNER == (lord as u8 + 1) << 3
    }

    #[inline(always)]
    pub const fn is_vacant(self) -> bool {
        self.0 & OWNER == 0
    }

    #[inline(always)]
    pub const fn is_burning(self) -> bool {
        self.0 & FIRE != 0
    }

    pub(super) const fn with_terrain(self, terrain: Terrain) -> Tile {
        Tile(self.0 & !TERRAIN | terrain as u8)
    }

    pub(super) const fn with_owner(self, owner: Option<Lord>) -> Tile {
        Tile(self.0 & !OWNER | if let Some(lord) = owner { (lord as u8 + 1) << 3 } else { 0 })
    }

    pub(super) const fn with_fire(self, burning: bool) -> Tile {
        Tile(self.0 & !FIRE | if burning { FIRE } else { 0 })
    }
}

#[cfg_attr(not(target_os = "none"), derive(Clone))]
pub(super) struct Map {
    pub grid: Grid,
    /// Squares by owner and terrain, which are the low bits of a tile.
    pub totals: [u16; 64],
    pub fires: u16,
    pub chateaux: [Option<Square>; 6],
    pub bytes: [u8; MAX_SQUARES],
}

impl Map {
    #[inline(always)]
    pub fn tile(&self, square: Square) -> Tile {
        Tile::from_code(self.byte(square))
    }

    /// Forgiving, as a panic's code at each of many call sites would be larger.
    #[inline(always)]
    fn byte(&self, square: Square) -> u8 {
        self.bytes.get(self.grid.index(square)).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn is_occupied(&self, square: Square) -> bool {
        self.byte(square) & OCCUPIED != 0
    }

    #[inline(never)]
    pub fn set_occupied(&mut self, square: Square, occupied: bool) {
        let byte = &mut self.bytes[self.grid.index(square)];
        *byte = *byte & !OCCUPIED | if occupied { OCCUPIED } else { 0 };
    }

    #[inline(never)]
    pub fn set(&mut self, square: Square, tile: Tile) {
        let byte = &mut self.bytes[self.grid.index(square)];
        let old = Tile::from_code(*byte);
        *byte = *byte & OCCUPIED | tile.0;
        self.totals[old.code() & 63] -= 1;
        self.fires -= u16::from(old.is_burning());
        if let (Terrain::Chateau, Some(lord)) = (old.terrain(), old.owner()) {
            self.chateaux[lord] = None;
        }
        self.count(square, tile);
    }

    #[inline(always)]
    fn count(&mut self, square: Square, tile: Tile) {
        self.totals[tile.code() & 63] += 1;
        self.fires += u16::from(tile.is_burning());
        if let (Terrain::Chateau, Some(lord)) = (tile.terrain(), tile.owner()) {
            self.chateaux[lord] = Some(square);
        }
    }

    /// Makes the totals afresh, with no piece on the map.
    pub fn recount(&mut self) {
        (self.totals, self.fires, self.chateaux) = ([0; 64], 0, [None; 6]);
        let mut index = 0;
        for y in 0..self.grid.height {
            for x in 0..self.grid.width {
                let tile = Tile::from_code(self.bytes[index]);
                self.bytes[index] = tile.0;
                self.count(Square::new(x, y), tile);
                index += 1;
            }
        }
    }

    pub fn held(&self, lord: Lord, terrain: Terrain) -> u16 {
        self.totals[(lord as usize + 1) * 8 + terrain as usize]
    }

    #[inline(never)]
    pub fn fief(&self, lord: Lord) -> u16 {
        self.totals.as_chunks::<8>().0[lord as usize + 1].iter().sum()
    }

    /// The first square from `*index` on whose masked byte is `value`. It moves `*index` past it.
    #[inline(never)]
    fn find(&self, index: &mut usize, mask: u8, value: u8) -> Option<Square> {
        let rest = self.bytes.get(*index..self.grid.area())?;
        *index += rest.iter().position(|byte| byte & mask == value)? + 1;
        Some(self.grid.square(*index - 1))
    }

    pub fn next_burning(&self, index: &mut usize) -> Option<Square> {
        self.find(index, FIRE, FIRE)
    }

    /// The next square of a lord's, of one terrain or of any.
    pub fn next_held(&self, index: &mut usize, lord: Lord, of: Option<Terrain>) -> Option<Square> {
        let tile = Tile(0).with_owner(Some(lord));
        match of {
            Some(terrain) => self.find(index, OWNER | TERRAIN, tile.with_terrain(terrain).0),
            None => self.find(index, OWNER, tile.0),
        }
    }
}
