//! What the options ask for.

use crate::rules::{MAX_LORDS, Mix, Seat, Setup, Skill};
use crate::storage::Slot;

/// What the command line asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options<'a> {
    pub seed: Option<u32>,
    pub lords: Option<u8>,
    pub size: Option<u8>,
    pub mix: Option<Mix>,
    pub difficulty: Option<u8>,
    pub skill: Option<Skill>,
    pub figures: bool,
    /// The `/PLAYER` seats, from the first on.
    pub players: [Option<Seat>; MAX_LORDS],
    pub load: Option<Slot>,
    pub watch: bool,
    pub turns: Option<u16>,
    pub fast: bool,
    pub report: Option<&'a [u8]>,
    pub mono: bool,
    pub quiet: bool,
    pub snow: bool,
    pub c64: bool,
}

impl Options<'_> {
    /// How many `/PLAYER` options there were.
    pub fn humans(&self) -> u8 {
        self.players.iter().flatten().count() as u8
    }

    /// Lays the answers given over `setup`. `/PLAYER` and `/WATCH` replace its seats, and
    /// `/DIFFICULTY` alone brings its own skill.
    pub fn answer(&self, setup: &mut Setup) {
        setup.seed = self.seed.unwrap_or(setup.seed);
        setup.lords = self.lords.unwrap_or(setup.lords).max(self.humans());
        setup.size = self.size.unwrap_or(setup.size);
        setup.mix = self.mix.unwrap_or(setup.mix);
        setup.difficulty = self.difficulty.unwrap_or(setup.difficulty);
        let following = self.difficulty.map_or(setup.skill, Skill::at_difficulty);
        setup.skill = self.skill.unwrap_or(following);
        setup.figures |= self.figures;
        if self.watch || self.humans() > 0 {
            for (seat, player) in setup.seats.iter_mut().zip(&self.players) {
                *seat = player.unwrap_or(Seat::EMPTY);
            }
        }
    }

    /// Whether any question of the set-up is answered, other than who plays.
    pub(super) fn has_answers(&self) -> bool {
        self.seed.is_some()
            | self.lords.is_some()
            | self.size.is_some()
            | self.mix.is_some()
            | self.difficulty.is_some()
            | self.skill.is_some()
            | self.figures
    }

    /// Why these options cannot be given together, if they cannot. `is_varied` says whether an
    /// optional rule was asked for besides.
    pub(super) fn conflict(&self, is_varied: bool) -> Option<&'static str> {
        let humans = self.humans();
        let answers = self.has_answers() || is_varied;
        if self.turns.is_some() && !self.watch {
            Some("/TURNS works only with /WATCH.")
        } else if self.watch && humans > 0 {
            Some("/WATCH is for computer lords only; leave out /PLAYER.")
        } else if self.load.is_some() && (answers || humans > 0) {
            Some("/LOAD resumes a game as it was; leave out /PLAYER and the set-up options.")
        } else if self.lords.is_some_and(|lords| lords < humans) {
            Some("/LORDS counts the humans too; raise it, or leave out a /PLAYER.")
        } else {
            None
        }
    }
}
