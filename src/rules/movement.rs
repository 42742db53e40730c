//! Where a piece may step, what the step takes, and what it claims.

use super::army::Id;
use super::event::Herald;
use super::tables::MAX_HINDRANCE;
use super::{Event, Game, Kind, Lord, Piece, Square, Terrain, Tile, What};

/// How a piece could get into a square, were it empty.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Open,
    Siege,
    Barred,
}

impl Game {
    #[inline]
    pub(super) fn is_allys(&self, lord: Lord, tile: Tile) -> bool {
        tile.owner().is_some_and(|owner| self.estates[lord].allies.has(owner))
    }

    /// Whether another lord's walls stand on it.
    #[inline]
    pub(super) fn is_walled(&self, lord: Lord, tile: Tile) -> bool {
        tile.terrain().is_urban() && !tile.is_vacant() && !tile.is_held_by(lord)
    }

    #[inline(never)]
    pub(super) fn access(&self, piece: &Piece, from: Square, tile: Tile) -> Access {
        let (lord, terrain) = (piece.lord, tile.terrain());
        if self.is_allys(lord, tile) {
            let inside = self.map.tile(from).owner() == tile.owner();
            return if inside && !terrain.is_urban() { Access::Open } else { Access::Barred };
        }
        if !self.is_walled(lord, tile) {
            return Access::Open;
        }
        let foothold = self.map.tile(from);
        let within = foothold.terrain().is_settlement() && foothold.is_held_by(lord);
        if within && terrain != Terrain::Rampart {
            Access::Open
        } else if piece.kind == Kind::Tower {
            Access::Siege
        } else {
            Access::Barred
        }
    }

    /// The movement that the ground takes, guides counted.
    #[inline]
    pub(super) fn footing(&self, piece: &Piece, square: Square, tile: Tile) -> u8 {
        match tile.terrain().entry() {
            _ if piece.kind == Kind::Wizard => 1,
            entry if self.figures.guides == 0 => entry,
            entry => entry.saturating_add_signed(self.guidance(piece.lord, square)).clamp(1, 3),
        }
    }

    /// The movement that zones of control take: of all rivals, or only of those the lord knows.
    #[inline(never)]
    pub(super) fn hindrance(&self, lord: Lord, neighbours: &[Id; 8], known: bool) -> u8 {
        let rivals = self.rivals(lord);
        let mut count = 0;
        for &id in neighbours {
            if id != 0 {
                let other = &self.army[id];
                let felt = if known { other.seen_by.has(lord) } else { !other.is_in_ambush() };
                count += u8::from(felt && rivals.has(other.lord));
            }
        }
        count.min(MAX_HINDRANCE)
    }

    /// Claims the square that a piece has just entered.
    pub(super) fn claim(&mut self, herald: &mut Herald, id: Id) {
        let Piece { lord, kind, square, .. } = self.army[id];
        let tile = self.map.tile(square);
        let mut terrain = tile.terrain();
        let may_take = tile.is_vacant() || kind.is_commoner() || terrain.is_urban();
        if tile.is_held_by(lord) || !may_take || self.is_allys(lord, tile) {
            return;
        }
        let stormed = terrain;
        match terrain {
            Terrain::Chateau if self.map.chateaux[lord].is_some() => terrain = Terrain::Town,
            Terrain::Rampart if !tile.is_vacant() => terrain = Terrain::Clear,
            _ => {}
        }
        self.map.set(square, tile.with_terrain(terrain).with_owner(Some(lord)));
        if stormed.is_urban() {
            self.chart_patches();
            let event = Event::of(What::Stormed, lord, tile.owner());
            self.tell(herald, event.at(square).worth(stormed as u16));
        }
    }

    /// A noble takes the square where he ends, and the unclaimed country around it.
    pub(super) fn claim_around(&mut self, id: Id) {
        let Piece { lord, square, .. } = self.army[id];
        let tile = self.map.tile(square);
        if self.is_allys(lord, tile) {
            return;
        }
        if !tile.terrain().is_urban() {
            self.map.set(square, tile.with_owner(Some(lord)));
        }
        for at in self.map.grid.around(square) {
            let tile = self.map.tile(at);
            if tile.is_vacant() && !tile.is_burning() && !tile.terrain().is_urban() {
                self.map.set(at, tile.with_owner(Some(lord)));
            }
        }
    }
}
