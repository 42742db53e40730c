//! What one kind of square is worth to a claimer, wherever it lies.

use crate::rules::state::{Piece, State};
use crate::rules::terms::{Kind, Lord, MAX_LORDS, Terrain, Tile};

/// What entering a square gains. A rival's counts for more, as he loses it too.
pub const VACANT: i8 = 16;
pub const RIVALS: i8 = 33;
const BUILDING: i8 = 100;
/// What each point of movement beyond the first could have gained elsewhere.
const TOIL: i8 = 13;

/// How a square stands to the claimer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lot {
    /// It keeps out.
    Shut,
    /// A rival's building, which can be entered only from a village or town.
    Walled,
    /// It would take the square from nobody,
    Vacant,
    /// or from a rival.
    Rivals,
    /// It can pass, and gains nothing.
    Road,
    /// The same, in its lord's fief.
    Home,
    /// It keeps out, as it has been there or a friend will stand there.
    Held,
}

impl Lot {
    pub fn is_shut(self) -> bool {
        matches!(self, Lot::Shut | Lot::Held)
    }

    pub fn is_prize(self) -> bool {
        matches!(self, Lot::Vacant | Lot::Rivals)
    }
}

#[derive(Clone, Copy)]
pub struct Cell {
    /// The gain less the toil.
    pub worth: i8,
    pub lot: Lot,
}

impl Cell {
    pub const SHUT: Cell = Cell { worth: i8::MIN, lot: Lot::Shut };
}

pub struct Taste {
    /// Clear land, by its holder.
    land: [Cell; MAX_LORDS + 2],
    /// By terrain.
    toil: [i8; Terrain::ALL.len()],
    /// Whether each holder's buildings can be taken.
    is_foreign: [bool; MAX_LORDS + 2],
}

impl Taste {
    pub fn of(state: &State, piece: &Piece) -> Taste {
        let road = Cell { worth: 0, lot: Lot::Road };
        let mut taste = Taste { land: [Cell::SHUT; _], toil: [0; _], is_foreign: [false; _] };
        taste.land[0] = Cell { worth: VACANT, lot: Lot::Vacant };
        taste.land[holder(piece.lord)] = Cell { worth: 0, lot: Lot::Home };
        let prize = Cell { worth: RIVALS, lot: Lot::Rivals };
        for rival in state.rivals(piece.lord).and(state.living) {
            taste.land[holder(rival)] = if piece.kind.is_commoner() { prize } else { road };
            taste.is_foreign[holder(rival)] = true;
        }
        // A piece that is in its ally's land can only make its way out.
        let stands_on = &mut taste.land[state.map.tile(piece.square).holder()];
        if stands_on.lot == Lot::Shut {
            *stands_on = road;
        }
        if piece.kind != Kind::Wizard {
            for terrain in [Terrain::Forest, Terrain::Mountain] {
                taste.toil[terrain as usize] = TOIL * (terrain.entry() as i8 - 1);
            }
        }
        taste
    }

    // Inlined, as it is asked about every square around every claimer.
    #[inline(always)]
    pub fn value(&self, tile: Tile) -> Cell {
        if tile.is_burning() {
            return Cell::SHUT;
        }
        if tile.terrain().is_urban() {
            return self.building(tile);
        }
        let Cell { worth, lot } = self.land[tile.holder()];
        Cell { worth: worth.saturating_sub(self.toil[tile.terrain() as usize]), lot }
    }

    fn building(&self, tile: Tile) -> Cell {
        let worth = if tile.terrain() == Terrain::Rampart { VACANT } else { BUILDING };
        let land = self.land[tile.holder()];
        if tile.is_vacant() {
            Cell { worth, lot: Lot::Vacant }
        } else if land.lot == Lot::Home {
            land
        } else if self.is_foreign[tile.holder()] {
            Cell { worth, lot: Lot::Walled }
        } else {
            Cell::SHUT
        }
    }

    /// What a far square adds to the appeal of its part of the world.
    pub fn appeal(&self, tile: Tile) -> i16 {
        let cell = self.value(tile);
        if cell.lot.is_prize() { cell.worth.clamp(1, RIVALS).into() } else { 0 }
    }
}

fn holder(lord: Lord) -> usize {
    lord as usize + 1
}
