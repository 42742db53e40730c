//! What a lord carries from turn to turn.
//!
//! Every square here is only a place worth a look, so none has to stand for "nowhere".

use crate::rules::tables::MAX_PIECES;
use crate::rules::{Archive, Grid, MAX_LORDS, Reason, Setup, Square};

/// How many of last turn's sightings are kept.
pub const SIGHTINGS: usize = 24;
/// No count in a dossier passes this.
pub const MOST: u8 = 100;

/// What the army is for, over the next few turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Take the best land.
    Expand,
    /// Keep a threatened town.
    Hold,
    /// Take a rival's town.
    Raid,
    /// Win back buildings in a town of his own.
    Relieve,
    /// Spend everything: the game is about to be decided.
    Push,
}

impl Aim {
    const ALL: [Aim; 5] = [Aim::Expand, Aim::Hold, Aim::Raid, Aim::Relieve, Aim::Push];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub aim: Aim,
    /// The town that it concerns, if the aim has one.
    pub town: Square,
    /// The turns that it has left, this one included.
    pub turns: u8,
}

/// How an alliance with a lord last went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    Unknown,
    Generous,
    Miserly,
    /// He broke it. This is never forgotten.
    Faithless,
}

impl Record {
    const ALL: [Record; 4] =
        [Record::Unknown, Record::Generous, Record::Miserly, Record::Faithless];
}

/// What he has learned of one lord. He keeps one on himself too, for his town and his growth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dossier {
    /// Where a noble of his was last seen,
    pub trail: Square,
    /// and for how many more turns that is worth a ride.
    pub scent: u8,
    /// Where his chateau last stood, and the one before it. A town outlasts its chateau.
    pub towns: [Square; 2],
    /// How often, in percent, his pieces are found where they were.
    pub stillness: u8,
    /// Rises with his attacks, and fades.
    pub grudge: u8,
    /// Rises when he is mean or says no, and fades.
    pub slights: u8,
    /// What he was sent last turn.
    pub sent: u8,
    /// His fief a turn ago, or 0 before the first look.
    pub fief: u16,
    /// The squares that he has lately gained in a turn.
    pub growth: i16,
    pub was_ally: bool,
    pub record: Record,
    /// The reason that he was last given.
    pub told: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    /// Where the piece in each place was going.
    pub errands: [Square; MAX_PIECES],
    /// Where rivals stood last turn.
    pub sightings: [Square; SIGHTINGS],
    pub dossiers: [Dossier; MAX_LORDS],
    pub plan: Plan,
}

impl Memory {
    pub const BLANK: Memory = {
        let corner = Square::new(0, 0);
        let dossier = Dossier {
            trail: corner,
            scent: 0,
            towns: [corner; 2],
            stillness: 0,
            grudge: 0,
            slights: 0,
            sent: 0,
            fief: 0,
            growth: 0,
            was_ally: false,
            record: Record::Unknown,
            told: None,
        };
        Memory {
            errands: [corner; MAX_PIECES],
            sightings: [corner; SIGHTINGS],
            dossiers: [dossier; MAX_LORDS],
            plan: Plan { aim: Aim::Expand, town: corner, turns: 0 },
        }
    };

    pub fn archive(&mut self, archive: &mut dyn Archive, setup: &Setup) {
        let grid = Grid::of_size(setup.size);
        for squares in [&mut self.errands[..], &mut self.sightings] {
            for square in squares {
                archive.square(square, grid);
            }
        }
        for dossier in &mut self.dossiers {
            dossier.archive(archive, grid);
        }
        if archive.version() >= 2 {
            self.plan.aim = Aim::ALL[archive.choice(self.plan.aim as u8, Aim::ALL.len())];
            archive.square(&mut self.plan.town, grid);
            archive.byte(&mut self.plan.turns, 0, MOST);
        }
    }
}

impl Dossier {
    fn archive(&mut self, archive: &mut dyn Archive, grid: Grid) {
        archive.square(&mut self.trail, grid);
        for town in &mut self.towns {
            archive.square(town, grid);
        }
        let Dossier { scent, stillness, grudge, slights, sent, .. } = self;
        for count in [scent, stillness, grudge, slights, sent] {
            archive.byte(count, 0, MOST);
        }
        if archive.version() >= 2 {
            archive.word(&mut self.fief);
            let mut growth = self.growth.cast_unsigned();
            archive.word(&mut growth);
            self.growth = growth.cast_signed();
            archive.flag(&mut self.was_ally);
            self.record = Record::ALL[archive.choice(self.record as u8, Record::ALL.len())];
            // 0 is none, so that a new reason does not change what old saves mean.
            let told = self.told.map_or(0, |reason| reason as u8 + 1);
            let told = archive.choice(told, Reason::ALL.len() + 1);
            self.told = Reason::ALL.get(told.wrapping_sub(1)).copied();
        }
    }
}
