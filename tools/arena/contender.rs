//! Who plays, as named on the command line: `hard`, `fair,raider`, `hard,no-archer,Envy=4`.

use crate::sparring;
use fire_and_sword::ai::{Knob, Means, Mind, Style, Temperament};
use fire_and_sword::rules::Skill;
use std::str::FromStr;

pub const HELP: &str = "\
A contender is a skill (easy, fair, hard) or a sparring lord (expander, rusher, sitter), then any of these after commas:
  builder, raider, schemer   a temperament; otherwise a skill draws one for each game
  plain                      no temperament
  no-WHAT                    denies knight, yeoman, archer, tower, wizard, chateau, village, rampart, fire,
                             plant, trees, alliance, guide, informer, ambush, flank, attack or figures
  WEIGHT=N                   sets a weight of src/ai/style.rs

Example: cargo arena hard hard,no-archer --size 1,2 --games 2000";

#[derive(Clone, Debug, PartialEq)]
pub struct Contender {
    pub name: String,
    pub style: Style,
    /// Whether it takes the temperament of its seat's name.
    pub draws_temperament: bool,
}

impl Contender {
    pub fn style_for(&self, mind: &Mind) -> Style {
        let place = Temperament::NAMES.iter().position(|&name| name == mind.temperament());
        match place.filter(|_| self.draws_temperament) {
            Some(place) => self.style.tempered(Temperament::ALL[place]),
            None => self.style,
        }
    }

    fn adjust(&mut self, word: &str) -> Result<(), String> {
        if let Some(place) = Temperament::NAMES.iter().position(|&name| name == word) {
            self.style = self.style.tempered(Temperament::ALL[place]);
            self.draws_temperament = false;
        } else if word == "plain" {
            self.draws_temperament = false;
        } else if let Some(denied) = word.strip_prefix("no-") {
            self.style.means -= means(denied)?;
        } else if let Some((name, weight)) = word.split_once('=') {
            self.style.weights[knob(name)? as usize] =
                weight.parse().map_err(|_| format!("a weight is 0 to 255, not \"{weight}\""))?;
        } else {
            return Err(format!("\"{word}\" is not a temperament, no-WHAT or WEIGHT=N"));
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
        let skill = Skill::NAMES.iter().position(|&name| name == first).map(|at| Skill::ALL[at]);
        let style = skill.map(Style::of).or_else(|| sparring::style(first)).ok_or_else(|| {
            format!("\"{first}\" is not easy, fair, hard, expander, rusher or sitter")
        })?;
        let mut contender =
            Contender { name: name.clone(), style, draws_temperament: skill.is_some() };
        words.try_for_each(|word| contender.adjust(word))?;
        Ok(contender)
    }
}

fn means(name: &str) -> Result<Means, String> {
    if name == "figures" {
        return Ok(Means::GUIDE | Means::INFORMER | Means::AMBUSH | Means::FLANK);
    }
    Means::from_name(&name.to_uppercase()).ok_or_else(|| format!("there is no \"{name}\" to deny"))
}

pub fn knob(name: &str) -> Result<Knob, String> {
    let known = Knob::ALL.into_iter().find(|knob| format!("{knob:?}").eq_ignore_ascii_case(name));
    known.ok_or_else(|| format!("\"{name}\" is none of the weights {:?}", Knob::ALL))
}
