//! All the pieces, found by lord or by square.

use super::piece::State;
use super::tables::MAX_PIECES;
use super::{Game, Kind, Lord, Lords, Piece, Square};
use core::ops::{Index, IndexMut, Range};

/// A piece's place in the army. 0 is no piece; then each lord has `MAX_PIECES` in a row.
pub(super) type Id = u8;

#[cfg_attr(not(target_os = "none"), derive(Clone))]
pub(super) struct Army {
    /// 256, so that any `Id` is in bounds.
    pub pieces: [Piece; 256],
    /// The first piece for each hash of a square.
    pub heads: [Id; 256],
}

impl Index<Id> for Army {
    type Output = Piece;

    #[inline(always)]
    fn index(&self, id: Id) -> &Piece {
        &self.pieces[usize::from(id)]
    }
}

impl IndexMut<Id> for Army {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut Piece {
        &mut self.pieces[usize::from(id)]
    }
}

#[inline(always)]
fn hash(square: Square) -> usize {
    usize::from(square.x & 15 | square.y << 4)
}

/// The ids that a lord's pieces can have.
pub(super) const fn ids(lord: Lord) -> Range<Id> {
    let first = 1 + lord as u8 * MAX_PIECES as u8;
    first..first + MAX_PIECES as u8
}

impl Army {
    /// A lord's places, empty ones too.
    #[inline(always)]
    pub fn ranks(&self, lord: Lord) -> &[Piece] {
        &self.pieces[usize::from(ids(lord).start)..][..MAX_PIECES]
    }

    /// How many pieces of each kind a lord has.
    #[inline(never)]
    pub fn muster(&self, lord: Lord) -> [u8; 7] {
        let mut counts = [0; 7];
        for piece in self.ranks(lord).iter().filter(|piece| piece.is(State::ALIVE)) {
            counts[piece.kind as usize] += 1;
        }
        counts
    }

    #[inline(never)]
    pub fn size(&self, lord: Lord) -> u8 {
        self.muster(lord).iter().sum()
    }
}

impl Game {
    /// The ids that this game's pieces can have.
    pub(super) fn ids(&self) -> Range<Id> {
        1..1 + self.setup.lords * MAX_PIECES as u8
    }

    #[inline]
    pub(super) fn id_at(&self, square: Square) -> Option<Id> {
        if self.map.is_occupied(square) { Some(self.occupant(square)) } else { None }
    }

    #[inline(never)]
    fn occupant(&self, square: Square) -> Id {
        let mut id = self.army.heads[hash(square)];
        while id != 0 && self.army[id].square != square {
            id = self.army[id].next;
        }
        id
    }

    /// The pieces on the eight squares around one; 0 where there is none.
    #[inline(never)]
    pub(super) fn neighbours(&self, centre: Square) -> [Id; 8] {
        let mut found = [0; 8];
        for (id, square) in found.iter_mut().zip(&self.map.grid.around(centre)) {
            *id = self.id_at(*square).unwrap_or(0);
        }
        found
    }

    /// Sets a piece on a free square.
    #[inline(never)]
    pub(super) fn put(&mut self, id: Id, square: Square) {
        self.army[id].square = square;
        self.army[id].next = core::mem::replace(&mut self.army.heads[hash(square)], id);
        self.map.set_occupied(square, true);
    }

    /// Takes a piece off its square, which is lost if it burns.
    #[inline(never)]
    pub(super) fn lift(&mut self, id: Id) {
        let Piece { square, next, .. } = self.army[id];
        let mut before = self.army.heads[hash(square)];
        if before == id {
            self.army.heads[hash(square)] = next;
        } else {
            while self.army[before].next != id {
                before = self.army[before].next;
            }
            self.army[before].next = next;
        }
        self.map.set_occupied(square, false);
        let tile = self.map.tile(square);
        if tile.is_burning() {
            self.map.set(square, tile.with_owner(None));
        }
    }

    /// Adds a piece on a free square, unless the lord has all that he may.
    #[inline(never)]
    pub(super) fn enlist(&mut self, lord: Lord, kind: Kind, square: Square) -> Option<Id> {
        let id = ids(lord).find(|&id| !self.army[id].is(State::ALIVE))?;
        let seen_by = Lords::NONE.with(lord);
        self.army[id] = Piece { lord, kind, state: State::ALIVE, seen_by, ..Piece::NONE };
        self.put(id, square);
        Some(id)
    }

    #[inline(never)]
    pub(super) fn discharge(&mut self, id: Id) {
        if self.army[id].is_on_map() {
            self.lift(id);
        }
        self.army[id] = Piece::NONE;
    }
}
