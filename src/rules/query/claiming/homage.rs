//! What homage would make of a claimer's steps.

use super::prospect::{PLACES, Place, Prospect, beside};
use super::taste::{Lot, RIVALS, VACANT};
use crate::rules::terms::Direction;

// Each table gives sixteenths of a square's worth, by how many of the squares around it are held.
// They rise before homage's five, as other pieces move too.

/// For a square beside the step that could come over, by its neighbours in the fief.
const WON: [u8; 16] = by_count([0, 1, 2, 5, 11, 0, 0, 0, 0]);
/// For a square of the fief that a step takes a rival's square away from, by the rivals' squares.
const SAVED: [u8; 16] = by_count([0, 0, 0, 0, 0, 9, 2, 0, 0]);
/// Against the step's own square: by the rivals' squares, as it may go back to them,
const EXPOSED: [u8; 16] = by_count([0, 0, 0, 0, 1, 6, 14, 22, 30]);
/// and by those of the fief, as it may come over anyway.
const ANYWAY: [u8; 16] = by_count([0, 0, 0, 2, 7, 15, 15, 15, 15]);

/// Pads a table, so that half of a byte can index it with no check.
const fn by_count(shares: [u8; 9]) -> [u8; 16] {
    let mut table = [0; 16];
    table.split_at_mut(shares.len()).0.copy_from_slice(&shares);
    table
}

/// A count has the fief's squares in its low half, and the rivals' in its high half.
const OWN: u8 = 1;
const THEIRS: u8 = 16;

// Inlined, as it is asked about every square around every claimer.
#[inline(always)]
fn count_of(lot: Lot) -> u8 {
    match lot {
        Lot::Home | Lot::Held => OWN,
        Lot::Rivals | Lot::Walled => THEIRS,
        Lot::Shut | Lot::Vacant | Lot::Road => 0,
    }
}

/// Who holds the nine squares around and on each place, or soon will.
pub struct Homage {
    counts: [u8; PLACES],
}

impl Homage {
    pub const BLANK: Homage = Homage { counts: [0; _] };

    pub fn count(&mut self, prospect: &Prospect) {
        let column = |place| {
            let above = prospect.at(beside(place, Direction::North as u8));
            let below = prospect.at(beside(place, Direction::South as u8));
            count_of(above.lot) + count_of(prospect.at(place).lot) + count_of(below.lot)
        };
        for row in prospect.inner_rows() {
            let (mut west, mut middle) = (column(row.start - 1), column(row.start));
            for place in row {
                let east = column(place + 1);
                self.counts[place] = west + middle + east;
                (west, middle) = (middle, east);
            }
        }
    }

    /// Notes that a square has changed hands.
    pub fn change(&mut self, place: Place, from: Lot, to: Lot) {
        let by = count_of(to).wrapping_sub(count_of(from));
        if by == 0 {
            return;
        }
        for middle in [beside(place, 0), place, beside(place, 4)] {
            if let Some([west, here, east]) = self.counts.get_mut(middle - 1..middle + 2) {
                *west = west.wrapping_add(by);
                *here = here.wrapping_add(by);
                *east = east.wrapping_add(by);
            }
        }
    }

    // Inlined, as a walk looks at hundreds of places.
    #[inline(always)]
    fn at(&self, place: Place) -> u8 {
        self.counts.get(place).copied().unwrap_or(0)
    }

    /// What homage adds to the worth of taking a square, or takes from it.
    pub fn worth(&self, prospect: &Prospect, place: Place) -> i16 {
        let own = |table: &[u8; 16], count: u8| i16::from(table[usize::from(count % THEIRS)]);
        let theirs = |table: &[u8; 16], count: u8| i16::from(table[usize::from(count / THEIRS)]);
        let lot = prospect.at(place).lot;
        // The sixteenths of a vacant square, and of a rival's.
        let (mut vacant, mut rivals) = (0, 0);
        for way in 0..8 {
            let next = beside(place, way);
            match prospect.at(next).lot {
                Lot::Vacant => vacant += own(&WON, self.at(next)),
                Lot::Rivals => rivals += own(&WON, self.at(next)),
                Lot::Home | Lot::Held if lot == Lot::Rivals => {
                    rivals += theirs(&SAVED, self.at(next));
                }
                _ => {}
            }
        }
        let around = self.at(place).wrapping_sub(count_of(lot));
        rivals -= theirs(&EXPOSED, around);
        if lot == Lot::Rivals {
            rivals -= own(&ANYWAY, around);
        } else {
            vacant -= own(&ANYWAY, around);
        }
        (vacant * i16::from(VACANT) + rivals * i16::from(RIVALS)) >> 4
    }
}
