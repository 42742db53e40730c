//! The English that the first release kept with the rules' own types.

use crate::base::text::Line;
use crate::rules::{Level, Mix, Name, NameError, Skill};
use crate::say;

impl Level {
    pub const NAMES: [&str; 3] = ["novice", "intermediate", "master"];
}

impl Mix {
    pub const NAMES: [&str; 4] = ["steppes", "plains", "alpine", "forest"];
}

impl Skill {
    pub const NAMES: [&str; 3] = ["easy", "fair", "hard"];
}

impl NameError {
    pub fn explain(&self) -> Line {
        match self {
            NameError::Empty => say!("A lord needs a name."),
            NameError::TooLong => say!("A name has at most {} characters.", Name::LONGEST),
            NameError::NoInitial => say!("A name begins with a letter, which marks the pieces."),
            NameError::Unprintable => say!("A name cannot hold control characters."),
            NameError::Clash(other) => say!("{} has that initial; each lord needs his own.", other),
        }
    }
}
