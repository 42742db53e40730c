//! What homage would make of a claimer's step.

use super::prospect::{Place, Prospect, beside};
use super::taste::{Cell, Lot, VACANT};
use crate::rules::tables::HOMAGE_NEIGHBOURS;

/// The sixteenths of its worth that count for a square beside the step which would then come
/// over, and for one which would lack only one more neighbour.
const WON: i16 = 10;
const NEARLY_WON: i16 = 3;
/// What a square loses for each rival's square around it beyond those that it could resist.
const EXPOSED: i16 = 10;

/// What homage adds to the worth of taking a square, or takes from it.
pub fn worth(prospect: &Prospect, place: Place) -> i16 {
    let mut sixteenths = 0;
    let mut rivals = 0u8;
    for way in 0..8 {
        let next = beside(place, way);
        let cell = prospect.at(next);
        if !cell.lot.is_prize() {
            continue;
        }
        rivals += u8::from(cell.lot == Lot::Rivals);
        let own = own_around(prospect, next) + 1;
        if own == HOMAGE_NEIGHBOURS {
            sixteenths += WON * without_toil(cell);
        } else if own + 1 == HOMAGE_NEIGHBOURS {
            sixteenths += NEARLY_WON * without_toil(cell);
        }
    }
    let mut worth = sixteenths >> 4;
    if own_around(prospect, place) >= HOMAGE_NEIGHBOURS {
        // It would come over anyway.
        worth -= without_toil(prospect.at(place));
    }
    worth - EXPOSED * i16::from(rivals.saturating_sub(HOMAGE_NEIGHBOURS - 1))
}

/// Rough ground that comes over by itself is worth no less than clear.
fn without_toil(cell: Cell) -> i16 {
    cell.worth.max(VACANT).into()
}

fn own_around(prospect: &Prospect, place: Place) -> u8 {
    let mut count = 0;
    for way in 0..8 {
        count += u8::from(prospect.at(beside(place, way)).lot.is_own());
    }
    count
}
