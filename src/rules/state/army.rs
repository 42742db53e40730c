//! All the pieces, found by lord or by square, and how many of each kind a lord has.

use super::piece::{Flags, Piece};
use crate::rules::tables::MAX_PIECES;
use crate::rules::terms::{Kind, Lord, Lords, MAX_LORDS, Order, Path, Square};
use core::ops::{Index, Range};

/// A piece's place in the army. After [`NOBODY`], each lord has `MAX_PIECES` in a row.
pub type Id = u8;
pub const NOBODY: Id = 0;

/// As many places as an `Id` has values, so that none is out of bounds.
const PLACES: usize = 1 << Id::BITS;

#[cfg_attr(not(target_os = "none"), derive(Clone))]
pub struct Army {
    pieces: [Piece; PLACES],
    /// The first piece for each hash of a square.
    heads: [Id; 1 << u8::BITS],
    musters: [[u8; Kind::ALL.len()]; MAX_LORDS],
}

impl Index<Id> for Army {
    type Output = Piece;

    fn index(&self, id: Id) -> &Piece {
        &self.pieces[usize::from(id)]
    }
}

fn hash(square: Square) -> usize {
    usize::from(square.x & 15 | square.y << 4)
}

/// The ids that a lord's pieces can have.
pub const fn ids(lord: Lord) -> Range<Id> {
    let first = 1 + lord as u8 * MAX_PIECES as u8;
    first..first + MAX_PIECES as u8
}

/// Looking pieces up.
impl Army {
    /// A lord's places, empty ones too.
    pub fn ranks(&self, lord: Lord) -> &[Piece] {
        &self.pieces[usize::from(ids(lord).start)..][..MAX_PIECES]
    }

    /// A lord's pieces on the map that a viewer knows of.
    pub fn known(&self, lord: Lord, viewer: Lord) -> impl Iterator<Item = &Piece> {
        let viewer = Lords::NONE.with(viewer);
        let is_known = move |piece: &&Piece| !piece.seen_by.and(viewer).is_empty();
        self.ranks(lord).iter().filter(move |piece| is_known(piece) && piece.is_on_map())
    }

    /// How many pieces of each kind a lord has.
    pub fn muster(&self, lord: Lord) -> [u8; Kind::ALL.len()] {
        self.musters[lord]
    }

    pub fn count(&self, lord: Lord, kind: Kind) -> u8 {
        self.musters[lord][kind as usize]
    }

    pub fn size(&self, lord: Lord) -> u8 {
        self.musters[lord].iter().sum()
    }

    #[inline(always)]
    pub(super) fn occupant(&self, square: Square) -> Id {
        let mut id = self.heads[hash(square)];
        while id != NOBODY && self[id].square != square {
            id = self[id].next;
        }
        id
    }
}

/// Changes that the map need not know of.
impl Army {
    fn piece_mut(&mut self, id: Id) -> &mut Piece {
        &mut self.pieces[usize::from(id)]
    }

    pub fn set_kind(&mut self, id: Id, kind: Kind) {
        let Piece { lord, kind: old, .. } = self[id];
        self.musters[lord][old as usize] -= 1;
        self.musters[lord][kind as usize] += 1;
        self.piece_mut(id).kind = kind;
    }

    pub fn set_order(&mut self, id: Id, order: Order) {
        self.piece_mut(id).order = order;
    }

    pub fn set_path(&mut self, id: Id, path: Path) {
        self.piece_mut(id).path = path;
    }

    pub fn set_rivals_near(&mut self, id: Id, count: u8) {
        self.piece_mut(id).rivals_near = count;
    }

    pub fn set_sight(&mut self, id: Id, sight: u8) {
        self.piece_mut(id).sight = sight;
    }

    /// Leaves a piece seen by these lords and its own, and no others.
    pub fn show_only(&mut self, id: Id, lords: Lords) {
        let piece = self.piece_mut(id);
        piece.seen_by = lords.with(piece.lord);
    }

    pub fn reveal(&mut self, id: Id, lord: Lord) {
        let piece = self.piece_mut(id);
        piece.seen_by = piece.seen_by.with(lord);
    }

    /// Sets flags other than `ALIVE`.
    pub fn mark(&mut self, id: Id, flags: Flags) {
        self.piece_mut(id).flags.insert(flags.difference(Flags::ALIVE));
    }

    /// Clears flags other than `ALIVE`.
    pub fn unmark(&mut self, id: Id, flags: Flags) {
        self.piece_mut(id).flags.remove(flags.difference(Flags::ALIVE));
    }
}

/// Changes that the whole state makes, together with the map's.
impl Army {
    // Inlined, so that the army is made in place and no second one is on the stack.
    #[inline(always)]
    pub(super) const fn blank() -> Army {
        Army { pieces: [Piece::NONE; _], heads: [NOBODY; _], musters: [[0; _]; _] }
    }

    pub(super) fn clear(&mut self) {
        self.pieces.fill(Piece::NONE);
        self.heads.fill(NOBODY);
        self.musters.as_flattened_mut().fill(0);
    }

    /// Fills an empty place. The piece is on no square until it is linked.
    pub(super) fn add(&mut self, id: Id, piece: &Piece) {
        self.musters[piece.lord][piece.kind as usize] += 1;
        *self.piece_mut(id) = *piece;
    }

    /// Empties the place of a piece that is on no square.
    pub(super) fn remove(&mut self, id: Id) {
        let Piece { lord, kind, .. } = self[id];
        self.musters[lord][kind as usize] -= 1;
        *self.piece_mut(id) = Piece::NONE;
    }

    pub(super) fn link(&mut self, id: Id, square: Square) {
        let next = core::mem::replace(&mut self.heads[hash(square)], id);
        let piece = self.piece_mut(id);
        piece.square = square;
        piece.next = next;
    }

    pub(super) fn unlink(&mut self, id: Id) {
        let Piece { square, next, .. } = self[id];
        let mut before = self.heads[hash(square)];
        if before == id {
            self.heads[hash(square)] = next;
            return;
        }
        while self[before].next != id {
            before = self[before].next;
        }
        self.piece_mut(before).next = next;
    }

    /// Whether a lord's running muster is what counting his pieces gives.
    #[cfg(not(target_os = "none"))]
    pub(super) fn is_counted(&self, lord: Lord) -> bool {
        let alive = self.ranks(lord).iter().filter(|piece| piece.is(Flags::ALIVE));
        let counted = |kind| alive.clone().filter(|piece| piece.kind == kind).count() as u8;
        Kind::ALL.map(counted) == self.musters[lord]
    }
}
