//! What a scenario says before its map: who plays, and by which rules.

use super::mistake::{Slip, need};
use super::scanner::Scanner;
use crate::ai::Temperament;
use crate::rules::{Level, Lord, MAX_LORDS, Mix, Name, Setup, Skill, Variants};

pub const LEVELS: &str = "novice intermediate master";
pub const SKILLS: &str = "easy fair hard";
pub const TEMPERAMENTS: &str = "builder raider schemer";
pub const MIXES: &str = "steppes plains alpine forest";

/// The words that begin its statements, in the order of the table.
pub const WORDS: &str = "difficulty seed terrain rule par player lord map";
pub const STATEMENTS: [Statement; 8] = {
    use Statement::*;
    [Difficulty, Seed, Terrain, Rules, Par, Player, Lord, Map]
};

#[derive(Clone, Copy, PartialEq)]
pub enum Statement {
    Difficulty,
    Seed,
    Terrain,
    Rules,
    Par,
    Player,
    Lord,
    Map,
}

pub struct Heading {
    pub setup: Setup,
    pub natures: [(Skill, Temperament); MAX_LORDS],
    pub variants: Variants,
    pub par: u8,
    pub keeps_race: bool,
}

impl Heading {
    pub const BLANK: Heading = Heading {
        setup: Setup { lords: 0, difficulty: 2, skill: Skill::Easy, ..Setup::DEFAULT },
        // The computer plays a player's lord so, when the game is only watched.
        natures: [(Skill::Hard, Temperament::Builder); MAX_LORDS],
        variants: Variants::NONE,
        par: 0,
        keeps_race: false,
    };

    /// Reads the rest of a statement.
    pub fn take(&mut self, scanner: &mut Scanner, statement: Statement) -> Result<(), Slip> {
        match statement {
            Statement::Difficulty => self.setup.difficulty = scanner.number(1, 5)? as u8,
            Statement::Seed => self.setup.seed = scanner.long(0, u32::MAX)?,
            Statement::Terrain => self.setup.mix = Mix::ALL[scanner.choice(MIXES)?],
            Statement::Par => self.par = scanner.number(1, u8::MAX.into())? as u8,
            Statement::Rules => {
                while !scanner.is_done() {
                    match scanner.choice("homage figures race")? {
                        0 => self.variants = self.variants.with_homage(true),
                        1 => self.setup.figures = true,
                        _ => self.keeps_race = true,
                    }
                }
            }
            Statement::Player => self.seat(scanner, true)?,
            Statement::Lord => self.seat(scanner, false)?,
            Statement::Map => need(self.setup.lords > 0, Slip::NoLords)?,
        }
        Ok(())
    }

    /// The name comes first and is read last, so that it may hold anything.
    fn seat(&mut self, scanner: &mut Scanner, is_human: bool) -> Result<(), Slip> {
        let lord = Lord::at(self.setup.lords).ok_or(Slip::ManyLords)?;
        let seat = &mut self.setup.seats[lord];
        seat.human = is_human;
        // The level of a lord whom a human may take over.
        seat.level = Level::Master;
        if is_human {
            seat.level = Level::ALL[last_choice(scanner, LEVELS)?];
        } else {
            let temperament = Temperament::ALL[last_choice(scanner, TEMPERAMENTS)?];
            let skill = Skill::ALL[last_choice(scanner, SKILLS)?];
            self.natures[lord] = (skill, temperament);
            if skill as u8 > self.setup.skill as u8 {
                self.setup.skill = skill;
            }
        }
        let name =
            Name::new(scanner.rest()).map_err(|_| scanner.past(Name::LONGEST, Slip::Name))?;
        self.setup.admit(name, lord as usize).map_err(|_| Slip::SameInitial)?;
        self.setup.seats[lord].name = name;
        self.setup.lords += 1;
        Ok(())
    }
}

/// Takes a word of a list off the end of a line that seats a lord.
fn last_choice(scanner: &mut Scanner, list: &'static str) -> Result<usize, Slip> {
    let mut last = scanner.after_last_comma().ok_or(Slip::LordLine)?;
    let choice =
        last.choice(list).and_then(|place| need(last.is_done(), Slip::Surplus).map(|()| place));
    if choice.is_err() {
        *scanner = last;
    }
    choice
}
