//! The answers from which a game is made.

use super::lord::MAX_LORDS;
use super::name::{Name, NameError};

/// A part of the rules that a game can be without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Urban,
    Alliances,
    Wizards,
    Figures,
}

/// A human's handicap. Computer lords see as a master does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Novice,
    Intermediate,
    Master,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Novice, Level::Intermediate, Level::Master];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mix {
    Steppes,
    Plains,
    Alpine,
    Forest,
}

impl Mix {
    pub const ALL: [Mix; 4] = [Mix::Steppes, Mix::Plains, Mix::Alpine, Mix::Forest];
}

/// How well the computer lords play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Easy,
    Fair,
    Hard,
}

impl Skill {
    pub const ALL: [Skill; 3] = [Skill::Easy, Skill::Fair, Skill::Hard];

    /// The skill that follows a difficulty when the player picks none.
    pub const fn at_difficulty(difficulty: u8) -> Skill {
        match difficulty {
            ..=1 => Skill::Easy,
            2 | 3 => Skill::Fair,
            _ => Skill::Hard,
        }
    }
}

/// Who plays a lord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: Name,
    pub human: bool,
    /// Counts only while a human plays.
    pub level: Level,
}

impl Seat {
    pub const EMPTY: Seat = Seat { name: Name::NONE, human: false, level: Level::Novice };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: u32,
    /// Lords in all, 1 to 6. They take the first seats.
    pub lords: u8,
    pub seats: [Seat; MAX_LORDS],
    /// 1 to 5.
    pub size: u8,
    pub mix: Mix,
    /// 1 to 5.
    pub difficulty: u8,
    pub skill: Skill,
    /// Whether the Guide and the Peasant Informer are in play.
    pub figures: bool,
}

impl Setup {
    /// What the prompts offer a first-time player. No seat is named yet.
    pub const DEFAULT: Setup = Setup {
        seed: 0,
        lords: 4,
        seats: [Seat::EMPTY; MAX_LORDS],
        size: 1,
        mix: Mix::Plains,
        difficulty: 1,
        skill: Skill::at_difficulty(1),
        figures: false,
    };

    /// Checks a name against the first `seated` lords' initials.
    pub fn admit(&self, name: Name, seated: usize) -> Result<Name, NameError> {
        let mut others = self.seats.iter().take(seated);
        match others.find(|seat| seat.name.initial() == name.initial()) {
            Some(seat) => Err(NameError::Clash(seat.name)),
            None => Ok(name),
        }
    }

    /// Whether chateaux, villages, towns, ramparts and siege towers are in play.
    pub const fn urban(&self) -> bool {
        self.difficulty >= 2
    }

    pub const fn has(&self, rule: Rule) -> bool {
        match rule {
            Rule::Urban => self.urban(),
            Rule::Alliances => self.alliances(),
            Rule::Wizards => self.wizards(),
            Rule::Figures => self.figures,
        }
    }

    pub const fn alliances(&self) -> bool {
        self.difficulty >= 3
    }

    pub const fn wizards(&self) -> bool {
        self.difficulty >= 4
    }
}

/// The optional rules that came after [`Setup`] was fixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variants {
    pub(in crate::rules) homage: bool,
}

impl Variants {
    /// The game of 1985.
    pub const NONE: Variants = Variants { homage: false };

    /// Whether a square that one lord's fief nearly surrounds comes over to him.
    pub const fn homage(self) -> bool {
        self.homage
    }

    pub const fn with_homage(self, homage: bool) -> Variants {
        Variants { homage }
    }
}
