//! What a lord carries from turn to turn.

use crate::rules::tables::MAX_PIECES;
use crate::rules::{Archive, Grid, MAX_LORDS, Setup, Square};

/// How many of last turn's sightings are kept.
pub const SIGHTINGS: usize = 24;
/// Stands for no square at all. Taking the real 0,0 for it costs no more than a second thought.
pub const NOWHERE: Square = Square::new(0, 0);

/// What he has learned of one other lord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dossier {
    /// Where a noble of his was last seen,
    pub trail: Square,
    /// and for how many more turns that is worth a ride.
    pub scent: u8,
    /// Where his chateau last stood, and the one before it. A town outlasts its chateau.
    pub seat: Square,
    pub old_seat: Square,
    /// How often, in percent, his pieces are found where they were.
    pub stillness: u8,
    /// Rises with his attacks, and fades.
    pub grudge: u8,
    /// Rises when he is mean or says no, and fades.
    pub slights: u8,
    /// What he was sent last turn.
    pub sent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    /// Where the piece in each place is going.
    pub errands: [Square; MAX_PIECES],
    /// Where rivals stood last turn.
    pub sightings: [Square; SIGHTINGS],
    pub dossiers: [Dossier; MAX_LORDS],
}

impl Memory {
    pub const BLANK: Memory = Memory {
        errands: [NOWHERE; MAX_PIECES],
        sightings: [NOWHERE; SIGHTINGS],
        dossiers: [Dossier {
            trail: NOWHERE,
            scent: 0,
            seat: NOWHERE,
            old_seat: NOWHERE,
            stillness: 0,
            grudge: 0,
            slights: 0,
            sent: 0,
        }; MAX_LORDS],
    };

    pub fn archive(&mut self, archive: &mut dyn Archive, setup: &Setup) {
        let grid = Grid::of_size(setup.size);
        for squares in [&mut self.errands[..], &mut self.sightings] {
            squares.iter_mut().for_each(|square| archive.square(square, grid));
        }
        for dossier in &mut self.dossiers {
            let Dossier { trail, scent, seat, old_seat, stillness, grudge, slights, sent } =
                dossier;
            for square in [trail, seat, old_seat] {
                archive.square(square, grid);
            }
            for count in [scent, stillness, grudge, slights, sent] {
                archive.byte(count, 0, 100);
            }
        }
    }
}
