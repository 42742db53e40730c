//! Who plays, as named on the command line: `hard`, `fair,raider`, `hard,no-archer,Envy=4`.

use crate::bots::{self, Character, Leaning};
use crate::sparring;
use fire_and_sword::ai::{Knob, Means, Style, Temperament};
use fire_and_sword::rules::{Level, Skill};
use std::str::FromStr;

pub const HELP: &str = "\
A contender is a skill (easy, fair, hard), a sparring lord (expander, rusher, sitter) or an
independent bot (planner, town-raider, hoarder, newcomer). Any of these may follow, after commas:
  builder, raider, schemer   a temperament; otherwise a skill draws one for each game
  plain                      no temperament
  no-WHAT                    denies knight, yeoman, archer, tower, wizard, chateau, village, rampart, fire,
                             plant, trees, alliance, guide, informer, ambush, flank, attack or figures
  WEIGHT=N                   sets one of its weights; a wrong name lists them
  claim                      puts its yeomen and archers on Claim
  novice, intermediate, master
                             seats it as a human of that level; a newcomer is a novice
A bot has no temperament, and nothing can be denied to it.

Example: cargo arena hard hard,no-archer --size 1,2 --games 2000";

/// What decides a contender's commands.
#[derive(Clone, Debug, PartialEq)]
pub enum Brain {
    /// The game's own computer lord.
    Lord {
        style: Style,
        /// Whether it takes the temperament of its seat's name.
        draws_temperament: bool,
    },
    Bot(Character),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contender {
    pub name: String,
    pub brain: Brain,
    /// Whether its commoners are put on Claim.
    pub claims: bool,
    /// Its level, if it has a human's seat and production.
    pub level: Option<Level>,
}

/// The choice that a word names, in a list of names and a like list of choices.
pub fn named<T: Copy>(word: &str, names: &[&str], choices: &[T]) -> Option<T> {
    names.iter().position(|name| name.eq_ignore_ascii_case(word)).map(|at| choices[at])
}

impl Brain {
    fn named(word: &str) -> Result<Brain, String> {
        if let Some(skill) = named(word, &Skill::NAMES, &Skill::ALL) {
            Ok(Brain::Lord { style: Style::of(skill), draws_temperament: true })
        } else if let Some(style) = sparring::style(word) {
            Ok(Brain::Lord { style, draws_temperament: false })
        } else if let Some(character) = Character::named(word) {
            Ok(Brain::Bot(character))
        } else {
            let names = [&Skill::NAMES[..], &sparring::NAMES, &bots::NAMES].concat();
            Err(format!("\"{word}\" is none of {}", names.join(", ")))
        }
    }

    pub fn weights(&mut self) -> &mut [u8] {
        match self {
            Brain::Lord { style, .. } => &mut style.weights,
            Brain::Bot(character) => &mut character.leanings,
        }
    }

    /// In the order of [`Brain::weights`].
    pub fn weight_names(&self) -> Vec<String> {
        match self {
            Brain::Lord { .. } => Knob::ALL.iter().map(|knob| format!("{knob:?}")).collect(),
            Brain::Bot(_) => Leaning::ALL.iter().map(|leaning| format!("{leaning:?}")).collect(),
        }
    }

    /// Where in [`Brain::weights`] the weight of a name is.
    pub fn find_weight(&self, name: &str) -> Result<usize, String> {
        let names = self.weight_names();
        let place = names.iter().position(|known| known.eq_ignore_ascii_case(name));
        place.ok_or_else(|| format!("\"{name}\" is none of the weights {}", names.join(", ")))
    }

    fn adjust(&mut self, word: &str) -> Result<(), String> {
        if let Some((name, weight)) = word.split_once('=') {
            let place = self.find_weight(name)?;
            self.weights()[place] =
                weight.parse().map_err(|_| format!("a weight is 0 to 255, not \"{weight}\""))?;
            return Ok(());
        }
        let Brain::Lord { style, draws_temperament } = self else {
            return Err(format!("a bot takes claim, a level or WEIGHT=N, not \"{word}\""));
        };
        if let Some(temperament) = named(word, &Temperament::NAMES, &Temperament::ALL) {
            *style = style.tempered(temperament);
            *draws_temperament = false;
        } else if word == "plain" {
            *draws_temperament = false;
        } else if let Some(denied) = word.strip_prefix("no-") {
            style.means -= means(denied)?;
        } else {
            return Err(format!(
                "\"{word}\" is not a temperament, a level, claim, no-WHAT or WEIGHT=N"
            ));
        }
        Ok(())
    }
}

impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Contender, String> {
        let name = text.to_lowercase();
        let mut words = name.split(',').map(str::trim);
        let first = words.next().unwrap_or_default();
        let mut contender = Contender {
            name: name.clone(),
            brain: Brain::named(first)?,
            claims: false,
            level: (first == "newcomer").then_some(Level::Novice),
        };
        for word in words {
            if let Some(level) = named(word, &Level::NAMES, &Level::ALL) {
                contender.level = Some(level);
            } else if word == "claim" {
                contender.claims = true;
            } else {
                contender.brain.adjust(word)?;
            }
        }
        Ok(contender)
    }
}

fn means(name: &str) -> Result<Means, String> {
    if name == "figures" {
        return Ok(Means::GUIDE | Means::INFORMER | Means::AMBUSH | Means::FLANK);
    }
    Means::from_name(&name.to_uppercase()).ok_or_else(|| format!("there is no \"{name}\" to deny"))
}
