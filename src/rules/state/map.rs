//! The land: a byte a square, and running totals of who holds what.

use super::ledger::{LandChange, Ledger};
use super::stirred::Stirred;
use crate::base::archive::Archive;
use crate::rules::terms::bits::{FIRE, OCCUPIED, OWNER, OWNER_SHIFT, TERRAIN};
use crate::rules::terms::{Grid, Lord, Lords, MAX_LORDS, MAX_SQUARES, Square, Terrain, Tile};

/// The values that a tile's owner bits can have: nobody, six lords, and one that is never used.
const OWNERS: usize = 8;

#[derive(Clone, PartialEq)]
struct Totals {
    /// Squares by owner and terrain.
    squares: [[u16; Terrain::ALL.len()]; OWNERS],
    fires: u16,
    chateaux: [Option<Square>; MAX_LORDS],
}

impl Totals {
    const NONE: Totals = Totals { squares: [[0; _]; _], fires: 0, chateaux: [None; _] };

    fn of(&mut self, tile: Tile) -> &mut u16 {
        &mut self.squares.as_flattened_mut()[tile.code() & usize::from(OWNER | TERRAIN)]
    }

    fn add(&mut self, square: Square, tile: Tile) {
        *self.of(tile) += 1;
        self.fires += u16::from(tile.is_burning());
        if let (Terrain::Chateau, Some(lord)) = (tile.terrain(), tile.owner()) {
            self.chateaux[lord] = Some(square);
        }
    }

    fn remove(&mut self, tile: Tile) {
        *self.of(tile) -= 1;
        self.fires -= u16::from(tile.is_burning());
        if let (Terrain::Chateau, Some(lord)) = (tile.terrain(), tile.owner()) {
            self.chateaux[lord] = None;
        }
    }
}

#[cfg_attr(not(target_os = "none"), derive(Clone, PartialEq))]
pub struct Map {
    grid: Grid,
    totals: Totals,
    stirred: Stirred,
    ledger: Ledger,
    bytes: [u8; MAX_SQUARES],
}

impl Map {
    // Inlined, so that the map is made in place and no second one is on the stack.
    #[inline(always)]
    pub(super) const fn blank() -> Map {
        Map {
            grid: Grid::of_size(1),
            totals: Totals::NONE,
            stirred: Stirred::NOWHERE,
            ledger: Ledger::blank(),
            bytes: [0; MAX_SQUARES],
        }
    }

    /// Makes a whole map with no piece on it. `write` is lent the tiles' codes, row by row.
    pub fn rewrite(&mut self, grid: Grid, write: &mut dyn FnMut(&mut [u8])) {
        self.grid = grid;
        let (used, unused) = self.bytes.split_at_mut(grid.area());
        unused.fill(0);
        write(used);
        self.stirred.mark_all();
        self.ledger.clear();
        self.recount();
    }

    /// Lends the tiles' codes to an archive that is being written, and so will not change them.
    pub fn lend(&mut self, read: &mut dyn FnMut(&mut [u8])) {
        read(&mut self.bytes[..self.grid.area()]);
    }

    /// Makes the totals afresh, with no piece on the map.
    pub(super) fn recount(&mut self) {
        self.totals = Totals::NONE;
        for index in 0..self.grid.area().min(MAX_SQUARES) {
            let tile = Tile::from_code(self.bytes[index]);
            self.bytes[index] = tile.code() as u8;
            if tile.is_burning() || tile.terrain() == Terrain::Chateau {
                self.totals.add(self.grid.square(index), tile);
            } else {
                *self.totals.of(tile) += 1;
            }
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn tile(&self, square: Square) -> Tile {
        self.tile_at(self.grid.index(square))
    }

    /// The tile at a [`Grid::index`].
    // Inlined, as a call would take longer than the look.
    #[inline(always)]
    pub fn tile_at(&self, index: usize) -> Tile {
        Tile::from_code(self.byte(index))
    }

    /// Past the end it is vacant, clear land, as a check's code at each call would be larger.
    // Inlined, as a call would take longer than the look.
    #[inline(always)]
    fn byte(&self, index: usize) -> u8 {
        self.bytes.get(index).copied().unwrap_or(0)
    }

    pub fn row(&self, y: u8) -> impl ExactSizeIterator<Item = Tile> + Clone + use<'_> {
        let width = usize::from(self.grid.width);
        let row = self.bytes.get(usize::from(y) * width..).and_then(|rest| rest.get(..width));
        row.unwrap_or(&[]).iter().map(|&code| Tile::from_code(code))
    }

    /// Copies the tiles from a square eastward, across the edge too, for those who must read many.
    pub fn read_east(&self, from: Square, tiles: &mut [Tile]) {
        let first = self.grid.index(Square::new(0, from.y));
        let end = first + usize::from(self.grid.width);
        let mut index = first + usize::from(from.x);
        for tile in tiles {
            *tile = self.tile_at(index);
            index = if index + 1 == end { first } else { index + 1 };
        }
    }

    /// A bit for each square around one that has a piece, in the order of `Direction::ALL`.
    pub(super) fn occupied_around(&self, centre: Square) -> u8 {
        let width = usize::from(self.grid.width);
        let is_inland = |at: u8, length: u8| at.wrapping_sub(1) < length - 2;
        let mut found = 0;
        let mut note = |byte: u8| found = found >> 1 | byte & OCCUPIED;
        let west = self.grid.index(centre).wrapping_sub(1);
        if is_inland(centre.x, self.grid.width)
            && is_inland(centre.y, self.grid.height)
            && let Some(north) = self.three_from(west - width)
            && let Some(level) = self.three_from(west)
            && let Some(south) = self.three_from(west + width)
        {
            // Written out, as every step of every piece asks this.
            note(north[1]);
            note(north[2]);
            note(level[2]);
            note(south[2]);
            note(south[1]);
            note(south[0]);
            note(level[0]);
            note(north[0]);
        } else {
            for &square in &self.grid.around(centre) {
                note(self.byte(self.grid.index(square)));
            }
        }
        found
    }

    #[inline(always)]
    fn three_from(&self, index: usize) -> Option<&[u8; 3]> {
        self.bytes.get(index..)?.first_chunk()
    }

    pub fn is_occupied(&self, square: Square) -> bool {
        self.is_occupied_at(self.grid.index(square))
    }

    /// The same for a [`Grid::index`].
    // Inlined, as a call would take longer than the look.
    #[inline(always)]
    pub fn is_occupied_at(&self, index: usize) -> bool {
        self.byte(index) & OCCUPIED != 0
    }

    #[inline(always)]
    pub(super) fn occupy(&mut self, square: Square) {
        self.bytes[self.grid.index(square)] |= OCCUPIED;
    }

    /// Notes that a piece has left a square, and gives the tile that it stood on.
    #[inline(always)]
    pub(super) fn vacate(&mut self, square: Square) -> Tile {
        let byte = &mut self.bytes[self.grid.index(square)];
        *byte &= !OCCUPIED;
        Tile::from_code(*byte)
    }

    pub fn set(&mut self, square: Square, tile: Tile) {
        let index = self.grid.index(square);
        let byte = &mut self.bytes[index];
        let old = Tile::from_code(*byte);
        if old == tile {
            return;
        }
        *byte = *byte & OCCUPIED | tile.code() as u8;
        self.totals.remove(old);
        self.totals.add(square, tile);
        self.stirred.mark(self.grid, square);
        self.ledger.note(index, old, tile);
    }

    pub fn set_owner(&mut self, square: Square, owner: Option<Lord>) {
        self.set(square, self.tile(square).with_owner(owner));
    }

    pub fn held(&self, lord: Lord, terrain: Terrain) -> u16 {
        self.totals.squares[lord as usize + 1][terrain as usize]
    }

    /// A lord's villages and towns together.
    pub fn settlements(&self, lord: Lord) -> u16 {
        self.held(lord, Terrain::Village) + self.held(lord, Terrain::Town)
    }

    pub fn fief(&self, lord: Lord) -> u16 {
        self.totals.squares[lord as usize + 1].iter().sum()
    }

    pub fn fires(&self) -> u16 {
        self.totals.fires
    }

    pub fn chateau(&self, lord: Lord) -> Option<Square> {
        self.totals.chateaux[lord]
    }

    /// Whether every tile's owner is nobody or one of the six lords.
    pub fn has_valid_owners(&self) -> bool {
        self.totals.squares[usize::from(OWNER >> OWNER_SHIFT)].iter().all(|&count| count == 0)
    }

    /// The first square from `*index` on whose masked byte is `value`. It moves `*index` past it.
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
        let tile = Tile::sample(of.unwrap_or(Terrain::Clear), false).with_owner(Some(lord));
        let mask = if of.is_some() { OWNER | TERRAIN } else { OWNER };
        self.find(index, mask, tile.code() as u8)
    }
}

/// What has changed.
impl Map {
    /// Where squares have changed since this was last asked. A new or loaded map has, everywhere.
    pub fn take_stirred(&mut self) -> Stirred {
        core::mem::replace(&mut self.stirred, Stirred::NOWHERE)
    }

    /// Marks a square as if it had changed.
    pub fn stir(&mut self, square: Square) {
        self.stirred.mark(self.grid, square);
    }

    /// Begins a new account of the land that changes hands, square by square for these lords.
    pub fn open_ledger(&mut self, listed: Lords) {
        self.ledger.open(listed);
    }

    pub fn close_ledger(&mut self) {
        self.ledger.close(&self.bytes);
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn changes(&self) -> impl Iterator<Item = LandChange> {
        self.ledger.entries().map(|(index, from)| LandChange {
            square: self.grid.square(index),
            from,
            to: self.tile_at(index).owner(),
        })
    }

    pub fn archive_ledger(&mut self, archive: &mut dyn Archive, lords: u8) {
        self.ledger.archive(archive, self.grid, lords);
    }
}
