//! The rules' own kinds of field. Each leaves a value within its limits, whatever was read.

use crate::base::archive::Archive;
use crate::rules::state::{Accounts, MAX_DUCATS};
use crate::rules::terms::{Grid, Kind, Lord, Lords, Square};

/// Which way a walk goes. Most fields need not know, but a list is built anew on loading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Saving,
    Loading,
}

/// A turn's dealings can pass the treasury's limit, but not by more than this.
const MOST_IN_A_SUM: u32 = 8 * MAX_DUCATS as u32;

impl dyn Archive + '_ {
    pub fn square(&mut self, square: &mut Square, grid: Grid) {
        self.byte(&mut square.x, 0, grid.width - 1);
        self.byte(&mut square.y, 0, grid.height - 1);
    }

    /// One of the first `lords` lords, or nobody.
    pub fn lord(&mut self, lord: &mut Option<Lord>, lords: u8) {
        let place = self.choice(lord.map_or(0, |lord| lord as u8 + 1), usize::from(lords) + 1);
        *lord = Lord::at((place as u8).wrapping_sub(1));
    }

    pub(crate) fn lords(&mut self, set: &mut Lords, lords: u8) {
        self.byte(&mut set.0, 0, Lords::first(lords).0);
    }

    pub(super) fn kind(&mut self, kind: &mut Option<Kind>) {
        let place = self.choice(kind.map_or(0, |kind| kind as u8 + 1), Kind::ALL.len() + 1);
        *kind = Kind::ALL.get(place.wrapping_sub(1)).copied();
    }

    pub(super) fn ducats(&mut self, value: &mut i32) {
        let mut bits = *value as u32;
        self.long(&mut bits);
        *value = bits as i32;
        if value.unsigned_abs() > MOST_IN_A_SUM {
            self.reject();
            *value = 0;
        }
    }

    pub(super) fn accounts(&mut self, accounts: &mut Accounts) {
        let Accounts { opening, produced, received, bought, tolls, sent, upkeep } = accounts;
        for sum in [opening, produced, received, bought, tolls, sent, upkeep] {
            self.ducats(sum);
        }
    }
}
