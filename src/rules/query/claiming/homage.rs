//! What homage would make of a claimer's steps.

use super::prospect::{PLACES, Place, Prospect, beside};
use super::taste::{Cell, Lot, RIVALS, VACANT};
use crate::rules::tables::HOMAGE_NEIGHBOURS;

/// The sixteenths of its worth that count for a square beside the step which would then come
/// over, and for one which would lack one or two more neighbours.
const WON: [i16; 3] = [12, 4, 1];
/// The same for a square of the fief that would no longer go over to a rival.
const SAVED: i16 = 7;
/// What a square loses by the number of rivals' squares around it, as it may go back to them.
const EXPOSED: [u8; 9] = [0, 0, 0, 0, 0, 5, 21, 42, 63];
/// The sixteenths of the next step's worth that count toward this one.
const SEQUEL: i16 = 7;

/// This is added to the count of a square that is in the fief itself, and so cannot be won.
const TAKEN: u8 = 16;

/// How many of each square's neighbours are in the fief, or soon will be.
pub struct Homage {
    own: [u8; PLACES],
}

impl Homage {
    pub const BLANK: Homage = Homage { own: [0; _] };

    pub fn count(&mut self, prospect: &Prospect) {
        for place in prospect.places() {
            if prospect.at(place).lot.is_own() {
                self.take(place);
            }
        }
    }

    /// Notes that a square is in the fief, or will be.
    pub fn take(&mut self, place: Place) {
        self.change(place, 1);
    }

    /// Adds to the counts around a square, or takes from them.
    fn change(&mut self, place: Place, by: i8) {
        for way in 0..8 {
            if let Some(own) = self.own.get_mut(beside(place, way)) {
                *own = own.wrapping_add_signed(by);
            }
        }
        if let Some(own) = self.own.get_mut(place) {
            *own = own.wrapping_add_signed(by * TAKEN as i8);
        }
    }

    // Inlined, as a walk looks at hundreds of places.
    #[inline(always)]
    fn own(&self, place: Place) -> u8 {
        self.own.get(place).copied().unwrap_or(TAKEN)
    }

    /// What homage adds to the worth of taking a square, or takes from it.
    pub fn worth(&self, prospect: &Prospect, place: Place) -> i16 {
        let mut sixteenths = 0;
        let mut rivals = 0;
        let is_rivals = prospect.at(place).lot == Lot::Rivals;
        for way in 0..8 {
            let next = beside(place, way);
            let (cell, own) = (prospect.at(next), self.own(next));
            if is_rivals && cell.lot == Lot::Home && self.is_only_just_lost(prospect, next) {
                sixteenths += SAVED * i16::from(RIVALS);
            }
            if !cell.lot.is_prize() || own >= TAKEN {
                continue;
            }
            rivals += usize::from(cell.lot == Lot::Rivals);
            let lacking = (HOMAGE_NEIGHBOURS - 1).wrapping_sub(own);
            if let Some(share) = WON.get(usize::from(lacking)) {
                sixteenths += share * without_toil(cell);
            }
        }
        let mut worth = (sixteenths >> 4) - i16::from(EXPOSED[rivals]);
        if self.own(place) >= HOMAGE_NEIGHBOURS {
            // It would come over anyway.
            worth -= without_toil(prospect.at(place));
        }
        worth
    }

    /// Whether rivals hold just enough of the squares around one of the fief to win it.
    // Inlined, as most squares are too deep in the fief to need counting.
    #[inline(always)]
    fn is_only_just_lost(&self, prospect: &Prospect, place: Place) -> bool {
        self.own(place) <= TAKEN + 8 - HOMAGE_NEIGHBOURS
            && self.rivals_around(prospect, place) == HOMAGE_NEIGHBOURS
    }

    fn rivals_around(&self, prospect: &Prospect, place: Place) -> u8 {
        let mut rivals = 0;
        for way in 0..8 {
            let next = beside(place, way);
            rivals += u8::from(prospect.at(next).lot == Lot::Rivals && self.own(next) < TAKEN);
        }
        rivals
    }

    /// What a step gains by the best of the three squares that would then be in front.
    pub fn sequel(&mut self, prospect: &Prospect, place: Place, heading: u8) -> i16 {
        let takes = i8::from(prospect.at(place).lot.is_prize());
        self.change(place, takes);
        let mut best = 0;
        for way in heading + 7..heading + 10 {
            let next = beside(place, way);
            let cell = prospect.at(next);
            if cell.lot.is_prize() {
                best = best.max(i16::from(cell.worth) + self.worth(prospect, next));
            }
        }
        self.change(place, -takes);
        (SEQUEL * best) >> 4
    }
}

/// Rough ground that comes over by itself is worth no less than clear.
fn without_toil(cell: Cell) -> i16 {
    cell.worth.max(VACANT).into()
}
