//! The land that changed hands in the last Marshall's and Chamberlain's phases.

use crate::base::archive::Archive;
use crate::rules::terms::{Grid, Lord, Lords, MAX_LORDS, MAX_SQUARES, Square, Tile};

/// A square that has a new owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LandChange {
    pub square: Square,
    pub from: Option<Lord>,
    pub to: Option<Lord>,
}

/// Nobody, and then each lord.
const HOLDERS: usize = MAX_LORDS + 1;
/// The squares that are listed. It is more than one lord's army can take and lose in a turn.
const ROOM: usize = 384;
const HOLDER_BITS: u8 = 3;

/// A square's index, and below it the holder that it was taken from.
#[derive(Clone, Copy, PartialEq)]
struct Entry(u16);

impl Entry {
    fn index(self) -> usize {
        usize::from(self.0 >> HOLDER_BITS)
    }

    fn holder(self) -> usize {
        usize::from(self.0 & ((1 << HOLDER_BITS) - 1))
    }
}

fn holder(lord: Option<Lord>) -> usize {
    lord.map_or(0, |lord| lord as usize + 1)
}

#[derive(Clone, PartialEq)]
pub struct Ledger {
    /// Whether changes are being noted.
    open: bool,
    /// The lords whose gains and losses are listed square by square. The rest are only counted.
    listed: Lords,
    /// Squares by who took them, and from whom.
    taken: [[u16; HOLDERS]; HOLDERS],
    entries: [Entry; ROOM],
    length: u16,
}

impl Ledger {
    // Inlined, so that the ledger is made in place and no second one is on the stack.
    #[inline(always)]
    pub(super) const fn blank() -> Ledger {
        let entries = [Entry(0); ROOM];
        Ledger { open: false, listed: Lords::NONE, taken: [[0; _]; _], entries, length: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.open = false;
        self.listed = Lords::NONE;
        self.taken.as_flattened_mut().fill(0);
        self.length = 0;
    }

    pub(super) fn open(&mut self, listed: Lords) {
        self.clear();
        self.open = true;
        self.listed = listed;
    }

    pub(super) fn note(&mut self, index: usize, old: Tile, new: Tile) {
        if !self.open || old.holder() == new.holder() {
            return;
        }
        let count = &mut self.taken[new.holder()][old.holder()];
        *count = count.saturating_add(1);
        let is_listed = |tile: Tile| tile.owner().is_some_and(|lord| self.listed.has(lord));
        if (is_listed(old) || is_listed(new))
            && let Some(entry) = self.entries.get_mut(usize::from(self.length))
        {
            *entry = Entry((index as u16) << HOLDER_BITS | old.holder() as u16);
            self.length += 1;
        }
    }

    /// Stops noting, and leaves each square listed once: with its first owner, if he has lost it.
    // Not inlined, so that the marks are on the stack only here.
    #[inline(never)]
    pub(super) fn close(&mut self, codes: &[u8]) {
        self.open = false;
        let mut met = [0u8; MAX_SQUARES / 8];
        for place in 0..usize::from(core::mem::take(&mut self.length)) {
            let entry = self.entries[place];
            let index = entry.index();
            let bit = 1 << (index % 8);
            if met[index / 8] & bit == 0 && Tile::from_code(codes[index]).holder() != entry.holder()
            {
                self.entries[usize::from(self.length)] = entry;
                self.length += 1;
            }
            met[index / 8] |= bit;
        }
    }

    /// How often one holder took a square from another. `None` is nobody.
    pub fn taken(&self, by: Option<Lord>, from: Option<Lord>) -> u16 {
        self.taken[holder(by)][holder(from)]
    }

    /// The index of each listed square, and whose it was.
    pub(super) fn entries(&self) -> impl Iterator<Item = (usize, Option<Lord>)> {
        let entries = self.entries.iter().take(usize::from(self.length));
        entries.map(|entry| (entry.index(), Lord::at((entry.holder() as u8).wrapping_sub(1))))
    }

    pub(super) fn archive(&mut self, archive: &mut dyn Archive, grid: Grid, lords: u8) {
        archive.flag(&mut self.open);
        archive.byte(&mut self.listed.0, 0, Lords::first(lords).0);
        let holders = usize::from(lords) + 1;
        for row in &mut self.taken[..holders] {
            for count in &mut row[..holders] {
                archive.word(count);
            }
        }
        archive.word(&mut self.length);
        let Some(entries) = self.entries.get_mut(..usize::from(self.length)) else {
            self.length = 0;
            return archive.reject();
        };
        for entry in entries {
            archive.word(&mut entry.0);
            if entry.index() >= grid.area() || entry.holder() >= holders {
                *entry = Entry(0);
                archive.reject();
            }
        }
    }
}
